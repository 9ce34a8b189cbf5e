"""What has happened at a table, as it is kept in memory."""

from collections.abc import Sequence

from msgspec import Struct

from eldertable.kernel.events import Event
from eldertable.tables.model.entries import Entry, Kind
from eldertable.tables.model.seats.seating import Seating

LINES_KEPT = 200
"""How many chat lines, and how many notes, a resumed log has. A live one has up to twice that."""
LASTING = ("link", "name")
"""The kinds of entry whose notes are never dropped."""


class GameChange(Struct, frozen=True):
    """A change to the game. Each has a snapshot in the store, to which the table can return."""

    version: int
    events: Sequence[Event]
    kind: Kind
    seat: int | None
    by_bot: bool
    reveals_information: bool
    asides: int

    def __hash__(self) -> int:
        # Events need not be hashable.
        return self.version


class ChatMessage(Struct, frozen=True):
    version: int
    name: str
    text: str


class Note(Struct, frozen=True):
    version: int
    text: str


class HandoverNote(Note, frozen=True):
    """Says who holds a seat, and so stays for the whole game."""


class LastingNote(Note, frozen=True):
    """Says that someone has a new token or name, and so stays for as long as the table does."""


Log = list[GameChange | ChatMessage | Note]


def is_handover(entry: Entry) -> bool:
    return entry.kind == "begin" or (entry.kind in ("setup", *LASTING) and entry.seat is not None)


def outlasts_game(entry: Entry) -> bool:
    return entry.kind in ("chat", *LASTING)


def between_games(log: Log) -> Log:
    return [item for item in log if isinstance(item, ChatMessage | LastingNote)]


def up_to(log: Log, version: int) -> Log:
    """Without the game's later changes. What people said and did to the table stays."""
    return [item for item in log if item.version <= version or not isinstance(item, GameChange)]


def _trim(log: Log, kind: type[ChatMessage | Note]) -> Log:
    # Cut by half at a time, since each cut sends every watcher the whole log again.
    versions = [item.version for item in log if type(item) is kind]
    if len(versions) <= 2 * LINES_KEPT:
        return log
    return [item for item in log if type(item) is not kind or item.version >= versions[-LINES_KEPT]]


def add_entry(log: Log, entry: Entry, events: Sequence[Event] | None, seating: Seating) -> Log:
    """The same list if lines were only added, so that watchers are sent just those."""
    if entry.kind == "begin":
        log = between_games(log)
    if entry.kind == "chat" and entry.person is not None and entry.words:
        # Version 0.1.0 stored no speaker.
        speaker = entry.note or seating.people[entry.person].name
        log.append(ChatMessage(entry.version, speaker, entry.words))
        return _trim(log, ChatMessage)
    if entry.note and entry.kind in LASTING:
        log.append(LastingNote(entry.version, entry.note))
    elif entry.note and is_handover(entry):
        log.append(HandoverNote(entry.version, entry.note))
    elif entry.note:
        log.append(Note(entry.version, entry.note))
        log = _trim(log, Note)
    if entry.returns_to is not None:
        return up_to(log, entry.returns_to)
    if events is not None:
        by_bot, reveals = entry.person is None, entry.reveals_information
        log.append(
            GameChange(entry.version, events, entry.kind, entry.seat, by_bot, reveals, entry.asides)
        )
    return log
