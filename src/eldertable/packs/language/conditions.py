"""What `if` tests: "no enemy here", "at least 2 stress", a list of such, `any` or `not`."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import core_schema

from eldertable.kernel.errors import listing
from eldertable.packs.language.amounts import Amount, Quantity
from eldertable.packs.language.grammar import indefinite
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector, Sole, some
from eldertable.packs.language.terms import Names, Phrase, Stat

_COMPARISON = re.compile(r"(?:(no|not)|(at least|at most|exactly) (\d+)(?: of)?) (.+)", re.I)
_BOUNDS = {"at_least", "at_most", "exactly"}
_OPPOSITES = {"at least": "fewer than", "at most": "more than", "exactly": "not exactly"}


class Condition(Phrase):
    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(_parse)

    def holds(self, position: Any, scope: Scope) -> bool:
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def denial(self) -> str:
        """The text of its opposite."""
        raise NotImplementedError

    def comparisons(self) -> Iterator["Comparison"]:
        """Its simplest parts, for showing progress toward it."""
        raise NotImplementedError


class Comparison(Condition):
    def __init__(self, quantity: str, bound: str, amount: str, written: str = "") -> None:
        super().__init__(written)
        self.quantity, self.bound, self.amount = Quantity(quantity), bound, Amount(amount)

    def link(self, names: Names) -> None:
        if names.find(self.written):
            # A card may be called "No Way Back".
            self.quantity, self.bound, self.amount = Quantity(self.written), "at least", Amount("1")
        self.quantity.link(names)
        self.amount.link(names)

    def holds(self, position: Any, scope: Scope) -> bool:
        have, need = self.quantity.value(position, scope), self.amount.signed(position, scope)
        if self.bound == "at least":
            return have >= need
        return have <= need if self.bound == "at most" else have == need

    @property
    def tests_for_any(self) -> bool:
        """It asks only whether there is any, or none."""
        amount = self.amount
        edge = 1 if self.bound == "at least" else 0
        return amount.base == edge and not (amount.per or amount.that_many)

    def comparisons(self) -> Iterator["Comparison"]:
        yield self

    def text(self) -> str:
        return self._words(self.bound)

    def denial(self) -> str:
        return self._words(_OPPOSITES[self.bound])

    def _words(self, bound: str) -> str:
        of, amount, counted = self.quantity.of, self.amount, self.quantity.counted
        plain = None if amount.per or amount.that_many else amount.base
        none = (bound, plain) in (("at most", 0), ("exactly", 0), ("fewer than", 1))
        any_at_all = (bound, plain) in (("at least", 1), ("more than", 0), ("not exactly", 0))
        size = f"{bound} {amount.head(counted(1), counted(2))}{amount.tail()}"
        if isinstance(of, Stat):
            if not of.plural:
                return of.claim if none else of.name
            if of.title:
                return f"{of.title} is {bound.replace('fewer', 'less')} {amount.number()}"
            if any_at_all:
                size = f"any {of.plural}"
            return of.claim.format(f"no {of.plural}" if none else size)
        if not of.noun.plural or (isinstance(of.noun, Sole) and not of.noun.held):
            return _about_one(of, none)
        uncounted = of.noun.plural == of.noun.name
        if none:
            size = f"no {counted(1)}"
        elif any_at_all:
            size = counted(1) if uncounted else indefinite(counted(1))
        if of.noun.held:
            return f"you have {size}"
        singular = none or any_at_all or uncounted or size.startswith(f"{bound} 1 ")
        return f"there {'is' if singular else 'are'} {size}"


def _about_one(one: Selector, denied: bool) -> str:
    if one.noun.held:
        return f"you {'do not ' if denied else ''}have {one.counted(1)}"
    return one.claim(some(one.noun), denied)


class Joined(Condition):
    """`all` of its parts, `any` of them, or `not` all of them."""

    def __init__(self, joiner: str, parts: list[Condition]) -> None:
        super().__init__(f"{joiner} {parts}")
        self.joiner, self.parts = joiner, parts

    def link(self, names: Names) -> None:
        for part in self.parts:
            part.link(names)

    def holds(self, position: Any, scope: Scope) -> bool:
        results = (part.holds(position, scope) for part in self.parts)
        if self.joiner == "any":
            return any(results)
        return all(results) if self.joiner == "all" else not all(results)

    def comparisons(self) -> Iterator[Comparison]:
        for part in self.parts:
            yield from part.comparisons()

    def text(self) -> str:
        return self._words(denied=self.joiner == "not", either=self.joiner != "all")

    def denial(self) -> str:
        return self._words(denied=self.joiner != "not", either=self.joiner == "all")

    def _words(self, denied: bool, either: bool) -> str:
        parts = []
        for part in self.parts:
            words = part.denial() if denied else part.text()
            nested = isinstance(part, Joined) and len(part.parts) > 1 and len(self.parts) > 1
            parts.append(f"({words})" if nested else words)
        return listing(parts, "or" if either else "and")


def _parse(written: Any) -> Condition:
    match written:
        case str() if written.strip():
            found = _COMPARISON.fullmatch(written.strip())
            if not found:
                return Comparison(written, "at least", "1")
            none, bound, amount, quantity = found.groups()
            bound = "at most" if none else bound.lower()
            return Comparison(quantity, bound, amount or "0", written)
        case [_, *_]:
            return Joined("all", [_parse(part) for part in written])
        case {"count": str(quantity)} if len(written) == 2:
            for bound in _BOUNDS & written.keys():
                return Comparison(quantity, bound.replace("_", " "), str(written[bound]))
        case dict() if len(written) == 1 and min(written) in ("all", "any", "not"):
            [(joiner, parts)] = written.items()
            parts = parts if isinstance(parts, list) and parts else [parts]
            return Joined(joiner, [_parse(part) for part in parts])
    raise ValueError(
        "A condition is a phrase such as `no enemy here`, a list of conditions, `any:`, `not:`, "
        "or `count:` with one of `at_least:`, `at_most:` and `exactly:`."
    )
