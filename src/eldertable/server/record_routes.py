"""The routes for finished games: their records, and replays of those."""

import asyncio

from fastapi import APIRouter, Request, Response

from eldertable.server.callers import TABLE, AtTable
from eldertable.server.guards import UPLOADS
from eldertable.server.replies import reply
from eldertable.tables import records, replays

router = APIRouter()


@router.get(f"{TABLE}/record")
async def record(table: AtTable, game: int | None = None) -> Response:
    made = await records.of_table(table, game)
    disposition = f'attachment; filename="{made.game}-{table.code}.json"'
    return reply(made, headers={"Content-Disposition": disposition})


@router.get(f"{TABLE}/replay")
async def replay(table: AtTable, game: int | None = None) -> Response:
    return reply(await asyncio.to_thread(replays.of_record, await records.of_table(table, game)))


@router.post(UPLOADS)
async def replay_upload(request: Request) -> Response:
    """Nothing of an uploaded record is kept."""
    data = await request.body()
    return reply(await asyncio.to_thread(lambda: replays.of_record(records.read(data))))
