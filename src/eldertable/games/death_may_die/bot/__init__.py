"""The standard bot."""

from eldertable.kernel.chance import Seeded
from eldertable.kernel.state import Observation

_LIKED = ("action", "attack", "rest", "keep", "shield", "run", "end-trade")


def standard(observation: Observation, whim: Seeded) -> str:
    for verb in _LIKED:
        if moves := [move for move in observation.moves if move.partition(":")[0] == verb]:
            return whim.pick(moves)
    return whim.pick(observation.moves)
