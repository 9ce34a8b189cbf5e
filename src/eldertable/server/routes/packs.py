"""The routes that take a pack as a zip. Only a table's pack is kept, so it is sent to each."""

from functools import partial

from fastapi import APIRouter, Request

from eldertable import games
from eldertable.kernel.options import Options
from eldertable.lab.workshop import uploads
from eldertable.server.middleware.allowances import NEW_TABLE, PASSWORD, UPLOAD
from eldertable.server.responses import Reply, reply
from eldertable.server.routes.dependencies import AnyPlayer, id_of, registry_of
from eldertable.server.routes.jobs import run
from eldertable.server.schemas import Seated
from eldertable.tables.model.seats.seating import new_token

router = APIRouter()


@router.post("/api/packs", dependencies=[PASSWORD, UPLOAD])
async def check_pack(request: Request) -> Reply[uploads.PackReport]:
    """The problems, warnings and cards of the zip in the body."""
    job = partial(uploads.report, await request.body())
    try:
        return reply(await registry_of(request).runner.run(job, "slow", *uploads.limits()))
    except ChildProcessError:
        return reply(uploads.TOO_COSTLY_REPORT)


@router.post("/api/packs/tables", dependencies=[PASSWORD, NEW_TABLE, UPLOAD])
async def create_with_pack(
    request: Request, player: AnyPlayer, name: str, players: int
) -> Reply[Seated]:
    """A new table, which plays with the zip in the body."""
    job = partial(uploads.stored_pack, await request.body())
    game, stored = await run(request, job)
    return reply(await open_table(request, player, game, stored, name, players))


async def open_table(
    request: Request,
    player: AnyPlayer,
    game: str,
    stored: bytes,
    name: str,
    players: int,
    options: Options | None = None,
) -> Seated:
    """With the JSON of a pack that a worker has checked."""
    formats = games.find(game).packs
    assert formats is not None
    pack = await registry_of(request).runner.run_light(partial(formats.restore, stored))
    token = new_token()
    table = await registry_of(request).create(
        game, players, options or {}, (), name, token, pack=pack, player=id_of(player)
    )
    return Seated(table.code, token, 0)
