"""The owner's routes for the shelf. Its rules are in the database, so all servers follow them."""

from typing import Annotated

from fastapi import APIRouter, Path, Request
from msgspec import Struct
from pydantic import Field
from sqlalchemy import Connection

from eldertable.server import requests
from eldertable.server.owner.access import OWNER
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import store_of
from eldertable.server.shelf.authors import Done, PackId, Search
from eldertable.storage.shelf import listings, packs, rules
from eldertable.storage.shelf.listings import ShelfPage
from eldertable.storage.shelf.rules import Author, Keepers, ShelfRules, Usage

router = APIRouter(prefix="/api/owner/shelf", include_in_schema=False, dependencies=[OWNER])

_MOST_AUTHORS = 200


class WholeShelf(Struct):
    rules: ShelfRules
    usage: Usage
    largest: ShelfPage
    authors: list[Author]


class RulesChange(requests.Body):
    """What is left out stays as it is."""

    keepers: Keepers = "nobody"
    packs_each: int = Field(1, ge=1, le=1000)
    megabytes_each: int = Field(1, ge=1, le=10**6)
    megabytes: int = Field(1, ge=1, le=10**6)


class AuthorChange(requests.Body):
    chosen: bool


@router.get("")
async def whole_shelf(request: Request, search: Search = "") -> Reply[WholeShelf]:
    return reply(await store_of(request).read(_whole_shelf, search))


def _whole_shelf(connection: Connection, search: str) -> WholeShelf:
    return WholeShelf(
        rules.read(connection),
        rules.usage(connection),
        listings.largest(connection, search),
        rules.authors(connection, _MOST_AUTHORS),
    )


@router.patch("")
async def change_rules(request: Request, body: RulesChange) -> Reply[Done]:
    await store_of(request).write(rules.change, body.model_dump(exclude_unset=True))
    return reply(Done())


@router.patch("/authors/{player}")
async def choose_author(
    request: Request, player: Annotated[str, Path(pattern="^[0-9a-f]{16}$")], body: AuthorChange
) -> Reply[Done]:
    await store_of(request).write(rules.choose, player, body.chosen)
    return reply(Done())


@router.delete("/{id}")
async def remove(request: Request, id: PackId) -> Reply[Done]:
    await store_of(request).write(packs.remove, id)
    return reply(Done())
