"""`eldertable serve`."""

import errno
import logging
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from typer import Option

from eldertable import games
from eldertable.kernel.content import Pack
from eldertable.kernel.errors import quoted

if TYPE_CHECKING:
    from eldertable.server.invitations import Addresses


def serve(
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 1928,
    lan: Annotated[bool, Option("--lan", help="Let phones on your network join.")] = False,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="Where games are kept, if not in your data folder.")
    ] = None,
    database: Annotated[
        str | None, Option(metavar="URL", help="An SQLAlchemy URL, in place of the data folder.")
    ] = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address for invitations, behind a tunnel.")
    ] = None,
    pack: Annotated[
        list[Path] | None, Option(metavar="PATH", help="Content for new tables, one for each game.")
    ] = None,
    bot_pause: Annotated[
        float, Option(min=0, max=60, metavar="SECONDS", help="A bot's pause while someone watches.")
    ] = 1.2,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Open the tables in a browser."""
    public = _origin(public_url) if public_url is not None else None
    packs = _read_packs(pack or [])
    # The port comes first: a second launch should hear of that, not of the locked folder.
    with _listen(port, lan) as listener:
        from platformdirs import user_data_path

        from eldertable.server.app import build
        from eldertable.server.invitations import Addresses, lan_hosts
        from eldertable.tables.database import in_folder, opened
        from eldertable.tables.hall import Hall
        from eldertable.tables.store import Store

        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        port = listener.getsockname()[1]
        here = f"http://127.0.0.1:{port}"
        nearby = [f"http://{host}:{port}" for host in lan_hosts()] if lan else None
        addresses = Addresses(public, nearby[0] if nearby else None)
        folder = (data or user_data_path("eldertable", appauthor=False)).expanduser()
        with opened(database or in_folder(folder)) as engine:
            server = build(Hall(Store(engine), bot_pause, packs), addresses)
            _announce(here, nearby, addresses, None if database else folder)
            if not no_browser:
                # In a thread, because some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
            server.run([listener])


def _origin(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        origin = f"{parts.scheme}://{parts.netloc}"
        plain = url.rstrip("/").lower() == origin.lower() and " " not in url
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return origin
    raise ValueError(
        f"--public-url takes an address with no path, like https://example.org, not {quoted(url)}."
    )


def _read_packs(paths: list[Path]) -> list[Pack]:
    packs = [games.read_pack(path) for path in paths]
    served = [pack.game for pack in packs]
    for game in served:
        if served.count(game) > 1:
            raise ValueError(f"More than one of those packs is for {game}. Choose one.")
    return packs


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another Elder Table"
        else:
            cause = f"cannot be opened: {os.strerror(error.errno or 0)}"
        raise OSError(f"Port {port} {cause}. Choose another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _announce(
    here: str, nearby: list[str] | None, addresses: "Addresses", folder: Path | None
) -> None:
    print(f"Elder Table is open at {here}")
    if nearby:
        print(f"On your network: {' or '.join(nearby)}")
    elif nearby is not None:
        print("This machine is on no network, so nobody else can join yet.")
    if addresses.public:
        print(f"Invitations lead to {addresses.public}")
    if shared := addresses.public or addresses.lan:
        import segno

        # A terminal that cannot draw the blocks still has the address above.
        with suppress(UnicodeEncodeError):
            segno.make_qr(shared).terminal(compact=True, border=2)
    elif nearby is None:
        print("Only this machine can reach it. To let phones join, start it with --lan.")
    if folder:
        print(f"Games are kept in {folder}")
    print("Press Ctrl+C to stop. Every game goes on where it was.", flush=True)
