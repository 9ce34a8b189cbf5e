"""The HTTP routes, as docs/http.md lists them."""

from hashlib import sha256

import msgspec
from fastapi import APIRouter, Request, Response

from eldertable import games
from eldertable.server import requests
from eldertable.server.answers import GameListing, Seated, Stored
from eldertable.server.callers import TABLE, Anyone, AtTable, Person
from eldertable.server.invitations import invitation
from eldertable.server.replies import reply
from eldertable.tables import showing, taking_back
from eldertable.tables.hall import Hall
from eldertable.tables.seating import new_token

router = APIRouter()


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


@router.get(f"{TABLE}/board")
async def read_board(table: AtTable, person: Anyone, seat: int | None = None) -> Response:
    return reply(showing.board(table, showing.viewpoint(table, person, seat)))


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


@router.patch(TABLE)
async def configure(table: AtTable, person: Person, body: requests.Settings) -> Response:
    return reply(Stored(await table.configure(person, body.players, body.options)))


@router.post(f"{TABLE}/start")
async def start(table: AtTable, person: Person) -> Response:
    return reply(Stored(await table.start(person)))


@router.post(f"{TABLE}/moves")
async def move(table: AtTable, person: Person, body: requests.MoveChoice) -> Response:
    return reply(Stored(await table.move(person, body.prompt, body.move)))


@router.post(f"{TABLE}/undo")
async def undo(table: AtTable, person: Person, body: requests.Undo | None = None) -> Response:
    return reply(Stored(await taking_back.undo(table, person, body.version if body else None)))


@router.post(f"{TABLE}/rewind")
async def rewind(table: AtTable, person: Person, body: requests.Rewind) -> Response:
    return reply(Stored(await taking_back.agree_to_rewind(table, person, body.version)))


@router.delete(f"{TABLE}/rewind")
async def refuse_rewind(table: AtTable, person: Person) -> Response:
    return reply(Stored(await taking_back.refuse_rewind(table, person)))


@router.post(f"{TABLE}/ping")
async def ping(table: AtTable, person: Person, body: requests.Pointing) -> Response:
    table.ping(person, body.thing)
    return reply(Stored(table.version))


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
