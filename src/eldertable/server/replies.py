"""Answers and refusals as HTTP."""

from collections.abc import Mapping

import msgspec
from starlette.responses import Response

from eldertable.server.answers import Problem
from eldertable.server.requests import TooLarge
from eldertable.tables import refusals

STATUS: dict[type[refusals.Refusal], int] = {
    refusals.Stranger: 401,
    refusals.NotYours: 403,
    refusals.NoSuchTable: 404,
    refusals.NotNow: 409,
    TooLarge: 413,
    refusals.Invalid: 422,
    refusals.Fault: 500,
    refusals.Unavailable: 503,
}


def reply(answer: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(answer), status, headers, "application/json")


def refuse(refusal: refusals.Refusal) -> Response:
    status = STATUS[type(refusal)]
    challenge = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return reply(Problem(str(refusal)), status, challenge)
