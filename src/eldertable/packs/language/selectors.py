"""Phrases that pick things out: "each cultist within 2", "nearest monster", "an ally here"."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.language.grammar import bare, definite, indefinite, inflected
from eldertable.packs.language.play import Scope
from eldertable.packs.language.superlatives import Superlative, superlative
from eldertable.packs.language.terms import Filter, Names, Noun, Phrase, Ranking, only

_QUANTIFIERS = {
    "each": "each",
    "every": "each",
    "all": "each",
    "a random": "random",
    "random": "random",
    "a": "a",
    "an": "a",
    "one of": "a",
    "1 of": "a",
}


@dataclass(frozen=True, slots=True)
class Sole(Noun):
    """A kind of piece of which the box has only one, so that cards call it "the Watchman"."""


@dataclass(frozen=True, slots=True)
class Varying(Filter):
    """A filter that reads differently after some sorts of noun."""

    by_sort: Mapping[str, str] = field(default_factory=dict)


class Selector(Phrase):
    """An optional quantifier, a noun, and any number of filters."""

    quantifier = "each"
    """`each`, `a` (a player picks), `random`, or a ranking (a player breaks ties)."""
    noun: Noun
    filters: tuple[tuple[Filter, Any], ...] = ()
    is_you = False
    ranks: tuple[str, ...] = ()
    """The sorts that its ranking is for. Empty for anything."""
    _ranking: Ranking | None = None

    def link(self, names: Names) -> None:
        words: Sequence[str] = self.written.split()
        if words and words[0].lower() == "the":
            words = words[1:]
        if words and words[0].lower() == "whoever" and not _named(names, words):
            words = ["investigator", *words[1:]]
        if (found := _opening(words, [*_QUANTIFIERS, *names.rankings])) and not _named(
            names, words
        ):
            self.quantifier = _QUANTIFIERS.get(found, found)
            self._ranking, self.ranks = names.rankings.get(found), names.ranked.get(found, ())
            words = words[len(found.split()) :]
        quantified = bool(found)
        while (found := _opening(words, _adjectives(names))) and not _named(names, words):
            self.filters += ((names.filters[found], None),)
            words = words[1:]
        self.noun, words = _noun(names, words)
        self._require(self.noun.sort)
        while words:
            if words[0].lower() in ("is", "are") and _opening(words[1:], list(names.filters)):
                words = words[1:]
            if extreme := self._superlative(names, words):
                self.filters += ((extreme, None),)
                self.quantifier = self.quantifier if quantified or not self.noun.plural else "a"
                break
            found = _opening(words, list(names.filters))
            if not found and words[0].lower() == "in" and "at" in names.filters:
                found = "at"
            if not found:
                raise ValueError(
                    f"{quoted(' '.join(words))} cannot follow {quoted(self.noun.name)}. "
                    f"Use {listing(names.filters)}."
                )
            narrowing = names.filters[found]
            argument, words = _argument(names, narrowing, words[len(found.split()) :])
            self.filters += ((narrowing, argument),)
        self.is_you = self.noun.name == "you" and not self.filters

    def _superlative(self, names: Names, words: Sequence[str]) -> Filter | None:
        """Its rivals are all that fit the words before it. One investigator's are the team."""
        rivals = copy(self)
        if not self.noun.plural and self.noun.sort == "investigator":
            rivals.noun, _ = _noun(names, ["investigator"])
        found = superlative(names, words, self.noun.sort, rivals.every)
        if found and not rivals.noun.plural:
            raise ValueError(f"{quoted(self.noun.name)} is one thing, with none to compare it to.")
        return found

    @property
    def is_superlative(self) -> bool:
        return bool(self.filters) and isinstance(self.filters[-1][0], Superlative)

    def count(self, position: Any, scope: Scope) -> int:
        return len(self.every(position, scope))

    def one(self) -> "Selector":
        """The same words where only one thing can be meant, so that a player picks it."""
        return self._single if self.quantifier == "each" else self

    @cached_property
    def _single(self) -> "Selector":
        single = copy(self)
        single.quantifier = "a"
        return single

    def every(self, position: Any, scope: Scope) -> Sequence[str]:
        """All that fits the noun and the filters, whatever the quantifier."""
        things = self.noun.find(position, scope)
        for narrowing, argument in self.filters:
            if not things:
                break
            things = narrowing.keep(position, scope, things, argument)
        return things

    def candidates(self, position: Any, scope: Scope) -> Sequence[str]:
        things = self.every(position, scope)
        return self._ranking(position, scope, things) if self._ranking and things else things

    def matches(self, position: Any, scope: Scope, thing: str) -> bool:
        return self.noun.includes(position, scope, thing) and all(
            narrowing.keep(position, scope, (thing,), argument)
            for narrowing, argument in self.filters
        )

    def text(self) -> str:
        noun, one = self.noun, self.counted(1)
        if not noun.plural or isinstance(noun, Sole):
            name = some(noun)
            return f"{name} (if {self.claim()})" if self.filters else name
        if noun.held and noun.sort == "token" and self.quantifier in ("each", "a"):
            return f"{'all' if self.quantifier == 'each' else '1 of'} your {self.counted(2)}"
        if self.quantifier == "each":
            return f"{'all' if noun.plural == noun.name else 'each'} {one}"
        if self.quantifier == "a" and self.is_superlative:
            return f"the {one}"
        if self.quantifier == "a":
            return f"1 {one}" if noun.plural == noun.name else indefinite(one)
        return f"{'a' if self.quantifier == 'random' else 'the'} {self.quantifier} {one}"

    def any_one(self) -> str:
        """Whichever one is concerned: "a wounded Ghoul", "Fire"."""
        uncounted = self.noun.plural == self.noun.name and not self.noun.held
        return self.counted(1) if uncounted else self.one().text()

    def counted(self, number: int) -> str:
        """The noun and its filters, to follow a number."""
        name = self.noun.name if number == 1 else self.noun.plural or self.noun.name
        adjectives = [words for words in self._narrowings() if " " not in words]
        rest = [words for words in self._narrowings() if " " in words]
        last = [rest.pop()] if self.is_superlative else []
        if len(rest) > 1:
            rest = [rest[0], f"({listing(rest[1:], 'and')})"]
        return " ".join([*adjectives, bare(name) if self.noun.plural else name, *rest, *last])

    def narrowed(self) -> str:
        """The filters alone, to follow "is"."""
        return listing(self._narrowings(), "and") if self.filters else ""

    def claim(self, subject: str = "", denied: bool = False) -> str:
        """That the one thing meant passes the filters."""
        if not subject:
            person = "you" if self.noun.name == "you" else "they"
            subject = person if self.noun.sort == "investigator" else "it"
        plural, narrowed = subject in ("you", "they"), self.narrowed()
        if self.is_superlative and len(self.filters) == 1:
            has = ("have", "do not have") if plural else ("has", "does not have")
            return f"{subject} {has[denied]} {narrowed.removeprefix('with ')}"
        return f"{subject} {'are' if plural else 'is'}{' not' * denied} {narrowed or 'in play'}"

    def does(self, verb: str, rest: str = "") -> str:
        """A clause about investigators: "lose 1 sanity", or "each ally loses 1 sanity"."""
        first, _, particle = verb.partition(" ")
        words = (verb, rest) if self.is_you else (self.text(), inflected(first), particle, rest)
        return " ".join(filter(None, words))

    def _narrowings(self) -> list[str]:
        found = []
        for narrowing, argument in self.filters:
            by_sort = narrowing.by_sort if isinstance(narrowing, Varying) else {}
            if argument is self.noun and self.noun.plural:
                argument = f"another {self.noun.name}"
            worded = some(argument) if isinstance(argument, Noun) else argument
            text = by_sort.get(self.noun.sort, narrowing.text)
            found.append(text.format(worded, s="" if argument == 1 else "s"))
        return found


Investigators = Annotated[Selector, only("investigator")]


def some(noun: Noun) -> str:
    """Any one of its things: "a Ghoul", "Fire", "the Watchman", "you"."""
    if isinstance(noun, Sole):
        return definite(noun.name)
    return noun.name if noun.plural in ("", noun.name) else indefinite(noun.name)


def _opening(words: Sequence[str], openings: Sequence[str]) -> str:
    """The longest of the openings that the words begin with."""
    text = " ".join(words).lower() + " "
    return max((found for found in openings if text.startswith(found + " ")), key=len, default="")


def _adjectives(names: Names) -> list[str]:
    """The filters that may also stand before the noun, as "wounded" does."""
    return [word for word, narrowing in names.filters.items() if narrowing.text == word]


def _named(names: Names, words: Sequence[str]) -> bool:
    """Whether a name, such as "All Hallows", begins with what looks like a quantifier."""
    return names.opening(words) is not None


def _noun(names: Names, words: Sequence[str]) -> tuple[Noun, Sequence[str]]:
    term, rest = names.term(words)
    if not isinstance(term, Noun):
        raise ValueError(f"{quoted(term.name)} is a number, and a thing is needed here.")
    return term, rest


def _argument(names: Names, narrowing: Filter, words: Sequence[str]) -> tuple[Any, Sequence[str]]:
    if narrowing.takes == "number":
        if not words or not words[0].isdecimal():
            raise ValueError(
                f"A number is missing in {quoted(narrowing.text.format('...', s='s'))}."
            )
        return int(words[0]), words[1:]
    if narrowing.takes == "noun":
        bare = words[1:] if words and words[0].lower() == "the" else words
        if (ranking := _opening(bare, list(names.rankings))) and not _named(names, bare):
            raise ValueError(
                f"`{ranking}` cannot stand inside a filter. Pick that one first with `for_each`, "
                "then call it `it`, or its place `there`."
            )
        article = words and words[0].lower() in ("a", "an") and not _named(names, words)
        return _noun(names, words[1:] if article else words)
    return None, words
