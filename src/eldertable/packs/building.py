"""From written data to a pack that can be played: check it, then link its names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar
from weakref import WeakValueDictionary

import msgspec
from pydantic import ValidationError

from eldertable.kernel.content import Pack, PackFormat
from eldertable.kernel.errors import quoted
from eldertable.kernel.game import Game
from eldertable.packs.language.abilities import Ability, Trigger
from eldertable.packs.language.dialect import Language
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.terms import Names, Noun, Phrase, Stat
from eldertable.packs.limits import Allowance, PackLimits, count_values
from eldertable.packs.mixing.mixes import ChosenBy
from eldertable.packs.model import Card, Many, Model, Name, Text, as_list, spelling
from eldertable.packs.problems import Diagnostics, Place, Trail, limit_suggestions
from eldertable.packs.reading import pictures, read_source
from eldertable.packs.reading.add_ons import combine
from eldertable.packs.reading.messages import explain
from eldertable.packs.reading.shapes import shapes
from eldertable.packs.reading.source import Source

if TYPE_CHECKING:
    from eldertable.packs.tools.design_tools import DesignTools

_WHOLE = Place("The pack")
_in_use: WeakValueDictionary[tuple[str, bytes], Pack] = WeakValueDictionary()
"""Games that were saved with the same pack share it, however many packs there are."""


class Contents(Model):
    """The top of a pack. Each game adds its lists of cards."""

    format: int
    game: str
    name: Name
    about: Text = ""
    with_starter: Many[str] = ()
    """The lists that also get the starter box's cards, or `all`."""


C = TypeVar("C", bound=Contents)
K = TypeVar("K", bound=Card)


class CardPack(Pack, Generic[C]):
    """A game subclasses this to name its cards and to check what only it can."""

    game_id: ClassVar[str]
    language: ClassVar[Language]
    model: type[C]
    list_dependencies: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The lists whose names the starter box's cards of each list use."""
    offered_lists: ClassVar[Mapping[str, ChosenBy]] = {}
    """The lists whose cards a lobby can take from one pack into another."""

    def __init__(self, source: Source, read: Callable[[dict[str, Any]], C] | None = None) -> None:
        """`read` stands in for validation, for the editor's look at a pack that is unfinished."""
        source.game([self.game_id])
        super().__init__(self.game_id, msgspec.json.encode(source.data))
        self.cards: dict[str, Card] = {}
        self.effects: dict[str, Effect] = {}
        self.abilities: dict[str, Ability] = {}
        self.names_in: dict[Trail, Names] = {}
        """The words that each card of the pack's own lists may use, as may those that it holds."""
        self.defined_at: dict[Noun | Stat, Trail] = {}
        """The card that gives each of the pack's own names."""
        self.source = source
        self._numbers: dict[str, int] = {}
        self._spellings: set[tuple[str, str]] = set()
        self.twins: set[str] = set()
        """The keys of the cards that have the name of an earlier one."""
        self.pictures = pictures.kept_in(source.data)
        """Data URLs, by what a card's `picture` holds once it has been read."""
        written = {key: value for key, value in source.data.items() if key != pictures.KEY}
        room = Allowance(PackLimits.from_environment().cards)
        _count_cards(source, written, self.model, (), room)
        with limit_suggestions():
            self.contents = (read or self._validate)(written)
        self.assemble()
        source.raise_problems()

    def _validate(self, written: dict[str, Any]) -> C:
        try:
            contents = self.model.model_validate(written, context=self.language)
        except ValidationError as error:
            for trail, cause in explain(error, self.model, self.language):
                self.report(trail, cause)
        self.source.raise_problems()
        return contents

    @cached_property
    def picture_names(self) -> dict[str, str]:
        """The file name of each of `pictures`."""
        return {id: pictures.file_name(url) for id, url in self.pictures.items()}

    def assemble(self) -> None:
        """Give every card its key, and link it with the names that it may use."""
        raise NotImplementedError

    def find_errors(self) -> Diagnostics:
        """What makes the pack unplayable. A stored pack skips these, so that it always opens."""
        raise NotImplementedError

    def design_tools(self) -> "DesignTools":
        """The template, lint and trials. No game needs them, so they are imported late."""
        raise NotImplementedError

    @classmethod
    def of(cls, game: Game) -> Self:
        assert isinstance(game.pack, cls)
        return game.pack

    @classmethod
    def checked(cls, source: Source) -> Self:
        pack = cls(source)
        for trail, cause in pack.find_errors():
            pack.report(trail, cause)
        source.raise_problems()
        return pack

    @classmethod
    def pack_format(cls, starter: Path) -> PackFormat:
        def read(path: Path) -> Pack:
            source = read_source(path, cls.model)
            source.game([cls.game_id])
            combine(source, cls.model, cls.list_dependencies, lambda: box().source)
            source.raise_problems()
            return cls.checked(source)

        box = cache(lambda: cls.checked(read_source(starter, cls.model)))
        return PackFormat(starter=box, read=read, restore=cls.restore)

    @classmethod
    def restore(cls, json: bytes) -> Pack:
        key = (cls.game_id, sha256(json).digest())
        pack = _in_use.get(key) or _restore(cls, json)  # type: ignore[arg-type]
        return _in_use.setdefault(key, pack)

    def __reduce__(self) -> tuple[Any, tuple[bytes]]:
        return self.restore, (self.json,)

    # What `assemble` calls.

    def report(self, trail: Trail, cause: str) -> None:
        self.source.report(trail, cause)

    def add_card(self, card: Card, key: str, trail: Trail, *, twins: bool = False) -> None:
        """Give a card its key. Only with `twins` may it share its name, and then it is numbered."""
        plain, id, name = key, card.id, spelling(card.name)
        is_twin = (plain, name) in self._spellings
        self._spellings.add((plain, name))
        while key in self.cards:
            if is_twin and not twins:
                self.report((*trail, "name"), f"The name {quoted(card.name)} is used twice.")
                break
            number = self._numbers[plain] = self._numbers.get(plain, 1) + 1
            key = f"{plain}-{number}"
            if not twins:  # Names such as Kör and Kór have one slug.
                key, id = f"{plain}-v{number}", f"{card.id}-v{number}"
        card.note(key=key, id=id)
        if is_twin:
            self.twins.add(key)
        self.cards[key] = card

    def add_cards(
        self, prefix: str, cards: Iterable[tuple[K, Trail]], *, twins: bool = False
    ) -> list[K]:
        """Add each card as `prefix/id`."""
        added = []
        for card, trail in cards:
            self.add_card(card, f"{prefix}/{card.id}", trail, twins=twins)
            added.append(card)
        return added

    def add_names(self, names: Names, terms: Iterable[tuple[str, Noun | Stat, Trail]]) -> Names:
        """Add a box's own names, each of which must mean one thing."""
        added: dict[str, Noun | Stat] = {}
        for word, term, trail in terms:
            if word in added or (word in names.terms and word not in names.spare):
                self.report(trail, f"{quoted(term.name)} already means something else here.")
            if word and term.name:  # In the editor, a card may have no name yet.
                added[word], self.defined_at[term] = term, trail
        return names.adding(added)

    def link(self, part: Any, trail: Trail, names: Names, changeable: bool = False) -> None:
        """Look up every phrase in a part of the pack, and note where each effect stands."""
        if isinstance(part, Phrase):
            try:
                part.link(names)
            except ValueError as error:
                self.report(trail, str(error))
        elif isinstance(part, tuple):
            for index, item in enumerate(part):
                self.link(item, (*trail, index), names, changeable)
        elif isinstance(part, Model):
            self._register(part, trail, changeable)
            if len(trail) == 2:
                self.names_in[trail] = names
            changeable = part.window.changeable if isinstance(part, Trigger) else changeable
            for name, field in type(part).model_fields.items():
                self.link(getattr(part, name), (*trail, field.alias or name), names, changeable)

    def _register(self, part: Model, trail: Trail, changeable: bool) -> None:
        if not isinstance(part, Effect | Ability):
            return
        part.note(address=".".join(map(str, trail)))
        if isinstance(part, Ability):
            self.abilities[part.address] = part
            return
        self.effects[part.address] = part
        if part.changes_event and not changeable:
            self.report(trail, "This works only in a `when` about something that would happen.")


def _count_cards(
    source: Source, value: Any, model: type[Model], at: Trail, room: Allowance
) -> None:
    """Apply the limit on cards before validation, which takes much longer."""
    for key, shape in shapes(model).items() if isinstance(value, dict) else ():
        if key in value and shape.is_a(Card):
            for card, trail in with_trails(as_list(value[key]), *at, key):
                room.spend(1, source.problem(trail, "").place if room.left < 1 else _WHOLE)
                _count_cards(source, card, shape.kind, trail, room)


@lru_cache(maxsize=8)
def _restore(kind: Callable[[Source], Pack], json: bytes) -> Pack:
    # It may have come in anyone's record or save, so it is held to the limits again.
    limits = PackLimits.from_environment()
    if json.count(b"{") + json.count(b"[") > 2 * limits.values.most:
        raise limits.values.exceeded(_WHOLE)
    try:
        data = msgspec.json.decode(json, type=dict[str, Any])
    except RecursionError:
        raise limits.depth.exceeded(_WHOLE) from None
    # Its files' own depth is counted from their tops, and the starter box may have added to it.
    count_values(data, Allowance(limits.values, 2), limits.depth, -8, _WHOLE)
    return kind(Source(data))


def with_trails(cards: Sequence[K], *trail: str | int) -> Iterator[tuple[K, Trail]]:
    """Each card of a list, with its trail."""
    return ((card, (*trail, index)) for index, card in enumerate(cards))


def by_id(cards: Iterable[K]) -> dict[str, K]:
    return {card.id: card for card in cards}


def trail_of(address: str) -> Trail:
    return tuple(int(part) if part.isdecimal() else part for part in address.split("."))
