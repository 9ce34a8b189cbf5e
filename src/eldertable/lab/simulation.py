"""Games between bots. A game depends only on the plan and its number, not on where it is played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from eldertable.bots import Bot
from eldertable.games import load
from eldertable.kernel.chance import Seeded
from eldertable.kernel.errors import EndlessMove
from eldertable.kernel.events import Event
from eldertable.kernel.game import Game
from eldertable.kernel.position import Outline, Result
from eldertable.kernel.state import State
from eldertable.lab.own_bots import BotError, OwnBot, Player
from eldertable.packs.building import CardPack
from eldertable.packs.tools.findings import Observer, Topic
from eldertable.packs.tools.skipped import SkipObserver

MOVE_LIMIT = 100_000


@dataclass(frozen=True)
class Setup:
    """All that another process needs to load the same game."""

    game: str
    players: int | None = None
    options: tuple[tuple[str, Any], ...] = ()
    pack: Path | bytes | None = None

    def load(self) -> Game:
        return load(self.game, self.players, dict(self.options), self.pack)


_loaded = lru_cache(maxsize=32)(Setup.load)


class Row(Struct, frozen=True):
    """One finished game."""

    number: int
    seed: int
    players: int
    result: Result
    moves: int
    outline: Outline
    causes: tuple[str, ...]
    """The rules and cards that did something, if the plan asks for them."""
    topics: tuple[Topic, ...] = ()
    """Why it was won or lost, if the plan asks and the game is played from a pack."""


class Crash(Struct, frozen=True):
    """A game that could not be finished."""

    number: int
    reason: str


class Played(NamedTuple):
    seat: int
    move: str
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Plan:
    setups: tuple[Setup, ...]
    """One for each player count. They take turns."""
    bots: tuple[str | OwnBot, ...]
    """Repeated round the table. A string is always a level, so no text can import code."""
    seed: int
    rotated: bool = False
    """The bots move up a seat from game to game."""
    with_causes: bool = False
    with_findings: bool = False

    def game(self, number: int) -> Game:
        return _loaded(self.setups[number % len(self.setups)])

    def seed_of(self, number: int) -> int:
        # A spreadsheet keeps 15 digits.
        return Seeded.of("simulation", self.seed, number).word >> 16

    def first_bots_seat(self, number: int) -> int:
        return number // len(self.setups) % self.game(number).players if self.rotated else 0

    def seating(self, number: int) -> list[str | OwnBot]:
        players, first = self.game(number).players, self.first_bots_seat(number)
        return [self.bots[(seat - first) % players % len(self.bots)] for seat in range(players)]

    def begin(self, number: int) -> tuple[State, Iterator[Played]]:
        """The game, and its moves, which are made as they are asked for."""
        seed = self.seed_of(number)
        seating = self.seating(number)
        bots = [Bot(bot, seed) if isinstance(bot, str) else bot.create(seed) for bot in seating]
        state = self.game(number).new(seed)
        return state, _moves(state, bots)

    def play(self, number: int) -> Row | Crash:
        try:
            return self._play(number)
        except Exception as error:
            return self.crash(number, error)

    def _play(self, number: int) -> Row:
        state, played = self.begin(number)
        observers, moves = self._observers(state), 0
        for _ in played:
            moves += 1
            for observer in observers:
                observer.look(state.position)
        assert state.result is not None
        events = state.position.history.events() if self.with_causes or observers else ()
        causes = tuple(sorted({event.cause for event in events})) if self.with_causes else ()
        topics = tuple(topic for observer in observers for topic in observer.topics(events))
        seed, outline = self.seed_of(number), state.position.outline()
        return Row(number, seed, state.game.players, state.result, moves, outline, causes, topics)

    def _observers(self, state: State) -> list[Observer]:
        pack = state.game.pack
        if self.with_findings and isinstance(pack, CardPack):
            return [pack.design_tools().observer(state.position), SkipObserver(state.position)]
        return []

    def crash(self, number: int, error: Exception) -> Crash:
        if isinstance(error, EndlessMove):
            what = f"never ended. {error}"
        elif isinstance(error, BotError):
            what = f"stopped: {error}"
        else:
            what = f"hit a bug in Elder Table: {type(error).__name__}: {error}"
        seed = self.seed_of(number)
        return Crash(number, f"Game {number}, with seed {seed}, {what.rstrip('.')}.")


def play_out(state: State, bots: Sequence[Player]) -> Result:
    """Let a bot in each seat finish the game."""
    for _ in _moves(state, bots):
        pass
    assert state.result is not None
    return state.result


def _moves(state: State, bots: Sequence[Player]) -> Iterator[Played]:
    for _ in range(MOVE_LIMIT):
        if state.result:
            return
        seat = state.waiting[0]
        move = bots[seat].choose(state.seen_by(seat))
        yield Played(seat, move, state.play(seat, move))
    raise EndlessMove(f"It was still going after {MOVE_LIMIT:,} moves.")
