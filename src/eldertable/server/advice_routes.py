"""The routes for hints, odds and reviews."""

from fastapi import APIRouter, Request, Response

from eldertable.server.callers import TABLE, Anyone, AtTable, Person
from eldertable.server.replies import reply
from eldertable.tables.advising import Adviser
from eldertable.tables.showing import viewpoint

router = APIRouter()


def _adviser(request: Request) -> Adviser:
    adviser: Adviser = request.app.state.hall.adviser
    return adviser


@router.get(f"{TABLE}/hint")
async def hint(
    request: Request, table: AtTable, person: Person, seat: int | None = None
) -> Response:
    return reply(await _adviser(request).hint(table, viewpoint(table, person, seat)))


@router.get(f"{TABLE}/odds")
async def odds(
    request: Request, table: AtTable, person: Anyone, seat: int | None = None
) -> Response:
    return reply(await _adviser(request).odds(table, viewpoint(table, person, seat)))


@router.get(f"{TABLE}/review")
async def review(request: Request, table: AtTable, game: int | None = None) -> Response:
    return reply(await _adviser(request).review(table, game))
