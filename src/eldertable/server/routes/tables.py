"""The HTTP routes, as docs/research/http.md lists them."""

import asyncio
from contextlib import suppress
from hashlib import sha256

import msgspec
from fastapi import APIRouter, Request, Response

from eldertable import games
from eldertable.kernel.game import Game
from eldertable.server import requests
from eldertable.server.invitations import invitation
from eldertable.server.middleware.allowances import JOINING, LOOKUP, NEW_TABLE, PASSWORD
from eldertable.server.middleware.idempotency import request_id
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import (
    CONNECTING,
    PING,
    TABLE,
    Anyone,
    AnyPlayer,
    AtTable,
    Person,
    id_of,
    registry_of,
)
from eldertable.server.schemas import GameListing, Invitation, Seated, Stored
from eldertable.tables.bots import teamwork
from eldertable.tables.commands import drafts, lobby, play, players, undo
from eldertable.tables.commands.repeats import once
from eldertable.tables.errors import WrongState
from eldertable.tables.model.seats.seating import new_token
from eldertable.tables.table import Receipt
from eldertable.tables.views import table_views
from eldertable.tables.views.components import linked_components
from eldertable.tables.views.schemas import Committed, Line, TableView

router = APIRouter()


def stored(receipt: Receipt) -> Reply[Stored]:
    return reply(Stored(receipt.version))


@router.get("/api/games")
async def list_games() -> Reply[list[GameListing]]:
    listings = [
        GameListing(
            id=rules.id,
            title=rules.title,
            blurb=rules.blurb,
            minutes=rules.minutes,
            min_players=rules.players[0],
            max_players=rules.players[-1],
            usual_players=rules.usual_players,
            bots=games.LEVELS,
            takes_packs=rules.packs is not None,
        )
        for rules in games.catalogue().values()
    ]
    return reply(listings)


@router.post("/api/tables", dependencies=[PASSWORD, NEW_TABLE])
async def create(request: Request, player: AnyPlayer, body: requests.NewTable) -> Reply[Seated]:
    token = new_token()
    table = await registry_of(request).create(
        body.game, body.players, body.options, body.bots, body.name, token, player=id_of(player)
    )
    return reply(Seated(table.code, token, 0))


@router.get(TABLE)
async def look(
    table: AtTable, person: Anyone, seat: int | None = None, curtain: bool = False
) -> Reply[TableView]:
    if curtain and seat is None and table.state.needs_curtain(person):
        return reply(table_views.table_view(table, person, None))
    return reply(table_views.table_view(table, person, table_views.viewpoint(table, person, seat)))


@router.get(f"{TABLE}/log", dependencies=[LOOKUP])
async def read_log(table: AtTable, person: Anyone, seat: int | None = None) -> Reply[list[Line]]:
    return reply(table_views.lines(table, table_views.viewpoint(table, person, seat)))


@router.get(f"{TABLE}/board")
async def read_board(table: AtTable, person: Anyone, seat: int | None = None) -> Reply[list[str]]:
    return reply(table_views.board(table, table_views.viewpoint(table, person, seat)))


@router.get(f"{TABLE}/components", dependencies=[CONNECTING])
async def components(request: Request, table: AtTable) -> Response:
    # The first call hashes the pack's pictures.
    body, tag = await asyncio.to_thread(_tagged_components, table.state.game)
    headers = {"ETag": f"W/{tag}", "Cache-Control": "no-cache"}
    if tag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return reply(msgspec.Raw(body), headers=headers)


def _tagged_components(game: Game) -> tuple[bytes, str]:
    body = msgspec.json.encode(linked_components(game))
    # Not the pack's digest alone: the options choose among its parts.
    return body, f'"{sha256(body).hexdigest()}"'


@router.get(f"{TABLE}/invitation", dependencies=[LOOKUP])
async def invite(request: Request, table: AtTable) -> Reply[Invitation]:
    return reply(invitation(request.app.state.addresses, request.base_url, table.code))


@router.post(f"{TABLE}/join", dependencies=[JOINING])
async def join(table: AtTable, player: AnyPlayer, body: requests.Named) -> Reply[Seated]:
    token = new_token()
    await table.apply(players.enter, lobby.join, body.name, token, id_of(player))
    seating = table.state.seating
    return reply(Seated(table.code, token, seating.seats_of(seating.identify(token))[0]))


@router.post(f"{TABLE}/watch", dependencies=[JOINING])
async def watch(table: AtTable, player: AnyPlayer, body: requests.Named) -> Reply[Seated]:
    token = new_token()
    await table.apply(players.enter, lobby.watch, body.name, token, id_of(player))
    return reply(Seated(table.code, token, None))


@router.patch(TABLE)
async def configure(table: AtTable, person: Person, body: requests.Settings) -> Reply[Stored]:
    return stored(await table.apply(lobby.configure, person, body.players, body.options))


@router.delete(TABLE)
async def delete(table: AtTable, person: Person) -> Reply[Stored]:
    return stored(await table.apply(lobby.delete, person))


@router.post(f"{TABLE}/start")
async def start(table: AtTable, person: Person) -> Reply[Stored]:
    return stored(await table.apply(lobby.start, person))


@router.post(f"{TABLE}/moves")
async def move(
    request: Request, table: AtTable, person: Person, body: requests.MoveChoice
) -> Reply[Stored]:
    with request.app.state.metrics.timing_move():
        return stored(await table.apply(play.move, person, body.prompt, body.move))


@router.post(f"{TABLE}/undo", name="undo")
async def undo_move(
    table: AtTable, person: Person, body: requests.Undo | None = None
) -> Reply[Stored]:
    return stored(await table.apply(undo.undo, person, body.version if body else None))


@router.post(f"{TABLE}/rewind")
async def rewind(table: AtTable, person: Person, body: requests.Rewind) -> Reply[Stored]:
    return stored(await table.apply(undo.agree_to_rewind, person, body.version))


@router.delete(f"{TABLE}/rewind")
async def refuse_rewind(table: AtTable, person: Person) -> Reply[Stored]:
    return stored(await table.apply(undo.refuse_rewind, person))


@router.post(f"{TABLE}/ping", dependencies=[PING])
async def ping(table: AtTable, person: Person, body: requests.Pointing) -> Reply[Stored]:
    table.ping(person, body.thing, body.seat)
    with suppress(WrongState):  # Past the limit on remarks, it is still a ping for the people.
        await table.apply(teamwork.point, person, body.thing, body.seat)
    return reply(Stored(table.version))


@router.post(f"{TABLE}/talk")
async def talk(
    request: Request, table: AtTable, person: Person, body: requests.Remark
) -> Reply[Stored]:
    return stored(
        await table.apply(once(request_id(request), play.talk), person, body.seat, body.remark)
    )


@router.put(f"{TABLE}/drafts")
async def draft(table: AtTable, person: Person, body: requests.Plan) -> Reply[Stored]:
    return stored(await table.apply(drafts.draft, person, body.seat, body.moves))


@router.post(f"{TABLE}/drafts/commit")
async def commit_drafts(
    request: Request, table: AtTable, person: Person, body: requests.Commit
) -> Reply[Committed]:
    receipt = await table.apply(
        once(request_id(request), drafts.commit), person, body.seat, body.last
    )
    return reply(Committed(receipt.version, receipt.left))


@router.post(f"{TABLE}/chat")
async def chat(
    request: Request, table: AtTable, person: Person, body: requests.Chat
) -> Reply[Stored]:
    say = once(request_id(request), play.chat)
    return stored(await table.apply(say, person, body.text, body.seat))


@router.post(f"{TABLE}/rematch")
async def rematch(
    table: AtTable, person: Person, body: requests.Rematch | None = None
) -> Reply[Stored]:
    return stored(await table.apply(lobby.rematch, person, lobby=bool(body and body.lobby)))
