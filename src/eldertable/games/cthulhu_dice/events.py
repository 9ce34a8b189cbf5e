"""What can happen in Cthulhu Dice. Numbers are cultists, not seats."""

from eldertable.games.cthulhu_dice.state import Face
from eldertable.kernel.events import Event


class Cursed(Event, frozen=True):
    rule = "turn"
    caster: int
    victim: int


class Rolled(Event, frozen=True):
    roller: int
    face: Face

    @property
    def cause(self) -> str:
        return self.face


class EyeChosen(Event, frozen=True):
    rule = "eye"
    roller: int
    face: Face


class SanityMoved(Event, frozen=True):
    """One stone changes hands. None is Cthulhu, in the middle of the table."""

    source: int | None
    target: int | None
    face: Face

    @property
    def cause(self) -> str:
        return self.face


class NothingToTake(Event, frozen=True):
    source: int | None
    face: Face

    @property
    def cause(self) -> str:
        return self.face


class WentMad(Event, frozen=True):
    rule = "madness"
    cultist: int


class Recovered(Event, frozen=True):
    rule = "madness"
    cultist: int
