"""Symbols as authors write them, and the two abilities that deal in them."""

from collections.abc import Sequence
from typing import Annotated, Any, cast

from pydantic import Field, PlainValidator

from eldertable.games.cultistorm.symbols import SYMBOLS, Pip, Symbol
from eldertable.packs.abilities import Directed
from eldertable.packs.language import Language, one_of
from eldertable.packs.model import Many


def _symbol(written: Any) -> Symbol:
    return cast(Symbol, one_of(str(written), SYMBOLS, "symbol"))


def _pip(written: Any) -> Pip:
    if str(written).strip().lower() in ("any", "wild"):
        return SYMBOLS
    options = {_symbol(part) for part in str(written).lower().split(" or ")}
    return tuple(symbol for symbol in SYMBOLS if symbol in options)


OneSymbol = Annotated[Symbol, PlainValidator(_symbol)]
OnePip = Annotated[Pip, PlainValidator(_pip)]
"""`star`, `star or eye`, or `any`."""
Pips = Annotated[Many[OnePip], Field(max_length=4)]


def pip_words(pip: Pip) -> str:
    return "any symbol" if pip == SYMBOLS else " or ".join(symbol.title() for symbol in pip)


def pips_words(pips: Sequence[Pip]) -> str:
    return " + ".join(map(pip_words, pips))


def symbols_words(symbols: Sequence[str]) -> str:
    return " + ".join(symbol.title() for symbol in symbols)


class Gives(Directed):
    """Symbols to spend in one fight of each Combat Phase."""

    gives: Annotated[Pips, Field(min_length=1)]

    def learn(self, language: Language) -> None:
        self.note(topic="gives")

    def text(self) -> str:
        against = f" against {self.against.text()}" if self.against else ""
        whose = f" to {self.whose.text()}" if self.whose else ""
        condition = f", if {self.condition.text()}" if self.condition else ""
        return f"Gives {pips_words(self.gives)}{whose} in one fight{against}{condition}."


class Demands(Directed):
    """More symbols that must be matched."""

    demands: Annotated[Many[OneSymbol], Field(min_length=1, max_length=3)]

    def learn(self, language: Language) -> None:
        self.note(topic="demands")

    def text(self) -> str:
        enemy = self.against.text() if self.against else "it"
        condition = f" while {self.condition.text()}" if self.condition else ""
        return f"Beating {enemy} also takes {symbols_words(self.demands)}{condition}."
