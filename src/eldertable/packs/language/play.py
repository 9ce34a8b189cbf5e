"""What the effect language needs from a game in progress."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self

from msgspec import Struct, field

from eldertable.kernel.errors import quoted
from eldertable.kernel.events import Event
from eldertable.kernel.position import Position
from eldertable.packs.decks.cards import Placed, Stored


class Scope(Struct, frozen=True, gc=False, omit_defaults=True):
    """What the words of a card stand for while it resolves."""

    source: str
    """The key of the card, or the id of the rule."""
    you: int
    chooser: int | None = None
    """Makes the choices, if that is not whoever "you" is at the time."""
    it: str | None = None
    there: str | None = None
    """Where "it" was, which outlasts it."""
    them: int | None = None
    """The investigator to whom something happened, when another reacts."""
    number: int = 0
    results: tuple[int, ...] = ()
    """What a roll showed, in the game's own order."""
    at_hand: int | None = None
    size: int | None = None
    """How big the event at hand was when the ability began, before its own steps changed it."""

    @property
    def decider(self) -> int:
        return self.you if self.chooser is None else self.chooser


class Reaction(Struct, frozen=True, gc=False):
    """A triggered ability that has yet to resolve."""

    ability: str
    scope: Scope


class Board(Protocol):
    """An investigator's board."""

    id: str


class CardPosition(Position, kw_only=True):
    """The position of a game that is played from a pack. Every thing in it has a text id."""

    if TYPE_CHECKING:
        investigators: Sequence[Board]

    used: dict[str, str] = {}
    """Abilities that are spent for now, each with the period that refreshes it."""
    at_hand: dict[int, int] = {}
    """The size of each thing that is about to happen, which reactions may change."""
    adjustments: int = 0
    """How many changes the players have made by hand."""
    placed: tuple[Placed, ...] = ()
    """The cards of the decks whose place is settled. `packs/decks/order.py` keeps it."""
    stored: tuple[Stored, ...] = ()
    seen_through_one_seat: bool = field(default=False, name="_seen_through_one_seat")
    """It is a copy that holds only what one seat knows, so drawing a known card tells nothing."""

    @property
    def has_secrets(self) -> bool:
        return bool(self.placed) and any(one.is_hidden_from(None) for one in self.placed)

    def knows_alike(self, seats: Collection[int]) -> bool:
        return all(len({*map(one.is_hidden_from, seats)}) < 2 for one in self.placed)

    def secrets_are_buried(self, seats: Collection[int]) -> bool:
        secrets = (one for one in self.placed if one.is_hidden_from(None))
        return all(one.place == "bottom" or set(seats).isdisjoint(one.seen_by) for one in secrets)

    def culprit(self) -> str:
        # The commonest step of a loop may be a rule's, but it is a card that must be mended.
        causes = [part.cause for part in self._events] + [part.cause for part in self._stack]
        if cards := Counter(cause for cause in causes if cause in self.pack.cards):
            return quoted(self.pack.cards[cards.most_common(1)[0][0]].name)
        return super().culprit()

    def leader(self) -> int:
        """The seat that orders simultaneous triggers."""
        raise NotImplementedError

    def clockwise(self) -> list[int]:
        """The seats that are still in the game, from the leader."""
        raise NotImplementedError

    def id_of(self, seat: int) -> str:
        """The id of the investigator in a seat."""
        return self.investigators[seat].id

    def seat_of(self, thing: str) -> int | None:
        """The seat of an investigator who is still in the game. None for any other thing."""
        raise NotImplementedError

    def place_of(self, thing: str | None, scope: Scope) -> str | None:
        raise NotImplementedError

    def reactions(self, window: str, scope: Scope) -> Sequence[Reaction]:
        """The triggers for a window. Their conditions are tested as they resolve."""
        raise NotImplementedError

    def ability_indexes(self) -> Sequence[Any]:
        """Between them, every ability that is in play for anyone."""
        raise NotImplementedError

    def in_force(self, scope: Scope, ability: str) -> bool:
        """False if an earlier reaction removed this one's card or its owner."""
        return True

    def likeness(self, thing: str) -> object:
        """Equal for things that it makes no difference to choose between."""
        return thing

    def owner_of_use(self, scope: Scope, ability: str) -> object:
        """Whose "once per turn" an ability counts against."""
        return scope.you

    def ability_used(self, scope: Scope, ability: str) -> None:
        """A card's ability is about to resolve, which may use the card up."""

    def after_effect(self) -> None:
        """Check whatever the rules check after every effect."""

    def refund(self, thrifty: Self) -> None:
        """Take back what was spent here and not in the other position, so that the two compare."""
        if self.used.keys() >= thrifty.used.keys():
            self.used = thrifty.used.copy()

    def refresh(self, period: str) -> None:
        if period in self.used.values():
            self.used = {use: until for use, until in self.used.items() if until != period}


def seats(position: CardPosition, things: Sequence[str]) -> list[int]:
    """The investigators among the things, clockwise from the leader."""
    if len(things) == 1:
        seat = position.seat_of(things[0])
        return [] if seat is None else [seat]
    return [seat for seat in position.clockwise() if position.investigators[seat].id in things]


class Caused(Event, frozen=True):
    """An event that any card or rule may bring about."""

    source: str

    @property
    def cause(self) -> str:
        return self.source
