"""`eldertable tables`. Both commands work whether or not a server is running."""

import json
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from typer import Argument, Option, Typer

from eldertable.cli.flags import Data, Database
from eldertable.cli.owner import locate
from eldertable.cli.printing import printable
from eldertable.kernel.errors import quoted
from eldertable.server.config import USUAL_PORT, public_address

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from eldertable.server.owner.folder import OwnerFolder
    from eldertable.storage.listing import SeatSummary

tables = Typer(help="See every table, and get a player back into a seat.", no_args_is_help=True)

Json = Annotated[bool, Option("--json", help="Print JSON.")]
_STATUS = {"lobby": "in the lobby", "playing": "in play", "over": "finished", "damaged": "damaged"}


@tables.command("list")
def list_all(data: Data = None, database: Database = None, as_json: Json = False) -> None:
    """List every table with its seats, the latest to change first."""
    from eldertable.storage.database import explain_errors
    from eldertable.storage.listing import list_tables

    engine, _ = locate(data, database)
    try:
        _check_exists(engine)
        with explain_errors(engine, "read"):
            found = list_tables(engine).tables
    finally:
        engine.dispose()
    if as_json:
        print(json.dumps(msgspec.to_builtins(found)))
        return
    for table in found:
        changed = time.strftime("%Y-%m-%d %H:%M", time.localtime(table.changed))
        status = _STATUS.get(table.status, table.status)
        print(printable(f"{table.code}  {table.title}, {status}, last changed {changed}"))
        for seat in table.seats:
            print(printable(f"  seat {seat.seat}  {_holder(seat)}"))
    if not found:
        print("There are no tables.")


def _holder(seat: "SeatSummary") -> str:
    roles = [role for role, holds in (("host", seat.host), ("bot", seat.bot)) if holds]
    return f"{seat.name or '(free)'} ({', '.join(roles)})" if roles else seat.name or "(free)"


@tables.command()
def link(
    code: Annotated[str, Argument(help="The table's code.")],
    seat: Annotated[int, Option(metavar="N", help="As `tables list` numbers it, from 0.")],
    data: Data = None,
    database: Database = None,
    public_url: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="ELDERTABLE_PUBLIC_URL",
            help="Where the link leads, if not where the server's invitations last did.",
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Make a new link for a seat. Its earlier links stop working, and the table's log says so."""
    import asyncio

    from eldertable.server.owner.folder import Launch

    code, public_url = code.upper(), public_url and public_address(public_url)
    if not (code.isascii() and code.isalpha()):
        raise ValueError(f"There is no table with the code {quoted(code)}.")
    engine, folder = locate(data, database)
    if running := folder.serving():
        token = _ask_server(folder, running.port, f"/api/owner/tables/{code}/seats/{seat}/link")
    else:
        _check_exists(engine)
        engine.dispose()
        token = asyncio.run(_write_link(engine, code, seat))
    latest = folder.read("launch", Launch)
    shared = public_url or latest.invitations
    url = f"{shared or f'http://127.0.0.1:{latest.port or USUAL_PORT}'}/t/{code}#token={token}"
    if as_json:
        print(json.dumps({"url": url, "token": token, "code": code, "seat": seat}))
        return
    print(url)
    print(f"Whoever opens it takes seat {seat}, so send it only to that player.")
    if not shared:
        print("It works only on this computer. For a phone, first let it in on the owner's page.")


def _check_exists(engine: "Engine") -> None:
    """A mistyped path must not leave an empty database behind."""
    from eldertable.storage.database import explain_errors, name_of, revision_of

    name = name_of(engine)
    if engine.name == "sqlite" and not Path(name).is_file():
        raise ValueError(f"There is no file {name}. Give the --data or --database of `serve`.")
    with explain_errors(engine, "read"), engine.connect() as connection:
        if revision_of(connection) is None:
            raise ValueError(f"The database {name} holds no games of Elder Table's.")


def _ask_server(folder: "OwnerFolder", port: int, path: str) -> str:
    """The server has the table in memory, and its players must hear of the link at once."""
    from http.client import HTTPConnection, HTTPException

    from eldertable.server.owner.keys import KEY_HEADER, link_keys

    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            connection.request("POST", path, headers={KEY_HEADER: link_keys(folder).new()})
            answer = json.load(connection.getresponse())
    except (ConnectionError, TimeoutError, HTTPException) as error:
        raise OSError(f"The server on port {port} does not answer. Try again.") from error
    if "token" not in answer:
        raise ValueError(answer["detail"])
    return str(answer["token"])


async def _write_link(database: "Engine", code: str, seat: int) -> str:
    from eldertable.storage.database import open_database
    from eldertable.storage.store import Store
    from eldertable.tables.commands import recovery
    from eldertable.tables.errors import Refusal
    from eldertable.tables.limits import Limits
    from eldertable.tables.model.seats.seating import new_token
    from eldertable.tables.table import Table

    with open_database(database.url) as engine:
        store, token = Store(engine), new_token()
        try:
            past = await store.past(code)
            if past is None:
                raise ValueError(f"There is no table with the code {quoted(code)}.")
            table = Table.resume(store, code, past, Limits(), None)
            await table.apply(recovery.new_link, seat, token)
        except Refusal as refusal:
            raise ValueError(str(refusal)) from refusal
        finally:
            await store.close()
    return token
