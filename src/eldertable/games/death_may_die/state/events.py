"""What can happen in Death May Die. `who` is an investigator's id. Everything is public."""

from typing import Literal

from eldertable.games.death_may_die.cards.numbers import RollKind
from eldertable.games.death_may_die.state.pieces import Die, Fate
from eldertable.kernel.events import Event
from eldertable.packs.language.play import Caused

Track = Literal["stress", "wounds", "sanity"]


class StoryBegan(Event, frozen=True):
    rule = "setup"
    episode: str
    elder_one: str
    investigators: tuple[str, ...]


class PartnerChosen(Caused, frozen=True):
    who: str
    partner: str


class TurnBegan(Event, frozen=True):
    rule = "turn"
    begins_turn = True
    who: str
    turn: int


class ActionsGained(Caused, frozen=True):
    who: str
    actions: int


class Rested(Event, frozen=True):
    rule = "rest"
    who: str


class DiceRolled(Caused, frozen=True):
    who: str
    kind: RollKind
    it: str | None
    need: int | None
    dice: tuple[Die, ...]


class Rerolled(Event, frozen=True):
    rule = "dice"
    who: str
    index: int
    was: Die
    die: Die
    free: bool


class Converted(Caused, frozen=True):
    """One symbol of the roll counts as another."""

    who: str
    was: str
    symbol: str


class Forbidden(Caused, frozen=True):
    """Its source is the card that kept something from happening."""

    thing: str
    deed: Literal["move", "investigate"]


class RollKept(Event, frozen=True):
    rule = "dice"
    who: str
    successes: int
    elder_signs: int
    tentacles: int
    need: int | None


class TrackMoved(Caused, frozen=True):
    who: str
    track: Track
    change: int
    value: int
    by: str | None = None
    """The enemy or token that did the harm, or "fire"."""


class CompanionWounded(Event, frozen=True):
    rule = "companions"
    who: str
    card: str


class ThresholdReached(Event, frozen=True):
    rule = "sanity"
    who: str
    threshold: int
    bonus_die: bool


class InsanityStruck(Caused, frozen=True):
    who: str


class LevelledUp(Caused, frozen=True):
    """Its source is the skill."""

    who: str
    level: int


class Eliminated(Event, frozen=True):
    rule = "elimination"
    who: str
    fate: Fate


class Moved(Caused, frozen=True):
    thing: str
    origin: str
    space: str
    placed: bool = False
    followers: tuple[str, ...] = ()


class Summoned(Caused, frozen=True):
    piece: str
    space: str


class ReserveEmpty(Caused, frozen=True):
    kind: str


class PieceWounded(Caused, frozen=True):
    piece: str
    change: int
    wounds: int


class PieceDestroyed(Caused, frozen=True):
    """An enemy was killed, or a token's wounds reached its health."""

    piece: str
    token: bool


class PieceRemoved(Caused, frozen=True):
    piece: str


class TokenPut(Caused, frozen=True):
    """From the reserve, the floor or another's hands."""

    piece: str
    on: str
    """A space or an investigator."""


class PassageLocked(Caused, frozen=True):
    piece: str
    between: tuple[str, str]


class TokenRevealed(Caused, frozen=True):
    was: str
    piece: str


class CaughtFire(Caused, frozen=True):
    who: str
    tokens: int


class FireWentOut(Event, frozen=True):
    rule = "fire"
    who: str


class CounterChanged(Caused, frozen=True):
    counter: str
    """The key of its card."""
    value: int


class MarksChanged(Caused, frozen=True):
    marks: int


class MythosDrawn(Caused, frozen=True):
    """Its source is the card."""

    who: str
    symbols: int | None = None
    """The Summoning symbols drawn since the last advance, with its own."""


class MythosPutBack(Caused, frozen=True):
    card: str


class MythosReshuffled(Event, frozen=True):
    rule = "advancing"


class DiscoveryDrawn(Caused, frozen=True):
    """Its source is the card."""

    who: str


class CardGained(Caused, frozen=True):
    """Its source is the side that was gained."""

    who: str


class CardLost(Caused, frozen=True):
    """Its source is the side that was lost."""

    who: str


class CardFlipped(Caused, frozen=True):
    """Its source is the side that now shows."""

    who: str
    was: str


class CardPassed(Caused, frozen=True):
    """Its source is the card."""

    who: str
    to: str


class TradeRefused(Event, frozen=True):
    rule = "trade"
    who: str
    card: str


class Advanced(Event, frozen=True):
    rule = "advancing"
    track: int
    summoned: bool
    card: str | None = None
    """Set where a card advanced it, and not the discards."""


class RitualDisrupted(Event, frozen=True):
    rule = "ritual"


class StageDefeated(Caused, frozen=True):
    """Its source is the stage."""

    stage: int


class StageRevealed(Caused, frozen=True):
    """Its source is the stage."""

    stage: int
