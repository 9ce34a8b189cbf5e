"""All the tables of one server, by their codes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from secrets import choice

from eldertable import games
from eldertable.kernel.content import Pack
from eldertable.kernel.errors import quoted
from eldertable.kernel.options import Options
from eldertable.tables.advising import Adviser
from eldertable.tables.bot_turns import BotTurns
from eldertable.tables.refusals import Fault, Invalid, NoSuchTable, Refusal
from eldertable.tables.scene import Scene, Setup, checking, resume
from eldertable.tables.seating import Seat, Seating
from eldertable.tables.stand_in import StandIn
from eldertable.tables.store import Store
from eldertable.tables.table import Table
from eldertable.tables.thinkers import Thinkers

logger = logging.getLogger(__name__)

# Without vowels a code spells no word, and none of these looks like a digit.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6


class Hall:
    """A stored table comes back into memory when someone asks for it, or a bot is to move."""

    def __init__(self, store: Store, bot_pause: float, packs: Sequence[Pack] = ()) -> None:
        self._store = store
        self._bot_pause = bot_pause
        self._packs = {pack.game: pack for pack in packs}
        self._tables: dict[str, Table] = {}
        self._helpers: list[BotTurns | StandIn] = []
        self._thinkers = Thinkers()
        self.adviser = Adviser(self._thinkers)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        resuming = asyncio.create_task(self._resume_bots())
        try:
            yield
        finally:
            resuming.cancel()
            await asyncio.gather(*(helper.stop() for helper in self._helpers))
            await self._thinkers.close()
            await self._store.close()

    async def create(
        self,
        game_id: str,
        players: int,
        options: Options,
        bots: Sequence[str],
        name: str,
        token: str,
    ) -> Table:
        """A lobby, with its host in the first seat and the bots in the last."""
        with checking():
            game = games.load(game_id, players, options, self._packs.get(game_id))
            levels = [games.check_level(level) for level in bots]
        if len(levels) >= players:
            raise Invalid(f"With {players} seats, the bots can have at most {players - 1}.")
        seating = Seating((Seat(),) * players).with_player(name, token)
        for seat, level in enumerate(levels, players - len(levels)):
            seating = seating.with_bot(seat, level)
        scene = Scene(Setup(game.id, dict(options), seating), game)
        table = Table(self._store, await self._unused_code(), 0, scene, [])
        await table.open()
        return self._admit(table)

    async def find(self, code: str) -> Table:
        code = code.upper()
        if table := self._tables.get(code):
            return table
        past = await self._store.past(code) if code.isascii() and code.isalpha() else None
        if past is None:
            raise NoSuchTable(f"There is no table with the code {quoted(code)}.")
        try:
            scene, log = resume(past)
        except Exception as error:
            logger.exception("Table %s cannot be resumed.", code)
            raise Fault(f"Table {code} cannot be opened. The server's log says why.") from error
        return self._admit(Table(self._store, code, past.version, scene, log))

    def _admit(self, table: Table) -> Table:
        # Two callers may have read the same table at once. Both get the first.
        if table.code not in self._tables:
            self._tables[table.code] = table
            bots, stand_in = BotTurns(table, self._bot_pause, self._thinkers), StandIn(table)
            self._helpers += [bots, stand_in]

            def wake() -> None:
                bots.wake()
                stand_in.wake()

            table.on_change = wake
            wake()
        return self._tables[table.code]

    async def _unused_code(self) -> str:
        while True:
            code = "".join(choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if await self._store.past(code) is None:
                return code

    async def _resume_bots(self) -> None:
        for code in await self._store.waiting_for_bots():
            with suppress(Refusal):  # It is in the log, and the other tables go on.
                await self.find(code)
