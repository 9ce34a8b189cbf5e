"""Tells open sockets that their key has been revoked."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager


class Revocations:
    def __init__(self) -> None:
        self._watchers: dict[asyncio.Event, str] = {}

    @contextmanager
    def watching(self, key_hash: str) -> Iterator[asyncio.Event]:
        """The event is set whenever the key should be looked up again."""
        doubt = asyncio.Event()
        self._watchers[doubt] = key_hash
        try:
            yield doubt
        finally:
            del self._watchers[doubt]

    def announce(self, key_hashes: Collection[str] | None) -> None:
        """None when some news may have been missed."""
        for doubt, key_hash in self._watchers.items():
            if key_hashes is None or key_hash in key_hashes:
                doubt.set()
