"""Changing a game by hand, in the middle of whatever is being asked."""

from functools import partial
from typing import Any

from eldertable.kernel.errors import IllegalMove, quoted
from eldertable.kernel.events import Event
from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.plugins.adjusting import Adjusted, Adjusting, Control, Subject
from eldertable.kernel.position import Position
from eldertable.kernel.state import State

_IN_THE_WAY = "The open question depends on that. Answer it first, and then adjust."


def adjusting_of(state: State) -> Adjusting[Any]:
    rules = state.game.rules
    if rules.adjusting is None:
        raise IllegalMove(f"{rules.title} cannot be adjusted. Only a cooperative game can.")
    return rules.adjusting


def subjects(state: State) -> list[Subject]:
    """To look at. `adjust` makes its own, for a copy of the position."""
    return [] if state.result else list(adjusting_of(state).subjects(state.position))


def count(state: State) -> int:
    adjusting = state.game.rules.adjusting
    return adjusting.count(state.position) if adjusting else 0


def adjust(
    state: State, seat: int, control: str, value: str, people: tuple[int, ...] = ()
) -> tuple[State, tuple[Event, ...]]:
    """The game after the change and all that the rules make of it. `state` stays as it was."""
    adjusting, position = adjusting_of(state), state.position.copy()
    if state.result:
        raise IllegalMove("The game is over.")
    subject, found = _find(adjusting, position, control, value)
    position.step_limit = state.game.step_limit
    position.reopen()
    position.emit(Adjusted(seat, subject.describe(found, value)))
    adjusting.carry_out(position, partial(found.apply, value))
    events = position.run_for(people)
    adjusted = State(state.game, position)
    if _faulty_moves(adjusted) and not _faulty_moves(state):
        raise IllegalMove(_IN_THE_WAY)
    return adjusted, events


def _find(
    adjusting: Adjusting[Any], position: Position, id: str, value: str
) -> tuple[Subject, Control]:
    for subject in adjusting.subjects(position):
        for control in subject.controls:
            if control.id != id:
                continue
            if value == control.current:
                raise IllegalMove(f"{subject.name}: that would change nothing.")
            if not control.allows(value):
                raise IllegalMove(f"{subject.name}: {quoted(value)} is not a choice now.")
            return subject, control
    raise IllegalMove(f"There is no {quoted(id)} to adjust now.")


def _faulty_moves(state: State) -> bool:
    """Whether an answer would fail, since its question holds on to something that has gone."""
    position = state.position
    for seat in range(state.game.players):
        if any(one.question.seat == seat and not one.question.standing for one in position.prompts):
            prompt, lookahead = (
                position.prompt_for(seat),
                Lookahead(state.game.rules, position, seat),
            )
            assert prompt is not None
            if any(lookahead.trial(move).until == "unknown" for move in prompt.moves):
                return True
    return False
