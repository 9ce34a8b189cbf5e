"""Which table a request is for, and who sends it."""

from typing import Annotated

from fastapi import Depends, Request

from eldertable.tables.hall import Hall
from eldertable.tables.refusals import Stranger
from eldertable.tables.table import Table

TABLE = "/api/tables/{code}"


async def _table(request: Request, code: str) -> Table:
    hall: Hall = request.app.state.hall
    return await hall.find(code)


AtTable = Annotated[Table, Depends(_table)]


def token_in(request: Request) -> str | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Stranger("Send the token as Authorization: Bearer TOKEN.")
    return token.strip()


async def _anyone(request: Request, table: AtTable) -> int | None:
    token = token_in(request)
    if token is None:
        return None
    person = table.scene.seating.identify(token)
    table.hear_from(person)
    return person


Anyone = Annotated[int | None, Depends(_anyone)]


async def _person(person: Anyone) -> int:
    if person is None:
        raise Stranger("That needs a token, sent as Authorization: Bearer TOKEN.")
    return person


Person = Annotated[int, Depends(_person)]
