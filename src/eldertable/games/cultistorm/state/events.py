"""What can happen in Cultistorm. `who` is an Investigator's id. Everything is public."""

from typing import Literal

from eldertable.games.cultistorm.cards.symbols import Pip, Symbol
from eldertable.games.cultistorm.state.pieces import Face
from eldertable.kernel.events import Event
from eldertable.packs.language.play import Caused


class RoundBegan(Event, frozen=True):
    rule = "round"
    round: int
    lead: str


class PhaseBegan(Event, frozen=True):
    begins_turn = True
    phase: str

    @property
    def cause(self) -> str:
        return f"{self.phase}-phase"


class CultistAppeared(Caused, frozen=True):
    cultist: str
    location: str


class CultistKeptOut(Caused, frozen=True):
    location: str
    warded: bool
    """Otherwise a Great Old One is there."""


class CultistShifted(Caused, frozen=True):
    cultist: str
    location: str
    to_bottom: bool


class CultistBanished(Caused, frozen=True):
    cultist: str


class MarkerMoved(Event, frozen=True):
    rule = "cultist-phase"
    location: str


class CultistDieSet(Caused, frozen=True):
    location: str
    face: Symbol | None


class CultistDiceRolled(Event, frozen=True):
    rule = "cultist-phase"
    faces: tuple[Symbol | None, ...]


class Warded(Caused, frozen=True):
    location: str
    rounds: int
    """0 when the ward ends."""


class Awakened(Caused, frozen=True):
    old_one: str
    location: str


class NoRoomToAwaken(Event, frozen=True):
    rule = "summoning"


class Devoured(Caused, frozen=True):
    old_one: str
    cultist: str


class SteppedInFront(Event, frozen=True):
    rule = "great-old-ones"
    old_one: str
    location: str


class TerrorMoved(Event, frozen=True):
    slot: int
    crystals: int
    source: str = "terror-phase"

    @property
    def cause(self) -> str:
        return self.source


class CrystalRemoved(Caused, frozen=True):
    slot: int


class TerrorFlipped(Caused, frozen=True):
    """Its source is the card."""

    slot: int


class Activated(Caused, frozen=True):
    location: str


class Deactivated(Caused, frozen=True):
    location: str


class LocationsSwapped(Caused, frozen=True):
    locations: tuple[str, str]


class TerrorSeen(Caused, frozen=True):
    who: str
    slot: int
    card: str | None
    """None if the look is secret."""


class FinalActBegan(Caused, frozen=True):
    """Its source is the card."""

    last_round: int | None


class TimeMarked(Caused, frozen=True):
    markers: int
    """0 when the effect ends."""


class InsanityChanged(Caused, frozen=True):
    who: str
    change: int
    total: int
    permanent: bool = False


class Protected(Caused, frozen=True):
    who: str
    rounds: int


class ProtectionSpent(Event, frozen=True):
    rule = "insanity"
    who: str


class CardsDrawn(Caused, frozen=True):
    who: str
    cards: tuple[str, ...]


class CardDiscarded(Caused, frozen=True):
    who: str
    card: str


class PoolRolled(Caused, frozen=True):
    faces: tuple[Face, ...]
    """The dice that were added."""


class DieGained(Caused, frozen=True):
    who: str
    face: Face
    from_pool: bool


class DieChanged(Caused, frozen=True):
    who: str
    was: Face
    face: Face | None
    """None if the die was lost."""
    in_pool: bool = False


class Moved(Caused, frozen=True):
    who: str
    location: str


class Searched(Caused, frozen=True):
    who: str
    items: tuple[str, ...]


class EventStruck(Caused, frozen=True):
    """Its source is the Unexpected Event."""

    who: str


class ItemGained(Caused, frozen=True):
    """Its source is the Item."""

    who: str
    giver: str | None = None


class ItemLost(Caused, frozen=True):
    """Its source is the Item."""

    who: str
    for_good: bool


class ItemsReshuffled(Caused, frozen=True):
    pass


class SwapRefused(Event, frozen=True):
    rule = "trade"
    who: str


class Supported(Caused, frozen=True):
    """Its source is the card."""

    who: str
    receiver: str


class SymbolsGained(Caused, frozen=True):
    who: str
    pips: tuple[Pip, ...]


class Learned(Caused, frozen=True):
    """Its source is the ability."""

    who: str
    symbol: Symbol


class SealTaken(Event, frozen=True):
    rule = "knowledge"
    who: str
    location: str


class Targeted(Event, frozen=True):
    rule = "targets"
    who: str
    enemy: str
    withdrawn: bool = False


class Readied(Event, frozen=True):
    rule = "pass"
    who: str
    ready: bool


class Defeated(Caused, frozen=True):
    who: str
    enemy: str
    paid: tuple[str, ...]
    """The ids of the sources of symbols."""


class DidNotFight(Event, frozen=True):
    rule = "not-fighting"
    who: str


class TrophyChanged(Caused, frozen=True):
    who: str
    symbol: Symbol
    change: int


class TrophyPlaced(Event, frozen=True):
    rule = "trophies"
    who: str
    location: str


class TrophiesRemoved(Caused, frozen=True):
    location: str
    trophies: int


class Sealed(Event, frozen=True):
    rule = "sealing"
    location: str


class Said(Event, frozen=True):
    rule = "table-talk"
    who: str
    remark: str


class Lost(Caused, frozen=True):
    """Who or what lost the game, and where."""

    reason: Literal["insane", "arrival", "cultists", "deadline", "condition", "last-kill"]
    culprit: str | None = None
    """The Investigator who went insane, or the Great Old One that arrived."""
    locations: tuple[str, ...] = ()
    """Where the culprit is, or those that were still to be sealed."""
    cultists: int = 0
