"""A running score, for as long as the table wants rematches."""

from collections.abc import Sequence

from eldertable.kernel.game import Game
from eldertable.kernel.options import Options
from eldertable.kernel.position import Result
from eldertable.kernel.rules import Standings


def standings(players: int, results: Sequence[Result]) -> Standings:
    return Standings(
        unit="Wins",
        scores=tuple(sum(seat in r.winners for r in results) for seat in range(players)),
        others={"Cthulhu": sum(not result.winners for result in results)},
        note="The winner casts first in the next game.",
    )


def next_options(game: Game, result: Result) -> Options:
    """The winner starts. After Cthulhu's win, the seat after the last starter does."""
    first = result.winners[0] if result.winners else (game.options["first"] + 1) % game.players
    return {**game.options, "first": first}
