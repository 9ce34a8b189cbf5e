"""How the benchmarks of bots print what they find. Every interval is a 95% one, from the lab."""

from statistics import fmean

from eldertable.lab.intervals import interval, paired_difference


def share(won, games):
    low, high = interval(won, games)
    return f"{won / games:.1%} ({low:.1%} to {high:.1%})"


def gain(tried, baseline):
    """How much more often the first won, from whether each won the same games."""
    changes = [won - before for won, before in zip(tried, baseline, strict=True)]
    return paired_difference(changes.count(1), changes.count(-1), len(changes))


def points(estimate):
    value, low, high = (f"{100 * part:+.1f}" for part in estimate)
    return f"{value} ({low} to {high})"


def show_calibration(forecasts):
    """Each is a chance to win that was given, and whether the game was then won."""
    print("| Chance given | Positions | Mean | Won |\n|---|---|---|---|")
    for fifth in range(5):
        if band := [pair for pair in forecasts if min(4, int(5 * pair[0])) == fifth]:
            given, won = map(fmean, zip(*band, strict=True))
            span = f"{20 * fifth}% to {20 * fifth + 20}%"
            print(f"| {span} | {len(band):,} | {given:.0%} | {won:.0%} |")
