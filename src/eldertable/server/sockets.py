"""Uvicorn's WebSocket, made quick to write to, and to let go of a silent or stalled peer."""

import logging
from collections.abc import Callable

from starlette.requests import HTTPConnection
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

logger = logging.getLogger(__name__)


def _frame(text: bytes) -> bytes:
    """A whole text message from a server: RFC 6455, section 5.2."""
    size = len(text)
    if size < 126:
        return b"\x81%c%b" % (size, text)
    if size < 1 << 16:
        return b"\x81\x7e%b%b" % (size.to_bytes(2), text)
    return b"\x81\x7f%b%b" % (size.to_bytes(8), text)


class Socket(WebSocketsSansIOProtocol):
    """It can be written to directly. Through ASGI, each socket would need a task to push from."""

    on_room: Callable[[], None] | None = None
    """Called when a peer that had fallen behind has read on."""
    _heard = False

    @staticmethod
    def of(connection: HTTPConnection) -> "Socket":
        socket: Socket = connection.scope["extensions"][__name__]["socket"]
        return socket

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][__name__] = {"socket": self}

    def push(self, *texts: bytes) -> None:
        """In one write. What is pushed after the end is dropped."""
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.transport.write(b"".join(map(_frame, texts)))

    async def next_message(self) -> bytes | None:
        """None at the end. A peer that does not read its answers is not listened to either."""
        if not self.writable.is_set():
            await self.writable.wait()
        event = await self.receive()
        if event["type"] != "websocket.receive":
            return None
        self._heard = True
        return event.get("bytes") or (event.get("text") or "").encode()

    def close(self, code: int) -> None:
        """As uvicorn does when it is asked through ASGI, but at once."""
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent, self.read_paused = True, False
            self.transport.resume_reading()
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.close)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_room:
            self.on_room()

    def handle_ping(self) -> None:
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.conn.data_to_send()  # Answers to a peer that does not read would pile up.

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # What is left refers to itself, and waits for a full sweep. So it keeps nothing large.
        self.on_room, self.frames = None, []
        self.conn.parser.close()
        self.conn.reader.buffer = bytearray()

    def send_keepalive_ping(self) -> None:
        """A peer that has spoken since the last time, and has nothing waiting, is not asked."""
        heard, self._heard = self._heard, False
        if heard and not self.transport.get_write_buffer_size():
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        """A ping queues behind what the peer has not read, so it finds the slow and the dead."""
        super().keepalive_timeout()
        # Closing alone would wait for ever to deliver what is queued.
        self.transport.abort()
        logger.info("A silent socket was dropped.", extra={"address": self.scope["client"][0]})  # type: ignore[index]
