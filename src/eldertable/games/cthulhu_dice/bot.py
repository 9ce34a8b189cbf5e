"""The standard bot: it looks to the end of the turn, and wants the largest share of the Sanity."""

from eldertable.games.cthulhu_dice import turn
from eldertable.games.cthulhu_dice.state import DICE, Circle, Face
from eldertable.kernel.chance import Seeded
from eldertable.kernel.state import Observation

Prospects = list[float]
"""A rough chance of winning for each seat."""

MAD_HOPE = 0.15
"""What a mad cultist is worth, in stones: an Elder Sign may yet bring them back."""
CTHULHU_HOPE = 0.5
TIE = 1e-9


def standard(observation: Observation, whim: Seeded) -> str:
    if len(observation.moves) == 1:
        return observation.moves[0]
    state = observation.sample(0).position
    assert isinstance(state, Circle)
    worth = {move: _after_move(state, move)[observation.seat] for move in observation.moves}
    best = max(worth.values())
    return whim.pick([move for move in worth if worth[move] > best - TIE])


def _after_move(state: Circle, move: str) -> Prospects:
    question = state.prompts[0].question
    if isinstance(question, turn.ChooseEye):
        return _after_face(state, question.roller, turn.EYE_CHOICES[move])
    trial = state.copy()
    trial.victim = turn.cursed(move)
    return _after_roll(trial, trial.caster)


def _after_roll(state: Circle, roller: int) -> Prospects:
    after = {face: _after_face(state, roller, face) for face in turn.EYE_CHOICES.values()}
    after["eye"] = max(after.values(), key=lambda prospects: prospects[state.owner(roller)])
    sides = [after[face] for face in DICE[state.die]]
    return [sum(chances) / len(sides) for chances in zip(*sides, strict=True)]


def _after_face(state: Circle, roller: int, face: Face) -> Prospects:
    trial = state.copy()
    turn.resolve(trial, roller, face)
    if roller == state.caster and state.victim is not None:
        return _after_roll(trial, state.victim)
    return _at_end_of_turn(trial)


def _at_end_of_turn(state: Circle) -> Prospects:
    sane = state.sane_seats()
    if len(sane) < 2:
        return [float(seat in sane) for seat in range(state.players)]
    hopes = [0.0] * state.players
    for cultist, sanity in enumerate(state.sanity):
        hopes[state.owner(cultist)] += sanity or MAD_HOPE
    total = sum(hopes) + CTHULHU_HOPE
    return [hope / total for hope in hopes]
