"""What a phrase could say. Each one offered is first read by the language itself."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from pydantic import TypeAdapter

from eldertable.packs.art.words import WORDS, Art
from eldertable.packs.building import CardPack
from eldertable.packs.editing.drafts import value_at
from eldertable.packs.editing.fields import PHRASES, QUANTITY, fields_of
from eldertable.packs.editing.schemas import Phrasing
from eldertable.packs.editing.unfinished import UnfinishedPack
from eldertable.packs.language.amounts import Amount, Quantity
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.grammar import capital, indefinite
from eldertable.packs.language.selectors import Selector, Sole
from eldertable.packs.language.terms import ANY, Names, Noun, Ref, Stat
from eldertable.packs.model import slug, spelling
from eldertable.packs.problems import Trail
from eldertable.packs.tools.descriptions import Value

MOST = 100
_MOST_TRIED = 600
_NAMES_ALONE = ("skill", "action")
"""Sorts that a key can name, but no selector."""
_CONDITION: TypeAdapter[Condition] = TypeAdapter(Condition)

Candidates = Iterator[tuple[str, str]]
"""Phrases, each with its group."""


def suggest(
    data: dict[str, Any], trail: Trail, typed: str, starter: CardPack[Any]
) -> list[Phrasing]:
    fields = fields_of(starter)
    value, card = fields.at(data, trail), fields.card_at(data, trail)
    typed = " ".join(typed.split())
    if "art" in trail[-2:]:
        coloured = (part for part in Art.__struct_fields__ if part.endswith("_colour"))
        parts = WORDS | dict.fromkeys(coloured, WORDS["colour"])
        art = (Phrasing(word, "", part) for part, words in parts.items() for word in words)
        return [found for found in art if _fits(f"{found.value} {found.group}", typed)]
    value = value and (value.item or value)
    if not value or value.kind not in PHRASES or value_at(data, card[:2]) is None:
        return []
    return _Suggester(UnfinishedPack(data, starter, card[:2]).names(card), value).offer(typed)


def _fits(text: str, typed: str) -> bool:
    """Each typed word begins one of the text's."""
    words = slug(f"- {text}").split("-")
    return all(any(w.startswith(part) for w in words) for part in slug(typed).split("-"))


class _Suggester:
    def __init__(self, names: Names, value: Value) -> None:
        self._names, self._value = names, value
        self._words = spellings(names)

    def offer(self, typed: str) -> list[Phrasing]:
        """What was typed, then the phrases that hold its words, then ways to go on from it."""
        candidates = {typed: "As typed"} if typed else {}
        openings = (found for found in self._openings(typed) if _fits(" ".join(found), typed))
        for phrase, group in islice(openings, _MOST_TRIED):
            candidates.setdefault(phrase, group)
        for phrase in islice(self._continuations(typed), _MOST_TRIED):
            candidates.setdefault(phrase, "Narrowed down")
        offered: dict[str, Phrasing] = {}
        for phrase, group in candidates.items():
            if len(offered) < MOST and (meaning := self._reading(phrase)):
                offered.setdefault(meaning, Phrasing(phrase, meaning, group))
        return [*offered.values()]

    def _openings(self, typed: str) -> Candidates:
        """The plainest come first, since only so many are shown."""
        number = next((word for word in typed.split() if word.isdecimal()), "")
        match self._value.kind:
            case "name":
                yield from ((word, _group(term)) for word, term in self._words if term.id)
            case "amount":
                yield from ((n, "Numbers") for n in ("1", "2", "3", "all", "that many"))
                for word, term in self._words:
                    if term.plural:
                        yield f"{number or 1} per {word}", _group(term)
                yield from ((phrase, "Worked out") for phrase in self._sums())
            case "condition":
                yield from self._conditions(number or "2")
            case _ if self._value is QUANTITY:
                yield from ((word, _group(term)) for word, term in self._words if term.plural)
            case _:
                yield from self._selectors()

    def _sums(self) -> Iterator[str]:
        counts = self._plurals()
        for measure in self._names.measures:
            things = (_any(word, term) for word, term in self._words if isinstance(term, Noun))
            counts += [f"{measure} {thing}" for thing in things]
        for shape in ("{}", "half {}", "half {} rounded down", "twice {}", "1 per 2 {}"):
            yield from map(shape.format, ("that many", *counts))

    def _superlatives(self) -> Iterator[str]:
        for word in self._plurals():
            counted = word.removeprefix("its ").removesuffix(" at it")
            yield from (f"the {extreme} {counted}" for extreme in ("most", "fewest"))

    def _plurals(self) -> list[str]:
        """All that can be counted, in the plural where the word is the thing's own name."""
        countable = ((word, term) for word, term in self._words if term.plural)
        return [t.plural if spelling(w) == spelling(t.name) else w for w, t in countable]

    def _selectors(self) -> Candidates:
        sorts = self._value.sorts
        nouns = [
            (w, t) for w, t in self._words if isinstance(t, Noun) and t.sort not in _NAMES_ALONE
        ]
        nouns = [(w, t) for w, t in nouns if not sorts or t.sort in (*sorts, ANY)]
        several = [(w, t) for w, t in nouns if t.plural and not isinstance(t, Sole)]
        for word, noun in nouns:
            if (word, noun) not in several:
                yield word, _group(noun)
            elif word.startswith("your "):
                yield from ((f"one of {word}", _group(noun)), (word, _group(noun)))
            else:
                yield from ((_any(word, noun), _group(noun)), (f"each {word}", _group(noun)))
        for ranking in ("a random", *self._names.rankings):
            ranked = self._names.ranked.get(ranking)
            for word, noun in several:
                if not noun.held and (not ranked or noun.sort in ranked):
                    yield f"{ranking} {word}", _group(noun)
        if not sorts or "investigator" in sorts:
            yield from ((f"whoever has {most}", "Investigator") for most in self._superlatives())

    def _conditions(self, number: str) -> Candidates:
        for word, term in self._words:
            if not term.plural and (isinstance(term, Stat) or term.held):
                yield from ((word, _group(term)), (f"not {word}", _group(term)))
        for word, term in self._words:
            if term.plural and isinstance(term, Noun):
                yield from ((_any(word, term), _group(term)), (f"no {word}", _group(term)))
            elif term.plural:
                yield f"at least {number} {word}", _group(term)
        for bound in ("at least", "at most", "exactly"):
            yield from ((f"{bound} {number} {w}", _group(t)) for w, t in self._words if t.plural)
        yield from ((f"you have {most}", "Yes or no") for most in self._superlatives())

    def _continuations(self, typed: str) -> Iterator[str]:
        """A filter after all that was typed, or in place of its last words, which may be half."""
        words = typed.split()
        if self._value.kind == "name":
            return
        for end in range(len(words), max(0, len(words) - 4), -1):
            stem, rest = " ".join(words[:end]), " ".join(words[end:])
            if self._reading(stem):
                filters = (f for f in self._filters() if _fits(f, rest))
                yield from (f"{stem} {narrowing}" for narrowing in filters)

    def _filters(self) -> Iterator[str]:
        filters = self._names.filters
        yield from (word for word, narrowing in filters.items() if not narrowing.takes)
        for word, narrowing in filters.items():
            if narrowing.takes == "number":
                yield from (f"{word} {number}" for number in (1, 2, 3))
        yield from (f"with {most}" for most in self._superlatives())
        for name, noun in self._words:
            if isinstance(noun, Noun) and noun.sort not in _NAMES_ALONE:
                thing = _any(name, noun)
                yield from (f"{w} {thing}" for w, f in filters.items() if f.takes == "noun")

    def _reading(self, phrase: str) -> str:
        """How it reads on a card. Empty if it cannot stand here."""
        try:
            text = self._read(phrase)
            terms = [term for term, _, _ in mentions(phrase.split(), self._names)]
        except ValueError:
            return ""
        limited = any(term.needs for term in terms)
        return capital(text) + " (only where the card has one to refer to)" * limited

    def _read(self, written: str) -> str:
        kind, names = self._value.kind, self._names
        if kind == "condition":
            condition = _CONDITION.validate_python(written)
            condition.link(names)
            return condition.text()
        if self._value is QUANTITY:
            quantity = Quantity(written)
            quantity.link(names)
            return quantity.counted(2)
        phrase = {"name": Ref, "amount": Amount, "selector": Selector}[kind](written)
        phrase.sorts = self._value.sorts
        phrase.link(names)
        if isinstance(phrase, Amount):
            return phrase.number()
        if isinstance(phrase, Selector):
            return phrase.text() + (", which a player picks" if phrase.quantifier == "a" else "")
        assert isinstance(phrase, Ref)
        return phrase.name


def mentions(words: Sequence[str], names: Names) -> Iterator[tuple[Noun | Stat, int, int]]:
    """Each name in a phrase, with the words that it spans."""
    start = 0
    while start < len(words):
        term, rest = names.opening(words[start:]) or (None, words[start + 1 :])
        end = len(words) - len(rest)
        if term:
            yield term, start, end
        start = end


def spellings(names: Names) -> list[tuple[str, Noun | Stat]]:
    """One way to write each term: the box's own names as their cards spell them."""
    found: dict[int, tuple[str, Noun | Stat]] = {}
    by_singular = sorted(
        names.terms.items(),
        key=lambda one: one[0] == spelling(one[1].plural) != spelling(one[1].name),
    )
    for word, term in by_singular:
        name = (term.title or term.name) if isinstance(term, Stat) else term.name
        plain = word.replace("-", " ").replace("allys", "ally's")
        own = term.id and spelling(name) == word
        found.setdefault(id(term), (name.removeprefix("the ") if own else plain, term))
    return sorted(found.values(), key=lambda one: _rank(*one))


def _rank(word: str, term: Noun | Stat) -> tuple[bool, ...]:
    """The likeliest first. A map's spaces and a deck's cards are many, and each seldom meant."""
    one_of_many = bool(term.id) and not term.plural and isinstance(term, Noun)
    held = isinstance(term, Noun) and (term.held or word.startswith("carried "))
    return (
        held,
        one_of_many,
        bool(term.needs),
        term.plural == term.name,
        word not in ("you", "here"),
        not term.id,
    )


def _any(word: str, noun: Noun) -> str:
    return indefinite(word) if noun.plural and not word.startswith("your ") else word


def _group(term: Noun | Stat) -> str:
    if isinstance(term, Stat):
        return "Numbers" if term.plural else "Yes or no"
    return "The piece concerned" if term.sort == ANY else capital(term.sort)
