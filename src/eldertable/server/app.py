"""Builds the ASGI application, and uvicorn's settings for it."""

from functools import cache
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from eldertable.kernel.errors import quoted
from eldertable.notices.notifier import Notifier
from eldertable.notices.services import Allowed
from eldertable.server import requests, websocket
from eldertable.server.config import Settings
from eldertable.server.invitations import Addresses
from eldertable.server.listener import KEEP_ALIVE_SECONDS
from eldertable.server.middleware.allowances import Allowances
from eldertable.server.middleware.guards import Guards
from eldertable.server.middleware.idempotency import Idempotency
from eldertable.server.middleware.metrics import Metrics, RequestMetrics
from eldertable.server.middleware.prefix import StripPrefix
from eldertable.server.owner import notices as owners_notices
from eldertable.server.owner.network import Network
from eldertable.server.responses import BUG, refuse, reply
from eldertable.server.routes import (
    adjustments,
    advice,
    editor,
    health,
    lessons,
    measurements,
    notices,
    owner,
    packs,
    pages,
    pictures,
    players,
    records,
    seats,
    tables,
)
from eldertable.server.routes.openapi import describe
from eldertable.server.schemas import Problem
from eldertable.server.shelf import authors, lobbies
from eldertable.server.shelf import owner as owners_shelf
from eldertable.tables.errors import InternalError, Invalid, Refusal
from eldertable.tables.registry import TableRegistry

ROUTERS = (
    health.router,
    tables.router,
    adjustments.router,
    seats.router,
    players.router,
    notices.router,
    records.router,
    packs.router,
    editor.router,
    measurements.router,
    pictures.router,
    authors.router,
    lobbies.router,
    advice.router,
    lessons.router,
    websocket.router,
)


def create_app(
    registry: TableRegistry,
    addresses: Addresses,
    settings: Settings,
    client: Path = pages.CLIENT,
    network: Network | None = None,
    notifier: Notifier | None = None,
) -> ASGIApp:
    """Without a network, it has no owner. Without a notifier, it allows no notices."""
    # FastAPI's documentation pages are off because they load scripts from other hosts.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.registry, app.state.addresses, app.state.settings = registry, addresses, settings
    app.state.client = client
    app.state.allowances = Allowances(settings)
    app.state.notifier = notifier or Notifier(registry, Allowed(), str)
    app.state.sessions = websocket.Sessions()
    app.state.metrics = Metrics(registry, app.state.allowances)
    app.add_api_route("/openapi.json", _openapi)
    if network:
        app.state.network, app.state.owner_folder = network, network.folder
        app.include_router(owner.router)
        app.include_router(owners_notices.router)
        app.include_router(owners_shelf.router)
    for router in (*ROUTERS, pages.router(client)):
        app.include_router(router)
    for kind in (Refusal, RequestValidationError, HTTPException, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _error_response)
    app.add_middleware(Idempotency)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    guarded = RequestMetrics(Guards(app, settings), app.state.metrics)
    return StripPrefix(guarded, lambda: app.state.addresses.public)


def uvicorn_config(app: ASGIApp, settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        # Of uvicorn's two HTTP parsers, only this one limits the size of a request's headers.
        http="h11",
        h11_max_incomplete_event_size=64 * 1024,
        ws="websockets-sansio",
        lifespan="off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.proxy),
        forwarded_allow_ips=settings.proxy,
        # Above our own limit, so that a message somewhat over it gets a sentence, not a hang-up.
        ws_max_size=4 * requests.SizeLimit.of_request(settings.max_request_kb).most,
        ws_ping_interval=settings.silence_seconds,
        ws_ping_timeout=settings.silence_seconds,
        # A compressor would take more memory than all else that a socket holds.
        ws_per_message_deflate=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
    )


_openapi_document = cache(lambda: describe(ROUTERS))


def _openapi() -> Response:
    return reply(_openapi_document())


async def _error_response(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refuse(error)
        case RequestValidationError():
            return refuse(Invalid(requests.describe_error(error.errors())))
        case ClientDisconnect():
            return refuse(Invalid("The request was cut short."))
        case HTTPException(status_code=400):
            return refuse(Invalid("That is not valid JSON."))
        case HTTPException(status_code=404) if pages.wants_page(request):
            return pages.client_page(request, request.app.state.client, 404)
        case HTTPException(status_code=404 | 405):
            detail = f"There is nothing to {request.method} at {quoted(request.scope['path'])}."
            return reply(Problem(detail), error.status_code, error.headers)
        case HTTPException():
            return reply(Problem(error.detail), error.status_code, error.headers)
    return refuse(InternalError(BUG))
