"""Writing tables to the database, and reading them back."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy.exc import SQLAlchemyError

from eldertable.kernel.game import Game
from eldertable.tables.database import cause_of
from eldertable.tables.refusals import Unavailable
from eldertable.tables.schema import Entry, entries, packs, tables
from eldertable.tables.sights import Status

T = TypeVar("T")

logger = logging.getLogger(__name__)

_UPDATE_TABLE = tables.update().where(tables.c.code == sa.bindparam("table"))


class Change(Struct):
    """An entry, and how it leaves its table. Version 1 makes the table."""

    entry: Entry
    game: Game
    status: Status
    bot_to_move: bool


class Past(Struct):
    """The latest setup and snapshot, and the entries of the log: the game's and the chat's."""

    version: int
    pack: bytes | None
    setup: bytes
    snapshot: bytes | None
    log: Sequence[Entry]


class Store:
    """Changes that arrive while one commit is under way share the next."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[tuple[Change, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def commit(self, change: Change) -> None:
        """Returns once the change is on disk. If it raises, none of it is."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append((change, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def past(self, code: str) -> Past | None:
        return await self._read(lambda connection: _past(connection, code))

    async def answer_to(self, code: str, prompt: str) -> Entry | None:
        return next(iter(await self._entries(code, entries.c.prompt == prompt)), None)

    async def entry(self, code: str, version: int) -> Entry:
        [entry] = await self._entries(code, entries.c.version == version)
        return entry

    async def game(self, code: str, game_number: int) -> list[Entry]:
        return await self._entries(code, entries.c.game_number == game_number)

    async def _entries(self, code: str, wanted: sa.ColumnElement[bool]) -> list[Entry]:
        query = entries.select().where(entries.c.code == code, wanted).order_by(entries.c.version)
        rows = await self._read(lambda connection: connection.execute(query).all())
        return [Entry(**row._asdict()) for row in rows]

    async def waiting_for_bots(self) -> Sequence[str]:
        query = sa.select(tables.c.code).where(tables.c.bot_to_move)
        return await self._read(lambda connection: connection.scalars(query).all())

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._thread.shutdown()

    async def _read(self, work: Callable[[sa.Connection], T]) -> T:
        return await self._transact(work, "The server cannot read its database")

    async def _transact(self, work: Callable[[sa.Connection], T], failure: str) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except SQLAlchemyError as error:
            logger.error("%s: %s.", failure, cause_of(error))
            raise Unavailable(f"{failure}: {cause_of(error)}. Try again.") from error

    async def _flush(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await self._settle(batch)

    async def _settle(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        changes = [change for change, _ in batch]
        try:
            await self._transact(lambda connection: _write(connection, changes), "Not saved")
        except Exception as error:
            if len(batch) > 1:
                # One table's trouble must not refuse the others' moves.
                for waiting in batch:
                    await self._settle([waiting])
            elif not batch[0][1].cancelled():
                batch[0][1].set_exception(error)
        else:
            for _, done in batch:
                if not done.cancelled():
                    done.set_result(None)


def _write(connection: sa.Connection, changes: list[Change]) -> None:
    updates = []
    for change in changes:
        entry, game = change.entry, change.game
        row = {"version": entry.version, "status": change.status, "bot_to_move": change.bot_to_move}
        if entry.version == 1:
            made = {"code": entry.code, "game": game.id, "pack": _keep_pack(connection, game)}
            connection.execute(tables.insert(), row | made)
        else:
            updates.append(row | {"table": entry.code})
    if updates:
        connection.execute(_UPDATE_TABLE, updates)
    connection.execute(entries.insert(), [asdict(change.entry) for change in changes])


def _keep_pack(connection: sa.Connection, game: Game) -> str | None:
    if game.pack is None:
        return None
    digest = game.pack.digest
    if not connection.scalar(sa.select(packs.c.digest).where(packs.c.digest == digest)):
        connection.execute(packs.insert(), {"digest": digest, "content": game.pack.json})
    return digest


def _past(connection: sa.Connection, code: str) -> Past | None:
    table = connection.execute(
        sa.select(tables.c.version, tables.c.status, packs.c.content)
        .select_from(tables.outerjoin(packs))
        .where(tables.c.code == code)
    ).first()
    if table is None:
        return None
    column, here = entries.c, entries.c.code == code

    def latest(wanted: sa.ColumnElement[Any]) -> Any:
        query = sa.select(wanted).where(here, wanted.is_not(None))
        return connection.scalar(query.order_by(column.version.desc()).limit(1))

    snapshot, logged = None, column.kind == "chat"
    if table.status != "lobby":
        snapshot = latest(column.snapshot)
        logged |= column.game_number == latest(column.game_number)
    light = [part for part in column if part.name not in ("setup", "draws", "snapshot")]
    rows = connection.execute(sa.select(*light).where(here, logged).order_by(column.version))
    log = [Entry(**row._asdict()) for row in rows]
    return Past(table.version, table.content, latest(column.setup), snapshot, log)
