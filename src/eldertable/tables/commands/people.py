"""Commands about people: who holds which seat, and who hosts."""

from collections.abc import Sequence

from msgspec.structs import replace

from eldertable import games
from eldertable.kernel.errors import quoted
from eldertable.tables.commands import Context, Transition, Unchanged
from eldertable.tables.errors import Forbidden, Invalid, WrongState
from eldertable.tables.model.seats import handovers
from eldertable.tables.model.seats.seating import Seat, Seating
from eldertable.tables.model.state import HandoverRequest, TableState, checking
from eldertable.tables.presence import Presence

HOST_GRACE_SECONDS = 60


def _reseat(
    table: Context,
    person: int,
    seating: Seating,
    note: str | None = None,
    *,
    essential: bool = False,
) -> Transition:
    """The note is logged only during a game."""
    before, table_state = table.state.seating, table.state.with_seating(seating)
    if table_state.game_state is None:
        return Transition("setup", table_state, person, essential=essential)
    seats = enumerate(zip(before.seats, seating.seats, strict=True))
    moved = next((n for n, (a, b) in seats if (a.person, a.shared) != (b.person, b.shared)), None)
    if moved is not None or (before.host, before.people) != (seating.host, seating.people):
        # What was asked, or agreed to, was meant for the table as it stood.
        table_state = table_state.with_setup(handover=None)
    return Transition("setup", table_state, person, seat=moved, note=note, essential=essential)


def _give_to_person(table_state: TableState, seat: int, person: int) -> tuple[Seating, str]:
    """A seat keeps its name for the whole game, because the log already speaks of it."""
    seating = table_state.seating
    held, name = seating.seats[seat], seating.person(person).name
    handovers.check_taker(table_state, seat, person)
    note = f"{name} is back." if name == held.name else f"{name} now plays for {held.name}."
    level = held.bot or held.level
    taken = Seat(held.name, person, level=level, muted=held.muted, earlier_holders=held.witnesses)
    borrowed = held.borrowed or person != held.owner
    return seating.with_seat(seat, replace(taken, borrowed=borrowed)), note


def _give_to_bot(seating: Seating, seat: int, level: str) -> tuple[Seating, str]:
    held = seating.seats[seat]
    bot = Seat(
        held.name, bot=level, kept_for=held.owner, muted=held.muted, earlier_holders=held.witnesses
    )
    bot = replace(bot, borrowed=held.borrowed, filler=held.filler and level == held.bot)
    return seating.with_seat(seat, bot), f"A bot now plays for {held.name}."


def _carry_out(table: Context, person: int, request: HandoverRequest) -> Transition | Unchanged:
    """Record that the person agrees, and move the seat unless someone else must agree too."""
    table_state, seat, to = table.state, request.seat, request.to
    seating, held = table_state.seating, table_state.seating.seats[seat]
    if to is None:
        assert request.bot is not None
        reseated, note = _give_to_bot(seating, seat, request.bot)
    else:
        reseated, note = _give_to_person(table_state, seat, to)
    agreed = {*request.agreed, person}
    needed = handovers.must_agree(
        table_state, seat, to, lambda other: other in agreed or table.presence.is_connected(other)
    )
    # Losing one's connection while being asked is no agreement.
    awaited = needed.union(request.awaited) - agreed
    if not awaited:
        # A bot for an absent player keeps the game going.
        essential = to is None and held.person is not None
        return _reseat(table, person, reseated, note, essential=essential)
    request = replace(request, agreed=tuple(sorted(agreed)), awaited=tuple(sorted(awaited)))
    if (asked := table_state.setup.handover) and asked == replace(request, id=asked.id):
        return Unchanged(asked.id)
    taker = "a bot" if to is None else seating.people[to].name
    verb = "asks" if person == request.asker else "agrees"
    note = f"{seating.people[person].name} {verb} to hand {held.name}'s seat to {taker}."
    return Transition("setup", table_state.with_setup(handover=request), person, note=note)


def take_seat(table: Context, person: int, seat: int, name: str | None = None) -> Transition:
    """Take an open or kept seat in the lobby, or in play a bot's: one's own, or in a co-op any."""
    seating = table.state.seating
    held = seating.seat(seat)
    if table.state.game_state is None:
        return _reseat(table, person, seating.with_seat_taken(person, seat, table.limits, name))
    if name is not None:
        raise WrongState("A seat keeps its name once the game has begun.")
    teammate = table.state.game.rules.cooperative and person in seating.players()
    if not held.bot or not (held.kept_for == person or teammate):
        raise WrongState("The game has already begun. The host can hand you a seat.")
    return _reseat(table, person, *_give_to_person(table.state, seat, person))


def free_seat(table: Context, person: int, seat: int) -> Transition:
    seating = table.state.seating
    table.state.check_lobby()
    if seating.seat(seat).person != person:
        seating.check_host(person, "free a seat that is not their own")
    return _reseat(table, person, _vacate(seating, seat, person))


def _vacate(seating: Seating, seat: int, by: int) -> Seating:
    """Whoever loses their last seat to someone else is told so, even if they are away now."""
    owner, seating = seating.seats[seat].owner, seating.with_seat(seat, Seat())
    if owner is None or owner == by or any(other.owner == owner for other in seating.seats):
        return seating
    told = replace(seating.people[owner], unseated_by=seating.people[by].name)
    return seating.with_changed(owner, told)


def seat_bot(
    table: Context, person: int, seat: int, wanted: str | None = None
) -> Transition | Unchanged:
    """The host may. In play so may the seat's holder, who must agree if they are connected."""
    seating = table.state.seating
    if table.state.game_state is None or seating.seat(seat).person != person:
        seating.check_host(person, "seat a bot")
    held = seating.seat(seat)
    level = (held.bot or held.level) if wanted is None else wanted
    with checking():
        games.check_level(level)
    if table.state.game_state is None:
        return _reseat(table, person, seating.with_bot(seat, level, table.limits))
    request = HandoverRequest(table.version + 1, seat, person, None, level, (), ())
    return _carry_out(table, person, request)


def hand_seat(table: Context, person: int, seat: int, to: int) -> Transition | Unchanged:
    """In play, this only asks where someone else must agree."""
    seating = table.state.seating
    if seating.seat(seat).person != person:
        seating.check_host(person, "hand on a seat that is not their own")
    seating.person(to)
    if table.state.game_state is None:
        seating = _vacate(seating, seat, person).with_seat_taken(to, seat, table.limits)
        return _reseat(table, person, seating)
    request = HandoverRequest(table.version + 1, seat, person, to, None, (), ())
    return _carry_out(table, person, request)


def agree_to_handover(table: Context, person: int, id: int) -> Transition | Unchanged:
    request = _open_request(table, id)
    if person not in request.awaited:
        raise Forbidden("You are not asked about this handover.")
    return _carry_out(table, person, request)


def refuse_handover(table: Context, person: int, id: int) -> Transition:
    """Whoever asked may withdraw it, too."""
    request, seating = _open_request(table, id), table.state.seating
    held = seating.seats[request.seat]
    if person not in (request.asker, held.owner, *request.awaited):
        raise Forbidden("You are not asked about this handover.")
    verb = "no longer asks" if person == request.asker else "does not agree"
    note = f"{seating.people[person].name} {verb} to hand {held.name}'s seat on."
    return Transition("setup", table.state.with_setup(handover=None), person, note=note)


def _open_request(table: Context, id: int) -> HandoverRequest:
    request = table.state.setup.handover
    if request is None or request.id != id:
        raise WrongState("That handover is no longer asked for.")
    return request


def set_preferences(
    table: Context, person: int, seat: int, shared: bool | None, muted: Sequence[str] | None
) -> Transition:
    seating = table.state.seating
    seating.check_holder(person, seat)
    held, note = seating.seats[seat], None
    if shared is not None and shared != held.shared:
        if held.person != person:
            raise Forbidden(f"Only its holder can share seat {seat}.")
        if not table.state.game.rules.cooperative:
            raise WrongState("Seats can be shared only in a cooperative game.")
        held = replace(held, shared=shared)
        note = f"{held.name}'s seat is {'now' if shared else 'no longer'} shared."
    if muted is not None:
        _check_offered(table.state, seat, muted)
        held = replace(held, muted=tuple(dict.fromkeys(muted)))
    return _reseat(table, person, seating.with_seat(seat, held), note)


def _check_offered(table_state: TableState, seat: int, cards: Sequence[str]) -> None:
    known = set(table_state.seating.seats[seat].muted)
    if (state := table_state.game_state) and (prompt := state.position.prompt_for(seat)):
        offer = prompt.question.offer(state.position)
        known.update(offer[0] if offer else ())
    for card in cards:
        if card not in known:
            raise Invalid(f"{quoted(card)} is not a card that offers seat {seat} a reaction now.")


def remove(table: Context, person: int, leaver: int) -> Transition:
    """Their token stops working. In play, bots take their seats."""
    seating = table.state.seating
    if leaver != person:
        seating.check_host(person, "remove someone")
    name = seating.person(leaver).name
    if leaver == seating.host:
        raise WrongState("Pass on hosting before you leave.")
    remover = seating.people[person].name
    notes = [
        f"{name} has left the table." if leaver == person else f"{remover} has removed {name}."
    ]
    for number, held in enumerate(seating.seats):
        if leaver == held.owner:
            level = held.bot or held.level
            bot = Seat(held.name, bot=level, earlier_holders=held.witnesses, filler=True)
            seating = seating.with_seat(number, bot if table.state.game_state else Seat())
        if leaver == held.person:
            notes.append(f"A bot now plays for {held.name}.")
    gone = replace(seating.people[leaver], token_hash="", removed=leaver != person)
    seating = seating.with_changed(leaver, gone)
    removal = _reseat(table, person, seating, " ".join(notes), essential=True)
    return replace(removal, state=removal.state.without_requests_for(leaver))


def takeover_wait(table_state: TableState, presence: Presence) -> float | None:
    """The seconds until a player may take over hosting. None while the host is connected."""
    host = table_state.seating.host
    if presence.is_connected(host):
        return None
    return max(0, HOST_GRACE_SECONDS - presence.seconds_away(host))


def pass_hosting(table: Context, person: int, to: int) -> Transition:
    """The host may pass it on. If the host has been away for a while, any player may take it."""
    seating = table.state.seating
    name, host = seating.person(to).name, seating.host
    if person != host and (to != person or all(seat.owner != person for seat in seating.seats)):
        seating.check_host(person, "pass on hosting")
    if person != host and takeover_wait(table.state, table.presence) != 0:
        wait = f"has been away for {HOST_GRACE_SECONDS} seconds"
        raise WrongState(f"You can take over once {seating.people[host].name} {wait}.")
    note = f"{name} is now the host."
    return _reseat(table, person, replace(seating, host=to), note, essential=person != host)
