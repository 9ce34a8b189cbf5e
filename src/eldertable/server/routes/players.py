"""The routes of a player: the person behind a browser's cookie."""

from fastapi import APIRouter, Request
from msgspec import Struct

from eldertable.server import requests
from eldertable.server.cookies import read_cookie, set_cookie
from eldertable.server.middleware.allowances import JOINING, allowances_of
from eldertable.server.middleware.rates import address_of
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import (
    PLAYER_COOKIE,
    PLAYER_HEADER,
    SIGNED_OUT,
    TABLE,
    AnyPlayer,
    SignedIn,
    find_table,
    registry_of,
    store_of,
)
from eldertable.server.schemas import Stored
from eldertable.storage import players
from eldertable.tables.commands.players import claim
from eldertable.tables.errors import Forbidden, Unauthenticated
from eldertable.tables.model.seating import new_token
from eldertable.tables.model.typed_text import tidy

router = APIRouter()


class Profile(Struct):
    name: str
    """Empty until they have given one."""


class SigningIn(requests.Body):
    name: str | None = None


class Claim(requests.Body):
    token: str
    switch: bool = False


def _with_cookie(request: Request, name: str, key: str) -> Reply[Profile]:
    response = reply(Profile(name))
    set_cookie(request, response, PLAYER_COOKIE, key)
    return response


def _check_page(request: Request) -> None:
    if PLAYER_HEADER not in request.headers:
        raise Forbidden(f"That needs the header {PLAYER_HEADER}: 1.")


@router.get("/api/player")
async def read_player(request: Request, player: AnyPlayer) -> Reply[Profile | None]:
    """Null without a cookie. A good cookie is renewed."""
    _check_page(request)
    key = read_cookie(request, PLAYER_COOKIE)
    if key is None:
        return reply(None)
    if player is None:
        raise Unauthenticated(SIGNED_OUT)
    return _with_cookie(request, player.name, key)  # type: ignore[return-value]


@router.post("/api/player")
async def sign_in(request: Request, player: AnyPlayer, body: SigningIn) -> Reply[Profile]:
    """Make a player unless the cookie has one, and give them the name if there is one."""
    _check_page(request)
    store, most = store_of(request), registry_of(request).limits.name
    name = None if body.name is None else tidy(body.name, "A name", most)
    if player and name in (None, player.name):
        return reply(Profile(player.name))
    allowances_of(request).joins.spend(address_of(request))
    if player:
        await store.write(players.rename, player.id, name)
        return reply(Profile(name or ""))
    key = new_token()
    created = await store.write(players.create, name or "", key)
    return _with_cookie(request, created.name, key)


@router.post(f"{TABLE}/claim", dependencies=[JOINING])
async def claim_place(request: Request, code: str, player: SignedIn, body: Claim) -> Reply[Stored]:
    """Let the player be the person whose token this is. The token goes on working."""
    table = await find_table(request, code, body.token)
    receipt = await table.apply(claim, body.token, player.id, switch=body.switch)
    return reply(Stored(receipt.version))
