"""When a table's bots are asked, and what happens if one fails."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from secrets import choice
from typing import TypeVar

from eldertable.bots import EXPERT, STANDARD, Bot
from eldertable.kernel.plugins.teamwork import Response
from eldertable.kernel.state import State
from eldertable.kernel.steps import Prompt
from eldertable.tables.bots import jobs, manners, teamwork
from eldertable.tables.bots.experts import Experts, NoAnswer
from eldertable.tables.bots.sightings import Sightings
from eldertable.tables.commands import Context, Transition, Unchanged, play
from eldertable.tables.commands.play import choose_command
from eldertable.tables.errors import (
    Forbidden,
    InternalError,
    Invalid,
    NoSuchTable,
    Unavailable,
    WrongState,
)
from eldertable.tables.model.log import GameChange
from eldertable.tables.model.seats.seating import Seat
from eldertable.tables.model.state import TableState, secret_seed
from eldertable.tables.table import Table

logger = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 8
"""For how many pauses a bot holds back while a person is asked at the same time."""
PLANNING_PATIENCE = 60
"""The same while a person has yet to begin on a plan, which takes more thought."""
PLANNING_PACE = 0.4
"""A plan is many small moves, so each gets this share of a pause."""
ONGOING_PACE = 0.5
"""The share for a bot that made the last move too, since watchers already know who acts."""
RETRY_SECONDS = 1.0
WATCHER_CHECK_SECONDS = 0.5


class BotTurns:
    """Bots take up an optional prompt only to grant a request."""

    def __init__(self, table: Table, pause: float, experts: Experts) -> None:
        self._table = table
        self._experts = experts
        self._pause = pause
        self.task: asyncio.Task[None] | None = None
        self._sightings = Sightings(table)
        self._people_asked_at = 0.0
        """When the last of the awaited people saw their question."""
        self._pause_began = 0.0
        self._ready_in: dict[int, State] = {}
        """For each bot that waits to say that it is ready, the state in which it chose that."""
        self._silent_in: State | None = None
        """The state in which no expert has more to say."""
        self._answered_in: TableState | None = None
        """The state in which no request is owed an answer."""
        self._game_number = table.state.setup.game_number

    def wake(self) -> None:
        """Call this at every change of the table."""
        setup = self._table.state.setup
        if not setup.seating.has_bots and setup.game_number == self._game_number:
            return
        self._people_asked_at = max(self._sightings.update().values(), default=0.0)
        self._prepare()
        if (self.task is None or self.task.done()) and self._has_work():
            self.task = asyncio.create_task(self._play())

    def _has_work(self) -> bool:
        return bool(self._is_asked() or self._next_prompt() or self._talkers())

    def _is_asked(self) -> bool:
        return self._table.state is not self._answered_in and teamwork.is_asked(self._table.state)

    def _prepare(self) -> None:
        """A precomputation starts with the game, if a bot or a watcher may come to need it."""
        table, table_state = self._table, self._table.state
        begins = self._game_number != table_state.setup.game_number
        self._game_number = table_state.setup.game_number
        wanted = self._expert_seats() or (
            begins and table.presence.is_watched and any(table_state.aids().values())
        )
        if wanted and table_state.status == "playing":
            self._experts.prepare(table.state.playing())

    def _expert_seats(self) -> list[int]:
        return [n for n, seat in enumerate(self._table.state.seating.seats) if seat.bot == EXPERT]

    def _talkers(self) -> list[int]:
        table_state, advice = self._table.state, self._table.state.game.rules.advice
        news = table_state.status == "playing" and table_state.game_state is not self._silent_in
        return self._expert_seats() if news and advice and advice.remark else []

    def _next_prompt(self) -> tuple[str, Prompt] | None:
        """A question in the middle of someone's action comes before a standing one."""
        table_state = self._table.state
        due = [
            (id, prompt)
            for id, prompt in table_state.awaited(bots=True).items()
            if self._ready_in.get(prompt.question.seat) is not table_state.game_state
        ]
        return min(due, key=lambda asked: asked[1].question.standing, default=None)

    async def _play(self) -> None:
        self._pause_began = time.monotonic()
        while self._has_work():
            try:
                if self._is_asked():
                    await self._answer()
                elif self._talkers():
                    await self._talk()
                else:
                    await self._hold_back()
                    await self._take_turn()
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except NoSuchTable:
                return
            except InternalError:
                logger.error("No move of the bot at table %s can be played.", self._table.code)
                return

    async def _hold_back(self) -> None:
        """Let people choose first."""
        table = self._table
        while self._pause and table.presence.is_watched and (asked := self._next_prompt()):
            planning = manners.is_planning(table.state, asked[1])
            waited = (time.time() - self._people_asked_at) / self._pause
            patience = PLANNING_PATIENCE if planning else PATIENCE
            if waited >= patience or not manners.people_go_first(table.state, asked[1]):
                return
            if self._is_asked():
                return
            await asyncio.sleep(self._pause * PLANNING_PACE)

    async def _finish_pause(self, share: float = 1) -> None:
        """Let watchers follow the play. Bots think, and pages animate, during the pause."""
        left = self._pause_began + share * self._pause - time.monotonic()
        if left > 0 and self._table.presence.is_watched:
            await asyncio.sleep(left)

    def _pace(self, prompt: Prompt) -> float:
        pace = PLANNING_PACE if manners.is_planning(self._table.state, prompt) else 1
        movers = (item.seat for item in reversed(self._table.log) if isinstance(item, GameChange))
        return pace * (ONGOING_PACE if next(movers, None) == prompt.question.seat else 1)

    async def _answer(self) -> None:
        """One step toward granting or refusing a request. A bot that fails just keeps quiet."""
        table, table_state = self._table, self._table.state
        try:
            response = await self._experts.runner.run_light(partial(teamwork.response, table_state))
            if response:
                await self._respond(table_state, response)
        except (Unavailable, NoSuchTable):
            raise
        except Exception:
            logger.exception("A bot at table %s failed to answer.", table.code)
        self._answered_in = table_state

    async def _respond(self, table_state: TableState, response: Response) -> None:
        """Only if the table is still as it was when the bot thought of it."""
        seat, kind, words = response

        def command(table: Context) -> Transition | Unchanged:
            if table.state is not table_state:
                return Unchanged(table.version)
            asked = (id for id, one in table_state.prompts().items() if one.question.seat == seat)
            return play.act(table, kind, None, seat, words, next(asked) if kind == "move" else None)

        await self._finish_pause(PLANNING_PACE)
        await self._table.apply(command)
        self._pause_began = time.monotonic()

    async def _talk(self) -> None:
        """The first expert with something to say says it. One that fails just keeps quiet."""
        table, state = self._table, self._table.state.playing()
        with suppress(NoAnswer, InternalError):
            for seat in self._talkers():
                job = partial(jobs.choose_remark, jobs.sample_for(state, seat), seat, _seed(state))
                remark = await self._ask_expert(state, job)
                if remark and remark in state.remarks(seat):
                    await self._finish_pause()
                    await table.apply(self._remark, state, seat, remark)
                    self._pause_began = time.monotonic()
                if table.state.game_state is not state:
                    return
        self._silent_in = state

    def _remark(self, table: Context, state: State, seat: int, text: str) -> Transition | Unchanged:
        """Only if the game is still where it was when the expert thought of it."""
        if table.state.game_state is state and seat in self._talkers():
            return play.act(table, "talk", None, seat, text)
        return Unchanged(table.version)

    async def _take_turn(self) -> None:
        table, table_state, asked = self._table, self._table.state, self._next_prompt()
        if table_state.game_state is None or asked is None or self._is_asked():
            return
        id, prompt = asked
        holder = table_state.seating.seats[prompt.question.seat]
        chosen, note = await self._choose(holder, table_state, prompt)
        if remark := teamwork.announcement(table_state, prompt.question.seat, chosen):
            await self._respond(table_state, Response(prompt.question.seat, "talk", remark))
            return
        if manners.delays_ready(table_state, prompt, chosen):
            self._ready_in[prompt.question.seat] = table_state.game_state
            return
        await self._finish_pause(self._pace(prompt))
        if table.state is not table_state:
            return  # Somebody acted meanwhile, so the bot thinks again.
        # Should its choice hit a bug in the rules, any other move beats a stuck table.
        for move in dict.fromkeys([chosen, *prompt.moves]):
            try:
                await table.apply(play.move, None, id, move, note)
            except (WrongState, Forbidden, Invalid, InternalError):
                if table.state is table_state:
                    continue
            self._pause_began = time.monotonic()
            return
        raise InternalError

    async def _choose(
        self, holder: Seat, table_state: TableState, prompt: Prompt
    ) -> tuple[str, str | None]:
        """A command, and a note for the log if it is not of the bot's own level."""
        assert holder.bot is not None
        level, seat, note = holder.bot, prompt.question.seat, None
        if len(prompt.moves) == 1:
            return prompt.moves[0], None
        state = teamwork.with_reservations(table_state)
        if level == EXPERT:
            job = partial(jobs.choose_move, jobs.sample_for(state, seat), seat, _seed(state))
            try:
                return await self._ask_expert(state, job), None
            except NoAnswer as reason:
                level = STANDARD
                note = f"The expert {reason}, so a standard bot moves for {holder.name}."
        try:
            bot = Bot(level, _seed(state))
            move = await self._experts.runner.run_light(partial(choose_command, bot, state, seat))
        except Exception:
            logger.exception("A bot at table %s failed, and makes any move.", self._table.code)
            return choice(prompt.moves), f"The bot hit a bug, so {holder.name} moves at random."
        return move, note

    async def _ask_expert(self, state: State, job: Callable[[], T]) -> T:
        """An unwatched table's job waits in the background, until it is done or someone comes."""
        if not self._table.presence.is_watched:
            task = asyncio.create_task(self._experts.ask(state, job, "background"))
            try:
                while not self._table.presence.is_watched:
                    await asyncio.wait([task], timeout=WATCHER_CHECK_SECONDS)
                    if task.done():
                        return task.result()
            finally:
                task.cancel()
        return await self._experts.ask(state, job)


def _seed(state: State) -> int:
    """The bots' seed. Anyone who knew it could work out a bot's hand from its play."""
    return secret_seed(state, b"bots")
