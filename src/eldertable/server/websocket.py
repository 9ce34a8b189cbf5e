"""A table's WebSocket: it pushes updates to one browser, and takes its moves."""

import asyncio
import logging
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, nullcontext, suppress

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from eldertable.server import requests
from eldertable.server.feed import Feed
from eldertable.server.middleware.allowances import allowances_of, settings_of
from eldertable.server.middleware.rates import TooMany, address_of
from eldertable.server.players import refuse_once_signed_out
from eldertable.server.responses import BUG, status_of
from eldertable.server.routes.dependencies import (
    caller_key,
    find_table,
    identify,
    player_in_cookie,
    store_of,
)
from eldertable.server.schemas import Accepted, Heartbeat, Push, Refused
from eldertable.storage.players.keys import Player
from eldertable.tables.commands import play
from eldertable.tables.errors import InternalError, Invalid, Refusal, Unauthenticated

logger = logging.getLogger(__name__)

MAX_REFUSALS = 1000
"""After this many refused messages in a row, the socket is closed."""

router = APIRouter()

Answer = Accepted | Refused | Heartbeat | None


class Socket:
    """Sends and receives whole messages. Both raise WebSocketDisconnect once the peer is gone."""

    def __init__(self, websocket: WebSocket) -> None:
        settings = settings_of(websocket)
        self._websocket = websocket
        self._size = requests.SizeLimit.of_request(settings.max_request_kb)
        self._send_seconds = 2 * settings.silence_seconds

    async def receive(self) -> bytes:
        message = await self._websocket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data = message.get("bytes") or (message.get("text") or "").encode()
        if len(data) > self._size.most:
            raise requests.TooLarge(self._size.rule)
        return data

    async def send(self, *pushes: Push | None, close_code: int | None = None) -> None:
        try:
            async with asyncio.timeout(self._send_seconds):
                for push in filter(None, pushes):
                    await self._websocket.send_text(msgspec.json.encode(push).decode())
                if close_code:
                    await self._websocket.close(close_code)
        except (TimeoutError, RuntimeError):
            # The peer has stopped reading, or the server has closed the socket for a missed ping.
            raise WebSocketDisconnect from None


class Session:
    """A greeted socket. One task pushes the table's changes while another answers messages."""

    def __init__(
        self, websocket: WebSocket, socket: Socket, feed: Feed, player: Player | None
    ) -> None:
        self._socket = socket
        self._feed = feed
        self._player, self._store = player, store_of(websocket)
        self._caller = caller_key(websocket, feed.table, feed.person)
        self._allowances = allowances_of(websocket)
        self._metrics = websocket.app.state.metrics
        self._changed = asyncio.Event()
        self._sending = asyncio.Lock()
        self.replaced = asyncio.Event()
        self.ended = asyncio.Event()

    async def run(self, hello: requests.Hello) -> None:
        feed, allowances = self._feed, self._allowances
        with (
            nullcontext() if feed.person is None else allowances.token_sockets.hold(self._caller),
            allowances.table_sockets.hold(feed.table.code),
        ):
            allowances.connections.spend(self._caller)
            with feed.table.watched(feed.person, self._changed.set, hello.away):
                feed.table.presence.set_television(self._changed.set, hello.television)
                await self._push_and_answer()

    async def _push_and_answer(self) -> None:
        """Every task goes on until one raises."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._end_when_replaced())
                await self._send()
                tasks.create_task(self._push_changes())
                if self._player:
                    tasks.create_task(refuse_once_signed_out(self._store, self._player))
                await self._answer_messages()
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _send(self, answer: Answer = None) -> None:
        """The update goes first, so that whoever gets the answer already sees its outcome."""
        async with self._sending:
            if (update := self._feed.next_update()) or answer:
                await self._socket.send(update, answer)

    async def _end_when_replaced(self) -> None:
        await self.replaced.wait()
        raise WebSocketDisconnect

    async def _push_changes(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            await self._send()

    async def _answer_messages(self) -> None:
        refusals = 0
        while refusals < MAX_REFUSALS:
            message = None
            answer: Answer
            try:
                message = requests.parse_message(await self._socket.receive())
                answer = await self._handle(message)
            except Refusal as refusal:
                answer = _refused(refusal, getattr(message, "prompt", None))
            refusals = refusals + 1 if isinstance(answer, Refused) else 0
            await self._send(answer)
            # Messages that are already buffered would otherwise keep every other table waiting.
            await asyncio.sleep(0)
        raise TooMany(f"{MAX_REFUSALS:,} messages in a row were refused.", 1)

    async def _handle(self, message: requests.Message) -> Answer:
        feed = self._feed
        feed.check_token()
        if isinstance(message, requests.Shown):
            # A page says so once for each update, which must not use up its moves.
            if not feed.table.mark_shown(self._changed.set, message.version):
                self._allowances.moves.spend(self._caller)
            return None
        self._allowances.moves.spend(self._caller)
        if isinstance(message, requests.Heartbeat):
            return Heartbeat()
        if isinstance(message, requests.Attention):
            feed.table.presence.set_away(self._changed.set, message.away)
            return None
        if isinstance(message, requests.Look):
            # Like a new socket it is sent the whole log, but it must not prevent reconnecting.
            with self._allowances.connections.spent_unless_refused((self._caller, "look")):
                feed.look(message.seat)
            return None
        if feed.person is None:
            raise Unauthenticated("A spectator cannot move. Connect with your seat's token.")
        with self._metrics.timing_move():
            # A move that is being stored must finish even if its socket is lost meanwhile.
            move = feed.table.apply(play.move, feed.person, message.prompt, message.move)
            return Accepted(message.prompt, (await asyncio.shield(move)).version)


class Sessions:
    """The latest session of each client that gave an id.

    A socket that died without closing would count against the limits until it missed a ping.
    """

    def __init__(self) -> None:
        self._latest: dict[Hashable, Session] = {}

    @asynccontextmanager
    async def replacing(self, client: Hashable, session: Session) -> AsyncIterator[None]:
        while earlier := self._latest.get(client):
            earlier.replaced.set()
            await earlier.ended.wait()
        self._latest[client] = session
        try:
            yield
        finally:
            del self._latest[client]
            session.ended.set()


@router.websocket("/api/tables/{code}/live")
async def live(websocket: WebSocket, code: str) -> None:
    await websocket.accept()
    socket = Socket(websocket)
    try:
        with allowances_of(websocket).sockets.hold(address_of(websocket)):
            feed, player, hello = await _greet(websocket, socket, code)
            session = Session(websocket, socket, feed, player)
            key = feed.table.code, feed.person, hello.client or session
            async with websocket.app.state.sessions.replacing(key, session):
                await session.run(hello)
    except WebSocketDisconnect:
        pass
    except Refusal as refusal:
        await _close(socket, refusal)
    except Exception:
        logger.exception("A socket failed.", extra={"table": websocket.scope.get("table")})
        await _close(socket, InternalError(BUG))


async def _greet(
    websocket: WebSocket, socket: Socket, code: str
) -> tuple[Feed, Player | None, requests.Hello]:
    try:
        async with asyncio.timeout(settings_of(websocket).silence_seconds):
            hello = requests.Hello.model_validate_json(await socket.receive())
    except (TimeoutError, ValidationError):
        raise Invalid('Send {"token": "..."} first, or {"token": null} to watch.') from None
    player = await player_in_cookie(websocket) if hello.player else None
    table = await find_table(websocket, code, hello.token, player)
    person = identify(table, hello.token, player)
    return Feed(table, person, hello.curtain), player, hello


async def _close(socket: Socket, refusal: Refusal) -> None:
    with suppress(WebSocketDisconnect):
        await socket.send(_refused(refusal), close_code=4000 + status_of(refusal))


def _refused(refusal: Refusal, prompt: str | None = None) -> Refused:
    return Refused(status_of(refusal), str(refusal), prompt)
