"""Assembles a pack from a draft that may have faults, to show and check the rest of it.

A field with a fault is left out, and its card counts as unfinished. Such a pack is never played.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import Field, ValidationError, create_model

from eldertable.packs.building import CardPack
from eldertable.packs.editing.drafts import DraftSource, add_starter, as_text, value_at
from eldertable.packs.editing.fields import fields_of
from eldertable.packs.language.terms import Names
from eldertable.packs.model import Card, Model, as_list
from eldertable.packs.problems import Problem, Trail
from eldertable.packs.reading import pictures
from eldertable.packs.reading.messages import explain
from eldertable.packs.reading.shapes import card_lists, shapes

Fault = tuple[Trail, str]


@dataclass
class _TolerantSource(DraftSource):
    """It keeps every problem, and stops at none."""

    def note(self, problems: Iterable[Problem]) -> None:
        self.problems += problems

    def raise_problems(self) -> None:
        pass


class UnfinishedPack:
    def __init__(
        self, data: dict[str, Any], starter: CardPack[Any], only: Trail | None = None
    ) -> None:
        """With `only`, it holds one card of the pack's lists, and the names that it may use."""
        self._starter, self._only = starter, only
        self._moved_to: Trail = ()
        self.source = source = _TolerantSource(_own_copy(data))
        source.game([starter.game])
        add_starter(source, starter)
        if only is not None:
            self._cut_down_to(only)
        source.data = as_text(source.data)
        self._unfinished: set[Trail] = set()
        self._unnamed: set[Trail] = set()
        self._read_faults = 0
        self.pack = type(starter)(source, self._read)
        # A card with no name is not also told that another has none.
        linking = source.problems[self._read_faults :]
        source.problems[self._read_faults :] = [
            problem for problem in linking if self._owner(problem.place.trail) not in self._unnamed
        ]
        self._unfinished |= {self._owner(problem.place.trail) for problem in linking}

    def faults(self) -> list[Fault]:
        """Of values and names, by their trails in the draft."""
        found = [(problem.place.trail, problem.cause) for problem in self.source.problems]
        if self._only is None:
            return found
        if not self._only:
            lists = fields_of(self._starter).lists
            return [(at, cause) for at, cause in found if not lists.keys() & at[:1]]
        within = ((at, cause) for at, cause in found if at[:2] == self._moved_to)
        return [((*self._only, *trail[2:]), cause) for trail, cause in within]

    def cards(self) -> Iterator[tuple[Trail, Card, bool]]:
        """Each card, with its trail in the draft and whether it is finished."""
        for trail, card in _cards_in(self.pack.contents, ()):
            finished = trail not in self._unfinished
            if self._only is None:
                yield trail, card, finished
            elif trail[:2] == self._moved_to:
                yield (*self._only, *trail[2:]), card, finished

    def names(self, trail: Trail) -> Names:
        """The words that may be written there."""
        at = trail[:2] if self._only is None else self._moved_to
        return self.pack.names_in.get(at, self._starter.design_tools().names)

    def _cut_down_to(self, only: Trail) -> None:
        data, naming = self.source.data, self._starter.design_tools().naming_lists
        kept = value_at(data, only)
        for key, model in fields_of(self._starter).lists.items():
            cards = as_list(data.get(key)) if key in naming else []
            data[key] = [_outline(c, model) for at, c in enumerate(cards) if (key, at) != only]
        if only:
            listed = data[str(only[0])]
            self._moved_to = (only[0], len(listed))
            listed.append(kept)

    def _read(self, written: dict[str, Any]) -> Any:
        contents = self._salvage(self._starter.model, written, ())
        self._read_faults = len(self.source.problems)
        return contents

    def _salvage(self, model: type[Model], written: Any, trail: Trail) -> Model:
        language, faulty = self._starter.language, set[str | int]()
        is_read = self._only is None or not trail or trail[:2] == self._moved_to
        if written is None:
            # One problem, and not one for each field that the card would have had.
            if is_read:
                self.source.report(trail, "This is missing.")
            self._unfinished.add(trail)
        elif is_read:
            try:
                return model.model_validate(written, context=language)
            except ValidationError as error:
                faulty = {part for found in error.errors() for part in found["loc"][:1]}
                for at, cause in explain(error, model, language):
                    self._note(model, trail, at, cause)
        else:
            self._unfinished.add(trail)
            faulty = set() if _is_named(written) else {"name"}
        return self._construct(model, written if isinstance(written, dict) else {}, trail, faulty)

    def _note(self, model: type[Model], trail: Trail, at: Trail, cause: str) -> None:
        """The faults of the cards that it holds are noted when those are read."""
        if not _owner(model, at):
            self.source.report((*trail, *at), cause)
            if not (at and at[0] in card_lists(model)):
                self._unfinished.add(trail)

    def _construct(
        self, model: type[Model], written: dict[str, Any], trail: Trail, faulty: set[str | int]
    ) -> Model:
        inner = {key: shape for key, shape in shapes(model).items() if shape.is_a(Card)}
        sound = {key: written[key] for key in written.keys() - faulty - inner.keys()}
        values = dict(_optional(model).model_validate(sound, context=self._starter.language))
        for name, field in model.model_fields.items():
            key = field.alias or name
            if key not in inner:
                continue
            value, kind = written.get(key), inner[key].kind
            if inner[key].many and key in written:
                listed = enumerate(as_list(value)[: None if trail else self._most(key)])
                values[name] = tuple(self._salvage(kind, c, (*trail, key, n)) for n, c in listed)
            elif not inner[key].many and (value is not None or field.is_required()):
                values[name] = self._salvage(kind, value, (*trail, key))
        if values["name"] is None:
            values["name"] = ""
            self._unnamed.add(trail)
        return model.model_construct(**values)

    def _most(self, key: str) -> int | None:
        """A game limits the lists whose cards it pairs, so far past that they are not read."""
        takes = fields_of(self._starter).at({}, (key,))
        return 2 * takes.most if takes and takes.most else None

    def _owner(self, trail: Trail) -> Trail:
        return _owner(self._starter.model, trail)


def _own_copy(data: dict[str, Any]) -> dict[str, Any]:
    """Deep enough for the starter's cards to be added to its lists."""
    return {key: copy(value) for key, value in data.items() if key != pictures.KEY}


def _outline(card: Any, model: type[Model]) -> dict[str, Any]:
    """Its name, and those of the cards that it must hold."""
    inner = {k: s.kind for k, s in shapes(model).items() if s.is_a(Card) and not s.many}
    outlines = {key: _outline(value_at(card, (key,)), kind) for key, kind in inner.items()}
    return {"name": value_at(card, ("name",)), **outlines}


def _is_named(outline: dict[str, Any]) -> bool:
    try:
        Card(name=outline["name"])
    except ValidationError:
        return False
    return True


@cache
def _optional(model: type[Model]) -> type[Model]:
    """A model with the same fields, none of them required, and no rules about them together."""
    fields: dict[str, Any] = {}
    for name, field in model.model_fields.items():
        if field.is_required():
            nothing = () if shapes(model)[field.alias or name].many else None
            fields[name] = (field.rebuild_annotation(), Field(nothing, alias=field.alias))
        else:
            fields[name] = (field.annotation, copy(field))
    return create_model(model.__name__, __base__=Model, **fields)


def _owner(model: type[Model], trail: Trail) -> Trail:
    """The trail of the innermost card on a trail. Empty if it leads into none."""
    shape = shapes(model).get(str(trail[0])) if trail else None
    if not (shape and shape.is_a(Card)) or len(trail) < 1 + shape.many:
        return ()
    end = 1 + shape.many
    return (*trail[:end], *_owner(shape.kind, trail[end:]))


def _cards_in(part: Model, trail: Trail) -> Iterator[tuple[Trail, Card]]:
    for name, field in type(part).model_fields.items():
        key, value = field.alias or name, getattr(part, name)
        if shapes(type(part))[key].is_a(Card) and value is not None:
            listed = isinstance(value, tuple)
            for index, card in enumerate(as_list(value)):
                at = (*trail, key, index) if listed else (*trail, key)
                yield at, card
                yield from _cards_in(card, at)
