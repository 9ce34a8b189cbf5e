"""Symbols as authors write them, and the abilities `gives` and `demands`."""

from collections.abc import Sequence
from itertools import combinations, islice
from typing import Annotated, Any, cast

from pydantic import Field, PlainValidator, WithJsonSchema

from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Pip, Symbol
from eldertable.kernel.errors import listing
from eldertable.kernel.plugins.wording import count
from eldertable.packs.language.abilities import Directed
from eldertable.packs.language.dialect import Language, one_of
from eldertable.packs.model import Many


def _symbol(written: Any) -> Symbol:
    return cast(Symbol, one_of(str(written), SYMBOLS, "symbol"))


def _pip(written: Any) -> Pip:
    if str(written).strip().lower() in ("any", "wild"):
        return SYMBOLS
    options = {_symbol(part) for part in str(written).lower().split(" or ")}
    return tuple(symbol for symbol in SYMBOLS if symbol in options)


OneSymbol = Annotated[Symbol, PlainValidator(_symbol)]
_SOME = (" or ".join(some) for size in range(1, 5) for some in combinations(SYMBOLS, size))
_A_PIP = {
    "title": "a symbol, a choice such as `star or eye`, or `any`",
    "type": "string",
    "examples": [*islice(_SOME, len(SYMBOLS)), "any", *_SOME],
}
OnePip = Annotated[Pip, PlainValidator(_pip), WithJsonSchema(_A_PIP)]
Pips = Annotated[Many[OnePip], Field(max_length=4)]


def pip_words(pip: Pip) -> str:
    return "any symbol" if pip == SYMBOLS else listing(symbol.title() for symbol in pip)


def pips_words(pips: Sequence[Pip]) -> str:
    """Such as "Star or Eye", or "2 wild symbols, Eye and either Star or Shield"."""
    wilds = pips.count(SYMBOLS)
    parts = [count(wilds, "wild symbol")] if wilds else []
    for pip in sorted((pip for pip in pips if pip != SYMBOLS), key=len):
        opening = "" if 1 in (len(pips), len(pip)) else "either " if len(pip) == 2 else "one of "
        parts.append(opening + pip_words(pip))
    return listing(parts, "and")


def symbols_words(symbols: Sequence[str]) -> str:
    return " + ".join(symbol.title() for symbol in symbols)


class Gives(Directed):
    """Symbols to spend in one fight of each Combat Phase."""

    gives: Annotated[Pips, Field(min_length=1)]

    def learn(self, language: Language) -> None:
        self.note(topic="gives")

    def text(self) -> str:
        proviso = f", if {self.condition.text()}" if self.condition else ""
        return self.model_copy(update={"condition": None})._qualified(
            f"add {pips_words(self.gives)} to one fight", ending=f" each round{proviso}"
        )


class Demands(Directed):
    """More symbols that must be matched."""

    demands: Annotated[Many[OneSymbol], Field(min_length=1, max_length=3)]

    def learn(self, language: Language) -> None:
        self.note(topic="demands")

    def text(self) -> str:
        extra = listing((symbol.title() for symbol in self.demands), "and")
        return self._qualified(f"you need an extra {extra} to defeat an enemy")
