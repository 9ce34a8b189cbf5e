"""Undo, which stops at any move that revealed information, and rewinds that all agree to."""

from eldertable.kernel import commands
from eldertable.kernel.undo import restore_earlier
from eldertable.tables.commands import Context, Transition
from eldertable.tables.errors import Forbidden, Invalid, WrongState
from eldertable.tables.model import drafting, setups, snapshots
from eldertable.tables.model.drafting import Draft, Drafts
from eldertable.tables.model.entries import Kind
from eldertable.tables.model.log import ChatMessage, GameChange, Log, up_to
from eldertable.tables.model.state import Proposal, TableState


def _undo_point(table_state: TableState, log: Log, person: int | None) -> tuple[int, int] | str:
    """The versions of the change to return to and of the move to undo, or why there is none."""
    if reason := table_state.why_not_playing():
        return reason
    seating, undone = table_state.seating, None
    for change in reversed(log):
        if not isinstance(change, GameChange):
            continue
        if undone:
            return change.version, undone
        if change.seat is None:
            break
        if change.by_bot or change.seat not in seating.seats_of(person):
            return f"The latest move was made for {seating.seats[change.seat].name}, not by you."
        if change.reveals_information:
            return "That move rolled, drew or revealed something, so it stands."
        if change.kind in ("move", "talk", "adjust"):
            undone = change.version
    return "There is no move to take back."


def why_no_undo(table_state: TableState, log: Log, person: int | None) -> str | None:
    point = _undo_point(table_state, log, person)
    return point if isinstance(point, str) else None


def _game_changed_since(table: Context, version: int) -> bool:
    """Chat is no reason to refuse an undo."""
    chat = [item for item in table.log if isinstance(item, ChatMessage) and item.version > version]
    return version + len(chat) != table.version


async def undo(table: Context, person: int, seen: int | None = None) -> Transition:
    """With the version that the caller saw, a double click takes back only one move."""
    if seen is not None and _game_changed_since(table, seen):
        raise WrongState("The table has changed. Look at it again.")
    point = _undo_point(table.state, table.log, person)
    if isinstance(point, str):
        raise WrongState(point)
    (version, undone), name = point, table.state.seating.people[person].name
    note = f"{name} takes back a move."
    if table.state.needs_curtain(person):
        # Any of the players who share the device may have done it.
        seat = next(item.seat for item in reversed(table.log) if isinstance(item, GameChange))
        assert seat is not None
        note = f"{table.state.seating.names()[seat]}'s move is taken back."
    drafts = await _drafts_before(table, undone)
    return await return_to(
        table, "undo", table.state.with_setup(drafts=drafts), version, person, note
    )


async def _drafts_before(table: Context, version: int) -> Drafts:
    """The current drafts, after those that the move of this version committed."""
    drafts = table.state.setup.drafts
    if table.state.game.rules.planning is None:
        return drafts
    move = await table.store.entry(table.code, version)
    assert move.seat is not None
    assert move.words is not None
    earlier = setups.decode(await table.store.setups(table.code, version - 1)).drafts
    planned = drafting.moves_of(earlier, move.seat)
    made = [Draft(move.seat, key) for key in commands.split(move.words) if key in planned]
    return (*made, *drafts)


async def agree_to_rewind(table: Context, person: int, version: int) -> Transition:
    """Propose going back to just before a line of the log, or agree to that proposal."""
    table_state = _rewindable(table, person)
    changes = [item.version for item in table.log if isinstance(item, GameChange)]
    if version not in changes[1:]:
        raise Invalid("The game cannot go back to that line of the log.")
    proposal, agreed = table_state.setup.proposal, {person}
    if proposal and proposal.version == version:
        agreed.update(proposal.agreed)
    name = table_state.seating.people[person].name
    if not agreed.issuperset(table_state.seating.players()):
        table_state = table_state.with_setup(proposal=Proposal(version, tuple(sorted(agreed))))
        note = f"{name} {'agrees to' if len(agreed) > 1 else 'proposes'} a rewind."
        return Transition("setup", table_state, person, note=note)
    table_state = table_state.with_setup(rewinds=table_state.setup.rewinds + 1)
    note = "The table agreed to rewind. What is rolled or drawn again will be new."
    before = changes[changes.index(version) - 1]
    return await return_to(table, "rewind", table_state, before, person, note)


def refuse_rewind(table: Context, person: int) -> Transition:
    table_state = _rewindable(table, person)
    if table_state.setup.proposal is None:
        raise WrongState("Nobody has proposed a rewind.")
    note = f"{table_state.seating.people[person].name} would rather play on."
    return Transition("setup", table_state.with_setup(proposal=None), person, note=note)


def _rewindable(table: Context, person: int) -> TableState:
    if not table.state.playing().game.rules.cooperative:
        raise WrongState("Only a cooperative game can be rewound.")
    if person not in table.state.seating.players():
        raise Forbidden("Only the players have a say in a rewind.")
    return table.state


async def return_to(
    table: Context, kind: Kind, table_state: TableState, version: int, person: int, note: str
) -> Transition:
    snapshot = (await table.store.entry(table.code, version)).snapshot
    assert snapshot is not None
    assert table.state.game_state is not None
    earlier = snapshots.restore(snapshot, table_state.game, up_to(table.log, version))
    state = restore_earlier(earlier, table.state.game_state)
    same_card = kind == "undo" and state.position.waits_for_hands
    free_hands = table_state.setup.free_hands and same_card
    table_state = table_state.with_setup(proposal=None, free_hands=free_hands).return_to(state)
    return Transition(kind, table_state, person, (), note=note, returns_to=version)
