"""`eldertable serve`."""

import errno
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from eldertable import games
from eldertable.cli.flags import takes_settings
from eldertable.kernel.content import Pack
from eldertable.server.config import USUAL_PORT, Settings

if TYPE_CHECKING:
    from eldertable.server.listener import Listener
    from eldertable.server.owner.folder import OwnerFolder
    from eldertable.server.owner.network import Network

_OPEN_FILES = 65_536


@takes_settings
def serve(settings: Settings) -> None:
    """Open the tables in a browser."""
    packs = _read_packs(settings.pack)
    from eldertable.cli.owner import locate

    database, owner_folder = locate(settings.data, settings.database)
    # On PostgreSQL, a launch that names another port is one more server.
    joins = database.name != "sqlite" and settings.port is not None
    running = owner_folder.serving()
    if running and (settings.port == running.port or not (settings.port or joins)):
        _open_running(settings, owner_folder, running.port)
        return

    with closing(_listen(settings)) as listener:
        from eldertable.server import logs, serving
        from eldertable.server.owner.network import Network
        from eldertable.storage.database import data_folder, in_folder, open_database
        from eldertable.storage.store import Store
        from eldertable.tables.registry import TableRegistry
        from eldertable.workers.runner import ProcessRunner

        logs.configure(settings)
        _allow_open_files()
        folder = data_folder(settings.data)
        with (
            open_database(settings.database or in_folder(folder)) as engine,
            owner_folder.served(listener.port),
        ):
            store = Store(engine)
            registry = TableRegistry(
                store,
                ProcessRunner(),
                settings.bot_pause,
                packs,
                settings.retention,
                folder / "reports",
                settings.table_limits,
            )
            network = Network(settings, listener, owner_folder, store.site)
            serving.run(registry, settings, network, lambda: _announce(settings, network, folder))


def _open_running(settings: Settings, folder: "OwnerFolder", port: int) -> None:
    from eldertable.server.owner.keys import owner_link

    here = f"http://127.0.0.1:{port}"
    print(f"Elder Table is already open at {here}")
    if replace(settings, port=None, no_browser=False, data=None, database=None) != Settings():
        print("It keeps the settings that it was started with. To change them, stop it first.")
    if not settings.no_browser:
        webbrowser.open(owner_link(folder, f"{here}/"))


def _allow_open_files() -> None:
    # Each socket is an open file, and a shell often allows only 1,024. Windows has no such limit.
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _read_packs(paths: list[Path]) -> list[Pack]:
    packs = [games.read_pack(path) for path in paths]
    served = [pack.game for pack in packs]
    for game in served:
        if served.count(game) > 1:
            raise ValueError(f"More than one of those packs is for {game}. Choose one.")
    return packs


def _listen(settings: Settings) -> "Listener":
    from eldertable.server.listener import Listener

    if settings.port is None:
        for port in range(USUAL_PORT, USUAL_PORT + 10):
            with suppress(OSError):
                return Listener(port, settings.lan, settings.silence_seconds)
    port = settings.port or 0
    try:
        return Listener(port, settings.lan, settings.silence_seconds)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another Elder Table"
        else:
            cause = f"cannot be opened: {os.strerror(error.errno or 0)}"
        raise OSError(f"Port {port} {cause}. Choose another with --port.") from error


def _announce(settings: Settings, network: "Network", folder: Path) -> None:
    from eldertable.server.owner.keys import owner_link

    here, addresses = f"http://127.0.0.1:{network.port}", network.addresses
    print(f"Elder Table is open at {here}")
    if settings.port is None and network.port != USUAL_PORT:
        print(f"Its usual port, {USUAL_PORT}, is taken. Your games are the same on any port.")
    if network.nearby:
        print(f"On your network: {' or '.join(network.nearby)}")
        print(f"By a name that stays the same: {addresses.named}")
    elif settings.lan:
        print("This machine is on no network, so nobody else can join yet.")
    if addresses.public:
        print(f"Invitations lead to {addresses.public}")
    if shared := addresses.public or addresses.lan:
        import segno

        # A terminal that cannot draw the blocks still has the address above.
        with suppress(UnicodeEncodeError):
            segno.make_qr(shared).terminal(compact=True, border=2)
    elif not settings.lan:
        print("Only this machine can reach it. Let phones join on the owner's page, or with --lan.")
    # No key is printed here, because a service's output goes into a log.
    print("For a link to the owner's page, run: eldertable owner")
    if not settings.database:
        print(f"Games are kept in {folder}")
    print("Press Ctrl+C to stop. Every game goes on where it was.", flush=True)
    if not settings.no_browser:
        try:
            page = owner_link(network.folder, f"{here}/")
        except OSError as error:
            print(f"The owner's key cannot be kept: {error.strerror}.", file=sys.stderr)
            page = here
        # In a thread, because some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
