"""Adds cards of other packs to a box. The result is one pack, which needs none of the others."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from eldertable.packs.building import CardPack, with_trails
from eldertable.packs.editing.copying import rename
from eldertable.packs.editing.drafts import DraftSource, value_at
from eldertable.packs.editing.fields import PHRASES, fields_of
from eldertable.packs.editing.suggestions import mentions
from eldertable.packs.model import Card, Model, as_list, slug
from eldertable.packs.problems import BrokenPack, Trail
from eldertable.packs.reading.pictures import KEY
from eldertable.packs.reading.shapes import card_lists
from eldertable.packs.tools.descriptions import Value

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


class Pick(NamedTuple):
    pack: CardPack[Any]
    option: str
    id: str


class Mixed(NamedTuple):
    pack: CardPack[Any]
    ids: list[str]
    """Of each pick, in the new pack."""
    lengths: dict[str, int]
    """Of the box's own lists."""


def offered_cards(pack: CardPack[Any]) -> Iterator[tuple[str, Card, Trail]]:
    """The cards that a lobby chooses among, each with the option that does."""
    for key, chosen_by in pack.offered_lists.items():
        for card, trail in with_trails(getattr(pack.contents, key), key):
            yield chosen_by.option, card, trail


def tidied(pack: CardPack[Any], starter: CardPack[Any]) -> dict[str, Any]:
    """Its cards, written so that two which mean the same are equal."""
    fields = fields_of(starter)
    cards = {key: value for key, value in pack.source.data.items() if key != KEY}
    data: dict[str, Any] = fields.tidy(cards, fields.top)
    return data


def pictures_in(data: Any) -> list[str]:
    """What each `picture` holds, in a pack that may have any shape."""
    found, waiting = set(), [data]
    for part in waiting:
        if isinstance(part, dict):
            if isinstance(name := part.get("picture"), str) and name:
                found.add(name)
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part
    return sorted(found)


def mix(
    box: CardPack[Any], lengths: Mapping[str, int], picks: Sequence[Pick], starter: CardPack[Any]
) -> Mixed:
    """`lengths` cuts off what was added to the box before. Raises `BrokenPack`.

    A card keeps its name unless that does harm, which only the game's own checks can tell.
    """
    base = tidied(box, starter)
    model: type[Model] = starter.model
    lists = {key: base.get(key, [])[: lengths.get(key)] for key in card_lists(model)}
    base |= {key: cards for key, cards in lists.items() if key in base}
    donors = {pack: _Donor(pack, starter) for pack in dict.fromkeys(pick.pack for pick in picks)}
    sources = [donors[pick.pack].give(pick) for pick in picks]
    pictures = {id: url for pack in (box, *donors) for id, url in pack.pictures.items()}
    for _ in _NUMERALS:
        data = base | {key: list(cards) for key, cards in lists.items() if key in base}
        for donor in donors.values():
            donor.add_to(data)
        if used := {id: pictures[id] for id in pictures_in(data) if id in pictures}:
            data[KEY] = used
        try:
            pack = type(starter).checked(DraftSource(data))
        except BrokenPack as broken:
            failure = broken
            if not _rename_clashes(broken, data, base, list(donors.values()), starter):
                break
        else:
            places = (donors[p.pack].landed[at] for p, at in zip(picks, sources, strict=True))
            ids = [getattr(pack.contents, key)[index].id for key, index in places]
            return Mixed(pack, ids, {key: len(cards) for key, cards in lists.items()})
    raise failure


class _Donor:
    """A pack that gives some of its cards."""

    def __init__(self, pack: CardPack[Any], starter: CardPack[Any]) -> None:
        self._pack, self._starter, self._fields = pack, starter, fields_of(starter)
        self._data = tidied(pack, starter)
        self._given: list[Trail] = []
        self._added: list[Trail] = []
        self.landed: dict[Trail, tuple[str, int]] = {}

    def give(self, pick: Pick) -> Trail:
        """The card comes with those that it names, such as an investigator's skills."""
        offered = {(option, card.id): at for option, card, at in offered_cards(self._pack)}
        if (pick.option, pick.id) not in offered:
            raise ValueError(f"{self._pack.contents.name} no longer has that card.")
        waiting = [offered[pick.option, pick.id]]
        for trail in waiting:
            if trail not in self._given:
                self._given.append(trail)
                waiting += self._named_by(trail)
        return waiting[0]

    def _named_by(self, trail: Trail) -> list[Trail]:
        names, found = self._pack.names_in[trail], []

        def note(text: str, value: Value, _: Trail) -> str:
            for term, _start, _end in mentions(
                text.split() if value.kind in PHRASES else [], names
            ):
                if at := self._pack.defined_at.get(term):
                    found.append(at[:2])
            return text

        self._fields.tidy(value_at(self._data, trail), self._fields.at(self._data, trail), note)
        return found

    def add_to(self, data: dict[str, Any]) -> None:
        """A card that is there already, word for word, is not added again."""
        self._added = []
        for trail in self._given:
            key, card = str(trail[0]), value_at(self._data, trail)
            cards = data.setdefault(key, [])
            if card not in cards:
                cards.append(card)
                self._added.append(trail)
            self.landed[trail] = key, cards.index(card)

    def names(self) -> list[tuple[str, Trail]]:
        """Of the cards that it added, and of all those within them."""
        return [found for at in self._added for found in _names(value_at(self._data, at), at)]

    def rename(self, trail: Trail, taken: set[str]) -> None:
        card = value_at(self._data, trail)
        old = card["name"]
        numbered = (f"{old[:55]} {numeral}" for numeral in _NUMERALS)
        card["name"] = next((name for name in numbered if slug(name) not in taken), old)
        self._data = rename(self._data, trail, old, self._starter).data


def _rename_clashes(
    broken: BrokenPack,
    data: dict[str, Any],
    base: dict[str, Any],
    donors: Sequence[_Donor],
    starter: CardPack[Any],
) -> bool:
    """Where a faulty card shares its name across packs, the later pack gives way."""
    at_fault = (fields_of(starter).card_at(data, one.place.trail) for one in broken.problems)
    faulty = {slug(value_at(data, trail).get("name", "")) for trail in at_fault if trail}
    taken = {name for name, _ in _names(data, ())}
    earlier, renamed = {name for name, trail in _names(base, ()) if trail}, False
    for donor in donors:
        own = donor.names()
        for name, trail in own:
            if name in faulty and name in earlier:
                donor.rename(trail, taken)
                renamed = True
        earlier |= {name for name, _ in own}
    return renamed


def _names(value: Any, trail: Trail) -> Iterator[tuple[str, Trail]]:
    if isinstance(value, dict) and isinstance(value.get("name"), str):
        yield slug(value["name"]), trail
    for key, part in value.items() if isinstance(value, dict) else enumerate(as_list(value)):
        if isinstance(part, dict | list):
            yield from _names(part, (*trail, key))
