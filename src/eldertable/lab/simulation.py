"""Many games between bots. A game depends only on the plan and its number, not on its worker."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from eldertable.bots import Bot
from eldertable.games import load
from eldertable.kernel.chance import Seeded
from eldertable.kernel.errors import EndlessMove
from eldertable.kernel.game import Game
from eldertable.kernel.state import State
from eldertable.lab.own_bots import BotFault, OwnBot, Player

MOVE_LIMIT = 100_000
_BATCHES_PER_WORKER = 50


@dataclass(frozen=True)
class Setup:
    """All that another process needs to load the same game."""

    game: str
    players: int | None = None
    options: tuple[tuple[str, Any], ...] = ()
    pack: Path | None = None

    def load(self) -> Game:
        return load(self.game, self.players, dict(self.options), self.pack)


@dataclass(frozen=True)
class Plan:
    setup: Setup
    bots: tuple[str | OwnBot, ...]
    """For each seat. A string is always a level, so no text from outside can import code."""
    seed: int


@dataclass
class Tally:
    games: int = 0
    moves: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.moves += other.moves
        self.wins += other.wins
        self.endings += other.endings


def simulate(
    plan: Plan, games: int, workers: int = 1, progress: Callable[[int], None] = lambda done: None
) -> Tally:
    """Play games 0 to `games - 1`. `progress` hears how many are done."""
    total = Tally()
    for tally in _tallies(plan, games, workers):
        total.add(tally)
        progress(total.games)
    return total


def play_out(state: State, bots: Sequence[Player]) -> Tally:
    """Let a bot in each seat finish the game."""
    for moves in range(MOVE_LIMIT):
        if result := state.result:
            return Tally(1, moves, Counter(result.winners), Counter([result.ending]))
        seat = state.waiting[0]
        state.play(seat, bots[seat].choose(state.seen_by(seat)))
    raise EndlessMove(f"It was still going after {MOVE_LIMIT:,} moves.")


def _tallies(plan: Plan, games: int, workers: int) -> Iterator[Tally]:
    processes = min(workers, games, os.cpu_count() or 1)
    size = -(-games // (processes * _BATCHES_PER_WORKER))
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    if workers == 1:
        yield from map(partial(_play_batch, plan.setup.load(), plan), batches)
        return
    # Ctrl-C reaches the workers too. They stop at once, and leave the talking to this process.
    quietly = (signal.SIGINT, signal.SIG_DFL)
    pool = ProcessPoolExecutor(processes, initializer=signal.signal, initargs=quietly)
    try:
        for batch in [pool.submit(_work, plan, batch) for batch in batches]:
            yield batch.result()
    except BrokenProcessPool:
        raise OSError("A worker process was killed. Try fewer workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


_load_once = cache(Setup.load)


def _work(plan: Plan, numbers: range) -> Tally:
    return _play_batch(_load_once(plan.setup), plan, numbers)


def _play_batch(game: Game, plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        seed = Seeded.of("simulation", plan.seed, number).word
        try:
            bots = [Bot(b, seed) if isinstance(b, str) else b.seated(seed) for b in plan.bots]
            tally.add(play_out(game.new(seed), bots))
        except EndlessMove as error:
            raise EndlessMove(f"The game with seed {seed} never ended. {error}") from error
        except BotFault as fault:
            raise BotFault(f"In the game with seed {seed}, {fault}") from None
    return tally
