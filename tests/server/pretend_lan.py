"""`eldertable`, on a make-believe Wi-Fi that never leaves loopback.

The machine's address there is in the file that `LAN_FILE` names, and each name that it announces
is written beside that. 127.0.0.2 reaches a socket for every address, but not one for 127.0.0.1.
"""

import os
import socket
from contextlib import asynccontextmanager
from pathlib import Path

from eldertable.cli import main
from eldertable.server import listener
from eldertable.server.owner import lan, network

ADDRESS = Path(os.environ["LAN_FILE"])


def open_on_loopback(host, port):
    opened = socket.socket()
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")
    opened.bind((host, port))
    opened.listen()
    return opened


@asynccontextmanager
async def announcing(name, host, port):
    announced = ADDRESS.with_name("announced")
    announced.write_text(f"{name}.local {host}")
    try:
        yield True
    finally:
        announced.write_text("")


if __name__ == "__main__":
    listener.open_socket = open_on_loopback
    lan.lan_hosts = lambda: ADDRESS.read_text().split()
    lan.announcing = announcing
    network.CHECK_SECONDS = 0.05
    main()
