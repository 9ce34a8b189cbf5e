"""What the verbs can change. Bots, checks and previews read this, and never a verb's class."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import cast

from eldertable.games.cultistorm.cards.symbols import Pip
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Effect


class What(Enum):
    # Of the Investigators that the change targets.
    INSANITY = auto()
    PERMANENT_INSANITY = auto()
    PROTECTION = auto()
    HAND = auto()
    RECALLED_CARDS = auto()
    """Cards that the player picks from the discard pile."""
    ITEMS = auto()
    TROPHIES = auto()
    """The id of a gain lists the symbols to choose among."""
    SYMBOLS = auto()
    """One symbol for a fight. The id lists what it can be spent as."""
    DICE = auto()
    LOCATION = auto()
    """The effect's last target is the destination."""

    # Of the Locations that it targets.
    NEW_CULTISTS = auto()
    CULTIST_DIE = auto()
    WARDS = auto()
    SHRINES = auto()
    PLACED_TROPHIES = auto()
    LOCATION_CARDS = auto()
    """The cards of its two targets change places."""

    # Of the enemies that it targets.
    CULTISTS = auto()
    """If they are moved, the effect's last target is the destination."""
    CULTISTS_TROPHIES = auto()
    COLUMN_ORDER = auto()
    DEVOURED = auto()

    # Of the table.
    POOL = auto()
    ITEM_DISCARDS = auto()
    OLD_ONES = auto()
    """The id is the wave."""
    TERROR_STEPS = auto()
    CRYSTALS = auto()
    TIME_MARKERS = auto()
    """It targets the holders of the lasting abilities, if they are not for everyone."""


OF_ENEMIES = (What.CULTISTS, What.CULTISTS_TROPHIES, What.COLUMN_ORDER, What.DEVOURED)


def pip_of(change: Change) -> Pip:
    """The symbols in a change's id."""
    return cast(Pip, tuple(change.id.split()))


def waves_summoned(effects: Iterable[Effect]) -> set[int]:
    changes = (change for effect in effects for change in effect.changes())
    return {int(change.id) for change in changes if change.what is What.OLD_ONES}
