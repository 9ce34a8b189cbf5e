"""What a socket holds on to, with no network under it."""

import asyncio
from unittest.mock import Mock

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from eldertable.server.sockets import Socket

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


async def app(scope, receive, send):
    await send({"type": "websocket.accept"})
    while (await receive())["type"] != "websocket.disconnect":
        pass


@pytest.fixture
async def socket():
    state, client = ServerState(), ClientProtocol(parse_uri("ws://table.example"))
    socket = Socket(uvicorn.Config(app, log_config=None), state, {})
    transport = Mock(**{"is_closing.return_value": False, "get_extra_info.return_value": None})
    socket.connection_made(transport)
    socket.data_received(client.connect().serialize())
    await asyncio.sleep(0)
    transport.write.reset_mock()
    yield socket
    if not socket.disconnected:
        socket.connection_lost(None)
    await asyncio.gather(*state.tasks)


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
async def test_a_push_is_framed_as_the_library_would(socket, size):
    texts = b"x" * size, b"{}"

    socket.push(*texts)

    frames = [Frame(Opcode.TEXT, text).serialize(mask=False) for text in texts]
    socket.transport.write.assert_called_once_with(b"".join(frames))


async def test_pings_are_answered_only_while_the_peer_reads(socket):
    ping = Frame(Opcode.PING, b"?").serialize(mask=True)

    socket.pause_writing()
    socket.data_received(ping * 3)
    socket.resume_writing()
    socket.data_received(ping)

    socket.transport.write.assert_called_once_with(Frame(Opcode.PONG, b"?").serialize(mask=False))


async def test_a_lost_socket_lets_go_of_its_table_and_of_half_a_message(socket):
    socket.on_room = print
    socket.data_received(Frame(Opcode.TEXT, b"x" * 9_000, fin=False).serialize(mask=True))
    socket.data_received(Frame(Opcode.CONT, b"x" * 9_000).serialize(mask=True)[:-1])

    socket.connection_lost(None)

    assert (socket.on_room, socket.frames, socket.conn.reader.buffer) == (None, [], b"")
