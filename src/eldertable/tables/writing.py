"""Storing a batch of changes. It runs in a thread, inside one transaction."""

import sqlite3
import time
from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict, astuple

from eldertable.kernel.content import Pack
from eldertable.kernel.game import Game
from eldertable.tables.schema import Entry, entries, packs, tables
from eldertable.tables.sights import Status

Row = tuple[Any, ...]

_HEADING = ("version", "status", "game_number", "bot_to_move", "changed", "server")
_MOVE_ON = tables.update().where(
    tables.c.code == sa.bindparam("table"), tables.c.version == sa.bindparam("before")
)
_MOVE_ALL_ON = (
    f"UPDATE tables SET ({', '.join(_HEADING)}) = "
    "(column2, column3, column4, column5, column6, column7) "
    "FROM (VALUES {}) WHERE code = column1 AND version = column2 - 1"
)
_ADD_ALL = f"INSERT INTO entries ({', '.join(Entry.__struct_fields__)}) VALUES {{}}"
_ADD_PACK = sa.text(
    "INSERT INTO packs (digest, content, used) VALUES (:digest, :content, :used) "
    "ON CONFLICT DO NOTHING"
)


class Change(Struct):
    """An entry, and how it leaves its table. Version 1 makes the table."""

    entry: Entry
    game: Game
    status: Status
    bot_to_move: bool


class Conflict(Exception):
    """A change does not follow the latest stored version of its table."""


def write(connection: sa.Connection, changes: Sequence[Change], server: str) -> None:
    moved: list[Row] = []
    for change in changes:
        entry, game = change.entry, change.game
        heading = entry.version, change.status, entry.game_number, change.bot_to_move, entry.time
        if entry.version > 1:
            moved.append((entry.code, *heading, server))
            continue
        if game.pack:
            _keep_pack(connection, game.pack)
        made = {"code": entry.code, "game": game.id, "pack": game.pack and game.pack.digest}
        connection.execute(tables.insert(), made | _named((*heading, server)))
    # SQLite's driver lets go of the interpreter for each row of an executemany, and then has to
    # fight the event loop for it. PostgreSQL gets one all the same, to lock rows in a known order.
    together = connection.dialect.name == "sqlite" and sqlite3.sqlite_version_info >= (3, 33)
    # This is what orders the moves: of two changes from one version, the second finds no row.
    if moved and _move_on(connection, moved, together) != len(moved):
        raise Conflict
    if together:
        _in_few_statements(connection, _ADD_ALL, [astuple(change.entry) for change in changes])
    else:
        connection.execute(entries.insert(), [asdict(change.entry) for change in changes])


def _named(heading: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(_HEADING, heading, strict=True))


def _move_on(connection: sa.Connection, moved: list[Row], together: bool) -> int:
    if together:
        return _in_few_statements(connection, _MOVE_ALL_ON, moved)
    rows = [_named(row[1:]) | {"table": row[0], "before": row[1] - 1} for row in moved]
    return connection.execute(_MOVE_ON, rows).rowcount


def _in_few_statements(connection: sa.Connection, sql: str, rows: list[Row]) -> int:
    """The rows that changed. Each statement takes a power of two, so that it stays prepared."""
    changed = 0
    while rows:
        count = 1 << len(rows).bit_length() - 1
        statement, values = _filled(sql, count, len(rows[0])), tuple(chain(*rows[:count]))
        changed += connection.exec_driver_sql(statement, values).rowcount
        rows = rows[count:]
    return changed


@cache
def _filled(sql: str, rows: int, columns: int) -> str:
    return sql.format(", ".join([f"({', '.join('?' * columns)})"] * rows))


def _keep_pack(connection: sa.Connection, pack: Pack) -> None:
    """The time of its use keeps another server from tidying it away under a new table."""
    used = {"used": time.time()}
    if not connection.execute(packs.update().where(packs.c.digest == pack.digest), used).rowcount:
        connection.execute(_ADD_PACK, {"digest": pack.digest, "content": pack.json} | used)
