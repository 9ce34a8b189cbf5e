"""The team's chance to win: a weighted sum of signs, put through the logistic curve.

The weights come from benchmarks/death_may_die_weights.py. There is one set for while the ritual
stands, and one for the hunt that follows.
"""

from math import exp
from pathlib import Path

import msgspec

from eldertable.games.death_may_die.expert.signs import Signs, signs_of
from eldertable.games.death_may_die.state import Story

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_WEIGHTS = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, Signs])
_SURE = 30
"""Log odds beyond this, which only a very odd pack could give, would overflow."""


def act_of(state: Story) -> str:
    return "hunt" if state.disrupted else "ritual"


def chance_to_win(state: Story) -> float:
    """From 0 to 1, for a team about as good as the standard bots."""
    if state.result:
        return float(bool(state.result.winners))
    if not state.clockwise():
        return 0.0
    return 1 / (1 + exp(-max(-_SURE, sum(weighed(state).values()))))


def weighed(state: Story) -> Signs:
    """What each sign adds to the log odds of a win."""
    weights = _WEIGHTS[act_of(state)]
    return {name: weights.get(name, 0) * size for name, size in signs_of(state).items()}
