"""What `if` tests: "no enemy here", "at least 2 stress", a list of such, `any` or `not`."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import core_schema

from eldertable.kernel.errors import listing
from eldertable.packs.amounts import Amount, Quantity
from eldertable.packs.play import Scope
from eldertable.packs.terms import Names, Phrase, Stat, indefinite

_COMPARISON = re.compile(r"(?:(no|not)|(at least|at most|exactly) (\d+)) (.+)", re.IGNORECASE)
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
    def __init__(self, quantity: str, bound: str, amount: str) -> None:
        super().__init__(f"{bound} {amount} {quantity}")
        self.quantity, self.bound, self.amount = Quantity(quantity), bound, Amount(amount)

    def link(self, names: Names) -> None:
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
        of, quantity = self.quantity.of, self.quantity
        plain = None if self.amount.per or self.amount.that_many else self.amount.base
        none = plain == 0 and self.bound != "at least"
        if isinstance(of, Stat):
            if not of.plural:
                return of.claim if none else of.name
        elif not of.noun.plural:
            verb = "are" if of.noun.name == "you" else "is"
            state = f"{'not ' if none else ''}{of.narrowed() or 'in play'}"
            return f"{of.noun.name} {verb} {state}"
        if none:
            amount = f"no {quantity.counted(1)}"
        elif plain == 1 and self.bound == "at least" and not isinstance(of, Stat):
            amount = indefinite(quantity.counted(1))
        else:
            amount = f"{self.bound} {self.amount.words(quantity.counted(1), quantity.counted(2))}"
        if isinstance(of, Stat):
            return of.claim.format(amount)
        if of.noun.held:
            return f"you have {amount}"
        return f"there {'is' if none or plain == 1 else 'are'} {amount}"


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
            return Comparison(quantity, "at most" if none else bound.lower(), amount or "0")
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
