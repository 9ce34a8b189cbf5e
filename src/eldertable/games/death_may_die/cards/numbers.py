"""The numbers that are printed on the dice and the boards."""

from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.dialect import one_of
from eldertable.packs.language.play import Scope
from eldertable.packs.language.terms import Names
from eldertable.packs.model import Count, Many, Model, Positive, default

SYMBOLS = ("success", "elder-sign", "tentacle")
MOST_DICE = 30
"""Of one colour in one roll, and so also the most Fire on one investigator."""
_MOST_PRINTED = 20

RollKind = Literal["attack", "test", "enemy-attack", "fire", "hostile"]
"""A `test` is one's own roll for a card or an action. A card's roll against one is `hostile`."""
OWN_ROLLS: tuple[RollKind, ...] = ("attack", "test")
"""The rest are rolls against the investigator."""


def _face(written: str) -> str:
    """`Success + elder sign` is `success+elder-sign` in moves and events."""
    parts = ["-".join(part.split()) for part in written.split("+")]
    symbols = [one_of(part, (*SYMBOLS, "blank"), "symbol") for part in parts]
    return "+".join(sorted((s for s in symbols if s != "blank"), key=SYMBOLS.index)) or "blank"


Die = Annotated[Many[Annotated[str, AfterValidator(_face)]], Field(min_length=1, max_length=20)]


class Handful(NamedTuple):
    black: int = 0
    green: int = 0

    def plus(self, other: "Handful") -> "Handful":
        return Handful(self.black + other.black, self.green + other.green)

    def text(self) -> str:
        if self.black and self.green == 1:
            return f"{Handful(self.black).text()} and 1 green die"
        counts = [f"{n} {colour}" for colour, n in self._asdict().items() if n] or ["no"]
        return f"{' and '.join(counts)} {'die' if self.black + self.green == 1 else 'dice'}"


class DiceAmount(Amount):
    def link(self, names: Names) -> None:
        super().link(names)
        if self.base > _MOST_PRINTED:
            raise ValueError(f"A card gives at most {_MOST_PRINTED} dice of one colour.")


class Dice(Model):
    """Each is a number, or an amount such as `1 per relic` or `2 + 1 per wound on it`."""

    black: DiceAmount = default("0")
    green: DiceAmount = default("0")

    @cached_property
    def printed(self) -> Handful:
        """Those that depend on nothing."""
        return Handful(max(0, self.black.base), max(0, self.green.base))

    @cached_property
    def varies(self) -> bool:
        return not (self.black.fixed and self.green.fixed)

    def count(self, position: Any, scope: Scope) -> Handful:
        return Handful(self.black.value(position, scope), self.green.value(position, scope))

    def text(self, more: str = "") -> str:
        if not (self.varies or more):
            return self.printed.text()
        both = (("black", self.black), ("green", self.green))
        given = [(colour, n) for colour, n in both if n.base or not n.fixed]
        given.sort(key=lambda pair: not pair[1].fixed)
        words = [n.words(f"{more}{colour} die", f"{more}{colour} dice") for colour, n in given]
        return (", and " if words and "," in words[0] else " and ").join(words)


class Numbers(Model):
    """What is printed on the dice and the boards."""

    black_die: Die = default(
        ["success", "success", "success + tentacle", "tentacle", "elder sign", "blank"]
    )
    """Its faces."""
    green_die: Die = default(
        ["success", "success", "success + elder sign", "elder sign", "blank", "blank"]
    )
    max_stress: Positive = 4
    fatal_wounds: Positive = 5
    thresholds: Many[Positive] = (4, 8, 12, 15, 18, 19)
    """The lost sanity at which an insanity strikes and a skill rises."""
    green_dice_at: Many[Positive] = (8, 15, 18, 19)
    """The thresholds that also give a green die."""
    madness_at: Positive = 20
    track_spaces: Positive = 8
    """The game is lost on the last."""
    first_red_space: Positive = 5
    """The Elder One is summoned here, disrupted or not."""
    fire_tokens: Count = 8

    def faces(self, colour: str) -> tuple[str, ...]:
        return self.black_die if colour == "black" else self.green_die

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        marks = [*self.thresholds, self.madness_at]
        if marks != sorted(set(marks)):
            raise ValueError("`thresholds` must rise, and end below `madness_at`.")
        if not set(self.green_dice_at) <= set(self.thresholds):
            raise ValueError("Each number in `green_dice_at` must be one of the `thresholds`.")
        if not 1 < self.first_red_space < self.track_spaces:
            raise ValueError("`first_red_space` must lie between the first space and the last.")
        return self
