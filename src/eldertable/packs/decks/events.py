"""What can happen to a deck. All of it is public, so a card is named only if all have seen it."""

from eldertable.packs.language.play import Caused


class OfPile(Caused, frozen=True):
    who: str
    pile: str


class Looked(OfPile, frozen=True):
    count: int
    cards: tuple[str, ...]
    """Empty if the look is secret."""


class CardsShown(OfPile, frozen=True):
    """Whoever looked has chosen to let everyone see."""

    cards: tuple[str, ...]


class CardsPutBack(OfPile, frozen=True):
    count: int
    rearranged: bool


class CardBuried(OfPile, frozen=True):
    card: str | None


class CardKept(OfPile, frozen=True):
    card: str


class DeckShuffled(OfPile, frozen=True):
    pass


class CardStored(OfPile, frozen=True):
    card: str
    on_table: bool


class StoredCardPlayed(OfPile, frozen=True):
    card: str


EVENTS = tuple(OfPile.__subclasses__())
