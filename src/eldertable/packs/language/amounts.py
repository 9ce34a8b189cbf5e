"""Numbers that may depend on the game: "2", "1 per cultist here", "half its health"."""

import re
from collections.abc import Callable
from typing import Any

from eldertable.kernel.errors import quoted
from eldertable.packs.language.play import Scope
from eldertable.packs.language.selectors import Selector
from eldertable.packs.language.terms import Names, Noun, Phrase, Stat

ALL = 99
"""What "all" stands for, and the most that any amount comes to."""

_AMOUNT = re.compile(
    r"(?:(-?\d+) *\+ *)?(-?\d+) +(?:per|for each|for every) +(.+)|(-?\d+)(?:\.0)?", re.I
)
_SHARE = re.compile(r"(half|twice) +(?:of +)?(.+?)(?:,? +rounded +(up|down))?", re.I)
_LIMITED = re.compile(r"(.+?),? +(?:up to|at most) +(\d+)", re.I)


class Quantity(Phrase):
    """A stat, or how many things a selector finds."""

    of: Stat | Selector
    value: Callable[[Any, Scope], int]
    measured: Selector | None = None
    """What follows words such as "distance to"."""

    def link(self, names: Names) -> None:
        words = self.written.split()
        article = bool(words) and words[0].lower() in ("a", "an")
        term, rest = names.opening(words[article:]) or (None, words)
        written = self.written
        if not term and words and words[0].lower() == "your":
            term, rest = names.opening(words[1:]) or (None, words)
            written = " ".join(words[1:]) if isinstance(term, Noun) and term.held else written
        if isinstance(term, Stat) and not rest:
            self.of, self.value = term, term.value
        elif stat := self._measure(names):
            self.of, self.value = stat, stat.value
        else:
            self.of = Selector(written)
            self.of.link(names)
            self.value = self.of.count

    def _measure(self, names: Names) -> Stat | None:
        for opening, measure in names.measures.items():
            found = re.fullmatch(f"(?:the )?{opening} (.+)", self.written.strip(), re.I)
            if found and not names.find(self.written):
                self.measured = Selector(found[1])
                self.measured.link(names)
                return measure(self.measured)
        return None

    @property
    def countable(self) -> bool:
        of = self.of
        return bool(of.plural if isinstance(of, Stat) else of.noun.plural)

    def counted(self, number: int) -> str:
        of = self.of
        if isinstance(of, Selector):
            return of.counted(number)
        return of.name if number == 1 else of.plural or of.name

    def owned(self, number: int) -> str:
        """Words to follow "for each" or "for every 2": "Item you have"."""
        of, counted = self.of, self.counted(number)
        if isinstance(of, Selector):
            return counted + " you have" * of.noun.held
        owned = of.claim.endswith(" {}") and not of.title and not of.claim.startswith("there")
        return f"{counted} {of.claim.removesuffix(' {}')}" if owned else counted

    def whole(self) -> str:
        """The number itself: "your stress", "its health", "the number of Items you have"."""
        of = self.of
        if isinstance(of, Stat) and of.title:
            return of.title
        if isinstance(of, Stat) and of.plural == of.name and of.claim == "you have {}":
            return f"your {of.name}"
        return f"the number of {self.owned(2)}"


class Amount(Phrase):
    base = 0
    each = 0
    per: Quantity | None = None
    that_many = False
    """The size of whatever set the ability off."""
    everything = False
    """It is written as `all`. An author's own 99 is only a number."""
    every = 1
    """What is counted is divided by this, as for `half` or `1 per 3 relics`."""
    rounds_up = False
    most = ALL
    equal = False
    """It is written as a number in the game, or as half or twice one, and not with `per`."""

    def link(self, names: Names) -> None:
        written = self.written.strip()
        if written.lower() == "all":
            self.everything, self.base = True, ALL
            return
        if (limited := _LIMITED.fullmatch(written)) and not _ends_in_a_name(names, written):
            written, self.most = limited[1], int(limited[2])
        if found := _AMOUNT.fullmatch(written):
            self._link_sum(names, *found.groups())
        else:
            self._link_equal(names, written)
        if max(abs(self.base), abs(self.each), self.every, self.most) > ALL:
            raise ValueError(f"An amount is at most {ALL}.")
        if self.most < ALL and (self.fixed or self.negative or self.most <= self.base):
            raise ValueError(f"The limit in {quoted(self.written)} leaves nothing to count.")

    def _link_sum(self, names: Names, *parts: str | None) -> None:
        base, each, per, plain = parts
        self.base, self.each = int(base or plain or 0), int(each or 0)
        if self.base < 0 and not per and "signed" not in self.sorts:
            raise ValueError("This amount cannot be below 0.")
        if per:
            first, _, rest = per.partition(" ")
            if first.isdecimal() and int(first) and not names.opening(per.split()):
                self.every, per = int(first), rest.removeprefix("of ")
            self.per = Quantity(per)
            self.per.link(names)

    def _link_equal(self, names: Names, written: str) -> None:
        self.each = 1
        share = None if names.opening(written.split()) else _SHARE.fullmatch(written)
        if share:
            self.each, self.every = (1, 2) if share[1].lower() == "half" else (2, 1)
            written, self.rounds_up = share[2], (share[3] or "up").lower() == "up"
        if written.lower() == "that many":
            self.that_many, self.equal = True, bool(share)
            return
        per = Quantity(written)
        try:
            per.link(names)
        except ValueError:
            if share or per.measured:
                raise
        else:
            self.per, self.equal = per if per.countable else None, True
        if not self.per:
            raise ValueError(
                f"{quoted(self.written)} is not an amount. Write one like 2, 1 per cultist here, "
                "2 + 1 per investigator, half that many, or all."
            )

    @property
    def fixed(self) -> bool:
        return not (self.per or self.that_many)

    def signed(self, position: Any, scope: Scope) -> int:
        if self.per:
            return self.given(self.per.value(position, scope))
        if self.that_many:
            size: int = position.at_hand.get(scope.at_hand, scope.number)
            return self.given(size if scope.size is None else scope.size)
        return self.base

    def given(self, count: int) -> int:
        """What it comes to when there are so many of what it counts."""
        shares = -(-count // self.every) if self.rounds_up else count // self.every
        return min(self.most, self.base + self.each * shares)

    def value(self, position: Any, scope: Scope) -> int:
        signed = self.signed(position, scope)
        return signed if signed > 0 else 0

    def words(self, unit: str, plural: str = "", then: str = "") -> str:
        """Such as "2 wounds", or "1 wound to it for each Cultist". The caller words a sign."""
        if self.equal and (unit == "wound" or (unit == plural and " " not in unit)):
            return f"{plural or 'wounds'} {then}".rstrip() + f" equal to {self.number()}"
        return f"{self.head(unit, plural)} {then}".rstrip() + self.tail()

    def limitless(self, every: str, unit: str, plural: str = "", then: str = "") -> str:
        """As `words`, for a verb where "all wounds" would make no sense."""
        return f"{every} {then}".rstrip() if self.everything else self.words(unit, plural, then)

    def number(self) -> str:
        """With no unit: "2", "1 for each Cultist", "half its health (rounded up)"."""
        if not self.equal:
            return self.head(" ", " ").strip() + self.tail()
        whole = self.per.whole() if self.per else "that number"
        share = "half " if self.every > 1 else "twice " if self.each > 1 else ""
        notes = [f"rounded {'up' if self.rounds_up else 'down'}"] * (self.every > 1)
        notes += [f"at most {self.most}"] * (self.most < ALL)
        return share + whole + (f" ({', '.join(notes)})" if notes else "")

    def head(self, unit: str, plural: str = "") -> str:
        plural = plural or f"{unit}s"
        if self.equal:
            return f"X {plural}"
        if self.that_many:
            return f"that {'much' if plural == unit else 'many'} {plural}"
        if self.everything:
            return f"all {plural}"
        number = abs(self.base if self.base > 0 or not self.per else self.each)
        return f"{number} {unit if number == 1 else plural}"

    def limit(self) -> str:
        return f" (at most {self.most}{' in all' * bool(self.per)})" * (self.most < ALL)

    def tail(self) -> str:
        """What the head is multiplied by, or has added to it."""
        if self.equal:
            return f", where X is {self.number()}"
        limit = self.limit()
        if not self.per:
            return limit
        each = f"every {self.every}" if self.every > 1 else "each"
        each = f"for {each} {self.per.owned(self.every)}"
        if self.base > 0:
            return f", {'plus' if self.each > 0 else 'minus'} {abs(self.each)} {each}{limit}"
        if self.base < 0:
            return f" {each}, {'minus' if self.each > 0 else 'plus'} {-self.base}{limit}"
        return f" {each}{limit}"

    @property
    def negative(self) -> bool:
        return self.base <= 0 and self.each <= 0 and (self.base < 0 or self.each < 0)


def _ends_in_a_name(names: Names, written: str) -> bool:
    """Whether what looks like a limit is part of a name, as in "Stairs up to 7"."""
    words = written.split()
    return any(names.find(" ".join(words[start:])) for start in range(len(words) - 2))
