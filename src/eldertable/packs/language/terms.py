"""The words that phrases are made of. A game supplies them, and each box adds its names."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse
from typing import Any, Literal, Self

from pydantic_core import core_schema

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.language.context import Need
from eldertable.packs.language.grammar import indefinite, regular_plural
from eldertable.packs.language.play import Scope
from eldertable.packs.model import slug, spelling
from eldertable.packs.problems import closest, suggesting

ANY = "any"
"""The sort of a word such as "it", which is known only in play."""

_LONGEST_NAME = 12
_PLAIN = re.compile("[a-z0-9-]+")


@dataclass(frozen=True, slots=True)
class Noun:
    """A word for some things: "you", "monster", "Ghoul", "the Crypt"."""

    name: str
    sort: str
    find: Callable[[Any, Scope], Sequence[str]]
    plural: str = ""
    """Empty for a word that takes no article and no number."""
    id: str = ""
    """Set for a name that a pack defines."""
    covers: Callable[[Any, Scope, str], bool] | None = None
    """Whether it describes a thing, even one that has just left the board."""
    held: bool = False
    """Its things are ones that "you have", not ones that "there are"."""
    needs: Need | None = field(default=None, kw_only=True)

    def includes(self, position: Any, scope: Scope, thing: str) -> bool:
        if self.covers:
            return self.covers(position, scope, thing)
        return thing in self.find(position, scope)


@dataclass(frozen=True, slots=True)
class Stat:
    """A word for a number, such as "stress". Without a plural it is a yes or a no."""

    name: str
    value: Callable[[Any, Scope], int]
    plural: str = ""
    claim: str = "you have {}"
    """How to say that it reaches an amount. For a yes or no, how to say no."""
    id: str = ""
    sort: str = "number"
    title: str = ""
    """Set for a dial, which "is at least 2" where other stats count units."""
    needs: Need | None = field(default=None, kw_only=True)


@dataclass(frozen=True, slots=True)
class Filter:
    """Words after a noun that narrow it down: "here", "within 2", "with Fire"."""

    text: str
    keep: Callable[[Any, Scope, Sequence[str], Any], list[str]]
    takes: Literal["number", "noun"] | None = None
    needs: Need | None = field(default=None, kw_only=True)
    sorts: tuple[str, ...] = field(default=(), kw_only=True)
    """What it can narrow down. Empty for anything."""


Ranking = Callable[[Any, Scope, Sequence[str]], Sequence[str]]
"""The things that tie for first, as for "nearest"."""


@dataclass(frozen=True)
class Names:
    """All the words that one card may use, by their spellings."""

    terms: Mapping[str, Noun | Stat]
    filters: Mapping[str, Filter] = field(default_factory=dict)
    rankings: Mapping[str, Ranking] = field(default_factory=dict)
    ranked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The sorts that a ranking is for, where it is not for all."""
    measures: Mapping[str, Callable[[Any], Stat]] = field(default_factory=dict)
    """Words that make a number of the selector after them, as "distance to" does."""
    objects: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The sorts that the editor offers after a filter, where not all make sense."""
    spare: frozenset[str] = frozenset()
    """Words that give way to a box's own names."""

    def adding(self, terms: Mapping[str, Noun | Stat], *, spare: bool = False) -> Self:
        countable = [term for term in reversed([*terms.values()]) if term.plural]
        plurals = {spelling(regular_plural(term.name)): term for term in countable if term.id}
        plurals |= {spelling(term.plural): term for term in countable}
        fixed = self.terms.keys() - self.spare
        new = {word: term for word, term in plurals.items() if word not in fixed} | dict(terms)
        return replace(
            self,
            terms={**plurals, **self.terms, **new},
            spare=self.spare.union(new) if spare else self.spare.difference(new),
        )

    @cached_property
    def _by_slug(self) -> dict[str, list[str]]:
        """The words that may be meant where accents or symbols were left out."""
        words: dict[str, list[str]] = {}
        for word in filterfalse(_PLAIN.fullmatch, self.terms):
            words.setdefault(slug(word), []).append(word)
        return words

    def find(self, written: str) -> Noun | Stat | None:
        """Raises `ValueError` if it could be either of two names."""
        loose = slug(written)
        if term := self.terms.get(spelling(written)) or self.terms.get(loose):
            return term
        words = self._by_slug.get(loose, [])
        # A plural yields to a name.
        words = [word for word in words if word != spelling(self.terms[word].plural)] or words
        if len({self.terms[word] for word in words}) > 1:
            either = listing(quoted(word.replace("-", " ")) for word in words)
            raise ValueError(f"{quoted(written)} could be {either}. Write the one that you mean.")
        return self.terms[words[0]] if words else None

    def opening(self, words: Sequence[str]) -> tuple[Noun | Stat, Sequence[str]] | None:
        """The longest name that the words begin with, and the words after it."""
        for length in range(min(len(words), _LONGEST_NAME), 0, -1):
            if term := self.find(" ".join(words[:length])):
                return term, words[length:]
        return None

    def term(self, words: Sequence[str]) -> tuple[Noun | Stat, Sequence[str]]:
        """As `opening`, where there must be one. Guessing at what was meant is slow."""
        if found := self.opening(words):
            return found
        if not words:
            raise ValueError("A name is missing.")
        starts = dict.fromkeys(slug(" ".join(words[:n])) for n in (3, 2, 1))
        guess = next(filter(None, (closest(start, self.terms) for start in starts)), "")
        raise _unknown_name("here", " ".join(words), guess)


def _unknown_name(where: str, written: str, guess: str) -> ValueError:
    hint = suggesting(guess.replace("-", " "))
    return ValueError(f"Nothing {where} is called {quoted(written)}.{hint}")


class Phrase:
    """A few words that mean something once the names around the card are known."""

    sorts: tuple[str, ...] = ()
    """What it must refer to. Empty for anything."""

    def __init__(self, written: str) -> None:
        self.written = written

    def __repr__(self) -> str:
        return repr(self.written)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> core_schema.CoreSchema:
        text = core_schema.str_schema(min_length=1, max_length=200, coerce_numbers_to_str=True)
        return core_schema.no_info_after_validator_function(cls, text)

    def link(self, names: Names) -> None:
        """Look the words up. Raises `ValueError` with a sentence for the author."""
        raise NotImplementedError

    def _require(self, sort: str) -> None:
        if self.sorts and sort != ANY and sort not in self.sorts:
            wanted = listing(map(indefinite, self.sorts))
            raise ValueError(f"{quoted(self.written)} is {indefinite(sort)}, not {wanted}.")


class Ref(Phrase):
    """The name of one thing that the pack defines."""

    id: str
    name: str
    plural: str

    def link(self, names: Names) -> None:
        term, rest = names.term(self.written.split())
        if rest or not term.id:
            defined = [word for word, known in names.terms.items() if known.id]
            raise _unknown_name("in this box", self.written, closest(slug(self.written), defined))
        self._require(term.sort)
        self.id, self.plural = term.id, term.plural
        self.name = term.title if isinstance(term, Stat) else term.name


@dataclass(frozen=True)
class Only:
    """Annotates a phrase with the sorts of thing that it may refer to."""

    sorts: tuple[str, ...]

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(self._restrict, handler(source))

    def _restrict(self, phrase: Phrase) -> Phrase:
        phrase.sorts = self.sorts
        return phrase


def only(*sorts: str) -> Only:
    return Only(sorts)
