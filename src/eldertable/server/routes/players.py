"""The routes of a player: the person behind a browser's cookie."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from msgspec import Struct
from pydantic import Field

from eldertable.server import players, requests
from eldertable.server.cookies import read_cookie, set_cookie
from eldertable.server.invitations import link_to
from eldertable.server.middleware.allowances import JOINING, LOOKUP, allowances_of
from eldertable.server.middleware.rates import address_of
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import (
    PLAYER_COOKIE,
    PLAYER_HEADER,
    TABLE,
    AnyPlayer,
    SignedIn,
    find_table,
    registry_of,
    store_of,
)
from eldertable.server.schemas import Invitation, Stored
from eldertable.storage.players import games, keys
from eldertable.storage.players.keys import Player
from eldertable.tables.commands.players import claim
from eldertable.tables.errors import Forbidden, Unauthenticated, WrongState
from eldertable.tables.model.seats.seating import new_token
from eldertable.tables.model.seats.typed_text import tidy

PLAYER = "/api/player"


class Profile(Struct):
    name: str
    """Empty until they have given one."""
    devices: int


class Identity(Struct):
    player: Profile | None


class LinkPreview(Struct):
    name: str
    own: bool
    """True when the caller is the link's player already."""


class SigningIn(requests.Body):
    name: str | None = None


class NewLink(requests.Body):
    table: str | None = Field(None, pattern="^[A-Za-z]{1,20}$")


class Link(requests.Body):
    link: str


class LinkUse(Link):
    merge: bool = False


class Claim(requests.Body):
    token: str
    switch: bool = False


async def _from_own_page(request: Request) -> None:
    """Or another site could sign a visitor in as a player of its choosing."""
    if PLAYER_HEADER not in request.headers:
        raise Forbidden(f"That needs the header {PLAYER_HEADER}: 1.")


router = APIRouter(dependencies=[Depends(_from_own_page)])


async def _identity(request: Request, key: str) -> Reply[Identity]:
    """It sets or renews the cookie."""
    store = store_of(request)
    player = await store.read(keys.with_key, key)
    if player is None:
        raise Unauthenticated(players.SIGNED_OUT)
    response = reply(
        Identity(Profile(player.name, await store.read(keys.count_devices, player.id)))
    )
    set_cookie(request, response, PLAYER_COOKIE, key)
    return response


def _key_in(request: Request) -> str:
    return read_cookie(request, PLAYER_COOKIE) or ""


@router.get(PLAYER)
async def read_player(request: Request) -> Reply[Identity]:
    key = _key_in(request)
    return await _identity(request, key) if key else reply(Identity(None))


@router.post(PLAYER)
async def sign_in(request: Request, player: AnyPlayer, body: SigningIn) -> Reply[Identity]:
    """Make a player unless the cookie has one, and give them the name if there is one."""
    store, key, most = store_of(request), _key_in(request), registry_of(request).limits.name
    name = "" if body.name is None else tidy(body.name, "A name", most)
    if player is None:
        allowances_of(request).joins.spend(address_of(request))
        await store.write(keys.create, name, key := new_token())
    elif name not in ("", player.name):
        allowances_of(request).joins.spend(address_of(request))
        await store.write(keys.rename, player.id, name)
    return await _identity(request, key)


@router.get(f"{PLAYER}/games", dependencies=[LOOKUP])
async def own_games(
    request: Request, player: SignedIn, results: Annotated[int, Query(ge=0, le=1000)] = 20
) -> Reply[games.OwnGames]:
    """The player's unfinished tables, and that many of their results."""
    return reply(await store_of(request).read(games.of_player, player.id, results))


@router.post(f"{PLAYER}/link", dependencies=[JOINING])
async def make_link(request: Request, player: SignedIn, body: NewLink) -> Reply[Invitation]:
    """A link that signs one more device in, and then opens the table. It ends any earlier one."""
    secret = new_token()
    await store_of(request).write(keys.replace_link, player.id, secret)
    path = f"player#link={secret}" + (f"&table={body.table}" if body.table else "")
    return reply(link_to(request.app.state.addresses, request.base_url, path))


async def _maker_of(request: Request, link: str) -> Player:
    if maker := await store_of(request).read(keys.with_link, link):
        return maker
    raise Unauthenticated(players.BAD_LINK)


@router.post(f"{PLAYER}/link/preview", dependencies=[JOINING])
async def preview_link(request: Request, player: AnyPlayer, body: Link) -> Reply[LinkPreview]:
    """Whose link it is. This does not use it up."""
    maker = await _maker_of(request, body.link)
    return reply(LinkPreview(maker.name, own=player is not None and player.id == maker.id))


@router.post(f"{PLAYER}/devices", dependencies=[JOINING])
async def use_link(request: Request, player: AnyPlayer, body: LinkUse) -> Reply[Identity]:
    """Sign this device in by a link. With `merge`, the player that it had becomes the link's."""
    store, key, maker = store_of(request), _key_in(request), await _maker_of(request, body.link)
    if player and player.id == maker.id:
        return await _identity(request, key)
    if player and not body.merge:
        raise WrongState("This device has a player already. The link would make the two one.")
    if player:
        await players.check_mergeable(store, player, maker)
    if not await store.write(keys.spend_link, body.link):
        raise Unauthenticated(players.BAD_LINK)
    if player:
        await players.merge(registry_of(request), store, player, maker)
    else:
        await store.write(keys.add_key, maker.id, key := new_token())
    return await _identity(request, key)


@router.delete(f"{PLAYER}/devices", dependencies=[JOINING])
async def sign_out_others(request: Request, player: SignedIn) -> Reply[Identity]:
    """Every device but this one, and any link that is still unused."""
    await players.sign_out_others(store_of(request), player)
    return await _identity(request, _key_in(request))


@router.post(f"{TABLE}/claim", dependencies=[JOINING])
async def claim_place(request: Request, code: str, player: SignedIn, body: Claim) -> Reply[Stored]:
    """Let the player be the person whose token this is. The token goes on working."""
    store, table = store_of(request), await find_table(request, code, body.token)
    receipt = await table.apply(claim, body.token, player.id, switch=body.switch)
    # A sandbox's seat has a stand-in for a name.
    if not player.name and not table.state.setup.sandbox:
        seating = table.state.seating
        await store.write(keys.rename, player.id, seating.people[seating.identify(body.token)].name)
    await players.copy_results(registry_of(request), store, table, player.id)
    return reply(Stored(receipt.version))
