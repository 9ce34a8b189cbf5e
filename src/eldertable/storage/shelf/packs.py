"""Saving, reading and removing one pack and its pictures."""

import time
from collections.abc import Collection
from functools import reduce
from operator import add
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Raw, Struct

from eldertable.lab.workshop.shelving import Inspection
from eldertable.storage import stored_packs
from eldertable.storage.schema import pictures, shelf_packs, shelf_pictures
from eldertable.storage.shelf import listings, rules
from eldertable.storage.shelf.listings import NO_SUCH_PACK, ShelvedPack
from eldertable.storage.shelf.rules import Usage
from eldertable.tables.errors import NoSuchPack, WrongState

_PACK, _PICTURE = shelf_packs.c, shelf_pictures.c
_PICTURE_ROW_BYTES = 1000
"""What a picture's name is reckoned to take, whether or not the picture has come."""


class SavedPack(Struct):
    pack: ShelvedPack
    missing: list[str]
    """The pictures that its cards name, and that have yet to be uploaded."""


class OpenedPack(Struct):
    pack: ShelvedPack
    data: Any
    pictures: list[str]


def check_save(connection: sa.Connection, player: str, id: str, version: int, size: int) -> None:
    """`version` is the one that the author began from, or 0 for a new pack."""
    length = sa.func.length(_PACK.data).label("length")
    query = sa.select(_PACK.player, _PACK.version, length).filter_by(id=id)
    stored = connection.execute(query).first()
    if stored.player != player if stored else version:
        raise NoSuchPack(NO_SUCH_PACK)
    if stored and stored.version != version:
        raise WrongState("The pack was changed elsewhere meanwhile. Read it again.")
    rules.check_room(
        connection, player, Usage(0, size - stored.length) if stored else Usage(1, size)
    )


def save(
    connection: sa.Connection, player: str, id: str, version: int, data: bytes, found: Inspection
) -> SavedPack:
    rules.lock(connection)
    check_save(connection, player, id, version, len(data))
    if not version:
        new = {"id": id, "player": player, "shared": False, "size": 0, "data": data}
        connection.execute(shelf_packs.insert(), new | _heading(found, 0))
    missing = _name_pictures(connection, id, found.pictures)
    row = _heading(found, version + 1) | {"data": data}
    if found.offers is not None and not missing:
        offers = msgspec.json.encode(found.offers)
        row |= {"playable_version": version + 1, "offers": offers, "last_playable": None}
        named = _PICTURE.name.in_(found.pictures)
        connection.execute(shelf_pictures.update().filter_by(pack=id).values(in_playable=named))
    else:
        was_playable = _PACK.playable_version == version
        row["last_playable"] = sa.case((was_playable, _PACK.data), else_=_PACK.last_playable)
    connection.execute(shelf_packs.update().filter_by(id=id).values(row))
    _drop_pictures(connection, id, ~_PICTURE.in_playable, _PICTURE.name.not_in(found.pictures))
    _measure(connection, player, id)
    return SavedPack(listings.one(connection, player, id), missing)


def _heading(found: Inspection, version: int) -> dict[str, Any]:
    names = [found.name, *(offer.name for offer in found.offers or ())]
    return {
        "game": found.game,
        "name": found.name,
        "about": found.about,
        "search_text": "\n".join(names).casefold(),
        "version": version,
        "changed": time.time(),
    }


def _name_pictures(connection: sa.Connection, id: str, names: Collection[str]) -> list[str]:
    """Give each name a row, and return those that have no picture."""
    query = sa.select(_PICTURE.name, _PICTURE.picture).filter_by(pack=id)
    known = {row.name: row.picture for row in connection.execute(query)}
    blank = {"pack": id, "size": _PICTURE_ROW_BYTES, "in_playable": False}
    if rows := [blank | {"name": name} for name in names if name not in known]:
        connection.execute(shelf_pictures.insert(), rows)
    return [name for name in names if not known.get(name)]


def _drop_pictures(connection: sa.Connection, id: str, *which: sa.ColumnElement[bool]) -> None:
    """The next sweep takes those that nothing else uses, so replacing them fills no disk."""
    dropped = sa.select(_PICTURE.picture).where(_PICTURE.pack == id, *which)
    connection.execute(pictures.update().where(pictures.c.name.in_(dropped)).values(used=0))
    connection.execute(shelf_pictures.delete().where(_PICTURE.pack == id, *which))


def _measure(connection: sa.Connection, player: str, id: str) -> None:
    """Store the pack's size. Past a limit this raises, which undoes the transaction."""
    of_pictures = sa.select(sa.func.sum(_PICTURE.size)).filter_by(pack=id).scalar_subquery()
    cells = (sa.func.length(_PACK[name]) for name in ("data", "last_playable", "offers"))
    total = reduce(add, (sa.func.coalesce(part, 0) for part in (of_pictures, *cells)))
    before, size = connection.execute(sa.select(_PACK.size, total).filter_by(id=id)).one()
    rules.check_room(connection, player, Usage(0, size - before))
    connection.execute(shelf_packs.update().filter_by(id=id).values(size=size))


def check_picture(connection: sa.Connection, player: str, id: str, name: str, size: int) -> bool:
    """False if it is there already: a name always means the same picture."""
    _check_own(connection, player, id)
    row = connection.execute(sa.select(_PICTURE.picture).filter_by(pack=id, name=name)).first()
    if row is None:
        raise WrongState("No card of this pack has that picture. Save the pack first.")
    rules.check_room(connection, player, Usage(0, 0 if row.picture else size))
    return not row.picture


def save_picture(
    connection: sa.Connection, player: str, id: str, name: str, stored_as: str, file: bytes
) -> None:
    rules.lock(connection)
    if check_picture(connection, player, id, name, len(file)):
        stored_packs.save_picture(connection, stored_as, file)
        row = {"picture": stored_as, "size": _PICTURE_ROW_BYTES + len(file)}
        connection.execute(shelf_pictures.update().filter_by(pack=id, name=name).values(row))
        _measure(connection, player, id)


def read(connection: sa.Connection, player: str | None, id: str) -> OpenedPack:
    """Its author gets the latest version, and anyone else the last playable one."""
    pack = listings.one(connection, player, id)
    return _open(connection, pack, latest=pack.own)


def read_playable(
    connection: sa.Connection, player: str | None, id: str
) -> tuple[OpenedPack, dict[str, bytes]]:
    pack = listings.one(connection, player, id)
    if pack.playable_version is None:
        raise WrongState("That pack cannot be played yet. Its editor shows why.")
    opened = _open(connection, pack, latest=False)
    files = connection.execute(_pictures_of(id, latest=False)).all()
    return opened, {name: stored_packs.load_picture(connection, file) for name, file in files}


def read_picture(connection: sa.Connection, player: str | None, id: str, name: str) -> bytes:
    query = _pictures_of(id, latest=listings.one(connection, player, id).own)
    if not (row := connection.execute(query.filter_by(name=name)).first()):
        raise NoSuchPack("The pack has no such picture.")
    return stored_packs.load_picture(connection, row.picture)


def _open(connection: sa.Connection, pack: ShelvedPack, *, latest: bool) -> OpenedPack:
    cell = _PACK.data if latest else sa.func.coalesce(_PACK.last_playable, _PACK.data)
    # In one statement, since another server may be saving.
    query = sa.select(cell, _PACK.version, _PACK.playable_version).filter_by(id=pack.id)
    if not (row := connection.execute(query).first()):
        raise NoSuchPack(NO_SUCH_PACK)
    data, pack.version, pack.playable_version = row
    names = connection.scalars(_pictures_of(pack.id, latest=latest)).all()
    return OpenedPack(pack, Raw(data), list(names))


def _pictures_of(id: str, *, latest: bool) -> sa.Select[Any, Any]:
    query = sa.select(_PICTURE.name, _PICTURE.picture).filter_by(pack=id)
    return query.where(_PICTURE.picture.is_not(None) if latest else _PICTURE.in_playable)


def share(connection: sa.Connection, player: str, id: str, shared: bool) -> ShelvedPack:
    _check_own(connection, player, id)
    if shared:
        rules.check_room(connection, player, Usage(0, 0))
    connection.execute(shelf_packs.update().filter_by(id=id).values(shared=shared))
    return listings.one(connection, player, id)


def remove_own(connection: sa.Connection, player: str, id: str) -> None:
    _check_own(connection, player, id)
    remove(connection, id)


def remove(connection: sa.Connection, id: str) -> None:
    rules.lock(connection)
    _drop_pictures(connection, id)
    connection.execute(shelf_packs.delete().filter_by(id=id))


def _check_own(connection: sa.Connection, player: str, id: str) -> None:
    if not connection.scalar(sa.select(_PACK.id).filter_by(id=id, player=player)):
        raise NoSuchPack(NO_SUCH_PACK)
