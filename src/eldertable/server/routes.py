"""The HTTP routes, as docs/http.md lists them."""

from hashlib import sha256
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Request, Response

from eldertable import games
from eldertable.server import requests
from eldertable.server.answers import GameListing, Seated, Stored
from eldertable.server.invitations import invitation
from eldertable.server.replies import reply
from eldertable.tables import showing
from eldertable.tables.hall import Hall
from eldertable.tables.refusals import Stranger
from eldertable.tables.seating import new_token
from eldertable.tables.table import Table

TABLE = "/api/tables/{code}"

router = APIRouter()


async def _table(request: Request, code: str) -> Table:
    hall: Hall = request.app.state.hall
    return await hall.find(code)


AtTable = Annotated[Table, Depends(_table)]


async def _anyone(request: Request, table: AtTable) -> int | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Stranger("Send the token as Authorization: Bearer TOKEN.")
    return table.scene.seating.identify(token.strip())


Anyone = Annotated[int | None, Depends(_anyone)]


async def _person(person: Anyone) -> int:
    if person is None:
        raise Stranger("That needs a token, sent as Authorization: Bearer TOKEN.")
    return person


Person = Annotated[int, Depends(_person)]


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health() -> Response:
    return reply({"status": "ok"})


@router.get("/api/games")
async def list_games() -> Response:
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
        )
        for rules in games.catalogue().values()
    ]
    return reply(listings)


@router.post("/api/tables")
async def create(request: Request, body: requests.NewTable) -> Response:
    hall: Hall = request.app.state.hall
    token = new_token()
    table = await hall.create(body.game, body.players, body.options, body.bots, body.name, token)
    return reply(Seated(table.code, token, 0))


@router.get(TABLE)
async def look(table: AtTable, person: Anyone, seat: int | None = None) -> Response:
    return reply(showing.sight(table, person, showing.viewpoint(table, person, seat)))


@router.get(f"{TABLE}/log")
async def read_log(table: AtTable, person: Anyone, seat: int | None = None) -> Response:
    return reply(showing.lines(table, showing.viewpoint(table, person, seat)))


@router.get(f"{TABLE}/components")
async def components(request: Request, table: AtTable) -> Response:
    body = msgspec.json.encode(table.scene.game.components())
    # Not the pack's digest alone: the options choose among its parts.
    tag = f'"{sha256(body).hexdigest()}"'
    headers = {"ETag": f"W/{tag}", "Cache-Control": "no-cache"}
    if tag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return reply(msgspec.Raw(body), headers=headers)


@router.get(f"{TABLE}/invitation")
async def invite(request: Request, table: AtTable) -> Response:
    return reply(invitation(request.app.state.addresses, request.base_url, table.code))


@router.post(f"{TABLE}/join")
async def join(table: AtTable, body: requests.Named) -> Response:
    token = new_token()
    return reply(Seated(table.code, token, await table.join(body.name, token)))


@router.post(f"{TABLE}/watch")
async def watch(table: AtTable, body: requests.Named) -> Response:
    token = new_token()
    await table.watch(body.name, token)
    return reply(Seated(table.code, token, None))


@router.post(f"{TABLE}/seats")
async def take_seat(table: AtTable, person: Person, body: requests.SeatChoice) -> Response:
    return reply(Stored(await table.take_seat(person, body.seat)))


@router.delete(f"{TABLE}/seats/{{seat}}")
async def free_seat(table: AtTable, person: Person, seat: int) -> Response:
    return reply(Stored(await table.free_seat(person, seat)))


@router.put(f"{TABLE}/seats/{{seat}}/bot")
async def seat_bot(table: AtTable, person: Person, seat: int, body: requests.BotChoice) -> Response:
    return reply(Stored(await table.seat_bot(person, seat, body.bot)))


@router.patch(TABLE)
async def configure(table: AtTable, person: Person, body: requests.Settings) -> Response:
    return reply(Stored(await table.configure(person, body.players, body.options)))


@router.post(f"{TABLE}/start")
async def start(table: AtTable, person: Person) -> Response:
    return reply(Stored(await table.start(person)))


@router.post(f"{TABLE}/moves")
async def move(table: AtTable, person: Person, body: requests.MoveChoice) -> Response:
    return reply(Stored(await table.move(person, body.prompt, body.move)))


@router.post(f"{TABLE}/talk")
async def talk(table: AtTable, person: Person, body: requests.Remark) -> Response:
    return reply(Stored(await table.talk(person, body.seat, body.remark)))


@router.put(f"{TABLE}/drafts")
async def draft(table: AtTable, person: Person, body: requests.Plan) -> Response:
    return reply(Stored(await table.draft(person, body.seat, body.moves)))


@router.post(f"{TABLE}/drafts/commit")
async def commit_drafts(table: AtTable, person: Person, body: requests.SeatChoice) -> Response:
    return reply(Stored(await table.commit_drafts(person, body.seat)))


@router.post(f"{TABLE}/chat")
async def chat(table: AtTable, person: Person, body: requests.Chat) -> Response:
    return reply(Stored(await table.chat(person, body.text)))


@router.post(f"{TABLE}/rematch")
async def rematch(table: AtTable, person: Person, body: requests.Rematch | None = None) -> Response:
    return reply(Stored(await table.rematch(person, lobby=bool(body and body.lobby))))
