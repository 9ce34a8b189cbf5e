"""The job runner that tables are given, and the experts' jobs for it.

A job about a game in progress takes the save of a sample. So a worker is never told the seed, or
anything else that the seat for which it thinks cannot see.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

import msgspec

from eldertable import games
from eldertable.bots import EXPERT, Bot
from eldertable.kernel import commands, saving
from eldertable.kernel.chance import Seeded
from eldertable.kernel.content import Pack
from eldertable.kernel.plugins.advice import Advice, Odds
from eldertable.kernel.state import State
from eldertable.tables.commands.play import choose_command
from eldertable.tables.model.state import known_to

T = TypeVar("T")

Priority = Literal["urgent", "editing", "checking", "slow", "background", "lab"]
"""Who is waiting: a player for a short job, an author for one card or for a whole pack, anyone for
a long job, nobody, or an author for many games between bots."""


class JobRunner(Protocol):
    async def run(
        self, job: Callable[[], T], priority: Priority, seconds: float = ..., megabytes: int = ...
    ) -> T:
        """Run a job that can be pickled. Raises `ChildProcessError` if it passes a limit."""

    async def run_light(self, job: Callable[[], T]) -> T:
        """Run a job of a few milliseconds. It stays in this process, so it may hold secrets."""

    async def close(self) -> None:
        """Cancel every job."""


class Suggestion(NamedTuple):
    command: str
    label: str
    reason: str


def sample_for(state: State, seat: int | None) -> bytes:
    return known_to(state, seat).dumps().encode()


def choose_move(sample: bytes, seat: int, seed: int) -> str:
    return choose_command(Bot(EXPERT, seed), _load(sample), seat)


def choose_remark(sample: bytes, seat: int, seed: int) -> str | None:
    state = _load(sample)
    remark = _advice(state).remark
    return remark(state.seen_by(seat), _rng(state, seat, seed)) if remark else None


def suggest_move(sample: bytes, seat: int, seed: int, names: list[str]) -> Suggestion:
    state = _load(sample)
    observation = state.seen_by(seat)
    move, reason = _advice(state).hint(observation, _rng(state, seat, seed), names)
    prompt = observation.prompt
    assert prompt is not None
    assert commands.split(move)[0] in prompt.moves
    label = state.game.wording(names).move(observation.sample(0).position, prompt.question, move)
    return Suggestion(move, label, reason)


def compute_odds(sample: bytes, names: list[str]) -> Odds:
    state = _load(sample)
    odds = _advice(state).odds
    assert odds is not None
    return odds(state, names)


def precompute(sample: bytes) -> None:
    state = _load(sample)
    if precomputation := _advice(state).precomputation:
        precomputation.run(state.game)


def _load(sample: bytes) -> State:
    heading = msgspec.json.decode(sample, type=saving.Heading)
    pack = _pack(heading.game, bytes(heading.pack)) if heading.pack_digest else None
    return games.loads(sample, pack)


@lru_cache(maxsize=8)
def _pack(game_id: str, stored: bytes) -> Pack | None:
    return games.load(game_id, None, {}, stored).pack


def _advice(state: State) -> Advice[Any]:
    assert state.game.rules.advice is not None
    return state.game.rules.advice


def _rng(state: State, seat: int, seed: int) -> Seeded:
    return Seeded.of(seed, seat, state.position.asked)
