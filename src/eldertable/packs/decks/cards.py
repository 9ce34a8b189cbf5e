"""A game's decks, and the cards whose place in or beside one is settled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Literal

from msgspec import Struct

from eldertable.kernel.steps import Step


class Placed(Struct, frozen=True, gc=False):
    """A card of a deck that is not just somewhere in its middle."""

    pile: str
    """The deck's id. For an investigator's own deck a colon and the seat follow."""
    place: Literal["top", "bottom", "hand"]
    """Those of one place are listed from the top down. One in a hand is being looked at."""
    card: str | None = None
    """None while it could be any card that has no place. It is picked when someone sees it."""
    seen_by: tuple[int, ...] = ()
    shown: bool = False
    """Everyone has seen it."""
    look: int = 0
    """In a hand: which look it belongs to, since several can be open at once."""

    def is_hidden_from(self, seat: int | None) -> bool:
        return self.card is not None and not self.shown and seat not in self.seen_by


class Stored(Struct, frozen=True, gc=False):
    """A card that lies face up, out of its deck."""

    pile: str
    card: str
    holder: int | None
    """None if it lies on the table, for anyone to play."""


@dataclass(frozen=True, kw_only=True)
class Deck:
    id: str
    name: str
    """Such as "Mythos", for "the Mythos deck". An investigator's own deck has none."""
    noun: str
    """What one of its cards is called."""
    cards: str
    """The field that lists them: the position's, or for an investigator's own deck the board's."""
    discards: str = ""
    draw: Callable[[str, int], Step[Any]] | None = None
    """From a cause and a seat, the step by which the rules draw one card and deal with it."""
    draws: Enum | None = None
    """What such a draw changes."""
    may_draw: Callable[[Any, int], bool] = lambda position, seat: True

    def pile(self, seat: int) -> str:
        return self.id if self.name else f"{self.id}:{seat}"

    def words(self, part: str = "deck", owner: str = "your") -> str:
        return f"the {self.name} {part}" if self.name else f"{owner} {part}"

    def read(self, position: Any, seat: int, field: str = "") -> Sequence[str]:
        """The cards that are left in it, or those of another of its fields."""
        cards: Sequence[str] = getattr(self._owner(position, seat), field or self.cards)
        return cards

    def write(self, position: Any, seat: int, cards: Sequence[str], field: str = "") -> None:
        kind: Any = type(self.read(position, seat, field))
        setattr(self._owner(position, seat), field or self.cards, kind(cards))

    def _owner(self, position: Any, seat: int) -> Any:
        return position if self.name else position.investigators[seat]
