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
from eldertable.packs.language.grammar import capital, indefinite, regular_plural
from eldertable.packs.language.selectors import Selector, Sole
from eldertable.packs.language.terms import ANY, Names, Noun, Ref, Stat
from eldertable.packs.model import slug, spelling
from eldertable.packs.problems import Trail
from eldertable.packs.tools.descriptions import Value

MOST = 100
_MOST_TRIED = 600
_NAMES_ALONE = ("skill", "action")
"""Sorts that a key can name, but no selector."""
_COMPARING = ("is", "other than")
"""Filters that make sense only between things of one sort."""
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
    names = UnfinishedPack(data, starter, card[:2]).names(card)
    suggester = _Suggester(names, value)
    return suggester.offer(typed) or suggester.offer_for_names_in(typed)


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

    def offer_for_names_in(self, typed: str) -> list[Phrasing]:
        """For a sentence in the author's own words, such as "you are in the Attic"."""
        words = typed.split()
        try:
            spans = [words[start:end] for _, start, end in mentions(words, self._names)]
        except ValueError:
            return []
        known = [word for span in spans for word in span if word.lower() != "the"]
        return self.offer(" ".join(known)) if known else []

    def _openings(self, typed: str) -> Candidates:
        """The plainest come first, since only so many are shown."""
        number = next((word for word in typed.split() if word.isdecimal()), "")
        match self._value.kind:
            case "name":
                for word, term in self._words:
                    if term.id:
                        yield term.name if term.sort in _NAMES_ALONE else word, _group(term)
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
        denials = [word for word in self._names.objects if word.startswith(("not ", "without"))]
        yield from self._about_you([word for word in self._names.objects if word not in denials])
        counted = [(w, t) for w, t in self._words if t.plural]
        for word, term in counted:
            if isinstance(term, Stat):
                yield f"at least {number} {word}", _group(term)
            elif not word.startswith("your "):
                yield from ((_any(word, term), _group(term)), (f"no {word}", _group(term)))
        yield from self._about_you(denials)
        for bound in ("at least", "at most", "exactly"):
            for word, term in counted:
                of = "of " if word.startswith("your ") else ""
                yield f"{bound} {number} {of}{word}", _group(term)
        yield from ((f"you have {most}", "Yes or no") for most in self._superlatives())

    def _about_you(self, filters: list[str]) -> Candidates:
        """Where you are and what you have, in the box's own names."""
        for narrowing in filters:
            for word, term in self._words:
                if (
                    isinstance(term, Noun)
                    and term.id
                    and term.sort in self._names.objects[narrowing]
                ):
                    yield f"you {narrowing} {_any(word, term)}", "You"

    def _continuations(self, typed: str) -> Iterator[str]:
        """A filter after all that was typed, or in place of its last words, which may be half."""
        words = typed.split()
        if self._value.kind == "name":
            return
        for end in range(len(words), max(0, len(words) - 4), -1):
            stem, rest = " ".join(words[:end]), " ".join(words[end:])
            if not self._reading(stem):
                continue
            found = mentions(words[:end], self._names)
            noun, after = next(((t, e) for t, _, e in found if isinstance(t, Noun)), (None, 0))
            # A second filter is seldom meant, so it waits until it is begun.
            if noun and (rest or after == end):
                filters = (f for f in self._filters(noun) if _fits(f, rest))
                yield from (f"{stem} {narrowing}" for narrowing in filters)

    def _filters(self, subject: Noun) -> Iterator[str]:
        filters = {
            word: narrowing
            for word, narrowing in self._names.filters.items()
            if not narrowing.sorts or subject.sort in (*narrowing.sorts, ANY)
        }
        yield from (word for word, narrowing in filters.items() if not narrowing.takes)
        for word, narrowing in filters.items():
            if narrowing.takes == "number":
                yield from (f"{word} {number}" for number in (1, 2, 3))
        yield from (f"with {most}" for most in self._superlatives())
        relations = [word for word, narrowing in filters.items() if narrowing.takes == "noun"]
        for name, noun in self._words:
            # "at here" says no more than "here".
            if isinstance(noun, Noun) and noun.sort not in _NAMES_ALONE and name not in filters:
                fitting = (word for word in relations if self._relates(subject, word, noun))
                yield from (f"{word} {_any(name, noun)}" for word in fitting)

    def _relates(self, subject: Noun, word: str, other: Noun) -> bool:
        if word in _COMPARING:
            is_alike = ANY in (subject.sort, other.sort) or subject.sort == other.sort
            return is_alike and other is not subject and (word != "is" or not subject.plural)
        sorts = self._names.objects.get(word)
        return not sorts or other.sort in (*sorts, ANY)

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
        if kind == "name" and (term := _prefixed(written, self._value, names)):
            return term.name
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


def names_in(text: str, value: Value, names: Names) -> Iterator[tuple[Noun | Stat, int, int]]:
    """As `mentions`, less what only looks like a name in a field that takes `value`."""
    words = text.split()
    if value.kind == "name":
        if term := _prefixed(text, value, names) or names.find(text):
            yield term, 0, len(words)
        return
    relations = {word.split()[-1] for word, f in names.filters.items() if f.takes == "noun"}
    for term, start, end in mentions(words, names):
        # A room may be called "2".
        is_a_thing = words[start - 1].lower() in relations if start else value.kind == "selector"
        if is_a_thing or not "".join(words[start:end]).isdecimal():
            yield term, start, end


def _prefixed(name: str, value: Value, names: Names) -> Noun | Stat | None:
    """A name that may also be another thing's is filed under its sort, as "action-pray" is."""
    found = (names.find(f"{sort} {slug(name)}") for sort in value.sorts if sort in _NAMES_ALONE)
    return next(filter(None, found), None)


def spellings(names: Names) -> list[tuple[str, Noun | Stat]]:
    """One way to write each term: the box's own names as their cards spell them."""
    own: dict[str, str] = {}
    for term in names.terms.values():
        name = (term.title or term.name) if isinstance(term, Stat) else term.name
        if term.id:
            own |= {spelling(w): w.removeprefix("the ") for w in (term.plural, name) if w}
    found: dict[int, tuple[str, Noun | Stat]] = {}
    for word, term in sorted(names.terms.items(), key=lambda one: _is_second_best(*one)):
        first, _, rest = word.partition("-")
        if term.id and word in own:
            written = own[word]
        elif first in ("your", "carried") and rest in own:
            written = f"{first} {own[rest]}"
        else:
            written = word.replace("-", " ").replace("allys", "ally's")
        found.setdefault(id(term), (written, term))
    return sorted(found.values(), key=lambda one: _rank(*one))


def _is_second_best(word: str, term: Noun | Stat) -> bool:
    """The singular reads best, except in "one of your Sacks"."""
    if word.startswith("your-") and term.plural:
        return word != f"your-{spelling(term.plural)}"
    plurals = (spelling(term.plural), spelling(regular_plural(term.name)))
    return word in plurals and word != spelling(term.name)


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
