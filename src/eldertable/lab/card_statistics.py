"""How often each card acts, and whether games go better when it does.

A long game sees more cards, and is more often won. So a game is compared only with games of the
same set-up and length, and those comparisons are pooled by Mantel and Haenszel's method.
"""

from math import sqrt
from typing import NamedTuple

from msgspec import Struct, field

from eldertable.lab.intervals import Estimate, Share, Z
from eldertable.lab.simulation import Row

FEWEST_GAMES = 10
"""With fewer on either side of the comparison, the interval is not to be trusted."""


class CardResult(NamedTuple):
    games: Share
    """In how many of all the games it acted."""
    association: Estimate | None
    """The win rate with it, less that without. None where there is too little to compare."""


class Stratum(Struct):
    """The wins among games of one set-up and length."""

    games: Share = field(default_factory=Share)
    with_card: dict[str, Share] = {}


class CardStatistics(Struct):
    strata: dict[str, Stratum] = {}

    def add(self, row: Row) -> None:
        name = repr((row.outline.length, *row.outline.setting.values()))
        stratum, won = self.strata.setdefault(name, Stratum()), bool(row.result.winners)
        stratum.games.add(won)
        for cause in row.causes:
            stratum.with_card.setdefault(cause, Share()).add(won)

    def of(self, card: str) -> CardResult:
        every = self.strata.values()
        used = [(one.with_card[card], one.games) for one in every if card in one.with_card]
        games = Share(sum(share.trials for share, _ in used), sum(s.games.trials for s in every))
        strata = [
            (share, Share(total.hits - share.hits, total.trials - share.trials))
            for share, total in used
            if total.trials > share.trials
        ]
        return CardResult(games, pooled_difference(strata))


def pooled_difference(strata: list[tuple[Share, Share]]) -> Estimate | None:
    """The Mantel-Haenszel risk difference, with Sato's variance, which suits many small strata."""
    if min(sum(pair[side].trials for pair in strata) for side in (0, 1)) < FEWEST_GAMES:
        return None
    weight = difference = p = q = 0.0
    for one, other in strata:
        a, n, b, m = one.hits, one.trials, other.hits, other.trials
        weight += n * m / (n + m)
        difference += (a * m - b * n) / (n + m)
        p += (n * n * b - m * m * a + n * m * (m - n) / 2) / (n + m) ** 2
        q += (a * (m - b) + b * (n - a)) / (2 * (n + m))
    difference /= weight
    variance = (difference * p + q) / weight**2
    return Estimate.around(difference, Z * sqrt(variance)) if variance > 1e-12 else None
