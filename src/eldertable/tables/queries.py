"""The store's SQL. Each function runs in a thread, inside one transaction."""

import time
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict

from eldertable.kernel.content import Pack
from eldertable.kernel.game import Game
from eldertable.tables import log
from eldertable.tables.schema import Entry, entries, packs, tables
from eldertable.tables.sights import Status

_MOVE_ON = tables.update().where(
    tables.c.code == sa.bindparam("table"), tables.c.version == sa.bindparam("before")
)
_VERSION = sa.select(tables.c.version).where(tables.c.code == sa.bindparam("table"))
_ADD_PACK = sa.text(
    "INSERT INTO packs (digest, content, used) VALUES (:digest, :content, :used) "
    "ON CONFLICT DO NOTHING"
)
_LIGHT = [part for part in entries.c if part.name not in ("setup", "draws", "snapshot")]


class Change(Struct):
    """An entry, and how it leaves its table. Version 1 makes the table."""

    entry: Entry
    game: Game
    status: Status
    bot_to_move: bool


class Past(Struct):
    """The latest setup and snapshot, and the entries of the log: the game's and the chat's."""

    version: int
    server: str
    status: Status
    game_number: int
    pack: bytes | None
    setup: bytes
    snapshot: bytes | None
    log: Sequence[Entry]


class News(Struct):
    """A table's entries after some version."""

    version: int
    server: str
    status: Status
    game_number: int
    entries: Sequence[Entry]


class Conflict(Exception):
    """A change does not follow the latest stored version of its table."""


def write(connection: sa.Connection, changes: Sequence[Change], server: str) -> None:
    updates = []
    for change in changes:
        entry, game = change.entry, change.game
        row = {
            "version": entry.version,
            "status": change.status,
            "game_number": entry.game_number,
            "bot_to_move": change.bot_to_move,
            "changed": entry.time,
            "server": server,
        }
        if entry.version > 1:
            updates.append(row | {"table": entry.code, "before": entry.version - 1})
            continue
        if game.pack:
            _keep_pack(connection, game.pack)
        made = {"code": entry.code, "game": game.id, "pack": game.pack and game.pack.digest}
        connection.execute(tables.insert(), row | made)
    # This is what orders the moves: of two changes from one version, the second finds no row.
    if updates and connection.execute(_MOVE_ON, updates).rowcount != len(updates):
        raise Conflict
    connection.execute(entries.insert(), [asdict(change.entry) for change in changes])


def _keep_pack(connection: sa.Connection, pack: Pack) -> None:
    """The time of its use keeps another server from tidying it away under a new table."""
    used = {"used": time.time()}
    if not connection.execute(packs.update().where(packs.c.digest == pack.digest), used).rowcount:
        connection.execute(_ADD_PACK, {"digest": pack.digest, "content": pack.json} | used)


def version_of(connection: sa.Connection, code: str) -> int | None:
    version: int | None = connection.scalar(_VERSION, {"table": code})
    return version


def entries_of(
    connection: sa.Connection, code: str, *wanted: sa.ColumnElement[bool]
) -> list[Entry]:
    query = entries.select().where(entries.c.code == code, *wanted).order_by(entries.c.version)
    return [Entry(**row._asdict()) for row in connection.execute(query)]


def _heading(connection: sa.Connection, code: str, *more: sa.ColumnElement[Any]) -> Any:
    column = tables.c
    query = sa.select(column.version, column.server, column.status, column.game_number, *more)
    return connection.execute(query.where(column.code == code)).first()


def news(connection: sa.Connection, code: str, after: int) -> News | None:
    table = _heading(connection, code)
    if table is None:
        return None
    # Never past the heading, though another server may have added to the table since.
    span = entries.c.version.between(after + 1, table.version)
    later = entries_of(connection, code, span) if table.version > after else []
    return News(**table._asdict(), entries=later)


def past(connection: sa.Connection, code: str) -> Past | None:
    pack = sa.select(packs.c.content).where(packs.c.digest == tables.c.pack)
    table = _heading(connection, code, pack.scalar_subquery().label("pack"))
    if table is None:
        return None
    column = entries.c
    here = (column.code == code) & (column.version <= table.version)

    def latest(wanted: sa.ColumnElement[Any], having: Any, skip: int = 0) -> Any:
        query = sa.select(wanted).where(here, having).order_by(column.version.desc())
        return connection.scalar(query.limit(1).offset(skip))

    setup, snapshot = latest(column.setup, column.setup.is_not(None)), None
    if setup is None:
        return None  # Another server has just deleted it.
    chat = column.kind == "chat"
    logged = chat & (column.version > (latest(column.version, chat, log.LINES_KEPT) or 0))
    if table.status != "lobby":
        snapshot = latest(column.snapshot, column.snapshot.is_not(None))
        logged |= ~chat & (column.game_number == table.game_number)
    rows = connection.execute(sa.select(*_LIGHT).where(here, logged).order_by(column.version))
    lines = [Entry(**row._asdict()) for row in rows]
    return Past(**table._asdict(), setup=setup, snapshot=snapshot, log=lines)


def unused(connection: sa.Connection, lobbies: float, games: float | None) -> Sequence[Any]:
    """The code and version of each table that has not changed since the time for its kind."""
    old = (tables.c.game_number == 0) & (tables.c.changed < lobbies)
    if games is not None:
        old |= (tables.c.game_number > 0) & (tables.c.changed < games)
    return connection.execute(sa.select(tables.c.code, tables.c.version).where(old)).all()


def delete(connection: sa.Connection, code: str, version: int) -> bool:
    """Unless it has changed since that version."""
    unchanged = tables.delete().where(tables.c.code == code, tables.c.version == version)
    return bool(connection.execute(unchanged).rowcount)


def delete_unused_packs(connection: sa.Connection, before: float) -> None:
    in_use = sa.select(tables.c.pack).where(tables.c.pack.is_not(None))
    connection.execute(packs.delete().where(packs.c.used < before, packs.c.digest.not_in(in_use)))


def waiting_for_bots(connection: sa.Connection, apart_from: Collection[str]) -> Sequence[str]:
    """The tables at which a bot is to move, but for those that these servers see to."""
    query = sa.select(tables.c.code).where(tables.c.bot_to_move, tables.c.server.not_in(apart_from))
    return connection.scalars(query.order_by(tables.c.changed.desc())).all()
