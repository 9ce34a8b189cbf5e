"""Storing packs. Their pictures are stored apart, once each, so that they can be served as files.

Each function runs in a thread, inside one transaction.
"""

import time
from base64 import b64decode, b64encode

import msgspec
import sqlalchemy as sa

from eldertable.packs.reading.pictures import KEY, file_name
from eldertable.storage.schema import (
    earlier_packs,
    pack_pictures,
    packs,
    pictures,
    shelf_pictures,
    tables,
)

PART_BYTES = 256 * 1024
"""A picture is stored and sent in parts, so that a slow download holds little memory."""

_ADD_PACK = sa.text(
    "INSERT INTO packs (digest, content, used) VALUES (:digest, :content, :used) "
    "ON CONFLICT DO NOTHING"
)
_ADD_PART = sa.text(
    "INSERT INTO pictures (name, part, content, used) VALUES (:name, :part, :content, :used) "
    "ON CONFLICT (name, part) DO UPDATE SET used = excluded.used"
)
_LINK = sa.text(
    "INSERT INTO pack_pictures (pack, picture) VALUES (:pack, :name) ON CONFLICT DO NOTHING"
)
_KEEP_EARLIER = sa.text(
    "INSERT INTO earlier_packs (code, last_game, pack) VALUES (:code, :last_game, :pack) "
    "ON CONFLICT DO NOTHING"
)


def save(connection: sa.Connection, digest: str, json: bytes) -> None:
    """The time of use keeps another server from deleting a pack or a picture meanwhile."""
    used = {"used": time.time()}
    if not connection.execute(packs.update().where(packs.c.digest == digest), used).rowcount:
        connection.execute(_ADD_PACK, {"digest": digest, "content": json} | used)
        extract_pictures(connection, digest, json)


def extract_pictures(connection: sa.Connection, digest: str, json: bytes) -> None:
    """Move a stored pack's pictures to their own rows, and leave their file names in the pack."""
    try:
        fields = msgspec.json.decode(json, type=dict[str, msgspec.Raw])
        urls = msgspec.json.decode(fields[KEY], type=dict[str, str])
        names = {id: file_name(url) for id, url in urls.items()}
        files = {names[id]: b64decode(url.partition(",")[2]) for id, url in urls.items()}
    except (KeyError, TypeError, ValueError):
        return  # It has none, or it is damaged and must not stop a migration.
    for name, file in sorted(files.items()):  # Every server locks rows in the same order.
        save_picture(connection, name, file)
        connection.execute(_LINK, {"pack": digest, "name": name})
    content = msgspec.json.encode(fields | {KEY: names})
    connection.execute(packs.update().where(packs.c.digest == digest), {"content": content})


def save_picture(connection: sa.Connection, name: str, file: bytes) -> None:
    for part, start in enumerate(range(0, len(file), PART_BYTES)):
        row = {"name": name, "part": part, "content": file[start : start + PART_BYTES]}
        connection.execute(_ADD_PART, row | {"used": time.time()})


def change_for_table(connection: sa.Connection, code: str, last_game: int, digest: str) -> None:
    """The games so far keep their pack. If nothing uses that, the next sweep takes it."""
    former = connection.scalars(sa.select(tables.c.pack).filter_by(code=code)).first()
    if former and last_game:
        connection.execute(_KEEP_EARLIER, {"code": code, "last_game": last_game, "pack": former})
    connection.execute(tables.update().filter_by(code=code).values(pack=digest))
    connection.execute(packs.update().filter_by(digest=former).values(used=0))


def of_earlier_game(connection: sa.Connection, code: str, game_number: int) -> bytes | None:
    """None if the table still has the pack that the game was played with."""
    column = earlier_packs.c
    query = sa.select(column.pack).where(column.code == code, column.last_game >= game_number)
    digest = connection.scalars(query.order_by(column.last_game)).first()
    return load(connection, digest) if digest else None


def load(connection: sa.Connection, digest: str) -> bytes:
    """The pack's JSON, byte for byte as it was saved."""
    query = sa.select(packs.c.content).where(packs.c.digest == digest)
    content: bytes = connection.scalars(query).one()
    if not connection.execute(pack_pictures.select().filter_by(pack=digest)).first():
        return content
    fields = msgspec.json.decode(content, type=dict[str, msgspec.Raw])
    names = msgspec.json.decode(fields[KEY], type=dict[str, str])
    urls = {id: _data_url(connection, name) for id, name in names.items()}
    return msgspec.json.encode(fields | {KEY: urls})


def load_picture(connection: sa.Connection, name: str) -> bytes:
    parts = sa.select(pictures.c.content).where(pictures.c.name == name).order_by(pictures.c.part)
    return b"".join(connection.scalars(parts))


def _data_url(connection: sa.Connection, name: str) -> str:
    file = load_picture(connection, name)
    return f"data:image/{name.partition('.')[2]};base64,{b64encode(file).decode()}"


def picture_size(connection: sa.Connection, name: str) -> int | None:
    """None unless a table has it: one that is only on the shelf is its author's alone."""
    if not connection.execute(pack_pictures.select().filter_by(picture=name).limit(1)).first():
        return None
    size = sa.func.sum(sa.func.length(pictures.c.content))
    found: int | None = connection.scalars(sa.select(size).where(pictures.c.name == name)).one()
    return found


def picture_part(connection: sa.Connection, name: str, part: int) -> bytes | None:
    query = sa.select(pictures.c.content).where(pictures.c.name == name, pictures.c.part == part)
    return connection.scalars(query).first()


def delete_unused(connection: sa.Connection, before: float) -> None:
    in_use = sa.select(tables.c.pack).where(tables.c.pack.is_not(None))
    unused = packs.c.digest.not_in(in_use.union(sa.select(earlier_packs.c.pack)))
    connection.execute(packs.delete().where(packs.c.used < before, unused))
    shelved = sa.select(shelf_pictures.c.picture).where(shelf_pictures.c.picture.is_not(None))
    unlinked = pictures.c.name.not_in(shelved.union(sa.select(pack_pictures.c.picture)))
    connection.execute(pictures.delete().where(pictures.c.used < before, unlinked))
