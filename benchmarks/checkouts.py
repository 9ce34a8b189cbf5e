"""Servers from this checkout and from another, to be compared in one run."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
import psutil
from startup import elder_table, launched


class Server(NamedTuple):
    name: str
    process: psutil.Process
    client: httpx.Client


class Host:
    """Whoever has opened a table, and sits in its first seat."""

    def __init__(self, server: Server, game: str, players: int) -> None:
        body = {"game": game, "players": players, "name": "Ada"}
        seated = server.client.post("/api/tables", json=body).raise_for_status().json()
        self._client, self._table = server.client, f"/api/tables/{seated['code']}"
        self._headers = {"Authorization": f"Bearer {seated['token']}"}
        self.link = f"{server.client.base_url}/t/{seated['code']}#token={seated['token']}"

    def ask(self, method: str, route: str = "", body: object = None) -> httpx.Response:
        url = self._table + route
        return self._client.request(
            method, url, json=body, headers=self._headers
        ).raise_for_status()


def add_release_option(parser: ArgumentParser) -> None:
    about = "a checkout to compare with, whose client is built"
    parser.add_argument("--release", type=Path, metavar="FOLDER", help=about)


@contextmanager
def servers(release: Path | None) -> Iterator[list[Server]]:
    checkouts = {"This checkout": Path(__file__).parents[1]}
    if release:
        checkouts["The release"] = release.resolve()
    with ExitStack() as stack:
        running = []
        for name, checkout in checkouts.items():
            if not (checkout / "src/eldertable/server/client/index.html").exists():
                sys.exit(f"{checkout} has no built client. Run npm run build in its web folder.")
            data = stack.enter_context(TemporaryDirectory())
            environment = {**os.environ, "PYTHONPATH": str(checkout / "src")}
            process, port, _ = stack.enter_context(launched(elder_table(data), environment))
            client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
            running.append(Server(name, process, stack.enter_context(client)))
        yield running
    print(f"Load average {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores.")
