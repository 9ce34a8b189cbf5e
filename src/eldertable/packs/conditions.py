"""What `if` tests: "no enemy here", "at least 2 stress", a list of such, `any` or `not`."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import core_schema

from eldertable.kernel.errors import listing
from eldertable.packs.amounts import Amount, Quantity
from eldertable.packs.model import slug
from eldertable.packs.play import Scope
from eldertable.packs.selectors import Selector
from eldertable.packs.terms import Names, Phrase, Stat, indefinite

_COMPARISON = re.compile(r"(?:(no|not)|(at least|at most|exactly) (\d+)(?: of)?) (.+)", re.I)
_BOUNDS = {"at_least", "at_most", "exactly"}


class Condition(Phrase):
    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(_parse)

    def holds(self, state: Any, scope: Scope) -> bool:
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def comparisons(self) -> Iterator["Comparison"]:
        """Its simplest parts, for showing progress toward it."""
        raise NotImplementedError


class Comparison(Condition):
    def __init__(self, quantity: str, bound: str, amount: str, written: str = "") -> None:
        super().__init__(written)
        self.quantity, self.bound, self.amount = Quantity(quantity), bound, Amount(amount)

    def link(self, names: Names) -> None:
        if slug(self.written) in names.terms:
            # A card may be called "No Way Back".
            self.quantity, self.bound, self.amount = Quantity(self.written), "at least", Amount("1")
        self.quantity.link(names)
        self.amount.link(names)

    def holds(self, state: Any, scope: Scope) -> bool:
        have, need = self.quantity.value(state, scope), self.amount.signed(state, scope)
        if self.bound == "at least":
            return have >= need
        return have <= need if self.bound == "at most" else have == need

    def comparisons(self) -> Iterator["Comparison"]:
        yield self

    def text(self) -> str:
        of = self.quantity.of
        plain = None if self.amount.per or self.amount.that_many else self.amount.base
        none = plain == 0 and self.bound != "at least"
        if isinstance(of, Stat):
            if not of.plural:
                return of.claim if none else of.name
            if of.title:
                return f"{of.title} is {self.bound} {' '.join(self.amount.words(' ', ' ').split())}"
            return of.claim.format(f"no {of.plural}" if none else self._counted())
        if not of.noun.plural:
            return _about_one(of, none)
        if none:
            amount = f"no {of.counted(1)}"
        elif plain == 1 and self.bound == "at least":
            amount = indefinite(of.counted(1))
        else:
            amount = self._counted()
        if of.noun.held:
            return f"you have {amount}"
        return f"there {'is' if none or plain == 1 else 'are'} {amount}"

    def _counted(self) -> str:
        counted = self.quantity.counted
        return f"{self.bound} {self.amount.words(counted(1), counted(2))}"


def _about_one(one: Selector, denied: bool) -> str:
    if one.noun.held:
        return f"you {'do not ' if denied else ''}have {one.counted(1)}"
    verb = "are" if one.noun.name == "you" else "is"
    return f"{one.noun.name} {verb} {'not ' if denied else ''}{one.narrowed() or 'in play'}"


class Joined(Condition):
    """`all` of its parts, `any` of them, or `not` all of them."""

    def __init__(self, joiner: str, parts: list[Condition]) -> None:
        super().__init__(f"{joiner} {parts}")
        self.joiner, self.parts = joiner, parts

    def link(self, names: Names) -> None:
        for part in self.parts:
            part.link(names)

    def holds(self, state: Any, scope: Scope) -> bool:
        held = (part.holds(state, scope) for part in self.parts)
        return any(held) if self.joiner == "any" else all(held) == (self.joiner == "all")

    def comparisons(self) -> Iterator[Comparison]:
        for part in self.parts:
            yield from part.comparisons()

    def text(self) -> str:
        parts = [f"({p.text()})" if isinstance(p, Joined) else p.text() for p in self.parts]
        joined = listing(parts, "or" if self.joiner == "any" else "and")
        return f"it is not so that {joined}" if self.joiner == "not" else joined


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
