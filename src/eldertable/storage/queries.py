"""Reading tables from the store. Each function runs in a thread, inside one transaction."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa

from eldertable.storage import stored_packs
from eldertable.storage.schema import entries, tables
from eldertable.tables.model import log
from eldertable.tables.model.entries import ROW_BYTES, Entry, News, Past

T = TypeVar("T")

_SIZED = ("words", "note", "setup", "events", "draws", "snapshot")
_SIZE = sum((sa.func.coalesce(sa.func.length(entries.c[name]), 0) for name in _SIZED), ROW_BYTES)
_LIGHT = [part for part in entries.c if part.name not in ("setup", "draws", "snapshot")]


def version_of(connection: sa.Connection, code: str) -> int | None:
    return connection.scalars(sa.select(tables.c.version).where(tables.c.code == code)).first()


def _convert(cells: dict[str, Any], kind: type[T]) -> T:
    """This checks the types, because any SQLite cell can hold anything."""
    fields = {str(name): cell for name, cell in cells.items()}  # The names are a subclass of str.
    return msgspec.convert(fields, kind, builtin_types=[bytes])


def entries_of(
    connection: sa.Connection, code: str, *wanted: sa.ColumnElement[bool]
) -> list[Entry]:
    query = entries.select().where(entries.c.code == code, *wanted).order_by(entries.c.version)
    return [_convert(row._asdict(), Entry) for row in connection.execute(query)]


def _heading(connection: sa.Connection, code: str, *more: sa.ColumnElement[Any]) -> Any:
    column = tables.c
    query = sa.select(column.version, column.server, column.status, column.game_number, *more)
    return connection.execute(query.where(column.code == code)).first()


def news(connection: sa.Connection, code: str, after: int) -> News | None:
    table = _heading(connection, code, tables.c.pack)
    if table is None:
        return None
    # Never past the heading, though another server may have added to the table since.
    span = entries.c.version.between(after + 1, table.version)
    later = entries_of(connection, code, span) if table.version > after else []
    return _convert(table._asdict() | {"entries": later}, News)


def setups(connection: sa.Connection, code: str, version: int) -> Sequence[bytes]:
    column = entries.c
    here = (column.code == code) & (column.version <= version) & column.setup.is_not(None)
    whole = sa.select(sa.func.max(column.version)).where(
        here, sa.func.substr(column.setup, 1, 1) == b"{"
    )
    query = sa.select(column.setup).where(here, column.version >= whole.scalar_subquery())
    return connection.scalars(query.order_by(column.version)).all()


def past(connection: sa.Connection, code: str) -> Past | None:
    table = _heading(connection, code, tables.c.pack)
    if table is None:
        return None
    column = entries.c
    here = (column.code == code) & (column.version <= table.version)

    def latest(wanted: sa.ColumnElement[Any], having: Any, skip: int = 0) -> Any:
        query = sa.select(wanted).where(here, having).order_by(column.version.desc())
        return connection.scalar(query.limit(1).offset(skip))

    written, snapshot = setups(connection, code, table.version), None
    chat = column.kind == "chat"
    logged = chat & (column.version > (latest(column.version, chat, log.LINES_KEPT) or 0))
    logged |= column.kind.in_(log.LASTING)
    if table.status != "lobby":
        snapshot = latest(column.snapshot, column.snapshot.is_not(None))
        logged |= ~chat & (column.game_number == table.game_number)
    rows = connection.execute(sa.select(*_LIGHT).where(here, logged).order_by(column.version))
    lines = [_convert(row._asdict(), Entry) for row in rows]
    size = connection.scalar(sa.select(sa.func.sum(_SIZE)).where(here)) or 0
    made = sa.select(column.person, column.kind, sa.func.count()).where(
        here, column.game_number == table.game_number
    )
    groups = connection.execute(made.group_by(column.person, column.kind))
    counts = {(person, kind): count for person, kind, count in groups}
    pack = table.pack and stored_packs.load(connection, table.pack)
    if version_of(connection, code) is None:
        return None  # Another server deleted it meanwhile.
    read = {"pack": pack, "setups": written, "snapshot": snapshot, "log": lines, "size": size}
    return _convert(table._asdict() | read | {"counts": counts}, Past)


def unused(connection: sa.Connection, lobbies: float, games: float | None) -> Sequence[Any]:
    """The code and version of each table that has not changed since the time for its kind."""
    old = (tables.c.game_number == 0) & (tables.c.changed < lobbies)
    if games is not None:
        old |= (tables.c.game_number > 0) & (tables.c.changed < games)
    return connection.execute(sa.select(tables.c.code, tables.c.version).where(old)).all()


def running_out(connection: sa.Connection, before: float) -> Sequence[str]:
    return connection.scalars(sa.select(tables.c.code).where(tables.c.deadline < before)).all()


def waiting_for_bots(connection: sa.Connection, apart_from: Collection[str]) -> Sequence[str]:
    """The tables at which a bot is to move, except those that these servers changed last."""
    query = sa.select(tables.c.code).where(tables.c.bot_to_move, tables.c.server.not_in(apart_from))
    return connection.scalars(query.order_by(tables.c.changed.desc())).all()
