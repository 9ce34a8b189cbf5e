"""Changes that follow a card's name through a draft: copying it in, and renaming it."""

from contextlib import suppress
from copy import deepcopy
from typing import Any

from eldertable.kernel.errors import listing
from eldertable.kernel.plugins.wording import count
from eldertable.packs.building import CardPack
from eldertable.packs.editing.drafts import WHOLE, as_text, value_at
from eldertable.packs.editing.fields import PHRASES, fields_of
from eldertable.packs.editing.schemas import CopiedCard
from eldertable.packs.editing.suggestions import mentions, names_in
from eldertable.packs.editing.unfinished import UnfinishedPack
from eldertable.packs.model import as_list, spelling
from eldertable.packs.problems import Trail
from eldertable.packs.reading.source import name_of
from eldertable.packs.tools.descriptions import Value

_WITH_STARTER = "with_starter"


def copy_card(
    data: dict[str, Any], trail: Trail, into: Trail | None, starter: CardPack[Any]
) -> CopiedCard:
    """Add the starter's card at `trail`, with the cards that it names and the draft lacks."""
    return _Copier(data, starter).copy(trail, into)


class _Copier:
    def __init__(self, data: dict[str, Any], starter: CardPack[Any]) -> None:
        self._starter, self._fields = starter, fields_of(starter)
        self._box = self._fields.tidy(starter.source.data, self._fields.top)
        self._data = self._fields.tidy(as_text(data), self._fields.top)
        self._notes: list[str] = []

    def copy(self, trail: Trail, into: Trail | None) -> CopiedCard:
        if not trail or self._fields.card_at(self._box, trail) != trail or not self._card(trail):
            raise WHOLE.refusal("The starter box has no card there.")
        holder = into or (trail[0], 0)
        takes = self._fields.at(self._data, (*holder, *trail[2:3]))
        fits = len(holder) == 2 and takes == self._fields.at(self._box, trail[:3])
        if into is not None and self._can_hold(into, trail):
            source, landed = trail, self._add(trail, into)
        elif self._is_loose(trail) and fits and isinstance(value_at(self._data, holder), dict):
            source, landed = trail[:4], self._add(trail[:4], holder)
        else:
            source, landed = trail[:2], self._add(trail[:2], ())
            if source != trail:
                self._notes.append(f"It came with the whole of {self._card(source)['name']}.")
        self._bring_what_is_named(source, landed[:2])
        return CopiedCard(self._data, [*landed, *trail[len(source) :]], self._notes)

    def _card(self, trail: Trail) -> Any:
        return value_at(self._box, trail)

    def _can_hold(self, holder: Trail, source: Trail) -> bool:
        """Whether it has a field like the card's own: a sect has Cultists, as its box has."""
        field = _field_of(source)
        takes = self._fields.at(self._data, (*holder, field))
        card = takes and (takes.item if isinstance(source[-1], int) else takes)
        exists = isinstance(value_at(self._data, holder), dict)
        own = self._fields.at(self._box, source)
        return bool(exists and card and own and card.model is own.model)

    def _is_loose(self, trail: Trail) -> bool:
        """Whether it is in a list that can take one more, unlike a map or a set of stages."""
        takes = self._fields.at(self._box, trail[:3]) if len(trail) > 3 else None
        return bool(takes and takes.cards and (takes.least or 0) < 2)

    def _add(self, source: Trail, holder: Trail) -> Trail:
        key, card = _field_of(source), deepcopy(self._card(source))
        owner = value_at(self._data, holder)
        if source[-1] == key:
            owner[key] = card
            return (*holder, key)
        if not holder and key not in owner:
            self._keep_borrowing()
        cards = owner[key] = as_list(owner.get(key))
        if name_of(card) in map(name_of, cards):
            card["name"] = f"{card['name'][:50]} (copy)"
        cards.append(card)
        return (*holder, key, len(cards) - 1)

    def _keep_borrowing(self) -> None:
        """A list that a draft gives would replace the starter's."""
        asked = as_list(self._data.get(_WITH_STARTER))
        lists = [key for key in self._fields.lists if key not in self._data]
        borrowed = UnfinishedPack(self._data, self._starter, ()).source.borrowed
        if "all" not in asked:
            more = [key for key in lists if key in borrowed and key not in asked]
            self._data[_WITH_STARTER] = [*asked, *more]

    def _bring_what_is_named(self, source: Trail, holder: Trail) -> None:
        known = UnfinishedPack(self._data, self._starter, holder).names(holder).terms
        waiting, brought, left = [source], [], []
        for trail in waiting:
            for word, at in self._named_by(trail):
                unit = at[:4] if at[:2] == source[:2] else at[:2]
                if word in known or unit in waiting or unit[: len(source)] == source:
                    continue
                if len(unit) == 2 or self._is_loose(unit):
                    self._add(unit, holder[: len(unit) - 2])
                    waiting.append(unit)
                    brought.append(self._card(unit)["name"])
                else:
                    left.append(self._card(at)["name"])
        if brought:
            self._notes.append(f"It brought along {listing(brought, 'and')}.")
        if left:
            names = listing(dict.fromkeys(left), "and")
            self._notes.append(f"It names {names}. Choose your own in place of each.")

    def _named_by(self, trail: Trail) -> list[tuple[str, Trail]]:
        """The starter's own names in a card's phrases, each with the card that gives it."""
        names, found = self._starter.names_in[trail[:2]], []

        def note(text: str, value: Value, _: Trail) -> str:
            words = text.split() if value.kind in PHRASES else []
            for term, start, end in mentions(words, names):
                if at := self._starter.defined_at.get(term):
                    found.append((spelling(" ".join(words[start:end])), at))
            return text

        self._fields.tidy(self._card(trail), self._fields.at(self._box, trail), note)
        return found


def _field_of(card: Trail) -> str:
    return next(part for part in reversed(card) if isinstance(part, str))


def rename(data: dict[str, Any], trail: Trail, old: str, starter: CardPack[Any]) -> CopiedCard:
    """The card has its new name. Every phrase that used the old one gets it too."""
    fields = fields_of(starter)
    before = fields.tidy(as_text(data), fields.top)
    card = value_at(before, trail)
    if not (isinstance(card, dict) and name_of(card)):
        raise WHOLE.refusal("The draft has no card with a name there.")
    new, card["name"] = card["name"], old
    unfinished, changed = UnfinishedPack(before, starter), []

    def rewrite(text: str, value: Value, at: Trail) -> str:
        words = text.split() if value.kind in PHRASES and len(text) <= 200 else []
        with suppress(ValueError):  # A name in it is ambiguous.
            found = names_in(text, value, unfinished.names(at)) if words else ()
            for term, start, end in reversed([*found]):
                if unfinished.pack.defined_at.get(term) == trail:
                    is_whole = value.kind == "name" and term.id
                    kept = words[start:end]
                    words[start:end] = [new] if is_whole else _renamed(kept, old, term.plural, new)
        if words and words != text.split():
            changed.append(at)
            return " ".join(words)
        return text

    after = fields.tidy(before, fields.top, rewrite)
    value_at(after, trail)["name"] = new
    notes = [f"{new} is now named in {count(len(changed), 'place')}."] if changed else []
    return CopiedCard(after, [*trail], notes)


def _renamed(words: list[str], old: str, plural: str, new: str) -> list[str]:
    """Words such as "your" are kept. So is a word that is no form of the name, such as a phase."""
    for start in range(len(words)):
        if spelling(" ".join(words[start:])).startswith(spelling(old)[:-1]):
            return [*words[:start], new]
    return [new] if spelling(" ".join(words)) == spelling(plural) else words
