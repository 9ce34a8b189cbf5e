"""The other servers on the same PostgreSQL: who is alive, and what happens at their tables."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from eldertable.storage import signals
from eldertable.storage.signals import (
    Changed,
    Connected,
    Farewell,
    Heartbeat,
    Pinged,
    Revoked,
    RollCall,
    Signal,
)
from eldertable.tables.errors import Refusal, Unavailable
from eldertable.tables.presence import Ping
from eldertable.tables.table import Table

if TYPE_CHECKING:
    from eldertable.storage.store import Store


class ClusterPeers:
    """Signals only speed up news. No move depends on one, since the database orders moves."""

    def __init__(
        self, store: "Store", tables: Mapping[str, Table], on_loss: Callable[[], None]
    ) -> None:
        self._store = store
        self._tables = tables
        self._on_loss = on_loss
        self._last_heard: dict[str, float] = {}
        self._connected: dict[str, dict[str, Connected]] = {}
        """For each table, who is connected through each other server."""
        self._settling_since: float | None = time.monotonic()
        """A server that has only just begun to listen cannot yet tell who is dead."""
        self._outbox: list[Signal] = []
        self._to_send = asyncio.Event()
        self._behind: dict[str, int | None] = {}
        """Tables to catch up, each with the version that it should reach if that is known."""
        self._following: dict[str, asyncio.Task[None]] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        listener = signals.Listener(
            self._store.engine, lambda signal: loop.call_soon_threadsafe(self._receive, signal)
        )
        listener.start()
        sending = asyncio.create_task(self._send_signals())
        try:
            yield
        finally:
            listener.stopping.set()
            sending.cancel()
            with suppress(Unavailable):
                await self._store.send([Farewell(self._store.server)])
            await asyncio.to_thread(listener.join, signals.SILENCE_SECONDS)
            for task in self._following.values():
                task.cancel()

    def alive(self) -> list[str]:
        return list(self._last_heard)

    @property
    def settled(self) -> bool:
        return self._settling_since is None

    def is_gone(self, server: str) -> bool:
        return self.settled and server not in self._last_heard

    def connected_to(self, code: str) -> frozenset[int | None]:
        return frozenset().union(*(one.people for one in self._connected.get(code, {}).values()))

    def introduce(self, table: Table) -> None:
        others = self._connected.get(table.code, {}).values()
        looking = frozenset(person for one in others for person in one.looking)
        television = any(one.television for one in others)
        table.presence.meet(self.connected_to(table.code), looking, television)

    def tell_company(self, table: Table) -> None:
        people = frozenset(table.presence.watchers.values())
        looking, television = table.presence.looking_here, bool(table.presence.televisions)
        self._send(Connected(self._store.server, table.code, people, looking, television))

    def tell_ping(self, table: Table, ping: Ping) -> None:
        self._send(Pinged(self._store.server, table.code, ping.name, ping.thing))

    def follow(self, code: str, version: int | None = None) -> None:
        """Have a table in memory catch up soon."""
        if code in self._tables:
            self._behind[code] = version if self._behind.get(code, 0) is not None else None
            if code not in self._following:
                self._following[code] = asyncio.create_task(self._follow(code))

    async def _follow(self, code: str) -> None:
        try:
            while code in self._behind:
                version, table = self._behind.pop(code), self._tables.get(code)
                try:
                    if table:
                        await table.catch_up(version)
                except Unavailable:
                    self._behind[code] = None
                    await asyncio.sleep(signals.HEARTBEAT_SECONDS)
        except Refusal:
            pass  # It is in the log, and whoever next uses the table is told.
        finally:
            del self._following[code]

    def _send(self, signal: Signal) -> None:
        self._outbox.append(signal)
        self._to_send.set()

    async def _send_signals(self) -> None:
        lost = False
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(signals.HEARTBEAT_SECONDS):
                    await self._to_send.wait()
            if lost:
                self._answer_roll_call()
            self._to_send.clear()
            sent, self._outbox = self._outbox or [Heartbeat(self._store.server)], []
            try:
                await self._store.send(sent)
                lost = False
            except Unavailable:
                lost = True
                await asyncio.sleep(signals.HEARTBEAT_SECONDS)
            self._drop_silent_servers()

    def _drop_silent_servers(self) -> None:
        long_ago = time.monotonic() - signals.SILENCE_SECONDS
        for server in [server for server, heard in self._last_heard.items() if heard < long_ago]:
            self._drop_server(server)
        if self._settling_since is not None and self._settling_since < long_ago:
            self._settling_since = None
            self._on_loss()

    def _drop_server(self, server: str) -> None:
        self._last_heard.pop(server, None)
        self._forget_connected(server)
        self._on_loss()

    def _forget_connected(self, server: str) -> None:
        for code in [code for code, servers in self._connected.items() if server in servers]:
            self._update_connected(Connected(server, code, frozenset()))

    def _answer_roll_call(self) -> None:
        self._send(Heartbeat(self._store.server, afresh=True))
        for table in self._tables.values():
            if table.presence.watchers:
                self.tell_company(table)

    def _receive(self, signal: Signal | None) -> None:
        if signal is None:
            self._settling_since = time.monotonic()
            self._send(RollCall(self._store.server))
            self._answer_roll_call()  # In case one was missed.
            self._store.revocations.announce(None)
            for code in self._tables:
                self.follow(code)
            return
        if isinstance(signal, Changed):
            # Our own too: a commit that seemed to fail may have gone through.
            for code, version in signal.versions.items():
                self.follow(code, version)
        if signal.server == self._store.server:
            return
        if isinstance(signal, Farewell):
            self._drop_server(signal.server)
            return
        if signal.server not in self._last_heard:
            self._send(RollCall(self._store.server))
        self._last_heard[signal.server] = time.monotonic()
        match signal:
            case RollCall():
                self._answer_roll_call()
            case Heartbeat(afresh=True):
                self._forget_connected(signal.server)
            case Revoked():
                self._store.revocations.announce([signal.key_hash])
            case Connected():
                self._update_connected(signal)
            case Pinged() if table := self._tables.get(signal.code):
                table.presence.show_ping(Ping(signal.name, signal.thing))

    def _update_connected(self, connected: Connected) -> None:
        servers = self._connected.setdefault(connected.code, {})
        servers[connected.server] = connected
        if not connected.people:
            del servers[connected.server]
        if not servers:
            del self._connected[connected.code]
        if table := self._tables.get(connected.code):
            self.introduce(table)
