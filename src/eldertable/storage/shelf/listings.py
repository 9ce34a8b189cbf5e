"""Lists of packs. None reads a pack's cards."""

from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from eldertable.packs.mixing.mixes import Offer
from eldertable.storage.schema import players, shelf_packs
from eldertable.tables.errors import NoSuchPack

NO_SUCH_PACK = "There is no such pack on this server's shelf."
PAGE = 24

_PACK = shelf_packs.c
IS_OFFERED = _PACK.shared & _PACK.playable_version.is_not(None)


class ShelvedPack(Struct):
    id: str
    game: str
    name: str
    about: str
    author: str
    own: bool
    shared: bool
    version: int
    playable_version: int | None
    """The latest that can be played, which is the one that lobbies offer."""
    size: int
    """In bytes, with its pictures."""
    changed: float
    """In seconds since 1970."""
    offers: list[Offer] = []
    """Only in a lobby's list."""


class ShelfPage(Struct):
    packs: list[ShelvedPack]
    more: bool
    """There are others, which a search can find."""


def one(connection: sa.Connection, player: str | None, id: str) -> ShelvedPack:
    """A pack that is someone else's alone is refused as one that does not exist."""
    query = _select(player).where(_PACK.id == id, _is_own(player) | IS_OFFERED)
    if not (found := _rows(connection, query)):
        raise NoSuchPack(NO_SUCH_PACK)
    return found[0]


def own(connection: sa.Connection, player: str | None) -> list[ShelvedPack]:
    return _rows(connection, _select(player).where(_is_own(player)).order_by(_PACK.changed.desc()))


def shared(connection: sa.Connection, player: str | None, search: str) -> ShelfPage:
    query = _select(player).where(IS_OFFERED, ~_is_own(player))
    return _page(connection, query.order_by(_PACK.changed.desc()), search)


def for_lobby(connection: sa.Connection, player: str | None, game: str, search: str) -> ShelfPage:
    """The player's own first."""
    playable = _PACK.game == game, _PACK.playable_version.is_not(None)
    query = _select(player).where(*playable, _is_own(player) | _PACK.shared)
    page = _page(connection, query.order_by(_is_own(player).desc(), _PACK.changed.desc()), search)
    by_id = {pack.id: pack for pack in page.packs}
    for id, offers in connection.execute(
        sa.select(_PACK.id, _PACK.offers).where(_PACK.id.in_(by_id))
    ):
        by_id[id].offers = msgspec.json.decode(offers, type=list[Offer])
    return page


def largest(connection: sa.Connection, search: str) -> ShelfPage:
    return _page(connection, _select(None).order_by(_PACK.size.desc()), search)


def _is_own(player: str | None) -> sa.ColumnElement[bool]:
    return _PACK.player == (player or "")


def _select(player: str | None) -> sa.Select[Any]:
    named = {"author": players.c.name, "own": _is_own(player)}
    fields = [field for field in ShelvedPack.__struct_fields__ if field != "offers"]
    columns = [named[field].label(field) if field in named else _PACK[field] for field in fields]
    return sa.select(*columns).join_from(shelf_packs, players)


def _rows(connection: sa.Connection, query: sa.Select[Any]) -> list[ShelvedPack]:
    return [ShelvedPack(**row) for row in connection.execute(query).mappings()]


def _page(connection: sa.Connection, query: sa.Select[Any], search: str) -> ShelfPage:
    if search:
        query = query.where(_PACK.search_text.contains(search.casefold(), autoescape=True))
    found = _rows(connection, query.limit(PAGE + 1))
    return ShelfPage(found[:PAGE], len(found) > PAGE)
