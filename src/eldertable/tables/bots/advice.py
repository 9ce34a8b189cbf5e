"""Hints, odds and reviews for the people at a table, as far as its host allows them."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from msgspec import Struct

from eldertable.kernel import commands
from eldertable.kernel.plugins.advice import Odds
from eldertable.kernel.state import State
from eldertable.tables.bots import jobs, manners
from eldertable.tables.bots.experts import ExpertFailed, ExpertLate, Experts
from eldertable.tables.errors import InternalError, Unavailable, WrongState
from eldertable.tables.model import drafting
from eldertable.tables.model.house_rules import Aid
from eldertable.tables.model.state import secret_seed
from eldertable.tables.records import record_files, reviews
from eldertable.tables.records.reviews import Review
from eldertable.tables.table import Table
from eldertable.tables.views.labels import Labels
from eldertable.tables.views.schemas import Move

T = TypeVar("T")


class Hint(Struct):
    prompt: str
    move: str
    label: str
    reason: str
    command: Move | None
    """The whole action, where `move` is only its first step."""
    after_drafts: bool
    """It takes every draft as made, so the move may be legal only once they are."""


class TableOdds(Odds, frozen=True):
    version: int


class _Cache:
    """A table's latest answers of one kind. They are worked out one at a time, and shared."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.valid_for: Hashable = None
        self.answers: dict[Hashable, Any] = {}


class Adviser:
    def __init__(self, experts: Experts) -> None:
        self._experts = experts
        self._caches: WeakKeyDictionary[Table, dict[Aid, _Cache]] = WeakKeyDictionary()

    async def hint(self, table: Table, seat: int | None) -> Hint:
        _check_allowed(table, "hints")

        async def compute() -> Hint:
            table_state, state = table.state, table.state.playing()
            asked = [(id, p) for id, p in table_state.prompts().items() if p.question.seat == seat]
            if seat is None or not asked or not asked[0][1].moves:
                raise WrongState("You have no move to make now.")
            [(id, prompt)] = asked
            # A secret seed of its own, because it picks among the player's bluffs.
            seed = secret_seed(state, b"hints")
            if planning := manners.is_planning(table_state, prompt):
                state = State(state.game, drafting.sketch(state, table_state.setup.drafts).position)
            sample, names = jobs.sample_for(state, seat), table_state.seating.names()
            job = partial(jobs.suggest_move, sample, seat, seed, names)
            best = await self._experts.ask(state, job)
            move, *rest = commands.split(best.command)
            if planning and move == drafting.planning_of(state).unready(state.position, seat):
                raise WrongState("You are ready, and the expert sees nothing more for you to do.")
            labels = Labels(state, table_state.wording(), table_state.people_seats)
            command = labels.command(prompt.question, best.command) if rest else None
            return Hint(id, move, best.label, best.reason, command, planning)

        return await self._cached(table, "hints", seat, compute)

    async def odds(self, table: Table, seat: int | None) -> TableOdds:
        _check_allowed(table, "odds")

        async def compute() -> TableOdds:
            state, version = table.state.playing(), table.version
            job = partial(
                jobs.compute_odds, jobs.sample_for(state, seat), table.state.seating.names()
            )
            odds = await self._experts.ask(state, job)
            return TableOdds(odds.prospects, odds.assuming, version)

        return await self._cached(table, "odds", seat, compute)

    async def review(self, table: Table, game_number: int | None) -> Review:
        _check_allowed(table, "review")

        async def compute() -> Review:
            game = await record_files.finished_game(table, game_number)
            return await self._experts.run(partial(reviews.of_game, game), "slow")

        return await self._cached(table, "review", game_number, compute)

    async def _cached(
        self, table: Table, aid: Aid, key: Hashable, compute: Callable[[], Awaitable[T]]
    ) -> T:
        cache = self._caches.setdefault(table, {}).setdefault(aid, _Cache())
        async with cache.lock:
            stage = table.state.setup.game_number, table.state.status
            now = stage if aid == "review" else table.version
            if cache.valid_for != now:
                cache.valid_for, cache.answers = now, {}
            try:
                if key not in cache.answers:
                    cache.answers[key] = await compute()
            except ExpertLate as late:
                raise Unavailable(f"The expert {late}. Try again in a moment.") from None
            except ExpertFailed as failure:
                raise InternalError(
                    f"The expert {failure}. The server's log has the details."
                ) from None
            answer: T = cache.answers[key]
            return answer


def _check_allowed(table: Table, aid: Aid) -> None:
    allowed = table.state.aids().get(aid)
    if allowed is None:
        raise WrongState(f"{table.state.game.rules.title} has no {aid}.")
    if not allowed:
        raise WrongState(f"The host has switched the {aid} off.")
