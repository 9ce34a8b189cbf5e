"""Finds what each value of a draft is for, by the description of its game's models."""

from collections.abc import Callable
from functools import cache
from typing import Any

from eldertable.packs.building import CardPack
from eldertable.packs.editing.drafts import value_at
from eldertable.packs.model import Model, as_list
from eldertable.packs.problems import Trail
from eldertable.packs.reading.shapes import card_lists
from eldertable.packs.tools.descriptions import Description, Form, Value

PHRASES = ("selector", "amount", "condition", "name")
QUANTITY = Value("selector", "something to count", {}, sorts=("quantity",))
"""A condition's `count`, which may also be one of the game's numbers."""
_CONDITION = Value("condition", "", {})
_CONDITIONS = Value("list", "", {}, _CONDITION, loose=True)
_IN_A_CONDITION = {
    "count": QUANTITY,
    **dict.fromkeys(("at_least", "at_most", "exactly"), Value("amount", "", {})),
    **dict.fromkeys(("all", "any", "not"), _CONDITIONS),
}

Rewrite = Callable[[str, Value, Trail], str]


class Fields:
    def __init__(self, starter: CardPack[Any]) -> None:
        self.description = described = Description(starter)
        self.forms = {form.model: form for form in described.cards}
        model: type[Model] = starter.model
        self.top = Value("group", "", {}, model=model)
        self.lists = card_lists(model)
        every = (*described.cards, *described.effects, *described.abilities)
        self.keys = frozenset(key.word for form in every for key in form.keys)
        self._steps = {
            "effect": {form.title: form for form in described.effects},
            "ability": {form.title: form for form in described.abilities},
        }

    def at(self, data: Any, trail: Trail) -> Value | None:
        """None if nothing belongs there."""
        value: Value | None = self.top
        for end, part in enumerate(trail):
            value = value and self._inner(value, value_at(data, trail[:end]), part)
        return value

    def card_at(self, data: Any, trail: Trail) -> Trail:
        """The trail of the innermost card on a trail. Empty if there is none."""
        for end in range(len(trail), 0, -1):
            if (value := self.at(data, trail[:end])) and value.kind == "card":
                return trail[:end]
        return ()

    def tidy(
        self, written: Any, value: Value | None, rewrite: Rewrite | None = None, trail: Trail = ()
    ) -> Any:
        """A copy that means the same, with each list a list and each step a mapping."""
        if value is None:
            return written
        if value.kind == "art" and isinstance(written, str):
            written = [word.strip() for word in written.split(",") if word.strip()]
        if value.loose:
            written = as_list(written)
        if value.kind in self._steps and isinstance(written, str):
            written = {written: "yes"}

        def inner(part: str | int) -> Any:
            kind = self._inner(value, written, part)
            return self.tidy(written[part], kind, rewrite, (*trail, part))

        match written:
            case dict():
                return {key: inner(key) for key in written}
            case list():
                return [inner(index) for index in range(len(written))]
            case str():
                return rewrite(written, value, trail) if rewrite else written.strip()
        return written

    def shorten(self, written: Any, value: Value | None) -> Any:
        """The same as people write it: one value alone for its list, and a keyword as one word."""
        if value is None or not isinstance(written, dict | list):
            return written
        if isinstance(written, list):
            items = [self.shorten(item, self._inner(value, written, 0)) for item in written]
            alone = value.loose and not value.cards and len(items) == 1
            return items[0] if alone and isinstance(items[0], str | dict) else items
        form = self._step(value, written)
        if form and form.keys[0].value.alone and written == {form.title: "yes"}:
            return form.title
        return {k: self.shorten(v, self._inner(value, written, k)) for k, v in written.items()}

    def _inner(self, value: Value, written: Any, part: str | int) -> Value | None:
        if value.kind == "condition":
            return _IN_A_CONDITION.get(part) if isinstance(part, str) else _CONDITION
        if isinstance(part, int):
            return value.item
        form = self.forms[value.model] if value.model else self._step(value, written)
        return next((key.value for key in form.keys if key.word == part), None) if form else None

    def _step(self, value: Value, written: Any) -> Form | None:
        """As in the loader, the form that knows the most keys wins."""
        forms = self._steps.get(value.kind, {})
        fitting = (
            [forms[key] for key in written if key in forms] if isinstance(written, dict) else []
        )
        return max(fitting, key=lambda f: sum(key.word in written for key in f.keys), default=None)


fields_of = cache(Fields)
