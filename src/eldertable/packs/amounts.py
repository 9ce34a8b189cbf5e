"""Numbers that may depend on the game: "2", "1 per cultist here", "2 + 1 per investigator"."""

import re
from typing import Any

from eldertable.kernel.errors import quoted
from eldertable.packs.play import Scope
from eldertable.packs.selectors import Selector
from eldertable.packs.terms import Names, Phrase, Stat

ALL = 99
"""What "all" stands for, and the most that any amount comes to."""

_AMOUNT = re.compile(r"(?:(-?\d+) *\+ *)?(-?\d+) +per +(.+)|(-?\d+)(?:\.0)?", re.IGNORECASE)


class Quantity(Phrase):
    """A stat, or how many things a selector finds."""

    of: Stat | Selector

    def link(self, names: Names) -> None:
        words = self.written.split()
        try:
            term, rest = names.term(words[1:] if words[0].lower() in ("a", "an") else words)
        except (ValueError, IndexError):
            term, rest = None, words
        if isinstance(term, Stat) and not rest:
            self.of = term
        else:
            self.of = Selector(self.written)
            self.of.link(names)

    def value(self, state: Any, scope: Scope) -> int:
        of = self.of
        return of.value(state, scope) if isinstance(of, Stat) else len(of.every(state, scope))

    def counted(self, number: int) -> str:
        of = self.of
        if isinstance(of, Selector):
            return of.counted(number)
        return of.name if number == 1 else of.plural or of.name


class Amount(Phrase):
    base = 0
    each = 0
    per: Quantity | None = None
    that_many = False
    """The size of whatever set the ability off."""

    def link(self, names: Names) -> None:
        written = self.written.strip()
        if written.lower() in ("all", "that many"):
            self.that_many = written.lower() != "all"
            self.base = 0 if self.that_many else ALL
            return
        found = _AMOUNT.fullmatch(written)
        if not found:
            raise ValueError(
                f"{quoted(written)} is not an amount. Write one like 2, 1 per cultist here, "
                "2 + 1 per investigator, that many, or all."
            )
        base, each, per, plain = found.groups()
        self.base, self.each = int(base or plain or 0), int(each or 0)
        if max(abs(self.base), abs(self.each)) > ALL:
            raise ValueError(f"An amount is at most {ALL}.")
        if self.base < 0 and not per and "signed" not in self.sorts:
            raise ValueError("This amount cannot be below 0.")
        if per:
            self.per = Quantity(per)
            self.per.link(names)

    def signed(self, state: Any, scope: Scope) -> int:
        if self.per:
            return min(ALL, self.base + self.each * self.per.value(state, scope))
        if self.that_many:
            size: int = state.at_hand.get(scope.at_hand, scope.number)
            return size
        return self.base

    def value(self, state: Any, scope: Scope) -> int:
        return max(0, self.signed(state, scope))

    def words(self, unit: str, plural: str = "") -> str:
        """Such as "2 wounds", or "1 wound for each Cultist here". The caller words a sign."""
        plural = plural or f"{unit}s"
        if self.that_many:
            return f"that {'much' if plural == unit else 'many'} {plural}"
        if self.base == ALL:
            return f"all {plural}"
        base = f"{abs(self.base)} {unit if abs(self.base) == 1 else plural}"
        if not self.per:
            return base
        per = f"for each {self.per.counted(1)}"
        if not self.base:
            return f"{abs(self.each)} {unit if abs(self.each) == 1 else plural} {per}"
        if self.base < 0:
            return f"{self.each} {unit if self.each == 1 else plural} {per}, less {-self.base}"
        return f"{base} ({abs(self.each)} {'more' if self.each > 0 else 'fewer'} {per})"

    @property
    def everything(self) -> bool:
        return self.base == ALL

    @property
    def negative(self) -> bool:
        return self.base <= 0 and self.each <= 0 and (self.base < 0 or self.each < 0)
