"""`eldertable compare`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from eldertable.cli import simulation_run
from eldertable.cli.printing import printable
from eldertable.kernel.plugins.wording import count

if TYPE_CHECKING:
    from eldertable.lab.intervals import Estimate


@simulation_run.takes_run
def compare(
    run: simulation_run.Run,
    other_bots: Annotated[
        str | None, Option(metavar=simulation_run.LINE_UP, help="The bots of the other version.")
    ] = None,
    other_settings: Annotated[
        list[str] | None,
        Option("--other-set", metavar="OPTION=VALUE", help="An option of the other version."),
    ] = None,
    other_pack: Annotated[
        Path | None, Option(metavar="PATH", help="The pack of the other version.", readable=False)
    ] = None,
) -> None:
    """Play two packs, bots or options on the same seeds, and say whether they differ."""
    from eldertable.lab import summary
    from eldertable.lab.comparison import Comparison
    from eldertable.lab.figures import ReportTable

    changes = " ".join([str(other_pack or ""), other_bots or "", *(other_settings or ())]).strip()
    if not changes:
        raise ValueError("Say what differs, with --other-pack, --other-bots or --other-set.")
    first = replace(run.plan(), rotated=True)
    changed = replace(
        run,
        seed=first.seed,
        settings=_overridden(run.settings or [], other_settings or []),
        pack=other_pack or run.pack,
        bots=other_bots or run.bots,
    )
    other = replace(changed.plan(), rotated=True)
    found = Comparison(first)
    stop = run.play((first, other), range(run.games), found.add)
    if played := found.first.trials:
        difference = found.difference()
        if run.as_json:
            figures = {
                "game": run.game_id,
                "seed": first.seed,
                "games": played,
                "wins": found.first.hits,
                "other_wins": found.other.hits,
                "difference": difference.value,
                "interval": [difference.low, difference.high],
                "real": difference.clear,
                "stopped": stop and stop.reason,
            }
            print(json.dumps(figures))
        else:
            whose = "The team's" if first.game(0).rules.cooperative else "The first bot's"
            shares = {"As it is": found.first, f"With {' '.join(changes.split())}": found.other}
            lines = [
                summary.title(first),
                f"{count(played, 'pair')} of games from seed {first.seed}.",
                *simulation_run.table_lines([ReportTable.of(f"{whose} wins", shares)]),
                f"\n{_verdict(difference)}",
            ]
            print(printable("\n".join(lines)))
    simulation_run.finish(stop)


def _overridden(settings: Sequence[str], others: Sequence[str]) -> list[str]:
    def name(setting: str) -> str:
        return setting.partition("=")[0].strip()

    return [*(s for s in settings if name(s) not in map(name, others)), *others]


def _verdict(difference: "Estimate") -> str:
    value, low, high = (f"{100 * share:+.1f}" for share in difference)
    found = f"The other version makes {value} points of difference (95% interval {low} to {high})."
    if difference.clear:
        return f"{found}\nThat is real: chance would seldom give as much."
    return f"{found}\nThat may be chance. Four times the games would halve the interval."
