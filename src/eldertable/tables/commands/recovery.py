"""Commands for getting back to a seat whose token is lost."""

from secrets import choice

from msgspec.structs import replace

from eldertable.kernel.errors import listing
from eldertable.tables.commands import Context, Transition
from eldertable.tables.errors import Forbidden, WrongState
from eldertable.tables.model.seats import seat_requests
from eldertable.tables.model.seats.seating import Seat, Seating, hash_of
from eldertable.tables.model.state import SeatRequest, TableState

MOST_REQUESTS = 8
"""That wait at one table."""

_GONE = "That seat is no longer asked for."


def new_link(table: Context, seat: int, token: str) -> Transition:
    """Make the token the only way to a seat. The caller has checked that the server's owner asks.

    The token stands for the seat's person, so it brings their other seats and their hosting too.
    A seat that is nobody's gets a new person. In play a bot goes on until they take it back.
    """
    seating = table.state.seating
    if (person := seating.seat(seat).owner) is None:
        seating = _with_newcomer(table, seat, token)
    else:
        seating = seating.with_token(person, hash_of(token))
    person = seating.identify(token)
    names = [held.name or "" for held in seating.seats if held.owner == person]
    note = f"The server's owner has made a new link for {listing(names, 'and')}."
    return _relink(table, seating, person, note)


def _relink(table: Context, seating: Seating, person: int, note: str) -> Transition:
    # What was asked, or agreed to, was meant for the table as it stood.
    table_state = table.state.with_seating(seating).with_setup(handover=None)
    table_state = table_state.without_requests_for(person)
    seats = [number for number, seat in enumerate(seating.seats) if seat.owner == person]
    seat = seats[0] if seats and table.state.game_state else None
    return Transition("link", table_state, None, seat=seat, note=note, essential=True)


def _with_newcomer(table: Context, seat: int, token: str) -> Seating:
    held, person = table.state.seating.seats[seat], len(table.state.seating.people)
    seating = table.state.seating.with_seat(seat, Seat())
    seating = seating.with_person(held.name or f"Player {seat + 1}", token, table.limits)
    seating = seating.with_changed(person, replace(seating.people[person], single_use=True))
    if table.state.game_state is None:
        return seating.with_seat_taken(person, seat, table.limits)
    return seating.with_seat(seat, replace(held, kept_for=person, filler=False))


def ask_for_seat(table: Context, asker: int | None, seat: int, token: str) -> Transition:
    """Say that one is the seat's player. A lock is no bar, since that player is no newcomer."""
    seating, waiting = table.state.seating, table.state.setup.seat_requests
    person = seating.seat(seat).owner
    if person is None:
        raise WrongState("That seat is nobody's. Ask the host to hand it to you.")
    _check_asker(table.state, asker)
    if len(waiting) >= MOST_REQUESTS:
        raise WrongState(f"{MOST_REQUESTS} requests for seats are waiting, which is the limit.")
    taken = {other.number for other in waiting}
    number = choice([text for text in map(str, range(100, 1000)) if text not in taken])
    request = SeatRequest(table.version + 1, person, hash_of(token), number, asker)
    if not seat_requests.awaited(table.state, request, table.presence.connected):
        raise WrongState(
            "Nobody else plays here, so nobody can grant it. Whoever runs the server can make "
            "you a new link: on the owner's page, or with "
            f"eldertable tables link {table.code} --seat {seat}"
        )
    return Transition("setup", table.state.with_setup(seat_requests=(*waiting, request)), asker)


def _check_asker(table_state: TableState, asker: int | None) -> None:
    if asker is None:
        return
    seating = table_state.seating
    saw_secrets = table_state.hides_roles and any(asker in s.witnesses for s in seating.seats)
    if saw_secrets or asker in seat_requests.deciders(table_state):
        raise WrongState(f"{seating.people[asker].name} already has a part in this game.")


def grant_seat(table: Context, person: int, id: int) -> Transition:
    """Record that the person agrees. Once enough have, the asker's token replaces the old one."""
    request, seating = _open_request(table, id), table.state.seating
    _check_decider(table.state, request, person)
    _check_asker(table.state, request.asker)
    request = replace(request, agreed=tuple(sorted({*request.agreed, person})))
    if seat_requests.awaited(table.state, request, table.presence.connected) is not None:
        waiting = tuple(request if one.id == id else one for one in table.state.setup.seat_requests)
        return Transition("setup", table.state.with_setup(seat_requests=waiting), person)
    seating = seating.with_token(request.person, request.token_hash)
    if request.asker is not None:
        # The name under which they waited would stay listed for nobody.
        waited = replace(seating.people[request.asker], token_hash="")
        seating = seating.with_changed(request.asker, waited)
    agreed = listing([seating.people[other].name for other in request.agreed], "and")
    note = (
        f"{seating.people[request.person].name}'s seat has gone to a new device. {agreed} agreed."
    )
    return _relink(table, seating, request.person, note)


def refuse_seat(table: Context, person: int, id: int) -> Transition:
    request, people = _open_request(table, id), table.state.seating.people
    _check_decider(table.state, request, person)
    note = f"{people[person].name} refuses a request for {people[request.person].name}'s seat."
    return Transition("setup", _without(table.state, request), person, note=note, essential=True)


def withdraw_request(table: Context, token: str) -> Transition:
    for request in table.state.setup.seat_requests:
        if request.token_hash == hash_of(token):
            return Transition("setup", _without(table.state, request), None, essential=True)
    raise WrongState(_GONE)


def _open_request(table: Context, id: int) -> SeatRequest:
    for request in table.state.setup.seat_requests:
        if request.id == id:
            return request
    raise WrongState(_GONE)


def _check_decider(table_state: TableState, request: SeatRequest, person: int) -> None:
    if person != request.person and person not in seat_requests.deciders(table_state):
        raise Forbidden("Only the host and the players have a say in that.")


def _without(table_state: TableState, request: SeatRequest) -> TableState:
    waiting = tuple(other for other in table_state.setup.seat_requests if other.id != request.id)
    return table_state.with_setup(seat_requests=waiting)
