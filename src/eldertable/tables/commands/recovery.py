"""Commands for getting back to a seat whose token is lost."""

from msgspec.structs import replace

from eldertable.kernel.errors import listing
from eldertable.tables.commands import Context, Transition
from eldertable.tables.model.seating import Seat, Seating


def new_link(table: Context, seat: int, token: str) -> Transition:
    """Make the token the only way to a seat. The caller has checked that the server's owner asks.

    The token stands for the seat's person, so it brings their other seats and their hosting too.
    A seat that is nobody's gets a new person. In play a bot goes on until they take it back.
    """
    seating, playing = table.state.seating, table.state.game_state is not None
    if (person := seating.seat(seat).owner) is None:
        seating = _with_newcomer(table, seat, token)
    else:
        seating = seating.with_token(person, token)
    person = seating.identify(token)
    names = [held.name or "" for held in seating.seats if held.owner == person]
    note = f"The server's owner has made a new link for {listing(names, 'and')}."
    # What was asked, or agreed to, was meant for the table as it stood.
    table_state = table.state.with_seating(seating).with_setup(handover=None)
    logged_seat = seat if playing else None
    return Transition("link", table_state, None, seat=logged_seat, note=note, essential=True)


def _with_newcomer(table: Context, seat: int, token: str) -> Seating:
    held, person = table.state.seating.seats[seat], len(table.state.seating.people)
    seating = table.state.seating.with_seat(seat, Seat())
    seating = seating.with_person(held.name or f"Player {seat + 1}", token, table.limits)
    if table.state.game_state is None:
        return seating.with_seat_taken(person, seat, table.limits)
    return seating.with_seat(seat, replace(held, kept_for=person))
