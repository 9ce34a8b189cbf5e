"""From written data to a pack that can be played: check it, then link its names."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec
from pydantic import ValidationError

from eldertable.kernel.content import Pack, PackFormat
from eldertable.kernel.errors import quoted
from eldertable.packs.abilities import Ability, Trigger
from eldertable.packs.combining import combine
from eldertable.packs.effects import Effect
from eldertable.packs.explaining import explained
from eldertable.packs.language import Language
from eldertable.packs.model import Card, Many, Model, Name, Text
from eldertable.packs.problems import MOST_SHOWN, BrokenPack, Problem, Trail
from eldertable.packs.reading import Source, read_source
from eldertable.packs.terms import Names, Noun, Phrase, Stat

MAX_CARDS = 5_000


class Contents(Model):
    """The top of a pack. Each game adds its lists of cards."""

    format: int
    game: str
    name: Name
    about: Text = ""
    with_starter: Many[str] = ()
    """The lists that also get the starter box's cards, or `all`."""


C = TypeVar("C", bound=Contents)


class CardPack(Pack, Generic[C]):
    """A game subclasses this to name its cards and to check what only it can."""

    game_id: ClassVar[str]
    language: ClassVar[Language]
    model: type[C]
    leans_on: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The lists whose names the starter box's cards of each list use."""

    def __init__(self, source: Source) -> None:
        source.game([self.game_id])
        super().__init__(self.game_id, msgspec.json.encode(source.data))
        self.cards: dict[str, Card] = {}
        self.effects: dict[str, Effect] = {}
        self.abilities: dict[str, Ability] = {}
        self.source = source
        self._problems: list[Problem] = list(source.problems)
        self._twins: dict[str, int] = {}
        try:
            self.contents = self.model.model_validate(source.data, context=self.language)
        except ValidationError as error:
            for trail, cause in explained(error, self.language):
                self.object_to(trail, cause)
            raise BrokenPack(self._problems) from None
        self.assemble()
        self._raise_problems()

    def assemble(self) -> None:
        """Give every card its key, and link it with the names that it may use."""
        raise NotImplementedError

    def inspect(self) -> None:
        """Object to what would spoil a game. A stored pack is spared, so it always opens."""

    @classmethod
    def checked(cls, source: Source) -> Self:
        pack = cls(source)
        pack.inspect()
        pack._raise_problems()
        return pack

    @classmethod
    def pack_format(cls, starter: Path) -> PackFormat:
        def read(path: Path) -> Pack:
            source = read_source(path)
            source.game([cls.game_id])
            combine(source, cls.model, cls.leans_on, lambda: box().source)
            return cls.checked(source)

        box = cache(lambda: cls.checked(read_source(starter)))
        return PackFormat(starter=box, read=read, restore=cls.restore)

    @classmethod
    def restore(cls, json: bytes) -> Pack:
        return _restored(cls, json)  # type: ignore[arg-type]

    def __reduce__(self) -> tuple[Any, tuple[bytes]]:
        return self.restore, (self.json,)

    # What `assemble` and `inspect` call.

    def object_to(self, trail: Trail, cause: str) -> None:
        problem = self.source.problem(trail, cause)
        if problem not in self._problems:
            self._problems.append(problem)
        if len(self._problems) > MOST_SHOWN:
            self._raise_problems()

    def enrol(self, card: Card, key: str, trail: Trail, *, twins: bool = False) -> None:
        """Give a card its key. Only with `twins` may it share its name, and then it is numbered."""
        if len(self.cards) == MAX_CARDS:
            self.object_to(trail, f"A pack holds at most {MAX_CARDS:,} cards.")
            self._raise_problems()
        plain = key
        while key in self.cards:
            if not twins:
                self.object_to((*trail, "name"), f"The name {quoted(card.name)} is used twice.")
                break
            self._twins[plain] = self._twins.get(plain, 1) + 1
            key = f"{plain}-{self._twins[plain]}"
        card.note(key=key)
        self.cards[key] = card

    def naming(self, names: Names, terms: Iterable[tuple[str, Noun | Stat, Trail]]) -> Names:
        """Add a box's own names, each of which must mean one thing."""
        added: dict[str, Noun | Stat] = {}
        for word, term, trail in terms:
            if word in added or word in names.terms:
                self.object_to(trail, f"{quoted(term.name)} already means something else here.")
            added[word] = term
        return names.adding(added)

    def link(self, part: Any, trail: Trail, names: Names, changeable: bool = False) -> None:
        """Look up every phrase in a part of the pack, and note where each effect stands."""
        if isinstance(part, Phrase):
            try:
                part.link(names)
            except ValueError as error:
                self.object_to(trail, str(error))
        elif isinstance(part, tuple):
            for index, item in enumerate(part):
                self.link(item, (*trail, index), names, changeable)
        elif isinstance(part, Model):
            self._register(part, trail, changeable)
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
            self.object_to(trail, "This works only in a `when` about something that would happen.")

    def _raise_problems(self) -> None:
        if self._problems:
            raise BrokenPack(self._problems)


@lru_cache(maxsize=8)
def _restored(kind: Callable[[Source], Pack], json: bytes) -> Pack:
    return kind(Source(msgspec.json.decode(json, type=dict[str, Any])))


def each(cards: Sequence[Any], *trail: str | int) -> Iterator[tuple[Any, Trail]]:
    """Each card of a list, with its trail."""
    return ((card, (*trail, index)) for index, card in enumerate(cards))


def trail_of(address: str) -> Trail:
    return tuple(int(part) if part.isdecimal() else part for part in address.split("."))
