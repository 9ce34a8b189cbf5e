"""A server's owner, for tests: their links, and a server on a make-believe Wi-Fi."""

import os
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from eldertable.cli.owner import locate
from eldertable.server.owner.keys import link_keys
from tests.server.running import serving

WIFI = "127.0.0.2"


def new_key(data):
    """As a launch makes one."""
    return link_keys(locate(data, None)[1]).new()


def client_at(server, host="127.0.0.1"):
    return httpx.Client(base_url=server.base_url.copy_with(host=host), trust_env=False, timeout=30)


@contextmanager
def signed_in(server, data):
    """A client with the owner's cookie."""
    with client_at(server) as owner:
        owner.post("/api/owner/browser", json={"key": new_key(data)}).raise_for_status()
        yield owner


@contextmanager
def serving_on_wifi(folder, *flags):
    """Its data is in `folder / "data"`."""
    (folder / "address").write_text(WIFI)
    (folder / "announced").touch()
    command = (sys.executable, Path(__file__).with_name("pretend_lan.py"), "serve")
    environment = {**os.environ, "LAN_FILE": str(folder / "address")}
    with serving(folder / "data", *flags, command=command, env=environment) as server:
        yield server


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
