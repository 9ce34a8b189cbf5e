"""The server, put together."""

from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from eldertable.kernel.errors import quoted
from eldertable.server import (
    advice_routes,
    learning_routes,
    live,
    pages,
    record_routes,
    requests,
    routes,
    seat_routes,
)
from eldertable.server.answers import Problem
from eldertable.server.guards import Guards
from eldertable.server.invitations import Addresses
from eldertable.server.replies import refuse, reply
from eldertable.tables.hall import Hall
from eldertable.tables.refusals import Fault, Invalid, Refusal


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: object) -> None:
        # Uvicorn would die of the signal, or of a second Ctrl+C, before the database is closed.
        self.should_exit = True


def build(hall: Hall, addresses: Addresses, client: Path = pages.CLIENT) -> uvicorn.Server:
    # FastAPI's documentation pages are off because they load scripts from other hosts.
    app = FastAPI(title="Elder Table", openapi_url=None, lifespan=lambda _: hall.running())
    app.state.hall, app.state.addresses = hall, addresses
    for router in (
        routes.router,
        seat_routes.router,
        record_routes.router,
        advice_routes.router,
        learning_routes.router,
        live.router,
        pages.router(client),
    ):
        app.include_router(router)
    for kind in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards)
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        # Above our own limit, so that a message somewhat over it gets a sentence, not a hang-up.
        ws_max_size=16 * requests.SIZE_LIMIT,
        timeout_graceful_shutdown=5,
    )
    return _Server(config)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refuse(error)
        case RequestValidationError():
            return refuse(Invalid(requests.sentence(error.errors())))
        case HTTPException(status_code=400):
            return refuse(Invalid("That is not valid JSON."))
        case HTTPException(status_code=404 | 405):
            detail = f"There is nothing to {request.method} at {quoted(request.scope['path'])}."
            return reply(Problem(detail), error.status_code, error.headers)
        case HTTPException():
            return reply(Problem(error.detail), error.status_code, error.headers)
    return refuse(Fault("The server hit a bug. Its log has the details."))
