"""What a table's bots owe its people: an answer, a word about their plans, and a good move."""

from eldertable.kernel.plugins.teamwork import Drafted, Response
from eldertable.kernel.state import State
from eldertable.tables.commands import Context, Transition, Unchanged, play
from eldertable.tables.model.state import TableState, known_to


def is_asked(table_state: TableState) -> bool:
    teamwork, state = table_state.game.rules.teamwork, table_state.game_state
    if teamwork is None or state is None or state.result or not table_state.seating.has_bots:
        return False
    return teamwork.has_requests(state.position)


def response(table_state: TableState) -> Response | None:
    teamwork = table_state.game.rules.teamwork
    assert teamwork is not None
    bots = [number for number, seat in enumerate(table_state.seating.seats) if seat.bot]
    position = known_to(table_state.playing(), None).position
    return teamwork.respond(position, _drafted(table_state), bots)


def announcement(table_state: TableState, seat: int, move: str) -> str | None:
    """Only while a person could still act on it."""
    teamwork = table_state.game.rules.teamwork
    if teamwork is None or not table_state.awaited(bots=False):
        return None
    return teamwork.announce(known_to(table_state.playing(), None).position, seat, move)


def with_reservations(table_state: TableState) -> State:
    """A copy of the game for a bot to think about, in which people have spoken for their share."""
    teamwork, state = table_state.game.rules.teamwork, table_state.playing().copy()
    for seat in table_state.people_seats if teamwork else ():
        assert teamwork is not None
        for remark in teamwork.reserve(known_to(state, None).position, _drafted(table_state), seat):
            if state.may_say(seat, remark):
                state.say(seat, remark)
    return state


def point(table: Context, person: int, thing: str, seat: int | None) -> Transition | Unchanged:
    """Say the request that a player's ping stands for, if there are bots to hear it."""
    table_state, seats = table.state, table.state.seating.seats_of(person)
    teamwork = table_state.game.rules.teamwork
    if teamwork and seats and table_state.seating.has_bots and table_state.status == "playing":
        seat = seat if seat is not None and seat in seats else seats[0]
        state = known_to(table_state.playing(), None)
        remark = teamwork.request_for(state.position, _drafted(table_state), seat, thing)
        if remark and state.may_say(seat, remark):
            return play.act(table, "talk", person, seat, remark)
    return Unchanged(table.version)


def _drafted(table_state: TableState) -> Drafted:
    return [(draft.seat, draft.move) for draft in table_state.setup.drafts]
