"""Looking ahead to the end of the turn, through every face of the die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from eldertable.games.cthulhu_dice import turn
from eldertable.games.cthulhu_dice.state import DICE, Circle, Face
from eldertable.kernel.state import Observation

Prospects = list[float]
"""A chance of winning for each seat."""


def circle_of(observation: Observation) -> Circle:
    state = observation.sample(0).position
    assert isinstance(state, Circle)
    return state


@dataclass(frozen=True)
class Foresight:
    judge: Callable[[Circle], Prospects]
    """Of a turn that has ended with the game still on."""
    settle: Callable[[Sequence[Prospects], int], Prospects]
    """What comes of a seat's choice among these."""

    def after_move(self, state: Circle, move: str) -> Prospects:
        question = state.prompts[0].question
        if isinstance(question, turn.ChooseEye):
            return self._after_face(state, question.roller, turn.EYE_CHOICES[move])
        if isinstance(question, turn.Respond):
            return self._after_roll(state, question.roller)
        trial = state.copy()
        trial.victim = turn.cursed(move)
        return self._after_roll(trial, trial.caster)

    def _after_roll(self, state: Circle, roller: int) -> Prospects:
        after = {face: self._after_face(state, roller, face) for face in turn.EYE_CHOICES.values()}
        after["eye"] = self.settle(list(after.values()), state.owner(roller))
        sides = [after[face] for face in DICE[state.die]]
        return [sum(chances) / len(sides) for chances in zip(*sides, strict=True)]

    def _after_face(self, state: Circle, roller: int, face: Face) -> Prospects:
        trial = state.copy()
        turn.resolve(trial, roller, face)
        if roller == state.caster and state.victim is not None:
            return self._after_roll(trial, state.victim)
        sane = trial.sane_seats()
        if len(sane) < 2:
            return [float(seat in sane) for seat in range(state.players)]
        return self.judge(trial)
