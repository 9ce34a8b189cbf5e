"""What one caller may see of a table. The slow parts are cached on its state."""

import time
from functools import partial

from msgspec.structs import replace

from eldertable.kernel.by_hand import adjustments
from eldertable.tables.commands import undo
from eldertable.tables.model.log import ChatMessage, GameChange
from eldertable.tables.model.seats import handovers, naming, seat_requests
from eldertable.tables.model.state import SeatRequest, TableState, secret_chance, seed_hash
from eldertable.tables.table import Table
from eldertable.tables.views.adjusting import adjusting_view, sandbox_view
from eldertable.tables.views.labels import Labels
from eldertable.tables.views.schemas import (
    AskedSeat,
    Awaited,
    ChatLine,
    EventLine,
    Guest,
    Line,
    Move,
    NoteLine,
    Outcome,
    PastGame,
    Player,
    Rewind,
    TableView,
)


def viewpoint(table: Table, person: int | None, wanted: int | None) -> int | None:
    """The seat through whose eyes the caller looks: the one asked for, or else their first."""
    seating = table.state.seating
    if wanted is None:
        return next(iter(seating.seats_of(person)), None)
    seating.check_holder(person, wanted)
    return wanted


def table_view(table: Table, person: int | None, seat: int | None) -> TableView:
    table_state, connected = table.state, table.presence.connected
    game, setup, state = table_state.game, table_state.setup, table_state.game_state
    seating = setup.seating
    shown = TableView(
        code=table.code,
        game=game.id,
        title=game.rules.title,
        status=table_state.status,
        version=table.version,
        game_number=setup.game_number,
        players=table_state.cached(_players),
        options=dict(game.options),
        offered=[] if state else list(game.offered),
        name=None if person is None else seating.people[person].name,
        host=person == seating.host,
        seats=seating.seats_of(person),
        seat=seat,
        view=table_state.view_on_device(person, seat) if state else None,
        prompts=[],
        remarks=[],
        drafts=[],
        plan=None,
        waiting=[],
        result=None,
        series=table_state.cached(TableState.standings),
        past_games=[PastGame(g.game_number, g.winners, g.text) for g in setup.finished],
        cooperative=game.rules.cooperative,
        people=[
            Guest(id, guest.name, id in connected)
            for id, guest in enumerate(seating.people)
            if guest.token_hash
        ],
        person=person,
        host_id=seating.host,
        house_rules=setup.house_rules,
        locked=setup.house_rules.locked,
        clock=setup.house_rules.clock,
        aids=table_state.aids(),
        muted=() if seat is None else seating.seats[seat].muted,
        seed_hash=None if state is None else seed_hash(secret_chance(state).key),
        no_undo=undo.why_no_undo(table_state, table.log, person),
        rewind=None,
        handover=setup.handover,
        seat_requests=[_asked_seat(table, request) for request in setup.seat_requests],
        unseated_by=None if person is None else seating.people[person].unseated_by,
        companions=naming.companions(seating, person),
        curtain=table_state.needs_curtain(person),
        adjusting=adjusting_view(table_state, person),
        sandbox=sandbox_view(table_state),
        mix=setup.mix,
    )
    if state is None:
        return shown
    if state.result:
        shown.result = table_state.cached(_outcome)
    elif proposal := setup.proposal:
        awaited = [player for player in seating.players() if player not in proposal.agreed]
        shown.rewind = Rewind(proposal.version, proposal.agreed, awaited)
    labels, waiting = table_state.cached(_labels), table_state.cached(_waiting)
    # A label or a preview may name a card that only its seat has seen.
    veiled = shown.curtain and table_state.has_passing_secrets
    open_seats = [one for one in shown.seats if one == seat or not veiled]
    shown.prompts = [
        (labels.prompt if prompt.question.seat in open_seats else labels.veiled)(
            id, prompt, optional=id not in waiting
        )
        for id, prompt in table_state.prompts().items()
        if prompt.question.seat in shown.seats
    ]
    shown.waiting = [_with_clock(one, table.deadlines.get(id)) for id, one in waiting.items()]
    if seat is not None:
        wording = table_state.wording()
        shown.remarks = [Move(key, wording.remark(seat, key)) for key in state.remarks(seat)]
    if game.rules.planning and state.result is None:
        shown.plan, shown.drafts = labels.plans(setup.drafts, open_seats)
    return shown


def _asked_seat(table: Table, request: SeatRequest) -> AskedSeat:
    # If the last who was awaited has gone, one of those who agreed has to say so again.
    awaited = seat_requests.awaited(table.state, request, table.presence.connected)
    helpful = sorted(request.agreed if awaited is None else awaited)
    return AskedSeat(request.id, request.person, request.number, request.agreed, helpful)


def _outcome(table_state: TableState) -> Outcome:
    state = table_state.game_state
    assert state is not None
    assert state.result is not None
    deeds = table_state.wording().credits(state.position)
    result, made = state.result, adjustments.count(state)
    return Outcome(result.winners, result.ending, table_state.ending(), deeds, made)


def _labels(table_state: TableState) -> Labels:
    assert table_state.game_state is not None
    return Labels(table_state.game_state, table_state.wording(), table_state.people_seats)


def _waiting(table_state: TableState) -> dict[str, Awaited]:
    assert table_state.game_state is not None
    state, wording = table_state.game_state, table_state.wording()
    return {
        id: Awaited(prompt.question.seat, wording.task(state.position, prompt.question))
        for id, prompt in table_state.prompts().items()
        if prompt.question.seat in state.waiting
    }


def _with_clock(awaited: Awaited, deadline: float | None) -> Awaited:
    return replace(awaited, seconds_left=deadline and max(0, deadline - time.time()))


def _players(table_state: TableState) -> list[Player]:
    seating, takers = table_state.seating, partial(handovers.takers, table_state)
    open_seats = seating.open_seats() if table_state.game_state is None else []
    return [
        Player(
            seat=number,
            name=seat.name,
            bot=seat.bot,
            host=seat.person == seating.host,
            person=seat.person,
            kept_for=seat.kept_for,
            shared=seat.shared,
            takers=takers(number),
            open=number in open_seats,
        )
        for number, seat in enumerate(seating.seats)
    ]


def lines(table: Table, seat: int | None, start: int = 0) -> list[Line]:
    """The log, from the given place in it."""
    shown: list[Line] = []
    for item in table.log[start:]:
        if isinstance(item, GameChange):
            worded = table.state.cached(_event_lines, item)
            shown += [line for line in worded if line.event.visible_to(seat)]
        elif isinstance(item, ChatMessage):
            shown.append(ChatLine(item.version, item.name, item.text))
        else:
            shown.append(NoteLine(item.version, item.text))
    return shown


def _event_lines(table_state: TableState, change: GameChange) -> list[EventLine]:
    """Secret ones too."""
    events = change.events[: len(change.events) - change.asides]
    return [
        EventLine(change.version, text, event.cause, event, outline)
        for event, text, outline in table_state.wording().told(events)
    ]


def board(table: Table, seat: int | None) -> list[str]:
    """The seat's view in words. There is none in the lobby."""
    table_state = table.state
    if (state := table_state.game_state) is None:
        return []
    return table_state.wording().board(state.game.rules.view(state.position, seat))
