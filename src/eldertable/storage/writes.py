"""Writing to the store. Each function runs in a thread, inside one transaction."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import sqlalchemy as sa

from eldertable.storage import notices, stored_packs
from eldertable.storage.schema import entries, packs, player_tables, results, tables
from eldertable.tables.errors import VersionConflict
from eldertable.tables.model.entries import Change, Entry
from eldertable.tables.model.summaries import GameResult

_PROBE_BYTES = 16 * 1024
_UPDATE = tables.update().where(
    tables.c.code == sa.bindparam("table"), tables.c.version == sa.bindparam("before")
)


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
            "deadline": change.deadline,
            "server": server,
            "summary": msgspec.json.encode(change.summary),
        }
        if entry.version > 1:
            updates.append(row | {"table": entry.code, "before": entry.version - 1})
            continue
        if game.pack:
            stored_packs.save(connection, game.pack.digest, game.pack.json)
        made = {"code": entry.code, "game": game.id, "pack": game.pack and game.pack.digest}
        connection.execute(tables.insert(), row | made)
    # This is what orders the moves: of two changes from one version, the second finds no row.
    if updates and connection.execute(_UPDATE, updates).rowcount != len(updates):
        raise VersionConflict
    connection.execute(entries.insert(), [row_of(change.entry) for change in changes])
    for change in changes:
        if pack := change.new_pack:
            stored_packs.save(connection, pack.digest, pack.json)
            entry = change.entry
            stored_packs.change_for_table(connection, entry.code, entry.game_number, pack.digest)
        if change.members is not None:
            _replace_members(connection, change.entry.code, change.members)
        save_results(connection, change.results)
    notices.begin_turns(connection, changes)


def _replace_members(connection: sa.Connection, code: str, members: Mapping[str, int]) -> None:
    connection.execute(player_tables.delete().where(player_tables.c.code == code))
    if rows := [{"player": id, "code": code, "person": person} for id, person in members.items()]:
        connection.execute(player_tables.insert(), rows)


def save_results(connection: sa.Connection, finished: Sequence[GameResult]) -> None:
    for result in finished:
        key = {"player": result.player, "code": result.code, "game_number": result.game_number}
        connection.execute(results.delete().filter_by(**key))
        row = msgspec.structs.asdict(result) | {"details": msgspec.json.encode(result.details)}
        connection.execute(results.insert(), row)


def row_of(entry: Entry) -> Any:
    return msgspec.to_builtins(entry, builtin_types=[bytes])


def delete(connection: sa.Connection, code: str, version: int) -> bool:
    unchanged = tables.delete().where(tables.c.code == code, tables.c.version == version)
    return bool(connection.execute(unchanged).rowcount)


def probe(connection: sa.Connection, server: str) -> None:
    """Write about as much as a move does, and leave nothing behind."""
    row = {"digest": server, "content": os.urandom(_PROBE_BYTES), "used": 0}
    connection.execute(packs.insert(), row)
    connection.execute(packs.delete().where(packs.c.digest == server))
