"""The standard bot: it declares by its team's habits, and picks by what it believes."""

from collections.abc import Mapping
from math import exp
from typing import TypeVar

from eldertable.games.dont_mess import rounds
from eldertable.games.dont_mess.beliefs import Beliefs, beliefs
from eldertable.games.dont_mess.habits import habit
from eldertable.games.dont_mess.view import View
from eldertable.kernel.chance import Seeded
from eldertable.kernel.state import Observation

T = TypeVar("T")

# What a pick brings, measured in Elder Signs.
CTHULHU = 3.0
FEAR_OF_CULTISTS, PULL_OF_CULTISTS = 0.6, 0.2
"""Handing the next pick to a Cultist. A saboteur cares less: a partner's row may hide signs."""
ADVICE = 0.3
WAVERING = 0.04
"""Rows that are about this close in worth are both likely to be picked."""
COVER = 0.15
"""How often a Cultist with no good shot at Cthulhu picks as an Investigator would."""
GOOD_SHOT = 0.1


def standard(observation: Observation, whim: Seeded) -> str:
    view: View = observation.typed_view
    assert observation.prompt is not None
    if isinstance(observation.prompt.question, rounds.Declare):
        return _declare(view, observation.seat, whim)
    owners = {move: rounds.picked(move)[0] for move in observation.moves}
    row = _choose_row(view, observation.seat, sorted(set(owners.values())), whim)
    return whim.pick([move for move, owner in owners.items() if owner == row])


def _declare(view: View, me: int, whim: Seeded) -> str:
    role, row = view.players[me].role, view.rounds[-1][me]
    size = len(row.cards)
    claim = weighted(habit(role, row.dealt, min(size, len(view.players) - view.signs_found)), whim)
    return next(key for key, hand in rounds.claims("declare", size).items() if hand == claim)


def _choose_row(view: View, me: int, rows: list[int], whim: Seeded) -> int:
    believed = beliefs(view, me)
    sabotage = view.players[me].role == "cultist"
    early = len(view.rounds) < view.last_round - 1
    if sabotage and early and all(believed.rows[row].cthulhu < GOOD_SHOT for row in rows):
        sabotage = whim.fraction() >= COVER
    worth = {
        row: _prospect(believed, row, sabotage) + _advice(view, believed, row, sabotage)
        for row in rows
    }
    best = max(worth.values())
    return weighted({row: exp((worth[row] - best) / WAVERING) for row in rows}, whim)


def _prospect(believed: Beliefs, row: int, sabotage: bool) -> float:
    odds, suspicion = believed.rows[row], believed.suspicion[row]
    find = odds.sign - CTHULHU * odds.cthulhu
    return PULL_OF_CULTISTS * suspicion - find if sabotage else find - FEAR_OF_CULTISTS * suspicion


def _advice(view: View, believed: Beliefs, row: int, sabotage: bool) -> float:
    """Advice counts for as much as its giver is likely to be on the side that is being helped."""
    return ADVICE * sum(
        doubt if sabotage else 1 - doubt
        for player, doubt in zip(view.players, believed.suspicion, strict=True)
        if player.advises == row
    )


def weighted(weights: Mapping[T, float], whim: Seeded) -> T:
    left = whim.fraction() * sum(weights.values())
    for outcome, weight in weights.items():
        left -= weight
        if left < 0:
            return outcome
    return outcome
