"""A request that is sent again with the same `Idempotency-Key` gets its first answer again."""

import asyncio
import re
from collections import OrderedDict
from hashlib import sha256
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from eldertable.server.middleware.guards import PACK_UPLOADS, RECORD_UPLOADS
from eldertable.server.responses import refuse, reply
from eldertable.server.schemas import Problem
from eldertable.tables.errors import Invalid

KEPT_SECONDS = 300
MOST_ANSWERS = 10_000
# An answer may hold a new token, so its key must be too long to guess.
_KEY = re.compile(r"[\w-]{32,128}", re.ASCII)
_BAD_KEY = "An Idempotency-Key is 32 to 128 random letters, digits and dashes, such as a UUID."


class Idempotency:
    """Only successes are kept, since a refusal changes nothing."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._running: dict[str, asyncio.Event] = {}
        self._answers: OrderedDict[str, tuple[float, list[Message]]] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _applies_to(scope):
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        if not _KEY.fullmatch(request.headers["idempotency-key"]):
            return await refuse(Invalid(_BAD_KEY))(scope, receive, send)
        try:
            body = await request.body()
        except ClientDisconnect:
            return await refuse(Invalid("The request was cut short."))(scope, receive, send)
        except HTTPException as error:
            refusal = reply(Problem(error.detail), error.status_code, error.headers)
            return await refusal(scope, receive, send)
        scope["request_id"] = _digest(
            request.headers["idempotency-key"],
            request.headers.get("authorization"),
            (request.method, scope["path"], scope["query_string"], body),
        )
        # An answer goes only to the same sender. The id is without cookies, which can change.
        id = _digest(scope["request_id"], request.headers.getlist("cookie"))
        for message in await self._answer(id, scope, body, receive):
            await send(_copy(message))
        return None

    async def _answer(self, id: str, scope: Scope, body: bytes, receive: Receive) -> list[Message]:
        while first_try := self._running.get(id):
            await first_try.wait()
        self._forget_old_answers()
        if id in self._answers:
            return self._answers[id][1]
        unread: list[Message] = [{"type": "http.request", "body": body}]
        answer: list[Message] = []

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def keep(message: Message) -> None:
            answer.append(message)

        self._running[id] = asyncio.Event()
        try:
            await self._app(scope, receive_again, keep)
        finally:
            self._running.pop(id).set()
        if answer[0]["status"] < 300:
            self._answers[id] = monotonic() + KEPT_SECONDS, answer
        return answer

    def _forget_old_answers(self) -> None:
        answers, now = self._answers, monotonic()
        while answers and (len(answers) > MOST_ANSWERS or next(iter(answers.values()))[0] < now):
            answers.popitem(last=False)


def request_id(request: Request) -> str | None:
    """The same for each try of a request, on any server. None without an `Idempotency-Key`."""
    return request.scope.get("request_id")


def _applies_to(scope: Scope) -> bool:
    """Uploads are left out, because they would be read before their limits are checked."""
    return (
        scope["type"] == "http"
        and scope["method"] not in ("GET", "HEAD")
        and not scope["path"].startswith((*PACK_UPLOADS, RECORD_UPLOADS))
        and any(name == b"idempotency-key" for name, _ in scope["headers"])
    )


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()[:32]


def _copy(message: Message) -> Message:
    """Outer middleware changes a message and its headers in place."""
    return {**message, "headers": [*message["headers"]]} if "headers" in message else {**message}
