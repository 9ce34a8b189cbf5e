"""Adjusting a co-op by hand. One player proposes a change, and the others agree."""

from functools import partial

from msgspec.structs import replace

from eldertable.kernel.by_hand import adjustments
from eldertable.kernel.events import Event
from eldertable.kernel.plugins.adjusting import Adjusted
from eldertable.kernel.state import State
from eldertable.tables import crash_reports
from eldertable.tables.commands import Context, Transition, play
from eldertable.tables.errors import Forbidden, Invalid, WrongState
from eldertable.tables.model.state import ProposedAdjustment, TableState


def needs_agreement(table_state: TableState, person: int | None) -> bool:
    """Not for someone who plays alone, nor for the rest of a card that all agreed to carry out."""
    covered = table_state.setup.free_hands and table_state.playing().position.waits_for_hands
    return not covered and bool(set(table_state.seating.players()) - {person})


def propose(table: Context, person: int, control: str, value: str) -> Transition:
    """It replaces any open proposal."""
    _check_player(table, person)
    seat = table.state.seating.seats_of(person)[0]
    state, events = _tried(table.state, seat, control, value)
    proposal = ProposedAdjustment(
        table.version + 1, seat, control, value, _change(events), (person,)
    )
    if not needs_agreement(table.state, person):
        return _made(table, person, proposal, state, events)
    note = f"{table.state.seating.people[person].name} proposes an adjustment. {proposal.change}."
    return Transition("setup", table.state.with_setup(adjustment=proposal), person, note=note)


def agree(table: Context, person: int, id: int) -> Transition:
    _check_player(table, person)
    proposal = table.state.setup.adjustment
    if proposal is None or proposal.id != id:
        raise WrongState("That proposal is no longer open.")
    agreed = {*proposal.agreed, person}
    note = f"{table.state.seating.people[person].name} agrees to the adjustment."
    if not agreed.issuperset(table.state.seating.players()):
        proposal = replace(proposal, agreed=tuple(sorted(agreed)))
        return Transition("setup", table.state.with_setup(adjustment=proposal), person, note=note)
    try:
        state, events = _tried(table.state, proposal.seat, proposal.control, proposal.value)
    except Invalid:
        return _lapsed(table, person)
    if _change(events) != proposal.change:
        return _lapsed(table, person)
    made = _made(table, person, proposal, state, events)
    for_a_card = table.state.playing().position.waits_for_hands
    return replace(made, state=made.state.with_setup(free_hands=for_a_card), note=note)


def refuse(table: Context, person: int) -> Transition:
    _check_player(table, person)
    if table.state.setup.adjustment is None:
        raise WrongState("Nobody has proposed an adjustment.")
    note = f"{table.state.seating.people[person].name} would rather leave the game as it is."
    return Transition("setup", table.state.with_setup(adjustment=None), person, note=note)


def _check_player(table: Context, person: int) -> None:
    rules = table.state.playing().game.rules
    if rules.adjusting is None:
        raise WrongState("Only a cooperative game can be adjusted.")
    if not table.state.seating.seats_of(person):
        raise Forbidden("Only the players have a say in an adjustment.")


def _tried(
    table_state: TableState, seat: int, control: str, value: str
) -> tuple[State, tuple[Event, ...]]:
    """Nobody sees the outcome unless it is then made."""
    before = table_state.playing()
    report = partial(crash_reports.of_move, before, seat, f"{control}={value}", talk=False)
    with crash_reports.running_rules("That adjustment", report):
        return adjustments.adjust(before, seat, control, value, table_state.people_seats)


def _change(events: tuple[Event, ...]) -> str:
    assert isinstance(events[0], Adjusted)
    return events[0].change


def _made(
    table: Context,
    person: int,
    proposal: ProposedAdjustment,
    state: State,
    events: tuple[Event, ...],
) -> Transition:
    words = f"{proposal.control}={proposal.value}"
    made = play.conclude(table, "adjust", person, proposal.seat, words, state, events)
    return replace(made, state=made.state.with_setup(adjustment=None), essential=False)


def _lapsed(table: Context, person: int) -> Transition:
    """What everyone agreed to is no longer what would happen."""
    note = "The game has moved on, so the proposed adjustment is dropped."
    return Transition("setup", table.state.with_setup(adjustment=None), person, note=note)
