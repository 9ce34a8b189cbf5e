"""`eldertable owner`."""

import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from eldertable.cli.flags import Data, Database

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from eldertable.server.owner.folder import OwnerFolder


def owner(
    data: Data = None,
    database: Database = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the link.")] = False,
    revoke: Annotated[
        bool, Option("--revoke", help="Sign every browser out as the owner, and make no link.")
    ] = False,
) -> None:
    """Open the owner's page of the running server, and print a link to it that works once."""
    from eldertable.server.owner import keys

    _, folder = locate(data, database)
    if revoke and folder.path.is_dir():
        keys.link_keys(folder).revoke_all()
        keys.browser_keys(folder).revoke_all()
        print("Every browser is signed out as the owner, and no earlier link works.")
        return
    running = folder.serving()
    if running is None:
        raise ValueError(
            f"No Elder Table is running for {folder.path.parent}. Start one with: eldertable"
        )
    link = keys.owner_link(folder, f"http://127.0.0.1:{running.port}/owner")
    print(f"On this computer: {link}")
    if running.invitations:
        print(f"From another: {keys.owner_link(folder, f'{running.invitations}/owner')}")
    print(f"A link works once, within {keys.LINK_SECONDS // 60} minutes.", flush=True)
    if not no_browser:
        webbrowser.open(keys.owner_link(folder, f"http://127.0.0.1:{running.port}/owner"))


def locate(data: Path | None, database: str | None) -> tuple["Engine", "OwnerFolder"]:
    """The database and its owner's folder. Neither is opened or made."""
    from eldertable.server.owner.folder import OwnerFolder
    from eldertable.storage.database import FILE, data_folder, engine_for, in_file

    engine = engine_for(database or in_file(data_folder(data) / FILE))
    return engine, OwnerFolder.of(engine, data_folder(data))
