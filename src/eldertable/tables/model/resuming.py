"""Bringing a table in memory up to what the store holds, without running the rules."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from eldertable import games
from eldertable.kernel import saving
from eldertable.kernel.content import Pack
from eldertable.kernel.events import Event, History
from eldertable.tables.errors import InternalError
from eldertable.tables.model import setups, snapshots
from eldertable.tables.model.entries import Entry, News, Past
from eldertable.tables.model.log import Log, add_entry, outlasts_game
from eldertable.tables.model.state import TableState

logger = logging.getLogger(__name__)


@contextmanager
def reporting_damage(code: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.exception("Table %s cannot be resumed.", code)
        raise InternalError(f"Table {code} cannot be opened. The server's log says why.") from error


def resume(past: Past) -> tuple[TableState, Log]:
    setup = setups.decode(past.setups)
    rules, log = games.find(setup.game), Log()
    for entry in past.log:
        events = saving.load_events(rules, entry.events) if entry.events else None
        log = add_entry(log, entry, events, setup.seating)
    if past.snapshot is None:
        game = games.load(setup.game, len(setup.seating.seats), setup.options, past.pack)
        return TableState(setup, game), log
    state = games.loads(snapshots.json_of(past.snapshot), past.pack)
    state.position.history = snapshots.history_of(log)
    return TableState(setup, state.game, state), log


def continues(table_state: TableState, news: News) -> bool:
    """Whether the news is of the same game or the same lobby, with the same pack."""
    if table_state.game.pack and table_state.game.pack.digest != news.pack:
        return False
    same_stage = (news.status == "lobby") == (table_state.status == "lobby")
    return bool(news.entries) and same_stage and news.game_number == table_state.setup.game_number


def advance(table_state: TableState, log: Log, entries: Sequence[Entry]) -> tuple[TableState, Log]:
    """The log is added to in place where it can be, so that watchers are sent only what is new."""
    setup, game, state = table_state.setup, table_state.game, table_state.game_state
    # All is read before the log is touched, since a later version's entries may be unreadable.
    events = [saving.load_events(game.rules, e.events) if e.events else None for e in entries]
    if written := [entry.setup for entry in entries if entry.setup]:
        setup = setups.decode(written, setup)
    taken = [entry.snapshot for entry in entries if entry.snapshot]
    if state is None:
        game = games.load(game.id, len(setup.seating.seats), setup.options, game.pack)
    elif taken:
        added: list[Event] = [event for some in events for event in some or ()]
        history = History(added, state.position.history)
        state = snapshots.restore(taken[-1], game, [])
        state.position.history = history
    for entry, happened in zip(entries, events, strict=True):
        if state or outlasts_game(entry):
            log = add_entry(log, entry, happened, setup.seating)
    if state and any(entry.returns_to is not None for entry in entries):
        state.position.history = snapshots.history_of(log)
    return TableState(setup, game, state), log


def state_after(entry: Entry, written: Sequence[bytes], pack: Pack | bytes | None) -> TableState:
    """The table as an entry with a snapshot left it, without the game's history."""
    assert entry.snapshot is not None
    setup = setups.decode(written)
    game = games.load(setup.game, len(setup.seating.seats), setup.options, pack)
    state = snapshots.restore(entry.snapshot, game, Log())
    return TableState(setup, state.game, state)
