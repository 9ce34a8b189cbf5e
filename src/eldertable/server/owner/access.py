"""Whether a request is the owner's. Only a key proves it: a tunnel comes from loopback too."""

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from eldertable.server.cookies import read_cookie
from eldertable.server.owner.folder import OwnerFolder
from eldertable.server.owner.keys import KEY_HEADER, browser_keys, link_keys
from eldertable.tables.errors import Forbidden

COOKIE = "owner"
_ADVICE = "On the computer that runs Elder Table, start it once more, or run: eldertable owner"


def folder_of(connection: HTTPConnection) -> OwnerFolder:
    folder: OwnerFolder = connection.app.state.owner_folder
    return folder


def is_owner(connection: HTTPConnection) -> bool:
    # A page on another port gets the cookie sent, and its plain GET carries no `Origin`.
    if connection.headers.get("Sec-Fetch-Site") in ("same-site", "cross-site"):
        return False
    key = read_cookie(connection, COOKIE)
    return key is not None and browser_keys(folder_of(connection)).holds(key)


def spend_link(connection: HTTPConnection, key: str) -> None:
    if not link_keys(folder_of(connection)).take(key):
        raise Forbidden(f"That owner's link is wrong, used or too old. {_ADVICE}")


async def _owner(request: Request) -> None:
    """A command sends a key for this one request, and a browser its cookie."""
    if key := request.headers.get(KEY_HEADER):
        spend_link(request, key)
    elif not is_owner(request):
        raise Forbidden(f"This is only for whoever runs the server. {_ADVICE}")


OWNER = Depends(_owner)
