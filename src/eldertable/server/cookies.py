"""Cookies that hold a key: out of reach of scripts and of other sites."""

from starlette.requests import HTTPConnection, cookie_parser
from starlette.responses import Response

from eldertable.server.middleware.prefix import base_path

_SECONDS = 400 * 86400
"""The longest that browsers allow."""


def read_cookie(connection: HTTPConnection, purpose: str) -> str | None:
    """A browser lists first the cookie with the longest path, but the parser keeps the last."""
    cookies = ";".join(reversed(connection.headers.get("Cookie", "").split(";")))
    return cookie_parser(cookies).get(_name(connection, purpose)) or None


def set_cookie(connection: HTTPConnection, response: Response, purpose: str, key: str) -> None:
    """Setting it again renews it."""
    # Behind a tunnel the request comes as plain HTTP, but the browser names its page.
    page = connection.headers.get("Origin") or connection.headers.get("Referer", "")
    response.set_cookie(
        _name(connection, purpose),
        key,
        max_age=_SECONDS,
        path=base_path(connection),
        secure=connection.url.is_secure or page.startswith("https://"),
        httponly=True,
        samesite="strict",
    )


def _name(connection: HTTPConnection, purpose: str) -> str:
    # Cookies ignore ports, so two servers on one machine would overwrite each other's.
    return f"eldertable-{purpose}-{connection.app.state.registry.store.site}"
