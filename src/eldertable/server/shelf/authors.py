"""The routes by which players keep, share and copy packs."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from msgspec import Struct
from sqlalchemy import Connection

from eldertable.lab.workshop import shelving
from eldertable.server.middleware.allowances import LOOKUP, SHELVING, check_password
from eldertable.server.responses import Reply, reply
from eldertable.server.routes import jobs
from eldertable.server.routes.dependencies import AnyPlayer, SignedIn, id_of, store_of
from eldertable.storage.shelf import listings, packs, rules
from eldertable.storage.shelf.listings import ShelfPage, ShelvedPack
from eldertable.storage.shelf.packs import OpenedPack, SavedPack
from eldertable.storage.shelf.rules import ShelfRules

router = APIRouter(prefix="/api/shelf")

PACK_ID = "^[0-9a-f]{32}$"
PackId = Annotated[str, Path(pattern=PACK_ID)]
Search = Annotated[str, Query(pattern=r"^[^\x00]*$", max_length=60)]
PictureName = Annotated[str, Query(pattern=r"^[^\x00]+$", max_length=500)]


class Shelf(Struct):
    own: list[ShelvedPack]
    shared: ShelfPage
    """By others."""
    rules: ShelfRules
    refusal: str | None
    """Why the caller may keep no packs here."""


class ShelvedPicture(Struct):
    content: bytes


class Done(Struct):
    pass


@router.get("", dependencies=[LOOKUP])
async def list_shelf(request: Request, player: AnyPlayer, search: Search = "") -> Reply[Shelf]:
    return reply(await store_of(request).read(_shelf, id_of(player), search))


def _shelf(connection: Connection, player: str | None, search: str) -> Shelf:
    return Shelf(
        listings.own(connection, player),
        listings.shared(connection, player, search),
        rules.read(connection),
        rules.why_kept_out(connection, player),
    )


@router.get("/{id}", dependencies=[SHELVING])
async def read_pack(request: Request, player: AnyPlayer, id: PackId) -> Reply[OpenedPack]:
    return reply(await store_of(request).read(packs.read, id_of(player), id))


@router.put("/{id}", dependencies=[SHELVING])
async def save_pack(
    request: Request, player: SignedIn, id: PackId, version: Annotated[int, Query(ge=0, lt=2**31)]
) -> Reply[SavedPack]:
    """The body is a draft's `data`, which may have any fault."""
    store = store_of(request)
    if not version:
        await check_password(request)
        await store.write(rules.note_author, player.id)
    data = await request.body()
    await store.read(packs.check_save, player.id, id, version, len(data))
    found = await jobs.run(request, partial(shelving.inspect, data))
    return reply(await store.write(packs.save, player.id, id, version, data, found))


@router.put("/{id}/sharing", dependencies=[LOOKUP])
async def share_pack(
    request: Request, player: SignedIn, id: PackId, shared: bool
) -> Reply[ShelvedPack]:
    return reply(await store_of(request).write(packs.share, player.id, id, shared))


@router.delete("/{id}", dependencies=[LOOKUP])
async def remove_pack(request: Request, player: SignedIn, id: PackId) -> Reply[Done]:
    await store_of(request).write(packs.remove_own, player.id, id)
    return reply(Done())


@router.get("/{id}/picture", dependencies=[SHELVING])
async def read_picture(
    request: Request, player: AnyPlayer, id: PackId, name: PictureName
) -> Reply[ShelvedPicture]:
    file = await store_of(request).read(packs.read_picture, id_of(player), id, name)
    return reply(ShelvedPicture(file))


@router.put("/{id}/picture", dependencies=[SHELVING])
async def save_picture(
    request: Request, player: SignedIn, id: PackId, name: PictureName
) -> Reply[Done]:
    """The body is the picture's file."""
    store, file = store_of(request), await request.body()
    if await store.read(packs.check_picture, player.id, id, name, len(file)):
        checked = await jobs.run(request, partial(shelving.checked_picture, file))
        await store.write(packs.save_picture, player.id, id, name, *checked)
    return reply(Done())
