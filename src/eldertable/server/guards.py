"""What holds for every HTTP request: a size limit, and headers that confine the page."""

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from eldertable.server.requests import SIZE_LIMIT, TooLarge
from eldertable.tables import records

UPLOADS = "/api/replays"

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; font-src 'self' data:; object-src 'none'; "
    b"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    # A page's address holds the table's code.
    (b"referrer-policy", b"no-referrer"),
]


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        size, upload = 0, scope["path"] == UPLOADS

        # Starlette has a limiter, but its refusal is not JSON and does not name the limit.
        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > (records.SIZE_LIMIT if upload else SIZE_LIMIT):
                raise HTTPException(413, records.TOO_LARGE if upload else str(TooLarge()))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        return await self._app(scope, receive_within_limit, send_with_headers)
