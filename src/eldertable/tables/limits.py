"""The limits on a table, and how much of them it has used."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from eldertable.kernel.position import STEP_LIMIT
from eldertable.tables.errors import WrongState
from eldertable.tables.model.entries import Entry, Kind

RENAMES = 10
"""For each person in each game. Their notes are never dropped, so they are few."""


class Limits(NamedTuple):
    name: int = 40
    """In characters, as is a line of `chat`."""
    chat: int = 500
    spectators: int = 200
    record_mb: int = 20
    steps: int = STEP_LIMIT
    """How many steps of the rules one move may run."""
    table_mb: int = 200
    """Past this much storage, a table takes only the rest of its game in progress."""
    chat_lines: int = 1000
    """For each person in each game. So are the next two."""
    remarks: int = 100
    """Table talk, such as amending a declaration. A person has this many for each seat."""
    table_changes: int = 500
    """Changes to seats, options and house rules, handovers and proposals to rewind."""

    def check_spectators(self, present: int) -> None:
        if present >= (most := self.spectators):
            raise WrongState(f"This table already has {most} spectators, which is the limit.")


class Usage:
    def __init__(
        self, size: int = 0, counts: Mapping[tuple[int | None, Kind], int] | None = None
    ) -> None:
        self.size = size
        """The bytes that the table has stored."""
        self._counts = Counter(counts)

    def add(self, entry: Entry) -> None:
        if entry.kind == "begin":
            self._counts.clear()
        self.size += entry.size
        self._counts[entry.person, entry.kind] += 1

    def check(self, limits: Limits, person: int | None, kind: Kind, seats: int) -> None:
        """Refuse a change that the game can be finished without, if it is past a limit."""
        # People play through drafts, undo and optional moves, so those get as much room again.
        is_play = kind in ("move", "draft", "undo", "rewind", "adjust")
        if self.size >= limits.table_mb * 10**6 * (2 if is_play else 1):
            raise WrongState(
                f"This table has used its {limits.table_mb} MB of storage. "
                "You can finish a game in progress. For anything else, open a new table."
            )
        allowances = {
            "chat": (limits.chat_lines, "chat lines"),
            "talk": (limits.remarks * seats, "remarks"),
            "setup": (limits.table_changes, "changes to the table"),
            "name": (RENAMES, "changes of name"),
        }
        # All who ask for an old seat without being at the table share one allowance.
        if kind in allowances and (person is not None or kind == "setup"):
            most, things = allowances[kind]
            if self._counts[person, kind] >= most:
                raise WrongState(f"You have reached the limit of {most:,} {things} in one game.")
