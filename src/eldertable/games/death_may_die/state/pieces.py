"""Figures, tokens, dice and investigator boards, as plain data."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.cards.numbers import RollKind
from eldertable.packs.language.play import Scope

Fate = Literal["killed", "mad"]


class Enemy(Struct, frozen=True, gc=False):
    kind: str
    space: str
    wounds: int = 0


class Token(Struct, frozen=True, gc=False, omit_defaults=True):
    """It lies in a space or is carried, never both."""

    kind: str
    space: str | None = None
    carrier: int | None = None
    wounds: int = 0
    bars: str | None = None
    """It locks the passage from its space to this one."""


class Held(Struct, frozen=True, gc=False):
    card: str
    """The key of the side that shows."""
    wounds: int = 0


class Investigator(Struct, kw_only=True, gc=False):
    id: str
    space: str
    """After elimination, where they fell."""
    insanity: str
    partner: int | None = None
    wounds: int = 0
    stress: int = 0
    sanity: int = 0
    """How much has been lost."""
    thresholds: int = 0
    """How many have been reached. Each pays out once."""
    bonus_dice: int = 0
    levels: tuple[int, ...] = (1, 1, 1)
    """Earned levels alone. Companions' levels are added when they are asked for."""
    cards: tuple[Held, ...] = ()
    fate: Fate | None = None

    @property
    def card_keys(self) -> tuple[str, ...]:
        return tuple([held.card for held in self.cards])


class Bound(Struct, frozen=True, gc=False):
    """Where a card that is being resolved will go afterwards, and the effect that said so."""

    to: Literal["bottom", "you", "table"]
    scope: Scope


class Die(Struct, frozen=True, gc=False):
    colour: Literal["black", "green"]
    face: str


class Roll(Struct, frozen=True, gc=False):
    """The dice on the table, until they are kept."""

    source: str
    seat: int
    kind: RollKind
    it: str | None = None
    """The target or the attacker."""
    need: int | None = None
    dice: tuple[Die, ...] = ()
    free_rerolls: int = 0
    converted: tuple[int, ...] = ()
    """What cards have added to or taken from the count of each symbol, and then of blanks."""

    @property
    def occasion(self) -> str:
        """What a bonus must cover: its kind, and for a test the card or action that asks for it."""
        return f"test:{self.source}" if self.kind == "test" else self.kind

    @property
    def concerns(self) -> str | None:
        """What an ability's `against` must fit."""
        return FIRE if self.kind == "fire" else self.it


@lru_cache(maxsize=4096)
def kind_of(piece: str) -> str:
    """`deep-one-2` is a `deep-one`, on the board or off it."""
    kind, _, number = piece.rpartition("-")
    return kind if number.isdecimal() else piece
