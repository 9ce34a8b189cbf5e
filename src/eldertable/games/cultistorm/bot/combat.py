"""The Combat Phase: the better fight first, and a reroll when it is worth its price."""

from collections.abc import Sequence

from eldertable.games.cultistorm.bot import helping
from eldertable.games.cultistorm.bot.judge import Judge
from eldertable.games.cultistorm.state import INSANE_AT


def fight(judge: Judge, moves: Sequence[str]) -> str:
    state, seat = judge.state, judge.seat
    location, board = state.where(seat), state.investigators[seat]
    fights = [move for move in moves if move.startswith("fight:")]
    for move in fights:
        if move.removeprefix("fight:") in location.column:
            return move
        sane = board.madness + 1 < INSANE_AT or board.protected
        if judge.slaying(location) > 0 and (sane or location.old_ones[0].in_front):
            return move
    reroll = next((move for move in helping.rerolls(judge) if move in moves), None)
    return reroll or ("stand-down" if "stand-down" in moves else moves[0])
