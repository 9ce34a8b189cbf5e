"""What tables need of a store, and of the other servers that share it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Protocol

from eldertable.tables.model.entries import Change, Entry, News, Past
from eldertable.tables.presence import Ping

if TYPE_CHECKING:
    from eldertable.tables.table import Table


class Peers(Protocol):
    """The other servers. They pass on presence, and have tables catch up when they change."""

    def running(self) -> AbstractAsyncContextManager[None]: ...

    def alive(self) -> list[str]: ...

    def is_gone(self, server: str) -> bool: ...

    def connected_to(self, code: str) -> frozenset[int | None]:
        """Who is connected to the table through other servers."""

    def introduce(self, table: "Table") -> None:
        """Tell the table's presence who is there through other servers."""

    def tell_company(self, table: "Table") -> None:
        """Announce who is connected to the table through this server."""

    def tell_ping(self, table: "Table", ping: Ping) -> None: ...

    def follow(self, code: str) -> None:
        """Have a table in memory catch up soon."""


class Store(Protocol):
    """Any coroutine may raise `Unavailable`."""

    server: str
    """This server's id."""
    shared: bool
    """Whether other servers may be using the same store."""

    def peers(self, tables: Mapping[str, "Table"], on_loss: Callable[[], None]) -> Peers | None:
        """None unless the store is shared. `on_loss` is called when a server may have gone."""

    async def commit(self, change: Change) -> None:
        """Return once it is durable. Raise `VersionConflict` if its version is taken."""

    async def past(self, code: str) -> Past | None: ...

    async def news(self, code: str, after: int) -> News | None: ...

    async def version_of(self, code: str) -> int | None: ...

    async def answer_to(self, code: str, prompt: str) -> Entry | None: ...

    async def entry(self, code: str, version: int) -> Entry: ...

    async def game(self, code: str, game_number: int) -> list[Entry]: ...

    async def setups(self, code: str, version: int) -> Sequence[bytes]:
        """The last whole setup at or before that version, and the edits up to it."""

    async def earlier_pack(self, code: str, game_number: int) -> bytes | None:
        """The pack that a game was played with, if the table has chosen another since."""

    async def waiting_for_bots(self, apart_from: Collection[str]) -> Sequence[str]:
        """The tables at which a bot is to move, except those that these servers changed last."""

    async def running_out(self, before: float) -> Sequence[str]:
        """The tables at which a long clock runs out before that time."""

    async def unused(self, lobbies: float, games: float | None) -> Sequence[tuple[str, int]]:
        """The code and version of each table that has not changed since the time for its kind."""

    async def delete(self, code: str, version: int) -> bool:
        """Delete a table, unless it has changed since that version."""

    async def delete_unused_packs(self, before: float) -> None: ...

    async def close(self) -> None: ...
