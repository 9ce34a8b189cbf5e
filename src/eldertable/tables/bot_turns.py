"""When a table's bots are asked, and what happens if one fails."""

import asyncio
import logging
import time
from collections.abc import Set
from hashlib import blake2b
from secrets import choice

from eldertable.bots import Bot
from eldertable.kernel.state import State
from eldertable.kernel.steps import Prompt
from eldertable.tables import manners
from eldertable.tables.refusals import Fault, Invalid, NotNow, NotYours, Unavailable
from eldertable.tables.scene import secret_chance
from eldertable.tables.table import Table

logger = logging.getLogger(__name__)

PATIENCE = 8
"""For how many pauses a bot holds back while a person is asked at the same time."""
PLANNING_PATIENCE = 60
"""The same while a person has yet to begin on a plan, which takes more thought."""
PLANNING_PACE = 0.4
"""A plan is many small moves, so each gets this share of a pause."""
RETRY_SECONDS = 1.0


class BotTurns:
    """Bots answer only what the game waits for, never an optional prompt."""

    def __init__(self, table: Table, pause: float) -> None:
        self._table = table
        self._pause = pause
        self._task: asyncio.Task[None] | None = None
        self._people_asked: Set[str] = set()
        self._people_asked_at = 0.0
        self._content: dict[int, State] = {}
        """Bots that would say they are ready, each with the state that it last looked at."""

    def wake(self) -> None:
        """Call this at every change of the table."""
        people_asked = self._table.scene.awaited(bots=False).keys()
        if not people_asked <= self._people_asked:
            self._people_asked_at = time.monotonic()
        self._people_asked = people_asked
        if (self._task is None or self._task.done()) and self._next():
            self._task = asyncio.create_task(self._play())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _next(self) -> tuple[str, Prompt] | None:
        """A question in the middle of someone's action comes before a standing one."""
        scene = self._table.scene
        due = [
            (id, prompt)
            for id, prompt in scene.awaited(bots=True).items()
            if self._content.get(prompt.question.seat) is not scene.state
        ]
        return min(due, key=lambda asked: asked[1].question.standing, default=None)

    async def _play(self) -> None:
        while self._next():
            await self._hold_back()
            try:
                await self._take_turn()
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except Fault:
                logger.error("No move of the bot at table %s can be played.", self._table.code)
                return

    async def _hold_back(self) -> None:
        """Let watchers follow the play, and let people choose first."""
        table = self._table
        while self._pause and table.watchers and (asked := self._next()):
            planning = manners.is_planning(table.scene, asked[1])
            await asyncio.sleep(self._pause * (PLANNING_PACE if planning else 1))
            waited = (time.monotonic() - self._people_asked_at) / self._pause
            patience = PLANNING_PATIENCE if planning else PATIENCE
            if waited >= patience or not manners.people_go_first(table.scene, asked[1]):
                return

    async def _take_turn(self) -> None:
        table, scene, asked = self._table, self._table.scene, self._next()
        if scene.state is None or asked is None:
            return
        id, prompt = asked
        level = scene.seating.seats[prompt.question.seat].bot
        assert level is not None
        chosen = await asyncio.to_thread(self._think, level, scene.state, prompt)
        if table.scene is not scene:
            return  # Somebody acted while the bot was thinking, so it thinks again.
        if manners.stays_on_hand(scene, prompt, chosen):
            self._content[prompt.question.seat] = scene.state
            return
        # Should its choice hit a bug in the rules, any other move beats a stuck table.
        for move in sorted(prompt.moves, key=lambda move: move != chosen):
            try:
                await table.move(None, id, move)
            except (NotNow, NotYours, Invalid, Fault):
                if table.scene is scene:
                    continue
            return
        raise Fault

    def _think(self, level: str, state: State, prompt: Prompt) -> str:
        # The seed is as secret as the dice: with it, a bot's play would give its hand away.
        seed = blake2b(b"bots", key=secret_chance(state).key, digest_size=8).digest()
        try:
            move = Bot(level, int.from_bytes(seed)).choose(state.seen_by(prompt.question.seat))
            if move not in prompt.moves:
                raise ValueError(f"{move!r} is not a legal move.")
        except Exception:
            logger.exception("A bot at table %s failed, and makes any move.", self._table.code)
            return choice(prompt.moves)
        return move
