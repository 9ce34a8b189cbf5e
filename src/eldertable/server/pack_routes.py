"""The routes that take a pack as a zip. Only a table's pack is kept, so it is sent to each."""

import asyncio

from fastapi import APIRouter, Request

from eldertable.lab import appraising
from eldertable.server.allowances import NEW_TABLE, PASSWORD, UPLOAD
from eldertable.server.answers import Seated
from eldertable.server.replies import Reply, reply
from eldertable.tables.hall import Hall
from eldertable.tables.refusals import Invalid
from eldertable.tables.seating import new_token

router = APIRouter()


@router.post("/api/packs", dependencies=[PASSWORD, UPLOAD])
async def check_pack(request: Request) -> Reply[appraising.Appraisal]:
    """The problems, warnings and cards of the zip in the body."""
    zipped = await request.body()
    return await asyncio.to_thread(lambda: reply(appraising.appraise(zipped)))


@router.post("/api/packs/tables", dependencies=[PASSWORD, NEW_TABLE, UPLOAD])
async def create_with_pack(request: Request, name: str, players: int) -> Reply[Seated]:
    """A new table, which plays with the zip in the body."""
    hall: Hall = request.app.state.hall
    try:
        pack = await asyncio.to_thread(appraising.unzip, await request.body())
    except ValueError as error:
        raise Invalid(str(error)) from None
    token = new_token()
    table = await hall.create(pack.game, players, {}, (), name, token, pack=pack)
    return reply(Seated(table.code, token, 0))
