"""Checks each request's origin, size and pace, and adds security headers to its response."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from eldertable.packs.limits import PackLimits
from eldertable.server.config import Settings
from eldertable.server.middleware.origins import Origins
from eldertable.server.requests import SizeLimit, TooLarge
from eldertable.server.responses import refuse
from eldertable.tables.errors import Forbidden, Refusal

RECORD_UPLOADS = "/api/replays"
PACK_UPLOADS = ("/api/packs", "/api/editor/", "/api/shelf/")
# A load balancer asks for these under any name.
_PROBES = ("/healthz", "/readyz")
_CHUNK = 64 * 1024
"""Each part of a body of this size must arrive within `silence_seconds`."""

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    b"font-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'self'; "
    b"manifest-src 'self'; worker-src 'self'; "
    b"frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    # A page's address holds the table's code. With no-referrer, some browsers hide the Origin too.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._origins = Origins(settings)
        self._seconds = settings.silence_seconds
        self._usual = SizeLimit.of_request(settings.max_request_kb)
        self._record = SizeLimit.of_upload("A record", settings.max_record_mb)
        self._pack = SizeLimit.of_upload("A pack", PackLimits.from_environment().megabytes.most)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path = dict(scope["headers"]), scope["path"]
        reason = self._origins.why_refused(headers.get(b"host"), headers.get(b"origin"))
        refusal: Refusal | None = Forbidden(reason) if reason and path not in _PROBES else None
        if scope["type"] == "websocket":
            return await (refuse(refusal) if refusal else self._app)(scope, receive, send)

        size = self._size_limit(path)
        if int(headers.get(b"content-length", 0)) > size.most:
            refusal = refusal or TooLarge(size.rule)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                if message["status"] == 401 and _is_page_behind_a_password(headers):
                    message["status"] = 403
            await send(message)

        app = refuse(refusal) if refusal else self._app
        return await app(scope, _limit_body(receive, size, self._seconds), send_with_headers)

    def _size_limit(self, path: str) -> SizeLimit:
        if path == RECORD_UPLOADS:
            return self._record
        return self._pack if path.startswith(PACK_UPLOADS) else self._usual


def _is_page_behind_a_password(headers: dict[bytes, bytes]) -> bool:
    """On a 401, a browser forgets the password that it gave a proxy, and asks for it again.

    The page knows the 403 that it gets instead by its `WWW-Authenticate`.
    """
    is_basic = headers.get(b"authorization", b"").startswith(b"Basic ")
    return is_basic and headers.get(b"x-requested-with") == b"eldertable"


def _limit_body(receive: Receive, size: SizeLimit, seconds: float) -> Receive:
    """Starlette has a limiter, but it has no deadline and its refusal does not name the limit."""
    clock = asyncio.get_running_loop().time
    received = 0
    seconds_left: float | None = seconds

    async def receive_within_limits() -> Message:
        nonlocal received, seconds_left
        began, chunks = clock(), received // _CHUNK
        try:
            async with asyncio.timeout(seconds_left):
                message = await receive()
        except TimeoutError:
            raise HTTPException(
                408, "The request came too slowly.", {"Connection": "close"}
            ) from None
        received += len(message.get("body", b""))
        if received > size.most:
            raise HTTPException(413, size.rule)
        if seconds_left is None or not message.get("more_body"):
            seconds_left = None  # Only the news of a disconnection can follow.
        elif received // _CHUNK > chunks:
            seconds_left = seconds
        else:
            seconds_left -= clock() - began
        return message

    return receive_within_limits
