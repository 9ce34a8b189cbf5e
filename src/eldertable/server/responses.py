"""Turns results and refusals into HTTP responses."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from starlette.responses import Response

from eldertable.server.middleware.rates import TooMany
from eldertable.server.requests import TooLarge
from eldertable.server.schemas import Problem
from eldertable.tables import errors

T = TypeVar("T")

BUG = "The server hit a bug. Its log has the details."

_STATUS: dict[type, int] = {
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NoSuchTable: 404,
    errors.NoSuchPack: 404,
    errors.WrongState: 409,
    TooLarge: 413,
    errors.Invalid: 422,
    TooMany: 429,
    errors.InternalError: 500,
    errors.Unavailable: 503,
}


class Reply(Response, Generic[T]):
    """As a route's return type, it puts the answer's type into the OpenAPI description."""

    answer: ClassVar[Any] = Any

    def __class_getitem__(cls, answer: object) -> type:
        # A true subclass, which FastAPI sends as it is.
        return type(cls.__name__, (cls,), {"answer": answer})


def reply(answer: T, status: int = 200, headers: Mapping[str, str] | None = None) -> Reply[T]:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Reply(msgspec.json.encode(answer), status, headers, "application/json")


def status_of(refusal: errors.Refusal) -> int:
    return next(_STATUS[kind] for kind in type(refusal).__mro__ if kind in _STATUS)


def refuse(refusal: errors.Refusal) -> Response:
    status = status_of(refusal)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if isinstance(refusal, TooMany):
        headers["Retry-After"] = str(refusal.seconds)
    return reply(Problem(str(refusal)), status, headers)
