"""What a pack offers to lobbies, and what a table has taken of such offers."""

from typing import NamedTuple

from msgspec import Struct


class ChosenBy(NamedTuple):
    """The option by which a lobby chooses from a list of cards."""

    option: str
    """Its name. Where each seat has one, less the seat's number."""
    several: bool = False
    """Its value joins ids with `+`."""


class Offer(Struct, frozen=True):
    option: str
    """The option that chooses it. Where each seat has one, less the seat's number."""
    id: str
    name: str
    flavour: str
    icon: str


class Origin(Struct, frozen=True):
    """A playable version of a pack on the shelf."""

    id: str
    name: str
    version: int


class Brought(Struct, frozen=True):
    origin: Origin
    option: str
    card: str
    """Its id in its own pack."""
    id: str
    """Its id at the table, which differs if its name was taken."""


class Mix(Struct, frozen=True):
    """A table's pack is a box, with the cards that were brought at the ends of its lists."""

    box: Origin | None = None
    """None for the pack that the table was opened with, or the server's usual one."""
    brought: tuple[Brought, ...] = ()
    lengths: dict[str, int] = {}
    """Of the box's own lists."""
    digest: str = ""
