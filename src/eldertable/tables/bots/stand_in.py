"""Moves that the table makes for people: declining what they muted, and answering when late."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from secrets import choice

from eldertable.bots import Bot
from eldertable.kernel.chance import Seeded, whole_seed
from eldertable.kernel.state import State
from eldertable.kernel.steps import Prompt
from eldertable.tables.bots.jobs import JobRunner
from eldertable.tables.bots.sightings import Sightings
from eldertable.tables.commands import Context, Transition, Unchanged, play
from eldertable.tables.errors import Refusal
from eldertable.tables.model import clocks
from eldertable.tables.model.state import TableState, known_to
from eldertable.tables.table import Table

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
LONGEST_WAIT = 60.0
"""In seconds. A timer stands still while the computer sleeps, and a deadline does not."""


def late_move(state: State, seat: int, seed: int | None = None) -> str:
    """Chosen from what a spectator knows, so that it proves nothing about the seat's secrets."""
    seed = whole_seed(seed)
    move = Bot("standard", seed).choose(known_to(state, None, seed).seen_by(seat))
    return move if move in state.moves(seat) else Seeded.of("late", seed).pick(state.moves(seat))


def _muted_decline(table_state: TableState, prompt: Prompt) -> str | None:
    """The move that declines an offer, if the seat has muted every card in it."""
    assert table_state.game_state is not None
    offer = prompt.question.offer(table_state.game_state.position)
    muted = table_state.seating.seats[prompt.question.seat].muted
    return offer[1] if offer and muted and all(card in muted for card in offer[0]) else None


class StandIn:
    def __init__(self, table: Table, runner: JobRunner) -> None:
        self._table = table
        self._runner = runner
        self.task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._clock = 0
        self._sightings = Sightings(table)

    def wake(self) -> None:
        """Call this at every change of the table."""
        table, table_state = self._table, self._table.state
        clock, seating = table_state.setup.house_rules.clock, table_state.seating
        if not (clock or self._clock or any(seat.muted for seat in seating.seats)):
            return
        earlier = table.deadlines
        if clock != self._clock or not earlier:
            earlier = {}
            self._sightings.forget()
        if clocks.is_long(clock):
            table.deadlines = table_state.setup.deadlines
        elif clock and any(map(table.presence.is_connected, seating.players())):
            ends = {id: seen + clock for id, seen in self._sightings.update().items()}
            table.deadlines = {id: min(end, earlier.get(id, end)) for id, end in ends.items()}
        else:
            # With nobody there the game has been put aside, and must not play itself out.
            table.deadlines = {}
        self._clock = clock
        self._changed.set()
        if self._has_work() and (self.task is None or self.task.done()):
            self.task = asyncio.create_task(self._run())
        if any(end < earlier.get(id, end) for id, end in table.deadlines.items()):
            table.presence.notify()  # A page has caught up, and all are told that the clock runs.

    def _has_work(self) -> bool:
        table = self._table
        asked = table.state.awaited(bots=False).values()
        return bool(table.deadlines) or any(_muted_decline(table.state, one) for one in asked)

    async def _run(self) -> None:
        while self._has_work():
            self._changed.clear()
            try:
                await self._table.apply(self._move)
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            if not self._changed.is_set() and (deadlines := self._table.deadlines):
                with suppress(TimeoutError):
                    async with asyncio.timeout(
                        min(min(deadlines.values()) - time.time(), LONGEST_WAIT)
                    ):
                        await self._changed.wait()

    async def _move(self, table: Context) -> Transition | Unchanged:
        table_state = table.state
        for id, prompt in table_state.awaited(bots=False).items():
            seat = prompt.question.seat
            holder = table_state.seating.seats[seat]
            if move := _muted_decline(table_state, prompt):
                return play.act(table, "skip", holder.person, seat, move, id)
            if self._table.deadlines.get(id, float("inf")) <= time.time():
                move = await self._runner.run_light(
                    partial(self._choose, table.state.playing(), seat)
                )
                note = f"The clock ran out, so a bot moves for {holder.name}."
                return play.act(table, "move", None, seat, move, id, note)
        return Unchanged(table.version)

    def _choose(self, state: State, seat: int) -> str:
        try:
            return late_move(state, seat)
        except Exception:
            logger.exception("A bot at table %s failed, and makes any move.", self._table.code)
            return choice(state.moves(seat))
