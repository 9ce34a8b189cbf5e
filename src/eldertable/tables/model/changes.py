"""Works out all that the store keeps beside an entry."""

from collections.abc import Mapping, Sequence

from eldertable.kernel.by_hand import adjustments
from eldertable.kernel.events import Event
from eldertable.tables.model.entries import Change, Entry
from eldertable.tables.model.seats import seat_requests
from eldertable.tables.model.seats.players import listed, members
from eldertable.tables.model.state import TableState
from eldertable.tables.model.summaries import (
    GameResult,
    Outcome,
    Participant,
    ResultDetails,
    Summary,
)
from eldertable.tables.model.turns import turns_begun


def change_of(
    entry: Entry, before: TableState, after: TableState, events: Sequence[Event]
) -> Change:
    change = Change(
        entry, after.game, after.status, bool(after.awaited(bots=True)), _summary(after)
    )
    change.deadline = min(after.setup.deadlines.values(), default=None)
    if after.setup.sandbox:
        return change  # It is on nobody's home page, and brings no result and no notice.
    first = entry.version == 1
    if first or before.seating.people != after.seating.people:
        now = listed(after.seating)
        change.members = None if now == ({} if first else listed(before.seating)) else now
    if after.status == "over" and (before.status != "over" or entry.kind == "begin"):
        change.results = results_of(after, members(after.seating), entry, after.ending())
    if after.setup.mix != before.setup.mix:
        change.new_pack = after.game.pack
    change.turns = turns_begun(before, after, events)
    return change


def _summary(state: TableState) -> Summary:
    seats = state.seating.seats
    awaited = {seats[prompt.question.seat].person for prompt in state.awaited(bots=False).values()}
    if request := state.setup.handover:
        awaited.update(request.awaited)
    for asked in state.setup.seat_requests:
        awaited.update(seat_requests.awaited(state, asked, ()) or ())
    if proposal := state.setup.proposal:
        awaited.update(set(state.seating.players()) - set(proposal.agreed))
    if adjustment := state.setup.adjustment:
        awaited.update(set(state.seating.players()) - set(adjustment.agreed))
    return Summary(
        names=[seat.name for seat in seats if seat.name],
        seated=sorted({seat.owner for seat in seats if seat.owner is not None}),
        awaited=sorted(person for person in awaited if person is not None),
        removed=[number for number, one in enumerate(state.seating.people) if one.removed],
    )


def results_of(
    over: TableState, players: Mapping[str, int], last: Entry, text: str
) -> list[GameResult]:
    """For each of these players whose person had a seat at the end of the game."""
    assert over.game_state is not None
    result, results = over.game_state.result, []
    assert result is not None
    for player, person in players.items():
        seats = [
            Participant(seat.name or "", seat.bot, number in result.winners, seat.owner == person)
            for number, seat in enumerate(over.seating.seats)
        ]
        if own := [seat.won for seat in seats if seat.own]:
            outcome: Outcome = "won" if all(own) else "shared" if any(own) else "lost"
            details = ResultDetails(
                dict(over.game.options),
                result.ending,
                text,
                seats,
                adjustments.count(over.game_state),
            )
            where = last.code, last.game_number, over.game.id
            results.append(GameResult(player, *where, last.time, outcome, details))
    return results
