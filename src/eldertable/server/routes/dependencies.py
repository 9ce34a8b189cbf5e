"""FastAPI dependencies: a request's table, its sender, and the limits that need those."""

from collections.abc import Hashable
from typing import Annotated, cast

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from eldertable.server.cookies import read_cookie
from eldertable.server.middleware.allowances import allowances_of
from eldertable.server.middleware.rates import address_of
from eldertable.server.players import SIGNED_OUT
from eldertable.storage.players import keys
from eldertable.storage.players.keys import Player
from eldertable.storage.store import Store
from eldertable.tables.errors import NoSuchTable, Unauthenticated
from eldertable.tables.model.seats.players import members
from eldertable.tables.registry import TableRegistry
from eldertable.tables.table import Table

TABLE = "/api/tables/{code}"
PLAYER_COOKIE = "player"
PLAYER_HEADER = "X-Player"
"""Only with it does the cookie count. No other site can send it, and a television does not."""


def registry_of(connection: HTTPConnection) -> TableRegistry:
    registry: TableRegistry = connection.app.state.registry
    return registry


def store_of(connection: HTTPConnection) -> Store:
    return cast(Store, registry_of(connection).store)


async def player_in_cookie(connection: HTTPConnection) -> Player | None:
    key = read_cookie(connection, PLAYER_COOKIE)
    return None if key is None else await store_of(connection).read(keys.with_key, key)


async def _any_player(request: Request) -> Player | None:
    return await player_in_cookie(request) if PLAYER_HEADER in request.headers else None


AnyPlayer = Annotated[Player | None, Depends(_any_player)]


async def _signed_in(request: Request, player: AnyPlayer) -> Player:
    if player:
        return player
    if PLAYER_HEADER in request.headers and read_cookie(request, PLAYER_COOKIE):
        raise Unauthenticated(SIGNED_OUT)
    raise Unauthenticated(f"That needs a player's cookie, and the header {PLAYER_HEADER}: 1.")


SignedIn = Annotated[Player, Depends(_signed_in)]


def id_of(player: Player | None) -> str | None:
    return player.id if player else None


async def find_table(
    connection: HTTPConnection, code: str, token: str | None, player: Player | None = None
) -> Table:
    """After too many wrong codes a right one is refused too, or a guesser could still tell.

    Whoever is at the table gets in all the same: a guesser may share their address.
    """
    guesses, address = allowances_of(connection).wrong_codes, address_of(connection)
    if token is None and player is None:
        guesses.check(address)
    try:
        table = await registry_of(connection).find(code)
    except NoSuchTable:
        guesses.spend(address)
        raise
    connection.scope["table"] = table.code  # For the log.
    if _holder_of(table, token, player) is None:
        guesses.check(address)
    return table


def identify(table: Table, token: str | None, player: Player | None) -> int | None:
    """A token goes first, and a wrong one is refused."""
    if token is not None:
        return table.state.seating.identify(token)
    return members(table.state.seating).get(player.id) if player else None


def _holder_of(table: Table, token: str | None, player: Player | None) -> int | None:
    try:
        return identify(table, token, player)
    except Unauthenticated:
        return None


def caller_key(connection: HTTPConnection, table: Table, person: int | None) -> Hashable:
    """Whose allowance at a table is spent: the person's, or without a token the address's."""
    return table.code, address_of(connection) if person is None else person


async def _table(request: Request, code: str, player: AnyPlayer) -> Table:
    return await find_table(request, code, token_in(request), player)


AtTable = Annotated[Table, Depends(_table)]


def token_in(request: Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # Basic is meant for a proxy in front of this server.
    if scheme.lower() in ("", "basic"):
        return None
    if scheme.lower() != "bearer":
        raise Unauthenticated("Send the token as Authorization: Bearer TOKEN.")
    return token.strip()


async def anyone(request: Request, table: AtTable, player: AnyPlayer) -> int | None:
    person = identify(table, token_in(request), player)
    if person is not None:
        table.presence.hear_from(person)
    return person


Anyone = Annotated[int | None, Depends(anyone)]


async def person_of(request: Request, table: AtTable, person: Anyone) -> int:
    if person is None and PLAYER_HEADER in request.headers:
        raise Unauthenticated("You are not at this table on this device. Join it first.")
    if person is None:
        raise Unauthenticated("That needs a token, sent as Authorization: Bearer TOKEN.")
    allowances_of(request).moves.spend(caller_key(request, table, person))
    return person


Person = Annotated[int, Depends(person_of)]


async def _ping(request: Request, table: AtTable, person: Person) -> None:
    allowances_of(request).pings.spend(caller_key(request, table, person))
    allowances_of(request).table_pings.spend(table.code)


async def _connecting(request: Request, table: AtTable, player: AnyPlayer) -> None:
    person = _holder_of(table, token_in(request), player)
    allowances_of(request).connections.spend(caller_key(request, table, person))


PING = Depends(_ping)
CONNECTING = Depends(_connecting)
"""For what a page must load before it can show a table."""
