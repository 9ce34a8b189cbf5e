"""A cache for what is slow to work out, and seldom wanted twice."""

from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")


class JsonCache(Generic[T]):
    """It holds each value as JSON, since every table in memory has such caches.

    As objects the values would take several times the memory, and each of the garbage collector's
    sweeps would have to visit them. What is typed `Any` in a value comes back as plain data.
    """

    def __init__(self, kind: type[T]) -> None:
        self._kind = kind
        self._known: dict[str, bytes] = {}

    def get(self, key: str, compute: Callable[[], T]) -> T:
        if key in self._known:
            return msgspec.json.decode(self._known[key], type=self._kind)
        value = compute()
        self._known[key] = msgspec.json.encode(value)
        return value
