"""The verb that changes what a roll shows."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from eldertable.games.death_may_die.cards.moments import DICE_OUT
from eldertable.games.death_may_die.rules.converting import ConvertSymbols, showing
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.kernel.errors import listing
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.grammar import indefinite, plural_of
from eldertable.packs.language.play import Scope
from eldertable.packs.model import Many

_NAMES = ("success", "elder sign", "tentacle", "blank")


def _singular(written: Any) -> Any:
    words = " ".join(str(written).lower().replace("-", " ").split())
    return next((name for name in _NAMES if words in (name, plural_of(name))), written)


Symbol = Annotated[
    Literal["elder sign", "tentacle", "blank", "success"], BeforeValidator(_singular)
]


class Convert(Effect):
    """Changes up to so many symbols of a roll into another, and the player chooses which. A changed
    symbol no longer counts as itself. It goes under a moment such as `you keep a roll`."""

    convert: Amount
    symbols: Annotated[Many[Symbol], Field(min_length=1)] = Field(alias="from")
    """The symbols that may be changed."""
    into: Symbol = "success"
    forced: bool = False
    """As many as possible must be changed, as for a curse."""

    needs = DICE_OUT

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.into in self.symbols:
            raise ValueError(f"`{self.into}` is in both `from` and `into`.")
        return self

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.SYMBOLS, 0, self.convert),)

    def question(self, position: DeathMayDiePosition, scope: Scope) -> ConvertSymbols:
        *symbols, into = (name.replace(" ", "-") for name in (*self.symbols, self.into))
        most = self.convert.value(position, scope)
        return ConvertSymbols(scope.decider, scope, tuple(symbols), into, most, self.forced)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        roll, asked = position.roll, self.question(position, scope)
        return bool(roll and asked.left and any(showing(roll, one) for one in asked.symbols))

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(self.question(position, scope))

    def text(self) -> str:
        amount, one, several = self.convert, indefinite(self.into), plural_of(self.into)
        if amount.everything and self.forced:
            return f"change every {listing(self.symbols, 'and')} into {one}"
        plurals = listing(map(plural_of, self.symbols))
        if amount.everything:
            return f"change any number of {plurals} into {several}"
        into = one if amount.head("", " ").startswith("1 ") else several
        words = amount.words(listing(self.symbols), plurals, f"into {into}")
        if amount.base and amount.per:
            words = f"{amount.words(listing(self.symbols), plurals)}, into {several}"
        return f"change {'' if self.forced else 'up to '}{words}"
