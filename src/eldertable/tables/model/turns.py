"""Whose turn it is, in the sense of whom the game waits for."""

from collections.abc import Sequence

from eldertable.kernel.events import Event
from eldertable.tables.model.seats.players import members
from eldertable.tables.model.state import TableState


def awaited_people(state: TableState) -> dict[int, str]:
    """Each with the name of the first of their seats that is awaited."""
    waiting = state.game_state.waiting if state.game_state else []
    seats = [state.seating.seats[number] for number in reversed(waiting)]
    return {seat.person: seat.name or "" for seat in seats if seat.person is not None}


def turns_begun(before: TableState, after: TableState, events: Sequence[Event]) -> list[str]:
    """The players for whom a change starts a wait. Whoever ends a round may begin the next."""
    awaited = _awaited_players(after)
    if awaited and not any(event.begins_turn for event in events):
        awaited -= _awaited_players(before)
    return sorted(awaited)


def _awaited_players(state: TableState) -> set[str]:
    players = members(state.seating)
    people = awaited_people(state) if players else {}
    return {player for player, person in players.items() if person in people}
