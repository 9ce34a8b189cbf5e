"""For how long a server keeps what nobody uses."""

from typing import NamedTuple


class RetentionPolicy(NamedTuple):
    """Each span runs from a table's latest use. A table that someone is connected to is in use."""

    idle_minutes: float = 10
    """Then a table leaves memory. It comes back when it is asked for. A sandbox is deleted."""
    lobby_hours: float = 24
    """Then a table at which no game ever began is deleted, and so is a pack that no table has."""
    game_days: float | None = None
    """Then any other table is deleted. None is never."""
