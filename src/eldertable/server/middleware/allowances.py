"""The server's rate limits and its password. A route lists those that apply as dependencies."""

import unicodedata
from base64 import b64decode
from collections.abc import AsyncIterator
from hashlib import sha256
from hmac import compare_digest
from urllib.parse import unquote

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from eldertable.server.config import Settings
from eldertable.server.middleware.rates import ConcurrencyLimit, RateLimit, address_of
from eldertable.tables.errors import Forbidden

_SHELVINGS_AT_ONCE = 6
_EDITS_AT_ONCE = 12
"""Twice the requests that a browser makes to one host."""


class Allowances:
    def __init__(self, settings: Settings) -> None:
        def unless_lifted(most: int) -> int | None:
            return None if settings.no_rate_limits else most

        def each_minute(most: int, action: str) -> RateLimit:
            return RateLimit(unless_lifted(most), 60, f"One address can {action} a minute.")

        self.moves = RateLimit(
            unless_lifted(settings.moves_per_second),
            1,
            "One player can send at most {} moves and other changes a second.",
        )
        self.pings = RateLimit(
            unless_lifted(settings.pings_per_second), 1, "One player can ping {} times a second."
        )
        self.table_pings = RateLimit(
            unless_lifted(2 * settings.pings_per_second), 1, "A table takes {} pings a second."
        )
        self.connections = RateLimit(
            unless_lifted(settings.connections_per_minute),
            60,
            "One person can load a table at most {} times a minute.",
        )
        self.tables = each_minute(settings.tables_per_minute, "open at most {} new tables")
        self.sandboxes = each_minute(settings.tables_per_minute, "try at most {} cards")
        self.wrong_codes = each_minute(
            settings.wrong_codes_per_minute, "try at most {} wrong codes"
        )
        self.wrong_passwords = each_minute(
            settings.wrong_passwords_per_minute, "try at most {} wrong passwords"
        )
        self.joins = each_minute(settings.joins_per_minute, "join tables at most {} times")
        self.lookups = each_minute(
            settings.lookups_per_minute, "make at most {} look-ups, such as hints and logs,"
        )
        self.edits = each_minute(settings.edits_per_minute, "ask the editor at most {} questions")
        self.files = each_minute(
            settings.files_per_minute, "have at most {} records, replays, reviews and uploads"
        )
        self.notice_tests = each_minute(
            settings.notice_tests_per_minute, "have at most {} test notices"
        )
        self.sockets = ConcurrencyLimit(
            unless_lifted(settings.max_sockets),
            "One address can have at most {} sockets open.",
            "Close one of them.",
        )
        self.token_sockets = ConcurrencyLimit(
            unless_lifted(settings.max_token_sockets),
            "One person can have a table open in at most {} places.",
            "Close it in another tab or on another device.",
        )
        self.table_sockets = ConcurrencyLimit(
            settings.max_spectators + 10 * settings.max_token_sockets,
            "A table can have at most {} sockets open.",
            "There is room again when someone leaves.",
        )
        self.uploads = ConcurrencyLimit(
            settings.max_uploads, "The server takes at most {} uploads at once."
        )
        self.measurements = ConcurrencyLimit(
            settings.max_measurements, "The server runs at most {} measurements at once."
        )
        self.own_measurements = ConcurrencyLimit(
            unless_lifted(2), "One address can run {} measurements at once.", "Stop another one."
        )
        self.shelvings = each_minute(
            settings.shelvings_per_minute, "save or fetch at most {} packs and pictures"
        )
        self.own_shelvings = ConcurrencyLimit(
            unless_lifted(_SHELVINGS_AT_ONCE), "One address can save or fetch {} packs at once."
        )
        self.own_edits = ConcurrencyLimit(
            unless_lifted(_EDITS_AT_ONCE), "One address can ask the editor {} questions at once."
        )
        self.own_uploads = ConcurrencyLimit(
            unless_lifted(max(1, settings.max_uploads // 2)),
            "The limit on uploads at once from one address is {}.",
        )


def allowances_of(connection: HTTPConnection) -> Allowances:
    allowances: Allowances = connection.app.state.allowances
    return allowances


def settings_of(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


def check_secret(request: Request, given: str, secret: str, wrong: str) -> None:
    """Past the limit even the right one is refused, or a guesser could still tell."""
    guesses, address = allowances_of(request).wrong_passwords, address_of(request)
    guesses.check(address)
    if not compare_digest(_digest(given), _digest(secret)):
        guesses.spend(address)
        raise Forbidden(wrong)


def _digest(secret: str) -> bytes:
    # Keyboards differ in how they compose an accent.
    return sha256(unicodedata.normalize("NFC", secret).encode(errors="replace")).digest()


async def check_password(request: Request) -> None:
    """The refusal is a 403, because a 401 would open the browser's own box."""
    password = settings_of(request).password
    if password is None:
        return
    if not (given := _given_password(request)):
        raise Forbidden("That needs this server's password. Ask whoever runs it.")
    check_secret(request, given, password, "That is not this server's password.")


def _given_password(request: Request) -> str:
    """The page has a header of its own, since `Authorization` may be meant for a proxy."""
    if "X-Server-Password" in request.headers:
        return unquote(request.headers["X-Server-Password"])
    scheme, _, credentials = request.headers.get("Authorization", "").partition(" ")
    try:
        return (
            b64decode(credentials).decode().partition(":")[2] if scheme.lower() == "basic" else ""
        )
    except ValueError:
        return ""


async def _new_table(request: Request) -> AsyncIterator[None]:
    with allowances_of(request).tables.spent_unless_refused(address_of(request)):
        yield


async def _new_sandbox(request: Request) -> AsyncIterator[None]:
    allowances, address = allowances_of(request), address_of(request)
    with allowances.own_uploads.hold(address), allowances.uploads.hold():
        allowances.sandboxes.spend(address)
        yield


async def _joining(request: Request) -> None:
    allowances_of(request).joins.spend(address_of(request))


async def _lookup(request: Request) -> None:
    allowances_of(request).lookups.spend(address_of(request))


async def _file(request: Request) -> None:
    allowances_of(request).files.spend(address_of(request))


async def _edit(request: Request) -> AsyncIterator[None]:
    allowances, address = allowances_of(request), address_of(request)
    with allowances.own_edits.hold(address):
        allowances.edits.spend(address)
        yield


async def _measure(request: Request) -> AsyncIterator[None]:
    allowances, address = allowances_of(request), address_of(request)
    with allowances.own_measurements.hold(address), allowances.measurements.hold():
        allowances.edits.spend(address)
        yield


async def _upload(request: Request) -> AsyncIterator[None]:
    allowances, address = allowances_of(request), address_of(request)
    with allowances.own_uploads.hold(address), allowances.uploads.hold():
        allowances.files.spend(address)
        yield


async def _shelving(request: Request) -> AsyncIterator[None]:
    allowances, address = allowances_of(request), address_of(request)
    with allowances.own_shelvings.hold(address):
        allowances.shelvings.spend(address)
        yield


PASSWORD = Depends(check_password)
NEW_TABLE = Depends(_new_table, scope="function")
NEW_SANDBOX = Depends(_new_sandbox, scope="function")
JOINING = Depends(_joining)
LOOKUP = Depends(_lookup)
"""For what is optional and takes milliseconds. Nothing that a page needs in order to play."""
FILE = Depends(_file)
"""For what can take seconds."""
EDIT = Depends(_edit, scope="function")
"""For what the pack editor asks as its user types."""
MEASURE = Depends(_measure, scope="function")
UPLOAD = Depends(_upload, scope="function")
SHELVING = Depends(_shelving, scope="function")
