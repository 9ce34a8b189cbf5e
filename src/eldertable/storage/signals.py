"""What servers that share a PostgreSQL tell each other, by LISTEN and NOTIFY."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from eldertable.storage.schema import REVISION

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 1.0
SILENCE_SECONDS = 4.0
"""A server that has not been heard for so long is taken for dead, and so is a connection."""

_CHANNEL = "eldertable"
_NOTIFY = sa.text(f"SELECT version_num, pg_notify('{_CHANNEL}', :signal) FROM alembic_version")


class _Signal(Struct, tag=True):
    server: str


class Heartbeat(_Signal, tag="Beat"):
    """The server is alive."""

    afresh: bool = False
    """Discard its earlier `Connected` signals: new ones follow."""


class RollCall(_Signal):
    """The server may have missed signals, and asks the others to send `Connected` again."""


class Farewell(_Signal):
    pass


class Changed(_Signal):
    """Sent in the transaction that makes the changes, so it is heard only if they were made."""

    versions: dict[str, int]


class Connected(_Signal, tag="Company"):
    """Who is now connected to a table through the server. None is a nameless spectator."""

    code: str
    people: frozenset[int | None]
    looking: frozenset[int] = frozenset()
    """Those of them whose page is in front of them."""
    television: bool = False


class Pinged(_Signal, tag="Pointed"):
    code: str
    name: str
    thing: str


class Revoked(_Signal):
    """A device is signed out. Like `Changed`, it is sent in the transaction that does so."""

    key_hash: str


Signal = Heartbeat | RollCall | Farewell | Changed | Connected | Pinged | Revoked

_DECODER = msgspec.json.Decoder(tuple[int, Signal])


class Outdated(Exception):
    def __init__(self) -> None:
        super().__init__("a newer Elder Table has upgraded the database, so this server must stop")


def send(connection: sa.Connection, *sent: Signal) -> None:
    """Every write ends with this, so it also stops a server that an upgrade has left behind."""
    # Numbered, because PostgreSQL drops a notification that repeats one of its transaction.
    for numbered in enumerate(sent):
        payload = msgspec.json.encode(numbered).decode()
        if connection.scalar(_NOTIFY, {"signal": payload}) != REVISION:
            raise Outdated


class Listener(threading.Thread):
    """Passes on each signal, and None whenever it reconnects: some may have been missed.

    It is a thread because psycopg cannot wait on the event loop that Windows uses.
    """

    def __init__(self, engine: sa.Engine, receive: Callable[[Signal | None], object]) -> None:
        super().__init__(name="listener", daemon=True)
        self.stopping = threading.Event()
        self._engine = engine
        self._receive = receive

    def run(self) -> None:
        while not self.stopping.is_set():
            try:
                with closing(self._engine.raw_connection()) as pooled:
                    connection = pooled.driver_connection
                    pooled.detach()
                    self._listen(connection)
            except Exception as error:
                cause = str(error).partition("\n")[0]
                logger.warning("This server cannot hear the others: %s", cause)
                self.stopping.wait(HEARTBEAT_SECONDS)

    def _listen(self, connection: Any) -> None:
        connection.autocommit = True
        connection.execute(f"LISTEN {_CHANNEL}")
        self._receive(None)
        heard = time.monotonic()
        # A server hears its own heartbeats, so silence means a dead connection.
        while time.monotonic() - heard < SILENCE_SECONDS and not self.stopping.is_set():
            for notice in connection.notifies(timeout=HEARTBEAT_SECONDS):
                if self.stopping.is_set():
                    return
                heard = time.monotonic()
                try:
                    self._receive(_DECODER.decode(notice.payload)[1])
                except msgspec.DecodeError:
                    logger.debug("A signal of another version was ignored.")
