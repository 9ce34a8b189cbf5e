"""A network between a browser and a server on loopback, which can fail as a phone's does."""

import socket
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread


@dataclass
class Link:
    """One TCP connection. When it stops passing bytes, neither end is told."""

    browser: socket.socket
    server: socket.socket
    is_socket: bool = False
    passes_requests: bool = True
    passes_answers: bool = True


class Relay:
    def __init__(self, server):
        self._port = server.base_url.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.base_url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._links = []
        self._losing = None
        self.lost_answers = 0
        Thread(target=self._accept, daemon=True).start()

    def silence_sockets(self, *, answers_only=False):
        for link in self._links:
            if link.is_socket:
                link.passes_requests, link.passes_answers = answers_only, False

    def lose_answer_to(self, route):
        """The next request for this route arrives, and nothing comes back."""
        self._losing = f"{route} HTTP/".encode()

    def close(self):
        ends = [end for link in self._links for end in (link.browser, link.server)]
        for end in (self._listener, *ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                link = Link(browser, socket.create_connection(("127.0.0.1", self._port)))
                self._links.append(link)
                for direction in (self._pass_requests, self._pass_answers):
                    Thread(target=direction, args=[link], daemon=True).start()

    def _pass_requests(self, link):
        with suppress(OSError):
            while data := link.browser.recv(65536):
                if b"/live HTTP/" in data:
                    link.is_socket = True
                if self._losing and self._losing in data:
                    self._losing, link.passes_answers = None, False
                    self.lost_answers += 1
                if link.passes_requests:
                    link.server.sendall(data)
            if link.passes_requests:
                link.server.shutdown(socket.SHUT_WR)

    def _pass_answers(self, link):
        with suppress(OSError):
            while data := link.server.recv(65536):
                if link.passes_answers:
                    link.browser.sendall(data)
            if link.passes_answers:
                link.browser.shutdown(socket.SHUT_WR)
