"""The routes of the owner's page."""

import asyncio
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from sqlalchemy.exc import SQLAlchemyError
from starlette.responses import FileResponse

from eldertable.server import requests
from eldertable.server.cookies import read_cookie, set_cookie
from eldertable.server.invitations import invitation, qr_code
from eldertable.server.middleware.allowances import settings_of
from eldertable.server.owner.access import COOKIE, OWNER, folder_of, is_owner, spend_link
from eldertable.server.owner.keys import browser_keys, link_keys
from eldertable.server.owner.network import Network
from eldertable.server.owner.schemas import Address, Ownership, Reach, SeatLink
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import registry_of
from eldertable.server.schemas import Stored
from eldertable.storage import failures
from eldertable.storage.backups import back_up
from eldertable.storage.listing import TableListing, list_tables
from eldertable.tables.commands import Deletion, recovery
from eldertable.tables.errors import InternalError, Unavailable
from eldertable.tables.model.seats.seating import new_token

router = APIRouter(prefix="/api/owner", include_in_schema=False)


class Key(requests.Body):
    key: str


class NetworkChange(requests.Body):
    """What is left out stays as it is."""

    lan: bool = False
    public_url: str | None = None
    remember: bool = False


@router.get("")
async def ownership(request: Request) -> Reply[Ownership]:
    return reply(_signed_in(request) if is_owner(request) else Ownership(False))


def _signed_in(request: Request) -> Ownership:
    return Ownership(True, browser_keys(folder_of(request)).count())


@router.post("/browser")
async def sign_in(request: Request, body: Key) -> Reply[Ownership]:
    spend_link(request, body.key)
    keys = browser_keys(folder_of(request))
    keys.take(read_cookie(request, COOKIE) or "")
    key = keys.new()
    response = reply(_signed_in(request))
    set_cookie(request, response, COOKIE, key)
    return response


@router.delete("/browser", dependencies=[OWNER])
async def sign_out(request: Request) -> Reply[Ownership]:
    browser_keys(folder_of(request)).take(read_cookie(request, COOKIE) or "")
    return reply(Ownership(False))


@router.delete("/other-browsers", dependencies=[OWNER])
async def sign_out_others(request: Request) -> Reply[Ownership]:
    link_keys(folder_of(request)).revoke_all()
    browser_keys(folder_of(request)).revoke_all(but=read_cookie(request, COOKIE) or "")
    return reply(_signed_in(request))


@router.get("/network", dependencies=[OWNER])
async def reach(request: Request) -> Reply[Reach]:
    network: Network = request.app.state.network
    choices, addresses = network.choices, network.addresses
    return reply(
        Reach(
            lan=choices.lan,
            nearby=_address(addresses.lan),
            other_urls=network.nearby[1:],
            named_url=addresses.named,
            public=_address(addresses.public),
            public_is_fixed=network.is_url_fixed,
            remember=choices.remember,
            port=network.port,
            password=settings_of(request).password is not None,
        )
    )


def _address(url: str | None) -> Address | None:
    return Address(url, qr_code(url)) if url else None


@router.patch("/network", dependencies=[OWNER])
async def change_reach(request: Request, body: NetworkChange) -> Reply[Reach]:
    network: Network = request.app.state.network
    await network.change(**body.model_dump(exclude_unset=True))
    return await reach(request)


@router.get("/tables", dependencies=[OWNER])
async def every_table(
    request: Request,
    code: Annotated[str, Query(pattern="^[A-Za-z]{0,6}$")] = "",
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Reply[TableListing]:
    engine = request.app.state.registry.store.engine
    try:
        return reply(await asyncio.to_thread(list_tables, engine, code, limit, skip))
    except SQLAlchemyError as error:
        raise Unavailable(f"The tables cannot be read: {failures.public_cause(error)}.") from error


@router.post("/tables/{code}/seats/{seat}/link", dependencies=[OWNER])
async def new_link(request: Request, code: str, seat: int) -> Reply[SeatLink]:
    table, token = await registry_of(request).find(code), new_token()
    await table.apply(recovery.new_link, seat, token)
    link = invitation(request.app.state.addresses, request.base_url, table.code, token)
    return reply(SeatLink(link.url, token, link.qr, link.local_only))


@router.delete("/tables/{code}", dependencies=[OWNER])
async def delete(request: Request, code: str) -> Reply[Stored]:
    registry = registry_of(request)
    try:
        table = await registry.find(code)
    except InternalError:
        # A damaged table cannot be opened, but it can go.
        version = await registry.store.version_of(code.upper())
        if version is None or not await registry.store.delete(code.upper(), version):
            raise
        return reply(Stored(version))
    return reply(Stored((await table.apply(lambda _: Deletion())).version))


def _scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        yield Path(folder)


@router.get("/backup", dependencies=[OWNER])
async def backup(request: Request, folder: Annotated[Path, Depends(_scratch_folder)]) -> Response:
    file = folder / f"eldertable-{time.strftime('%Y-%m-%d')}.sqlite3"
    try:
        await asyncio.to_thread(back_up, request.app.state.registry.store.engine.url, file)
    except (OSError, ValueError) as error:
        raise Unavailable(str(error)) from error
    headers = {"Cache-Control": "no-store"}
    return FileResponse(file, 200, headers, "application/vnd.sqlite3", filename=file.name)
