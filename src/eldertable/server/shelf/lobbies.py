"""The routes by which a lobby chooses from the shelf."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request
from pydantic import Field

from eldertable.lab.workshop import shelving
from eldertable.packs.building import CardPack
from eldertable.packs.mixing.mixes import Mix, Origin
from eldertable.server import requests
from eldertable.server.middleware.allowances import FILE, LOOKUP
from eldertable.server.responses import Reply, reply
from eldertable.server.routes import jobs
from eldertable.server.routes.dependencies import (
    TABLE,
    AnyPlayer,
    AtTable,
    Person,
    id_of,
    registry_of,
    store_of,
)
from eldertable.server.schemas import Stored
from eldertable.server.shelf.authors import PACK_ID, Search
from eldertable.storage.players.keys import Player
from eldertable.storage.shelf import listings, packs
from eldertable.storage.shelf.listings import ShelfPage
from eldertable.tables.commands import mixing
from eldertable.tables.model.state import TableState
from eldertable.tables.table import Table

router = APIRouter(prefix=TABLE)


class BoxChoice(requests.Body):
    pack: str | None = Field(pattern=PACK_ID)


class CardChoice(requests.Body):
    pack: str = Field(pattern=PACK_ID)
    option: str
    card: str


@router.get("/shelf", dependencies=[LOOKUP])
async def offered_packs(
    request: Request, table: AtTable, player: AnyPlayer, search: Search = ""
) -> Reply[ShelfPage]:
    """The caller's own playable packs for this game, and the shared ones."""
    game = table.state.game.id
    return reply(await store_of(request).read(listings.for_lobby, id_of(player), game, search))


@router.post("/cards", dependencies=[FILE])
async def choose_card(
    request: Request, table: AtTable, person: Person, player: AnyPlayer, body: CardChoice
) -> Reply[Stored]:
    """Add a card of a pack on the shelf to the table's pack, and choose it for the `option`."""
    state = table.state
    chosen_by = mixing.check_choice(state, person, body.option)
    assert chosen_by is not None
    source = await _shelved(request, player, body.pack)
    # An earlier version of the same card gives way.
    same = body.pack, chosen_by.option, body.card
    kept = mixing.still_chosen(state, body.option)
    kept = [one for one in kept if (one.origin.id, one.option, one.card) != same]
    before = mixing.pack_of(state), state.setup.mix or Mix(), kept
    job = partial(shelving.with_card, *before, source, chosen_by.option, body.card)
    return await _change_pack(request, table, person, state, job, body.option)


@router.put("/box", dependencies=[FILE])
async def choose_box(
    request: Request, table: AtTable, person: Person, player: AnyPlayer, body: BoxChoice
) -> Reply[Stored]:
    """Play with a whole pack of the shelf, or with the server's usual cards again."""
    state = table.state
    mixing.check_choice(state, person, None)
    usual = registry_of(request).usual_pack(state.game.id)
    assert usual is None or isinstance(usual, CardPack)
    box = await _shelved(request, player, body.pack) if body.pack else usual
    kept = mixing.still_chosen(state, None)
    job = partial(shelving.with_box, mixing.pack_of(state), kept, box)
    return await _change_pack(request, table, person, state, job, None)


async def _shelved(request: Request, player: Player | None, id: str) -> shelving.Shelved:
    opened, pictures = await store_of(request).read(packs.read_playable, id_of(player), id)
    pack = opened.pack
    origin = Origin(pack.id, pack.name, pack.playable_version or 0)
    return shelving.Shelved(origin, bytes(opened.data), pictures)


async def _change_pack(
    request: Request,
    table: Table,
    person: int,
    before: TableState,
    job: Callable[[], tuple[bytes, Mix]],
    option: str | None,
) -> Reply[Stored]:
    json, mix = await jobs.run(request, job)
    restore = partial(mixing.pack_of(before).restore, json)
    pack = await registry_of(request).runner.run_light(restore)
    receipt = await table.apply(mixing.change_pack, person, before, pack, mix, option)
    return reply(Stored(receipt.version))
