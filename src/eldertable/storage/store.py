"""Writing tables to the database and reading them back, without blocking the event loop."""

import asyncio
import logging
import time
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from secrets import token_hex
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from eldertable.storage import failures, queries, reserve, signals, stored_packs, writes
from eldertable.storage.cluster import ClusterPeers
from eldertable.storage.database import cause_of
from eldertable.storage.players.revocations import Revocations
from eldertable.storage.schema import entries, site
from eldertable.tables.errors import InternalError, NoSuchTable, Unavailable, VersionConflict
from eldertable.tables.model.entries import Change, Entry, Kind, News, Past
from eldertable.tables.table import Table

T = TypeVar("T")

logger = logging.getLogger(__name__)

LARGEST_BATCH = 200
"""The news of a commit has to fit into one of PostgreSQL's notifications."""
PROBE_SECONDS = 1.0
"""How long the result of a check stands. Anyone may ask for one, and each is a write."""

Outcome = Exception | None
Pending = tuple[Change, asyncio.Future[None]]


class Store:
    """The SQL store. Changes that arrive while one commit is under way share the next."""

    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.shared = engine.name != "sqlite"
        self.server = token_hex(4)
        with engine.connect() as connection:
            self.site: str = connection.scalars(sa.select(site.c.id)).one()
            """The same for every server on this database, and after a restart."""
        self.revocations = Revocations()
        self.saved: Counter[Kind] = Counter()
        self.commits = 0
        self.failures = 0
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(3, "reader")
        self._picture_starts, self._picture_rests = asyncio.Lock(), asyncio.Lock()
        """Pictures wait in two lines, so that no crowd of them holds up a table's reads, and no
        crowd of long downloads holds up a new one."""
        self._queue: deque[Pending] = deque()
        """The event loop adds to it, and the writer takes from it."""
        self._probe: asyncio.Task[None] | None = None
        self._probed = 0.0
        if not self.shared:
            reserve.fill(engine)

    def peers(
        self, tables: Mapping[str, Table], on_loss: Callable[[], None]
    ) -> ClusterPeers | None:
        return ClusterPeers(self, tables, on_loss) if self.shared else None

    async def commit(self, change: Change) -> None:
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._queue.append((change, done))
        # If others are ahead of it, a flush is already due.
        if len(self._queue) == 1:
            loop.call_soon(self._writer.submit, self._flush)
        await done

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        """Run `query(connection, *arguments)` in a thread, inside one transaction."""
        failure = "The server cannot read its tables"
        return await self._run(self._readers, failure, self._transact, query, *arguments)

    async def write(self, work: Callable[..., T], *arguments: Any) -> T:
        """As `read`, for what changes anything but a table. It may be run twice."""

        def write(connection: sa.Connection) -> T:
            done = work(connection, *arguments)
            if self.shared:
                signals.send(connection, signals.Changed(self.server, {}))
            return done

        return await self._run(self._writer, "Not saved", self._transact, write)

    async def past(self, code: str) -> Past | None:
        return await self._read_table(queries.past, code)

    async def news(self, code: str, after: int) -> News | None:
        return await self._read_table(queries.news, code, after)

    async def version_of(self, code: str) -> int | None:
        return await self._read_table(queries.version_of, code)

    async def answer_to(self, code: str, prompt: str) -> Entry | None:
        found = await self._read_table(queries.entries_of, code, entries.c.prompt == prompt)
        return found[0] if found else None

    async def entry(self, code: str, version: int) -> Entry:
        return (await self._entries(code, entries.c.version == version))[0]

    async def game(self, code: str, game_number: int) -> list[Entry]:
        return await self._entries(code, entries.c.game_number == game_number)

    async def setups(self, code: str, version: int) -> Sequence[bytes]:
        return await self._read_table(queries.setups, code, version)

    async def earlier_pack(self, code: str, game_number: int) -> bytes | None:
        return await self._read_table(stored_packs.of_earlier_game, code, game_number)

    async def _entries(self, code: str, wanted: sa.ColumnElement[bool]) -> list[Entry]:
        if found := await self._read_table(queries.entries_of, code, wanted):
            return found
        raise NoSuchTable(f"Table {code} has been deleted.")

    async def waiting_for_bots(self, apart_from: Collection[str]) -> Sequence[str]:
        return await self.read(queries.waiting_for_bots, apart_from)

    async def running_out(self, before: float) -> Sequence[str]:
        return await self.read(queries.running_out, before)

    async def unused(self, lobbies: float, games: float | None) -> Sequence[tuple[str, int]]:
        return await self.read(queries.unused, lobbies, games)

    async def picture_size(self, name: str) -> int | None:
        async with self._picture_starts:
            return await self.read(stored_packs.picture_size, name)

    async def picture(self, name: str) -> AsyncIterator[bytes]:
        for number in count():
            async with self._picture_rests if number else self._picture_starts:
                part = await self.read(stored_packs.picture_part, name, number)
            if part:
                yield part
            if not part or len(part) < stored_packs.PART_BYTES:
                return

    async def delete(self, code: str, version: int) -> bool:
        def delete(connection: sa.Connection) -> bool:
            deleted = writes.delete(connection, code, version)
            if deleted and self.shared:
                signals.send(connection, signals.Changed(self.server, {code: version + 1}))
            return deleted

        return await self._run(self._writer, "Not deleted", self._make_room, delete)

    async def delete_unused_packs(self, before: float) -> None:
        delete = stored_packs.delete_unused
        await self._run(self._writer, "Not deleted", self._make_room, delete, before)

    async def send(self, sent: Sequence[signals.Signal]) -> None:
        failure = "The other servers cannot be reached"
        await self._run(self._readers, failure, self._transact, signals.send, *sent)

    async def check(self) -> None:
        """Raise `Unavailable` unless the database takes a write."""
        now, failure = time.monotonic(), "The server cannot save"
        if self._probe is None or (self._probe.done() and now - self._probed > PROBE_SECONDS):
            probe = self._run(self._writer, failure, self._transact, writes.probe, self.server)
            self._probe, self._probed = asyncio.create_task(probe), now
        await asyncio.shield(self._probe)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._writer, self._flush)
        self._writer.shutdown()
        self._readers.shutdown()
        if not self.shared:
            reserve.release(self.engine)

    async def _read_table(self, query: Callable[..., T], code: str, *arguments: Any) -> T:
        """Unlike an outage, damage concerns only this table, and trying again does not help."""

        def read(connection: sa.Connection) -> T:
            try:
                return query(connection, code, *arguments)
            except Exception as error:
                if failures.is_outage(error):
                    raise
                logger.exception("Table %s is damaged.", code)
                sentence = f"Table {code} cannot be opened. The server's log says why."
                raise InternalError(sentence) from error

        return await self.read(read)

    async def _run(
        self, threads: ThreadPoolExecutor, failure: str, work: Callable[..., T], *arguments: Any
    ) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, work, *arguments)
        except (SQLAlchemyError, signals.Outdated) as error:
            raise self._refusal(error, failure) from error

    # The rest runs in threads, except `_answer`.

    def _transact(self, work: Callable[..., T], *arguments: Any) -> T:
        try:
            with self.engine.begin() as connection:
                return work(connection, *arguments)
        except SQLAlchemyError as error:
            # After a restart of the database, a connection is found dead only by using it.
            if not (failures.is_disconnect(error) or self._checkpoint_if_full(error)):
                raise
        with self.engine.begin() as connection:
            return work(connection, *arguments)

    def _checkpoint_if_full(self, error: Exception) -> bool:
        if full := not self.shared and failures.is_disk_full(error):
            reserve.checkpoint(self.engine)
        return full

    def _make_room(self, delete: Callable[..., T], *arguments: Any) -> T:
        """Only a deletion may use the reserve."""
        try:
            return self._transact(delete, *arguments)
        except SQLAlchemyError as error:
            if self.shared or not failures.is_disk_full(error):
                raise
        with reserve.borrowed(self.engine):
            return self._transact(delete, *arguments)

    def _flush(self) -> None:
        pending = []
        while self._queue:
            pending.append(self._queue.popleft())
        # Every server locks rows in the same order, so none can wait for another for ever.
        pending.sort(key=lambda one: one[0].entry.code)
        for start in range(0, len(pending), LARGEST_BATCH):
            batch = pending[start : start + LARGEST_BATCH]
            outcomes = self._save([change for change, _ in batch])
            batch[0][1].get_loop().call_soon_threadsafe(self._answer, batch, outcomes)

    def _answer(self, batch: list[Pending], outcomes: list[Outcome]) -> None:
        for (change, done), error in zip(batch, outcomes, strict=True):
            if error is None:
                self.saved[change.entry.kind] += 1
            if done.cancelled():
                continue
            if error is None:
                done.set_result(None)
            else:
                done.set_exception(error)

    def _save(
        self, changes: list[Change], *, retry: bool = True, in_doubt: bool = False
    ) -> list[Outcome]:
        """Write the changes and return the outcome of each. Raising would hang their tables.

        A commit that fails may have gone through all the same. Writing it again settles that:
        either it goes in, or it collides with itself.
        """
        committing = False
        try:
            with self.engine.begin() as connection:
                writes.write(connection, changes, self.server)
                if self.shared:
                    versions = {change.entry.code: change.entry.version for change in changes}
                    signals.send(connection, signals.Changed(self.server, versions))
                committing = True
        except Exception as error:
            if failures.is_outage(error):
                in_doubt |= committing and failures.may_have_committed(error)
                if not retry:
                    return [self._unsaved(error, in_doubt)] * len(changes)
                self._checkpoint_if_full(error)
                return self._save(changes, retry=False, in_doubt=in_doubt)
            if len(changes) == 1:
                return [self._outcome(changes[0].entry, error, in_doubt)]
            # One table's failure must not refuse the others' moves.
            halves = changes[: len(changes) // 2], changes[len(changes) // 2 :]
            return [outcome for half in halves for outcome in self._save(half, in_doubt=in_doubt)]
        self.commits += 1
        return [None] * len(changes)

    def _outcome(self, entry: Entry, error: Exception, in_doubt: bool) -> Outcome:
        """Of an entry whose write was rejected: it may have collided with itself."""
        same = entries.select().filter_by(code=entry.code, version=entry.version)
        try:
            with self.engine.begin() as connection:
                stored = connection.execute(same).first()
            if stored:
                return None if stored._asdict() == writes.row_of(entry) else VersionConflict()
        except Exception as later:
            return self._unsaved(later, in_doubt)
        return self._unsaved(error, in_doubt=False)

    def _unsaved(self, error: Exception, in_doubt: bool) -> Exception:
        if not isinstance(error, SQLAlchemyError | signals.Outdated):
            return error
        failure = "That may or may not have been saved" if in_doubt else "Not saved"
        return self._refusal(error, failure)

    def _refusal(self, error: Exception, failure: str) -> Unavailable:
        self.failures += 1
        logger.error("%s: %s.", failure, cause_of(error))
        return Unavailable(f"{failure}: {failures.public_cause(error)}. Try again.")
