"""How much a table takes."""

from typing import NamedTuple


class Limits(NamedTuple):
    name: int = 40
    chat: int = 500
    spectators: int = 200
    record_mb: int = 20


in_force = Limits()
"""For the whole process. A server puts its host's here as it starts."""
