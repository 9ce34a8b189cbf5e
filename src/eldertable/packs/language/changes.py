"""What a verb changes, as data that bots and pack warnings read."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from eldertable.packs.language.amounts import Amount


class Shared(Enum):
    """What the verbs that both games share can change. Each game has an enum for the rest."""

    EVENT_SIZE = auto()
    """The size of what is about to happen, such as the wounds from an attack."""
    # Of the deck that the verb names.
    DECK_SEEN = auto()
    """How many of its cards have a known place."""
    DECK_SORTED = auto()
    """The choices that a player has over what it gives next."""
    CARD_BURIED = auto()
    CARD_STORED = auto()


class Change(NamedTuple):
    what: Enum
    sign: Literal[-1, 0, 1]
    """1 for more of it, -1 for less, and 0 if it is only moved or replaced."""
    amount: Amount | int = 1
    target: int | None = None
    """For whom: an index into the effect's `targets()`. None for "you" or the whole table."""
    id: str = ""
    """Which one, where the card names a counter, a card or a kind of piece."""
