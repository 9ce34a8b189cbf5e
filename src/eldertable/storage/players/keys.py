"""Players, their devices' keys and their links. Each function runs inside one transaction."""

import time
from collections.abc import Sequence
from hashlib import sha256
from secrets import token_hex

import sqlalchemy as sa
from msgspec import Struct

from eldertable.storage.schema import metadata, player_keys, player_links, player_tables, players

LINK_SECONDS = 15 * 60


class Player(Struct, frozen=True):
    """A player, as known by one of their keys or by their link."""

    id: str
    name: str
    key_hash: str


def _hash(secret: str) -> str:
    # A key is 192 random bits, so a slow or salted hash would add nothing.
    return sha256(secret.encode(errors="replace")).hexdigest()


def _holder(
    connection: sa.Connection, keys: sa.Table, *wanted: sa.ColumnElement[bool]
) -> Player | None:
    query = sa.select(players.c.id, players.c.name, keys.c.hash).join(keys).where(*wanted)
    row = connection.execute(query).first()
    return Player(*row) if row else None


def with_key(connection: sa.Connection, key: str) -> Player | None:
    return with_key_hash(connection, _hash(key))


def with_key_hash(connection: sa.Connection, key_hash: str) -> Player | None:
    return _holder(connection, player_keys, player_keys.c.hash == key_hash)


def create(connection: sa.Connection, name: str, key: str) -> Player:
    player = Player(token_hex(8), name, _hash(key))
    connection.execute(players.insert().values(id=player.id, name=name, created=time.time()))
    add_key(connection, player.id, key)
    return player


def add_key(connection: sa.Connection, player: str, key: str) -> None:
    connection.execute(player_keys.insert().values(hash=_hash(key), player=player))


def rename(connection: sa.Connection, player: str, name: str) -> None:
    connection.execute(players.update().where(players.c.id == player).values(name=name))


def count_devices(connection: sa.Connection, player: str) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(player_keys.c.player == player)) or 0


def revoke_others(connection: sa.Connection, player: Player) -> Sequence[str]:
    """Delete the player's link and their other keys, and return the hashes of those."""
    others = player_keys.c.player == player.id, player_keys.c.hash != player.key_hash
    connection.execute(player_links.delete().where(player_links.c.player == player.id))
    hashes = connection.scalars(sa.select(player_keys.c.hash).where(*others)).all()
    connection.execute(player_keys.delete().where(*others))
    return hashes


def replace_link(connection: sa.Connection, player: str, secret: str) -> None:
    connection.execute(player_links.delete().where(player_links.c.player == player))
    row = {"hash": _hash(secret), "player": player, "expires": time.time() + LINK_SECONDS}
    connection.execute(player_links.insert(), row)


def with_link(connection: sa.Connection, secret: str) -> Player | None:
    wanted = player_links.c.hash == _hash(secret), player_links.c.expires > time.time()
    return _holder(connection, player_links, *wanted)


def spend_link(connection: sa.Connection, secret: str) -> bool:
    """Of two devices that use a link at once, only one is told True."""
    spent = player_links.delete().where(player_links.c.hash == _hash(secret))
    return bool(connection.execute(spent).rowcount)


def merge(connection: sa.Connection, former: str, player: str) -> None:
    """Give the player every row of the former's, except where they have its like already."""
    for table in metadata.sorted_tables:
        # A table's own commands write `player_tables`, and a link goes with its maker.
        if "player" not in table.c or table in (player_tables, player_links):
            continue
        move = table.update().where(table.c.player == former).values(player=player)
        if table.c.player.primary_key:
            own = table.alias()
            alike = [
                own.c[part.name] == part for part in table.primary_key if part.name != "player"
            ]
            move = move.where(~sa.exists().where(own.c.player == player, *alike).correlate(table))
        connection.execute(move)
        connection.execute(table.delete().where(table.c.player == former))
    connection.execute(players.delete().where(players.c.id == former))
