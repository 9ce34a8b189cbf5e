"""The team's chance to win: a weighted sum of features, put through the logistic curve.

The weights come from benchmarks/death_may_die_weights.py. There is one set for while the ritual
stands, and one for the hunt that follows.
"""

from math import exp
from pathlib import Path

import msgspec

from eldertable.games.death_may_die.bots.expert.features import Features, features_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_WEIGHTS = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[str, Features])
_SURE = 30
"""Log odds beyond this, which only a very odd pack could give, would overflow."""


def act_of(position: DeathMayDiePosition) -> str:
    return "hunt" if position.disrupted else "ritual"


def chance_to_win(position: DeathMayDiePosition) -> float:
    """From 0 to 1, for a team about as good as the standard bots."""
    if position.result:
        return float(bool(position.result.winners))
    if not position.clockwise():
        return 0.0
    weights = _WEIGHTS[act_of(position)]
    log_odds = sum([weights.get(name, 0) * size for name, size in features_of(position).items()])
    return 1 / (1 + exp(-max(-_SURE, log_odds)))
