"""Phrases that pick things out: "each cultist within 2", "nearest monster", "an ally here"."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.play import Scope
from eldertable.packs.terms import Filter, Names, Noun, Phrase, Ranking, indefinite

_QUANTIFIERS = {
    "each": "each",
    "every": "each",
    "all": "each",
    "a random": "random",
    "random": "random",
    "a": "a",
    "an": "a",
    "one of": "a",
}


class Selector(Phrase):
    """An optional quantifier, a noun, and any number of filters."""

    quantifier = "each"
    """`each`, `a` (a player picks), `random`, or a ranking (a player breaks ties)."""
    noun: Noun
    filters: tuple[tuple[Filter, Any], ...] = ()
    _ranking: Ranking | None = None

    def link(self, names: Names) -> None:
        words: Sequence[str] = self.written.split()
        if words and words[0].lower() == "the":
            words = words[1:]
        if (found := _opening(words, [*_QUANTIFIERS, *names.rankings])) and not _named(
            names, words
        ):
            self.quantifier = _QUANTIFIERS.get(found, found)
            self._ranking = names.rankings.get(found)
            words = words[len(found.split()) :]
        self.noun, words = _noun(names, words)
        self._require(self.noun.sort)
        while words:
            if words[0].lower() in ("is", "are") and _opening(words[1:], list(names.filters)):
                words = words[1:]
            found = _opening(words, list(names.filters))
            if not found:
                raise ValueError(
                    f"{quoted(' '.join(words))} cannot follow {quoted(self.noun.name)}. "
                    f"Use {listing(names.filters)}."
                )
            narrowing = names.filters[found]
            argument, words = _argument(names, narrowing, words[len(found.split()) :])
            self.filters += ((narrowing, argument),)

    @property
    def is_you(self) -> bool:
        return self.noun.name == "you" and not self.filters

    def one(self) -> "Selector":
        """The same words where only one thing can be meant, so that a player picks it."""
        if self.quantifier != "each":
            return self
        single = copy(self)
        single.quantifier = "a"
        return single

    def every(self, state: Any, scope: Scope) -> Sequence[str]:
        """All that fits the noun and the filters, whatever the quantifier."""
        things = self.noun.find(state, scope)
        for narrowing, argument in self.filters:
            if things:
                things = narrowing.keep(state, scope, things, argument)
        return things

    def candidates(self, state: Any, scope: Scope) -> Sequence[str]:
        things = self.every(state, scope)
        return self._ranking(state, scope, things) if self._ranking and things else things

    def matches(self, state: Any, scope: Scope, thing: str) -> bool:
        noun = self.noun
        if not (
            noun.covers(state, scope, thing) if noun.covers else thing in noun.find(state, scope)
        ):
            return False
        return all(f.keep(state, scope, (thing,), argument) for f, argument in self.filters)

    def text(self) -> str:
        bare = self.counted(1)
        if not self.noun.plural:
            return f"{self.noun.name} (if {self.narrowed()})" if self.filters else bare
        if self.quantifier == "each":
            return f"each {bare}"
        if self.quantifier == "a":
            return indefinite(bare)
        return f"{'a' if self.quantifier == 'random' else 'the'} {self.quantifier} {bare}"

    def counted(self, number: int) -> str:
        """The noun and its filters, to follow a number."""
        name = self.noun.name if number == 1 else self.noun.plural or self.noun.name
        return f"{name} {self.narrowed()}".strip()

    def narrowed(self) -> str:
        return " ".join(
            narrowing.text.format(_worded(argument)) for narrowing, argument in self.filters
        )

    def does(self, verb: str, rest: str = "") -> str:
        """A clause about investigators: "lose 1 sanity", or "each ally loses 1 sanity"."""
        first, _, particle = verb.partition(" ")
        inflected = first + ("es" if first.endswith(("ch", "s", "o")) else "s")
        words = (verb, rest) if self.is_you else (self.text(), inflected, particle, rest)
        return " ".join(filter(None, words))


def _opening(words: Sequence[str], openings: Sequence[str]) -> str:
    """The longest of the openings that the words begin with."""
    text = " ".join(words).lower() + " "
    return max((found for found in openings if text.startswith(found + " ")), key=len, default="")


def _named(names: Names, words: Sequence[str]) -> bool:
    """Whether a name, such as "All Hallows", begins with what looks like a quantifier."""
    try:
        names.term(words)
    except ValueError:
        return False
    return True


def _noun(names: Names, words: Sequence[str]) -> tuple[Noun, Sequence[str]]:
    term, rest = names.term(words)
    if not isinstance(term, Noun):
        raise ValueError(f"{quoted(term.name)} is a number, and a thing is needed here.")
    return term, rest


def _argument(names: Names, narrowing: Filter, words: Sequence[str]) -> tuple[Any, Sequence[str]]:
    if narrowing.takes == "number":
        if not words or not words[0].isdecimal():
            raise ValueError(f"A number is missing in {quoted(narrowing.text.format('...'))}.")
        return int(words[0]), words[1:]
    if narrowing.takes == "noun":
        article = words and words[0].lower() in ("a", "an") and not _named(names, words)
        return _noun(names, words[1:] if article else words)
    return None, words


def _worded(argument: object) -> str:
    if isinstance(argument, Noun):
        return indefinite(argument.name) if argument.plural else argument.name
    return str(argument)
