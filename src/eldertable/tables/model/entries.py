"""What a table writes to its store, and what it reads back."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, field

from eldertable.kernel.content import Pack
from eldertable.kernel.game import Game
from eldertable.tables.model.summaries import GameResult, Summary

ROW_BYTES = 100
"""What an entry is reckoned to take besides its text and its JSON."""

Status = Literal["lobby", "playing", "over"]
Kind = Literal[
    "setup",
    "begin",
    "move",
    "skip",
    "talk",
    "draft",
    "chat",
    "undo",
    "rewind",
    "link",
    "name",
    "adjust",
]
"""A `skip` is a move that declines a reaction which its seat asked not to be offered. A `link`
gives a person a new token, and a `name` a new name."""


class Entry(Struct, kw_only=True):
    """One change to a table. Entries never change, and go only with their table."""

    code: str
    version: int
    time: float
    """In seconds since 1970."""
    kind: Kind
    game_number: int
    person: int | None = None
    """None for a bot."""
    seat: int | None = None
    prompt: str | None = None
    words: str | None = None
    """The move, the remark or the chat line."""
    note: str | None = None
    """A sentence for the log about the table, not the game. For chat, the speaker's name."""
    reveals_information: bool = field(default=False, name="teaches")
    """Something was rolled, drawn or revealed, so it cannot be undone."""
    asides: int = 0
    """How many events at the end only tell bots of drafts. The log leaves them out."""
    returns_to: int | None = None
    """For an undo or a rewind: the version after which the game's entries no longer count."""
    setup: bytes | None = None
    """JSON, where the setup changed: all of it as an object, or its edits as an array."""
    events: bytes | None = None
    """JSON, secret events included."""
    draws: bytes | None = None
    """JSON: the counter, limit and outcome of each draw."""
    snapshot: bytes | None = None
    """The game afterwards, without its history: JSON, compressed by zlib."""

    @property
    def size(self) -> int:
        """Roughly how many bytes it takes in the store."""
        parts = self.words, self.note, self.setup, self.events, self.draws, self.snapshot
        return ROW_BYTES + sum(len(part) for part in parts if part)


class Change(Struct):
    """An entry, and how it leaves its table. Version 1 makes the table."""

    entry: Entry
    game: Game
    status: Status
    bot_to_move: bool
    summary: Summary
    members: Mapping[str, int] | None = None
    """Which person each player is, where that changed."""
    results: Sequence[GameResult] = ()
    """Where the entry ends a game."""
    deadline: float | None = None
    """When a long clock next runs out."""
    turns: Sequence[str] = ()
    """The players whose turn it begins."""
    new_pack: Pack | None = None
    """Where a lobby chose other cards."""


class Past(Struct):
    """All that is needed to resume a table."""

    version: int
    server: str
    status: Status
    game_number: int
    pack: bytes | None
    setups: Sequence[bytes]
    """The latest whole setup, and the edits after it."""
    snapshot: bytes | None
    """The latest. None in the lobby."""
    log: Sequence[Entry]
    """The game's entries, all new links and names, and the latest chat, without their bulk."""
    size: int
    """The sum of `Entry.size` over all of the table's entries."""
    counts: Mapping[tuple[int | None, Kind], int]
    """How many entries of each kind each person has made under this game number."""


class News(Struct):
    """A table's entries after some version."""

    version: int
    server: str
    status: Status
    game_number: int
    entries: Sequence[Entry]
    pack: str | None = None
    """The digest of the table's pack."""
