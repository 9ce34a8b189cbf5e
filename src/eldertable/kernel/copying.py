"""Deep copies, worked out once from a struct's annotations so that no class writes its own."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

S = TypeVar("S", bound=Struct)
Copier = Callable[[Any], Any]


def copy_of(value: S) -> S:
    """Copy lists, dicts and mutable structs. Share the rest, which must never be changed."""
    twin: S = _struct_copier(type(value))(value)
    return twin


@cache
def _struct_copier(kind: type[Struct]) -> Copier:
    copiers = [(field.name, _copier(field.type)) for field in fields(kind)]
    deep = [(name, copier) for name, copier in copiers if copier]
    shallow: Copier = kind.__copy__  # type: ignore[attr-defined]

    def copy(value: Struct) -> Any:
        twin = shallow(value)
        for name, copier in deep:
            setattr(twin, name, copier(getattr(value, name)))
        return twin

    return copy if deep else shallow


def _copier(kind: Any) -> Copier | None:
    """How to copy a value of this type, or None if it can be shared."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is list:
        item = _copier(arguments[0])
        return (lambda items: [*map(item, items)]) if item else list.copy
    if origin is dict:
        entry = _copier(arguments[1])
        return (lambda items: {k: entry(v) for k, v in items.items()}) if entry else dict.copy
    if origin in (Union, UnionType):
        copiers = [copier for copier in map(_copier, arguments) if copier]
        if not copiers:
            return None
        if len(arguments) != 2 or type(None) not in arguments:
            raise TypeError(f"A position cannot hold {kind}: only `X | None` may be mutable.")
        return lambda value: None if value is None else copiers[0](value)
    if origin is set:
        raise TypeError("A position cannot hold a set: its order differs between processes.")
    if isinstance(kind, type) and issubclass(kind, Struct) and not kind.__struct_config__.frozen:
        return _struct_copier(kind)
    return None
