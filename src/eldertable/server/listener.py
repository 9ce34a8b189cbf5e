"""Accepts connections for uvicorn, which can neither move to another address while it serves
nor put a deadline on a request's headers.
"""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakSet

from starlette.types import ASGIApp, Receive, Scope, Send

logger = logging.getLogger(__name__)

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
KEEP_ALIVE_SECONDS = 5
SEND_BUFFER_BYTES = 256 * 1024
"""Left to itself, the system takes in megabytes for each peer that reads nothing."""
_EXHAUSTED = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)

ProtocolFactory = Callable[[dict[str, Any]], asyncio.Protocol]
"""It is given the `state` for the ASGI scopes of one connection."""


class Connection:
    """It is closed when it has gone too long with no request whose headers are complete."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._requests = 0
        self._deadline: asyncio.TimerHandle | None = None
        self.transport: asyncio.Transport | None = None

    def opened(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        self._wait(self._seconds)

    def request_began(self) -> None:
        self._requests += 1
        if self._deadline:
            self._deadline.cancel()

    def request_ended(self) -> None:
        self._requests -= 1
        self._wait(KEEP_ALIVE_SECONDS + self._seconds)

    def _wait(self, seconds: float) -> None:
        if self.transport and not self._requests and not self.transport.is_closing():
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.transport.close)


def reporting_requests(app: ASGIApp) -> ASGIApp:
    """An application is called once a request's headers are complete, which stops the clock."""

    async def report(scope: Scope, receive: Receive, send: Send) -> None:
        connection: Connection = scope["state"]["connection"]
        connection.request_began()
        try:
            await app(scope, receive, send)
        finally:
            connection.request_ended()

    return report


def open_socket(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), backlog=2048)


class Listener:
    def __init__(self, port: int, lan: bool, silence_seconds: float) -> None:
        """Raises `OSError` if the port cannot be had."""
        self._seconds = silence_seconds
        self._socket = self._open(lan, port)
        self.port: int = self._socket.getsockname()[1]
        self._from_lan: WeakSet[Connection] = WeakSet()
        self._opening: set[asyncio.Task[None]] = set()

    def close(self) -> None:
        self._socket.close()

    @asynccontextmanager
    async def accepting(self, protocols: ProtocolFactory) -> AsyncIterator[None]:
        self._protocols = protocols
        self._accepting = asyncio.create_task(self._accept())
        try:
            yield
        finally:
            await self.stop()

    async def stop(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting, *self._opening])
        self.close()

    async def switch(self, lan: bool) -> None:
        """Listen everywhere, or on loopback alone. After an `OSError` it listens as before."""
        # One port cannot be open on every address and on one of them at once.
        await self.stop()
        try:
            self._socket = self._open(lan, self.port)
        except OSError:
            self._socket = self._open(not lan, self.port)
            raise
        finally:
            self._accepting = asyncio.create_task(self._accept())
        if not lan:
            for connection in list(self._from_lan):
                if connection.transport and not connection.transport.is_closing():
                    connection.transport.abort()

    def _open(self, lan: bool, port: int) -> socket.socket:
        opened = open_socket(EVERYWHERE if lan else LOOPBACK, port)
        opened.setblocking(False)
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        opened.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        opened.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Linux then drops a peer that stops reading a download or a closing socket.
            milliseconds = round(3000 * self._seconds)
            opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, milliseconds)
        return opened

    async def _accept(self) -> None:
        """On Windows, asyncio's own server closes its socket when one accept fails (gh-93821)."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                accepted, _ = await loop.sock_accept(self._socket)
            except OSError as error:
                if exhausted := error.errno in _EXHAUSTED:
                    logger.error("No connection can be accepted: %s.", error.strerror)
                await asyncio.sleep(1 if exhausted else 0.01)
            else:
                task = asyncio.create_task(self._serve(accepted))
                self._opening.add(task)
                task.add_done_callback(self._opening.discard)

    async def _serve(self, accepted: socket.socket) -> None:
        connection, loop = Connection(self._seconds), asyncio.get_running_loop()
        try:
            if accepted.getsockname()[0] != LOOPBACK:
                self._from_lan.add(connection)
            transport, _ = await loop.connect_accepted_socket(
                lambda: self._protocols({"connection": connection}), accepted
            )
        except OSError:
            accepted.close()  # The peer has already gone, or the server is stopping.
        else:
            connection.opened(transport)
