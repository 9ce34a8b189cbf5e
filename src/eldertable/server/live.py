"""The socket: pushes the table to one browser, and takes its moves."""

import asyncio
import logging
from contextlib import suppress
from time import perf_counter

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from starlette.websockets import WebSocketState

from eldertable.server import requests
from eldertable.server.allowances import allowances_of, settings_of
from eldertable.server.answers import Accepted, Push, Refused, Update
from eldertable.server.callers import find_table
from eldertable.server.rates import TooMany, address_of
from eldertable.server.replies import BUG, status_of
from eldertable.tables import showing
from eldertable.tables.log import Log
from eldertable.tables.refusals import Fault, Invalid, Refusal, Stranger
from eldertable.tables.table import Table

logger = logging.getLogger(__name__)

FLOOD = 1000
"""So many messages refused in a row, and the socket is closed."""

router = APIRouter()


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with allowances_of(socket).sockets.one_more(address_of(socket)):
                await _attend(socket, code)
        except Refusal as refusal:
            await _turn_away(socket, refusal)


async def _attend(socket: WebSocket, code: str) -> None:
    settings = settings_of(socket)
    size = requests.Size.of_request(settings.max_request_kb)
    try:
        async with asyncio.timeout(settings.silence_seconds):
            token = requests.Hello.model_validate_json(await _receive(socket, size)).token
    except (TimeoutError, ValidationError):
        raise Invalid('Send {"token": "..."} first, or {"token": null} to watch.') from None
    allowances_of(socket).lookups.spend(address_of(socket))  # It begins with the whole log.
    table = await find_table(socket, code, token)
    person = None if token is None else table.scene.seating.identify(token)
    with table.watched(person) as changed:
        feed = Feed(socket, table, person)
        await feed.catch_up()
        # Only the pushing is ever cancelled, so a move is never cut off in mid-commit.
        pushing = asyncio.create_task(feed.follow(changed))
        try:
            while True:
                await feed.take_message(size)
        finally:
            pushing.cancel()


class Feed:
    """Keeps no queue: a slow reader gets fewer, larger updates, and holds nobody up."""

    def __init__(self, socket: WebSocket, table: Table, person: int | None) -> None:
        self._socket = socket
        self._table = table
        self._person = person
        self._seat: int | None = None
        self._seat_shown: int | None = None
        self._version = 0
        self._pulse = table.pulse
        self._log: Log | None = None
        self._lines_sent = 0
        self._sending = asyncio.Lock()
        self._moves = allowances_of(socket).moves
        self._mover = table.code, address_of(socket) if person is None else person
        self._refusals = 0
        self._move_seconds = socket.app.state.metrics.move_seconds

    async def follow(self, changed: asyncio.Event) -> None:
        with suppress(WebSocketDisconnect):
            try:
                while await changed.wait():
                    changed.clear()
                    await self.catch_up()
            except Refusal as refusal:
                await _turn_away(self._socket, refusal)
            except WebSocketDisconnect:
                raise
            except Exception:
                # Left open, the socket would show a table that stands still.
                logger.exception("A table cannot be shown.", extra={"table": self._table.code})
                await _turn_away(self._socket, Fault(BUG))

    async def catch_up(self) -> None:
        async with self._sending:
            table, person = self._table, self._person
            table.check_present()
            if person is not None and not table.scene.seating.people[person].token_hash:
                person = self._person = None  # Whoever is removed goes on as a spectator.
            held = self._seat in table.scene.seating.seats_of(person)
            seat = showing.viewpoint(table, person, self._seat if held else None)
            # Each seat has its own secret lines, so a change of seat brings the whole log.
            full = table.log is not self._log or seat != self._seat_shown
            if not full and (table.version, table.pulse) == (self._version, self._pulse):
                return
            self._seat_shown = seat
            lines = showing.lines(table, seat, 0 if full else self._lines_sent)
            self._version, self._log, self._lines_sent = table.version, table.log, len(table.log)
            pings = [ping for pulse, ping in table.pings if pulse > self._pulse]
            self._pulse = table.pulse
            await _send(
                self._socket, Update(showing.sight(table, person, seat), lines, full, pings)
            )

    async def take_message(self, size: requests.Size) -> None:
        prompt, answer = None, None
        try:
            message = _parse(await _receive(self._socket, size))
            prompt = getattr(message, "prompt", None)
            self._moves.spend(self._mover)
            if isinstance(message, requests.Look):
                self._seat = showing.viewpoint(self._table, self._person, message.seat)
                self._log = None
            else:
                answer = await self._move(message)
        except Refusal as refusal:
            await self._answer(_refused(refusal, prompt))
            self._refusals += 1
            if self._refusals >= FLOOD:
                raise TooMany(f"{FLOOD:,} messages in a row were refused.", 1) from None
            # A refusal waits for nothing, so a flood of them would shut every other table out.
            await asyncio.sleep(0)
        else:
            self._refusals = 0
            await self._answer(answer)

    async def _move(self, message: requests.Play) -> Accepted:
        if self._person is None:
            raise Stranger("A spectator cannot move. Connect with your seat's token.")
        began = perf_counter()
        version = await self._table.move(self._person, message.prompt, message.move)
        self._move_seconds.observe(perf_counter() - began)
        return Accepted(message.prompt, version)

    async def _answer(self, answer: Push | None) -> None:
        # The update goes first, so that whoever hears the answer already sees its outcome.
        await self.catch_up()
        if answer:
            await _send(self._socket, answer)


def _parse(data: bytes) -> requests.Look | requests.Play:
    try:
        return requests.MESSAGE.validate_json(data)
    except ValidationError as error:
        raise Invalid(requests.sentence(error.errors())) from None


def _refused(refusal: Refusal, prompt: str | None = None) -> Refused:
    return Refused(status_of(refusal), str(refusal), prompt)


async def _turn_away(socket: WebSocket, refusal: Refusal) -> None:
    await _send(socket, _refused(refusal))
    if socket.application_state is WebSocketState.CONNECTED:
        await socket.close(4000 + status_of(refusal))


async def _receive(socket: WebSocket, size: requests.Size) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: bytes = message.get("bytes") or (message.get("text") or "").encode()
    if len(data) > size.most:
        raise requests.TooLarge(size.rule)
    return data


async def _send(socket: WebSocket, push: Push) -> None:
    if WebSocketState.DISCONNECTED in (socket.application_state, socket.client_state):
        raise WebSocketDisconnect
    await socket.send_text(msgspec.json.encode(push).decode())
