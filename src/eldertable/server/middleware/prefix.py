"""Serves under the public URL's path, whether or not the proxy strips it, and at the root too."""

from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send


class StripPrefix:
    def __init__(self, app: ASGIApp, public_url: Callable[[], str | None]) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        url = self._public_url() or ""
        if prefix := urlsplit(url).path:
            if f"{scope['path']}/".startswith(f"{prefix}/"):
                path = scope["path"].removeprefix(prefix) or "/"
                scope = {**scope, "path": path, "prefix": prefix}
            elif _was_sent_to(url, Headers(scope=scope)):
                scope = {**scope, "prefix": prefix}
        await self._app(scope, receive, send)


def base_path(connection: HTTPConnection) -> str:
    """The server's root in the caller's address bar, as far as it can be told: `/` or `/games/`."""
    return f"{connection.scope.get('prefix', '')}/"


def origin_of(url: str) -> str:
    return urlsplit(url)._replace(path="").geturl()


def _was_sent_to(url: str, headers: Headers) -> bool:
    public = urlsplit(url)
    host = headers.get("x-forwarded-host") or headers.get("host", "")
    named = host.lower() in (public.netloc, public.hostname)
    return named or headers.get("origin") == origin_of(url)
