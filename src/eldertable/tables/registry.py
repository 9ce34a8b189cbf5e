"""All the tables of one server, by their codes."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from secrets import choice

from eldertable import games
from eldertable.kernel.content import Pack
from eldertable.kernel.errors import quoted
from eldertable.kernel.options import Options
from eldertable.tables.bots.advice import Adviser
from eldertable.tables.bots.experts import Experts
from eldertable.tables.bots.jobs import JobRunner
from eldertable.tables.bots.stand_in import StandIn
from eldertable.tables.bots.turns import BotTurns
from eldertable.tables.errors import (
    InternalError,
    Invalid,
    NoSuchTable,
    Unavailable,
    VersionConflict,
)
from eldertable.tables.limits import Limits
from eldertable.tables.model.seats.players import tie
from eldertable.tables.model.seats.seating import Seat, Seating
from eldertable.tables.model.state import Setup, TableState, checking
from eldertable.tables.retention import RetentionPolicy
from eldertable.tables.store import Store
from eldertable.tables.table import Table

logger = logging.getLogger(__name__)

# Without vowels a code spells no word, and none of these looks like a digit.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
TIDY_SECONDS = 60.0
CLOCK_CHECK_SECONDS = 60.0
RETRY_SECONDS = 1.0


class TableRegistry:
    """A stored table comes back into memory when someone asks, a bot is to move or time is up.

    A table's bots are played by the server that last changed it, or if that is gone by any.
    """

    def __init__(
        self,
        store: Store,
        runner: JobRunner,
        bot_pause: float,
        packs: Sequence[Pack] = (),
        retention: RetentionPolicy | None = None,
        reports: Path | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.store = store
        self._bot_pause = bot_pause
        self._packs = {pack.game: pack for pack in packs}
        self._retention = retention or RetentionPolicy()
        self._reports = reports
        self.limits = limits or Limits()
        self._tables: dict[str, Table] = {}
        self._bots: dict[str, BotTurns] = {}
        self._stand_ins: dict[str, StandIn] = {}
        self.runner = runner
        self._experts = Experts(self.runner)
        self.adviser = Adviser(self._experts)
        self._stopping: set[asyncio.Task[None]] = set()
        self._server_gone = asyncio.Event()
        self._peers = store.peers(self._tables, self._server_gone.set)

    @property
    def tables(self) -> Mapping[str, Table]:
        """Those in memory."""
        return self._tables

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self.store.close)
            stack.push_async_callback(self.runner.close)
            if self._peers:
                await stack.enter_async_context(self._peers.running())
            else:
                self._server_gone.set()
            chores = [
                asyncio.create_task(self._adopt_bots()),
                asyncio.create_task(self._keep_tidy()),
                asyncio.create_task(self._watch_clocks()),
            ]
            try:
                yield
            finally:
                for chore in chores:
                    chore.cancel()
                for code in list(self._tables):
                    self._dismiss(code)
                await asyncio.wait([*chores, *self._stopping])

    async def create(
        self,
        game_id: str,
        players: int,
        options: Options,
        bots: Sequence[str],
        name: str,
        token: str,
        pack: Pack | None = None,
        player: str | None = None,
    ) -> Table:
        """A lobby, with its host in the first seat and the bots in the last."""
        with checking():
            game = games.load(game_id, players, options, pack or self._packs.get(game_id))
            levels = [games.check_level(level) for level in bots]
        if len(levels) >= players:
            raise Invalid(f"With {players} seats, the bots can have at most {players - 1}.")
        seating = Seating((Seat(),) * players).with_player(name, token, self.limits)
        seating = tie(seating, seating.host, player)
        for seat, level in enumerate(levels, players - len(levels)):
            seating = seating.with_bot(seat, level, self.limits)
        table_state = TableState(Setup(game.id, dict(options), seating), game)
        while True:
            code = "".join(choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            table = Table(self.store, code, table_state, self.limits, self._reports)
            with suppress(VersionConflict):  # That code is taken.
                await table.open()
                return self._admit(table)

    def usual_pack(self, game_id: str) -> Pack | None:
        """What the server gives new tables in place of the starter box."""
        return self._packs.get(game_id)

    async def find(self, code: str) -> Table:
        code = code.upper()
        if (table := self._tables.get(code)) and self._peers:
            table.used = time.monotonic()
            # Whoever comes from another server must find what they did there. Without the
            # database, the table can still be looked at.
            with suppress(Unavailable):
                await table.catch_up()
        table = self._tables.get(code) or await self._resume(code)
        table.used = time.monotonic()
        return table

    async def tidy(self) -> None:
        """Delete what has expired, and let idle tables leave memory."""
        now, retention = time.time(), self._retention
        lobbies = now - retention.lobby_hours * 3600
        started = None if retention.game_days is None else now - retention.game_days * 86400
        # If this raises, nothing leaves memory: it could not be brought back.
        for code, version in await self.store.unused(lobbies, started):
            if not self._in_use(code) and await self.store.delete(code, version):
                logger.info("Table %s has expired.", code)
                if table := self._tables.get(code):
                    table.mark_deleted()
        idle = [table for code, table in self._tables.items() if not self._in_use(code)]
        for table in idle:
            self._dismiss(table.code)
        for table in idle:
            if table.state.setup.sandbox:
                await self.store.delete(table.code, table.version)
        await self.store.delete_unused_packs(lobbies)

    def _in_use(self, code: str) -> bool:
        if self._peers and self._peers.connected_to(code):
            return True
        table, lately = self._tables.get(code), time.monotonic() - self._retention.idle_minutes * 60
        return table is not None and (
            table.presence.is_watched or table.is_busy or table.used > lately
        )

    async def _resume(self, code: str) -> Table:
        past = await self.store.past(code) if code.isascii() and code.isalpha() else None
        if past is None:
            raise NoSuchTable(f"There is no table with the code {quoted(code)}.")
        # Two callers may have read the same table at once. Both get the first.
        if code in self._tables:
            return self._tables[code]
        table = Table.resume(self.store, code, past, self.limits, self._reports)
        self._admit(table)
        if self._peers:
            self._peers.follow(code)  # News that came while it was being read went unheeded.
        return table

    def _admit(self, table: Table) -> Table:
        self._tables[table.code] = table
        self._stand_ins[table.code] = StandIn(table, self.runner)
        if self._peers:
            self._peers.introduce(table)
            table.peers = self._peers
        table.on_change = lambda: self._attend(table)
        self._attend(table)
        return table

    def _attend(self, table: Table) -> None:
        code, peers = table.code, self._peers
        if table.deleted:
            self._dismiss(code)
            return
        self._stand_ins[code].wake()
        if not peers or table.server == self.store.server or peers.is_gone(table.server):
            if code not in self._bots:
                self._bots[code] = BotTurns(table, self._bot_pause, self._experts)
            self._bots[code].wake()
        elif code in self._bots:
            self._stop(self._bots.pop(code))

    def _dismiss(self, code: str) -> None:
        self._tables.pop(code).on_change = lambda: None
        self._stop(self._stand_ins.pop(code))
        if code in self._bots:
            self._stop(self._bots.pop(code))

    def _stop(self, helper: BotTurns | StandIn) -> None:
        if task := helper.task:
            task.cancel()
            self._stopping.add(task)
            task.add_done_callback(self._stopping.discard)

    async def _adopt_bots(self) -> None:
        """Resume the bots of a server that is gone, which may be this one's previous run."""
        while await self._server_gone.wait():
            self._server_gone.clear()
            alive = [self.store.server, *(self._peers.alive() if self._peers else ())]
            try:
                for code in await self.store.waiting_for_bots(alive):
                    await self._adopt(code)
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
                self._server_gone.set()

    async def _adopt(self, code: str) -> None:
        try:
            self._attend(await self.find(code))
        except Unavailable:
            raise
        except (NoSuchTable, InternalError):
            pass  # It is gone, or its damage is already in the log.
        except Exception:
            logger.exception("The bots of table %s cannot play on.", code)

    async def _watch_clocks(self) -> None:
        """Bring a table back into memory before its long clock runs out."""
        while True:
            with suppress(Unavailable):
                for code in await self.store.running_out(time.time() + CLOCK_CHECK_SECONDS):
                    await self._adopt(code)
            await asyncio.sleep(CLOCK_CHECK_SECONDS)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            with suppress(Unavailable):
                await self.tidy()
