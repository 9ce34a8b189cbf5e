"""Who may keep packs, and how much."""

import time
from typing import Literal

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from eldertable.kernel.plugins.wording import count
from eldertable.packs.limits import MB
from eldertable.storage.schema import players, shelf_authors, shelf_packs, shelf_rules, site
from eldertable.tables.errors import Forbidden

Keepers = Literal["everyone", "chosen", "nobody"]

_SAVE = sa.text(
    "INSERT INTO shelf_rules (id, rules) VALUES (1, :rules) "
    "ON CONFLICT (id) DO UPDATE SET rules = excluded.rules"
)
_NOTE_AUTHOR = sa.text(
    "INSERT INTO shelf_authors (player, chosen, asked) VALUES (:player, false, :now) "
    "ON CONFLICT DO NOTHING"
)


class ShelfRules(Struct, frozen=True):
    keepers: Keepers = "everyone"
    """`everyone` is whoever may open a table."""
    packs_each: int = 20
    megabytes_each: int = 50
    megabytes: int = 500


class Usage(Struct, frozen=True):
    packs: int
    size: int
    """In bytes."""


class Author(Struct):
    id: str
    name: str
    chosen: bool


def read(connection: sa.Connection) -> ShelfRules:
    stored = connection.scalar(sa.select(shelf_rules.c.rules))
    return msgspec.json.decode(stored or b"{}", type=ShelfRules)


def change(connection: sa.Connection, changes: dict[str, object]) -> None:
    lock(connection)
    changed = msgspec.structs.replace(read(connection), **changes)
    connection.execute(_SAVE, {"rules": msgspec.json.encode(changed)})


def lock(connection: sa.Connection) -> None:
    """Servers change the shelf one at a time, so that two cannot pass a limit together."""
    connection.execute(site.update().values(id=site.c.id))


def note_author(connection: sa.Connection, player: str) -> None:
    """So that the owner can choose them."""
    connection.execute(_NOTE_AUTHOR, {"player": player, "now": time.time()})


def choose(connection: sa.Connection, player: str, chosen: bool) -> None:
    connection.execute(shelf_authors.update().filter_by(player=player).values(chosen=chosen))


def authors(connection: sa.Connection, most: int) -> list[Author]:
    """The chosen first, and then the latest to ask."""
    column = shelf_authors.c
    query = sa.select(column.player, players.c.name, column.chosen).join(players)
    query = query.order_by(column.chosen.desc(), column.asked.desc()).limit(most)
    return [Author(*row) for row in connection.execute(query)]


def usage(connection: sa.Connection, player: str | None = None) -> Usage:
    """Of one player, or of the whole shelf."""
    query = sa.select(sa.func.count(), sa.func.coalesce(sa.func.sum(shelf_packs.c.size), 0))
    own = query.where(shelf_packs.c.player == player) if player else query
    return Usage(*connection.execute(own).one())


def why_kept_out(connection: sa.Connection, player: str | None) -> str | None:
    keepers = read(connection).keepers
    if keepers == "nobody":
        return "This server keeps no packs."
    chosen = sa.select(shelf_authors.c.chosen).filter_by(player=player)
    if keepers == "chosen" and not connection.scalar(chosen):
        return "This server keeps packs only for players whom its owner has chosen. Ask them."
    return None


def check_room(connection: sa.Connection, player: str, more: Usage) -> None:
    """Whoever is over a limit that was lowered can still make a pack smaller."""
    if reason := why_kept_out(connection, player):
        raise Forbidden(reason)
    rules, own = read(connection), usage(connection, player)
    if more.packs and own.packs >= rules.packs_each:
        raise Forbidden(f"This server keeps at most {count(rules.packs_each, 'pack')} for you.")
    if more.size > 0 and own.size + more.size > rules.megabytes_each * MB:
        raise Forbidden(f"This server keeps at most {rules.megabytes_each} MB of packs for you.")
    if more.size > 0 and usage(connection).size + more.size > rules.megabytes * MB:
        raise Forbidden("This server's shelf is full. Its owner can make room.")
