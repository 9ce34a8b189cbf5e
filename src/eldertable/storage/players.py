"""Players and their keys. Each function runs in a thread, inside one transaction."""

import time
from hashlib import sha256
from secrets import token_hex

import sqlalchemy as sa
from msgspec import Struct

from eldertable.storage.schema import player_keys, players


class Player(Struct, frozen=True):
    """A player, as known by the key of one of their devices."""

    id: str
    name: str
    key_hash: str


def _hash(secret: str) -> str:
    # A key is 192 random bits, so a slow or salted hash would add nothing.
    return sha256(secret.encode(errors="replace")).hexdigest()


def with_key(connection: sa.Connection, key: str) -> Player | None:
    query = sa.select(players.c.id, players.c.name, player_keys.c.hash).join(player_keys)
    row = connection.execute(query.where(player_keys.c.hash == _hash(key))).first()
    return Player(*row) if row else None


def create(connection: sa.Connection, name: str, key: str) -> Player:
    player = Player(token_hex(8), name, _hash(key))
    connection.execute(players.insert().values(id=player.id, name=name, created=time.time()))
    connection.execute(player_keys.insert().values(hash=player.key_hash, player=player.id))
    return player


def rename(connection: sa.Connection, player: str, name: str) -> None:
    connection.execute(players.update().where(players.c.id == player).values(name=name))
