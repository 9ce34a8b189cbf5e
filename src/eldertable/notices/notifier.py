"""Sends the notices that are due. The move that began each turn has already stored its notice."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple, cast

from eldertable.notices import messages, sending, turns
from eldertable.notices.calls import Calls
from eldertable.notices.messages import Message
from eldertable.notices.sending import Undelivered
from eldertable.notices.services import Allowed
from eldertable.storage import notices as stored
from eldertable.storage.notices import Destination, Notice
from eldertable.storage.store import Store
from eldertable.tables.errors import InternalError, NoSuchTable, Unavailable
from eldertable.tables.model.seats.players import person_of
from eldertable.tables.model.turns import awaited_people
from eldertable.tables.registry import TableRegistry
from eldertable.tables.table import Table

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
SETTLE_SECONDS = 2.0
"""A turn that is undone at once, or a muted question, is over by then."""
AWAY_SECONDS = 5.0
"""Longer than it takes to reload the page."""
RETRY_SECONDS = (30.0, 120.0, 600.0, 3600.0)
LEASE_SECONDS = 60.0
"""If a server stops in the middle of a call, any server makes it again after so long."""
MOST_PREPARING = 4
"""So that a backlog does not take the database from the tables."""
_LAST_CALL_SECONDS = 1.0
UNALLOWED = "This server no longer sends notices there. Ask whoever runs it."


class PushKey(NamedTuple):
    private: str
    public: str


class Notifier:
    """Every server runs one. The database lets only one of them claim each notice."""

    def __init__(
        self, registry: TableRegistry, allowed: Allowed, site: Callable[[str], str]
    ) -> None:
        """`site` turns the address at which a player came into the best one for a link."""
        self.allowed = allowed
        self._registry, self._site = registry, site
        self._store = cast(Store, registry.store)
        self._calls = Calls()
        self._deliveries: dict[str, asyncio.Task[None]] = {}
        """By destination, since each is sent one notice at a time."""
        self._tests: set[asyncio.Task[None]] = set()
        self._preparing = asyncio.Semaphore(MOST_PREPARING)
        self._push_key: PushKey | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        polling = asyncio.create_task(self._poll())
        try:
            yield
        finally:
            polling.cancel()
            # A notice that arrived without being marked as sent would be sent again.
            tasks = [polling, *self._deliveries.values(), *self._tests]
            await asyncio.wait(tasks, timeout=_LAST_CALL_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    async def push_key(self) -> PushKey:
        """It is made when first needed, and shared through the database."""
        if self._push_key is None:
            from eldertable.notices import web_push

            private = await self._store.write(stored.signing_key, web_push.new_signing_key())
            self._push_key = PushKey(private, web_push.public_key(private))
        return self._push_key

    async def start_test(self, destination: Destination) -> None:
        """Its outcome is stored with the destination."""
        now = time.time()
        if await self._store.write(stored.begin_test, destination.id, now, now + LEASE_SECONDS):
            test = asyncio.create_task(self._test(destination))
            self._tests.add(test)
            test.add_done_callback(self._tests.discard)

    async def _test(self, destination: Destination) -> None:
        if delivery := self._deliveries.get(destination.id):
            await asyncio.wait([delivery])
        with suppress(Unavailable):
            failure = await self._send(destination, messages.test(self._site(destination.site)))
            await self._store.write(stored.end_test, destination.id, failure and str(failure))

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if services := self.allowed.services():
                with suppress(Unavailable):
                    now = time.time()
                    due = await self._store.read(stored.due, services, now, now - SETTLE_SECONDS)
                    for notice in due:
                        self._start(notice)

    def _start(self, notice: Notice) -> None:
        destination, table = notice.destination, self._registry.tables.get(notice.code)
        busy = destination.id in self._deliveries or not self._calls.has_room(destination)
        busy |= destination.testing_until > time.time()
        if not busy and not (table and _is_at(table, destination.player)):
            task = self._deliveries[destination.id] = asyncio.create_task(self._deliver(notice))
            task.add_done_callback(lambda _: self._deliveries.pop(destination.id))

    async def _deliver(self, notice: Notice) -> None:
        try:
            async with self._preparing:
                claimed = await self._claim(notice)
            if claimed:
                message, told = claimed
                await self._record(notice, told, await self._send(notice.destination, message))
        except Unavailable:
            pass  # It is still due.
        except Exception as error:
            if not isinstance(error, NoSuchTable | InternalError):
                logger.exception("A notice for table %s failed.", notice.code)
            with suppress(Unavailable):
                await self._store.write(stored.reschedule, notice, None)

    async def _claim(self, notice: Notice) -> tuple[Message, stored.Told] | None:
        table, destination = await self._registry.find(notice.code), notice.destination
        if _is_at(table, destination.player):
            return None
        state, now = table.state, time.time()
        person = person_of(state.seating, destination.player)
        name = None if person is None else awaited_people(state).get(person)
        if person is None or name is None or not turns.is_news(table, person, notice):
            await self._store.write(stored.reschedule, notice, None)
            return None
        site, told = self._site(destination.site), turns.told_now(table, now)
        if not await self._store.write(stored.claim, notice, now, now + LEASE_SECONDS):
            return None
        return messages.your_turn(state.game.rules.title, name, table.code, site), told

    async def _send(self, destination: Destination, message: Message) -> Undelivered | None:
        if not self.allowed.covers(destination.service, destination.address):
            return Undelivered(UNALLOWED, final=True)
        match destination.service:
            case "ntfy":
                call = partial(sending.to_ntfy, destination, message)
            case "discord":
                call = partial(sending.to_discord, destination, message)
            case "push":
                call = partial(
                    sending.to_browser, destination, message, (await self.push_key()).private
                )
        if failure := await self._calls.make(destination, call):
            logger.warning("A notice was not delivered. %s", failure)
        return failure

    async def _record(self, notice: Notice, told: stored.Told, failure: Undelivered | None) -> None:
        if failure is None:
            await self._store.write(stored.mark_sent, notice, told)
            return
        again = not failure.final and notice.tries < len(RETRY_SECONDS)
        due = time.time() + RETRY_SECONDS[notice.tries] if again else None
        await self._store.write(stored.mark_failed, notice, str(failure), due)


def _is_at(table: Table, player: str) -> bool:
    person = person_of(table.state.seating, player)
    return person is not None and table.presence.looked_within(person, AWAY_SECONDS)
