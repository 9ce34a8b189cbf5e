"""A series: losers take Insanity tokens until somebody has three."""

from collections.abc import Sequence

from eldertable.kernel.position import Result
from eldertable.kernel.rules import Standings

BREAKING_POINT = 3


def standings(players: int, results: Sequence[Result]) -> Standings:
    tokens = tuple(sum(seat not in r.winners for r in results) for seat in range(players))
    fewest = tuple(seat for seat, count in enumerate(tokens) if count == min(tokens))
    return Standings(
        unit="Insanity",
        scores=tokens,
        champions=fewest if max(tokens) >= BREAKING_POINT else (),
        note="Each loser takes a token. Once someone has three, whoever has fewest wins.",
    )
