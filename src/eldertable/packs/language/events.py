"""What can happen in any game that is played from a pack."""

from eldertable.packs.language.play import Caused


class AbilityUsed(Caused, frozen=True):
    who: str


class OptionChosen(Caused, frozen=True):
    who: str
    effect: str
    option: int


class DoneByHand(Caused, frozen=True):
    who: str
    effect: str


class SkippedByHand(Caused, frozen=True):
    """No person was there to carry the step out."""

    effect: str


class Prevented(Caused, frozen=True):
    amount: int | None
    """None when the whole thing is cancelled."""
