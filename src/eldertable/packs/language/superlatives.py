"""Whoever has the most or the fewest of something: "the investigator with the most Relics"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from eldertable.kernel.errors import quoted
from eldertable.packs.language.context import Need
from eldertable.packs.language.filters import Things, leaders
from eldertable.packs.language.grammar import indefinite
from eldertable.packs.language.play import Scope
from eldertable.packs.language.terms import Filter, Names, Noun, Stat

_OPENING = re.compile(
    r"(?:with|holding|(?:who )?(?:has|have|holds?)) (?:the )?((most|fewest|least) (.+))", re.I
)
_PLACES = ("space", "location")

Score = Callable[[Any, Scope, str], int]
Rivals = Callable[[Any, Scope], Things]


@dataclass(frozen=True, slots=True)
class Superlative(Filter):
    """It keeps all that tie. Nobody has the most of what nobody has."""


def superlative(names: Names, words: Sequence[str], sort: str, rivals: Rivals) -> Filter | None:
    """The filter that the words spell, if they spell one."""
    found = _OPENING.fullmatch(" ".join(words))
    if not found or names.opening(found[1].split()):  # A token may be called "Most Holy Book".
        return None
    most = found[2].lower() == "most"
    score, term, where, needs = _score(names, found[3], sort)

    def keep(position: Any, scope: Scope, things: Things, _: None) -> list[str]:
        def rank(thing: str) -> int | None:
            count = score(position, scope, thing)
            return (count or None) if most else -count

        first = leaders(rivals(position, scope), rank)
        return [thing for thing in things if thing in first]

    title = term.title if isinstance(term, Stat) else ""
    counted = title.removeprefix("its ") or term.plural.removesuffix(" on it").removesuffix(
        " at it"
    )
    extreme = "most" if most else "least" if title or term.plural == term.name else "fewest"
    text = f"with the {extreme} {counted}{where}".replace("{", "{{").replace("}", "}}")
    return Superlative(text, keep, needs=needs)


def _score(names: Names, written: str, sort: str) -> tuple[Score, Noun | Stat, str, Need | None]:
    """How to count it for one thing, what is counted and where, and what that needs."""
    person = sort == "investigator"
    term = names.find(f"{'your' if person else 'its'} {written}")
    if term and isinstance(term, Stat) and not person and sort not in _PLACES:
        return _of_it(term), term, "", None
    if sort in _PLACES and isinstance(at := names.find(f"{written} at it"), Stat):
        return _of_it(at), at, "", None
    if not (term and person):
        term, rest = names.term(written.split())
        if rest:
            raise ValueError(f"{quoted(' '.join(rest))} must stand before `with the most`.")
    if term.plural and isinstance(term, Stat):
        if person and term.claim.startswith("you ") and not term.title:
            return _of_you(term.value), term, "", term.needs
    elif term.plural and isinstance(term, Noun):
        find = term.find
        if term.held and person:
            return _of_you(lambda position, scope: len(find(position, scope))), term, "", None
        if not term.held and term.sort not in _PLACES and (person or sort in _PLACES):
            return _beside(term), term, " with them" * person, None
    raise ValueError(f"{quoted(written)} cannot be counted for {indefinite(sort)}.")


def _of_it(stat: Stat) -> Score:
    return lambda position, scope, thing: stat.value(position, replace(scope, it=thing))


def _of_you(value: Callable[[Any, Scope], int]) -> Score:
    def score(position: Any, scope: Scope, thing: str) -> int:
        seat = position.seat_of(thing)
        return 0 if seat is None else value(position, replace(scope, you=seat))

    return score


def _beside(noun: Noun) -> Score:
    def score(position: Any, scope: Scope, thing: str) -> int:
        place = position.place_of(thing, scope)
        others = (other for other in noun.find(position, scope) if other != thing)
        return sum(position.place_of(other, scope) == place for other in others)

    return score
