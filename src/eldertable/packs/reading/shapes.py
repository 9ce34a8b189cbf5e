"""What kind of value each key takes, as the models declare it."""

import re
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from eldertable.packs.model import Card, Model
from eldertable.packs.problems import Trail


class Shape(NamedTuple):
    kind: Any
    """The type of the value, or of each value in a list."""
    many: bool = False

    def is_a(self, kind: type) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, kind)


@cache
def shapes(model: type[Model]) -> dict[str, Shape]:
    """By the keys that authors write."""
    return {f.alias or name: _shape(f.annotation) for name, f in model.model_fields.items()}


def _shape(annotation: Any) -> Shape:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is tuple:
        return Shape(_shape(parts[0]).kind, many=True)
    if origin in (Annotated, Union, UnionType):
        return _shape(next(part for part in parts if part is not NoneType))
    return Shape(annotation)


@cache
def card_lists(model: type[Model]) -> dict[str, type[Card]]:
    return {key: s.kind for key, s in shapes(model).items() if s.many and s.is_a(Card)}


def model_at(model: type[Model], trail: Trail) -> type[Model] | None:
    """The model of what stands there. Within an effect or an ability it cannot be told."""
    for key in trail:
        if isinstance(key, str):
            shape = shapes(model).get(key)
            if not (shape and shape.is_a(Model) and shapes(shape.kind)):
                return None
            model = shape.kind
    return model


def key_of(written: str) -> str:
    """A file, a sheet or a column called `Elder Ones` is `elder_ones`."""
    return "_".join(re.findall(r"[^\W_]+", written.casefold()))
