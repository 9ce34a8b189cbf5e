"""Uvicorn's HTTP, made to let go of a peer that has gone silent."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_STRETCH = 64 * 1024
"""The most that a request's headers can have, and how much of its body earns it more time."""


class Http(HttpToolsProtocol):
    """Uvicorn would wait for ever for a request, and keep headers of any length."""

    _deadline: asyncio.TimerHandle | None = None
    _unfinished = True
    _headers_size = 0
    _body_size = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unfinished = True
        self._headers_size += len(data)
        super().data_received(data)
        if self.transport.is_closing():
            return
        if self._headers_size > _STRETCH:
            self.send_400_response(f"A request's headers can have at most {_STRETCH // 1024} KB.")
        elif self._unfinished and not self._deadline:
            self._wait()

    def on_message_begin(self) -> None:
        self._unfinished = True
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._headers_size = 0
        self._body_size += len(body)
        if self._body_size >= _STRETCH:
            self._stop_waiting()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unfinished, self._headers_size = False, 0
        self._stop_waiting()
        super().on_message_complete()

    def _wait(self) -> None:
        assert self.config.ws_ping_timeout, "One span serves for requests and for sockets."
        self._deadline = self.loop.call_later(self.config.ws_ping_timeout, self._give_up)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline, self._body_size = None, 0

    def _give_up(self) -> None:
        if self.flow.read_paused:  # The delay is ours.
            self._wait()
        else:
            self.transport.abort()
