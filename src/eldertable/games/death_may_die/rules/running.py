"""An investigator moves: the Run action, followers and Fire."""

from collections.abc import Sequence

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.rules import tokens
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel import commands
from eldertable.kernel.steps import Question, Step
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import Announce

RUN_SPACES = 3
_LONGEST_ROUTE = commands.MOST_MOVES - 1


def followers(position: DeathMayDiePosition, seat: int) -> list[str]:
    return following(position, seat, position.enemies_at(position.investigators[seat].space))


def following(position: DeathMayDiePosition, seat: int, enemies: list[str]) -> list[str]:
    if not (enemies and position.hears("cannot be followed", seat)):
        return enemies
    return [enemy for enemy in enemies if not position.cannot("be followed", seat, enemy)]


def _passengers(position: DeathMayDiePosition, seat: int) -> list[int]:
    return [ally for ally in position.company(seat) if not position.cannot("be moved", ally)]


def routes(position: DeathMayDiePosition, seat: int, spaces: int) -> list[tuple[str, ...]]:
    """The spaces to enter for each one in reach: by the fewest followers and Fire, then steps."""

    def harm_of_leaving(space: str) -> int:
        roused = following(position, seat, position.enemies_at(space))
        return len(roused) + len(position.tokens_at(space, FIRE))

    start = position.investigators[seat].space
    best: dict[str, tuple[int, tuple[str, ...]]] = {start: (0, ())}
    improved = dict(best)
    for _ in range(min(spaces, _LONGEST_ROUTE)):
        frontier, improved = improved, {}
        for space, (harm, route) in frontier.items():
            harm += harm_of_leaving(space)
            for to in position.graph.adjacent[space]:
                if to not in best or harm < best[to][0]:
                    best[to] = improved[to] = (harm, (*route, to))
    return [route for _, route in best.values() if route]


class Stride(Step[DeathMayDiePosition], frozen=True):
    """One step of any move, even a forced one. Placing is not moving."""

    source: str
    seat: int
    to: str
    behind: tuple[str, ...] = ()
    allies: tuple[int, ...] = ()

    @property
    def cause(self) -> str:
        return self.source

    def run(self, position: DeathMayDiePosition) -> None:
        investigator = position.investigators[self.seat]
        origin = investigator.space
        if investigator.fate or self.to not in position.graph.adjacent[origin]:
            return
        chasing = tuple(e for e in followers(position, self.seat) if e not in self.behind)
        for enemy in chasing:
            position.enemies[enemy] = replace(position.enemies[enemy], space=self.to)
        movers = (self.seat, *self.allies)
        for seat in movers:
            position.investigators[seat].space = self.to
            dragged = chasing if seat == self.seat else ()
            position.emit(
                events.Moved(self.source, position.id_of(seat), origin, self.to, False, dragged)
            )
        flames = len(position.tokens_at(origin, FIRE))
        if flames or self.behind or self.allies or position.hears("you enter a space", self.seat):
            self._set_off(position, movers, flames)

    def _set_off(self, position: DeathMayDiePosition, movers: Sequence[int], flames: int) -> None:
        left = (position.scope_for(self.source, self.seat, enemy) for enemy in self.behind)
        position.then(
            *(Announce("you leave an enemy behind", scope) for scope in left),
            *(Announce("you enter a space", Scope(self.source, seat)) for seat in movers),
        )
        for seat in movers:
            tokens.catch_fire(position, "fire", seat, flames)


class Running(Question[DeathMayDiePosition], frozen=True):
    """The rest of a Run, or of a card's move of up to so many spaces."""

    source: str
    runner: int
    spaces: int
    sneaks: int = 0
    carries: int = 0

    @property
    def cause(self) -> str:
        return self.source

    def steps(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        investigator = position.investigators[self.runner]
        if self.spaces <= 0 or investigator.fate:
            return ()
        moves = position.graph.runs[investigator.space]
        if self.carries > 0:
            allies = map(position.id_of, _passengers(position, self.runner))
            moves += tuple(f"{move}:with:{ally}" for ally in allies for move in moves)
        return moves

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return (*self.steps(position), "stop")

    def commands(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        """To each space in reach, alone and with each ally who can be carried."""
        if not self.steps(position):
            return ()
        allies = _passengers(position, self.runner) if self.carries > 0 else []
        return tuple(
            commands.join([*(f"run:{space}{carrying}" for space in route), "stop"])
            for route in routes(position, self.runner, self.spaces)
            for carrying in ("", *(f":with:{position.id_of(ally)}" for ally in allies))
        )

    def continues(self, first: Question[DeathMayDiePosition]) -> bool:
        earlier = first.running if isinstance(first, Leave) else first
        if not isinstance(earlier, Running):
            return self.source == "run" and first.cause == "actions"
        same_move = (earlier.source, earlier.runner) == (self.source, self.runner)
        return same_move and self.spaces <= earlier.spaces

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        if move == "stop":
            return
        _, to, *carrying = move.split(":")
        if carrying or self.sneaks > 0:
            allies = [seat for ally in carrying[1:] if (seat := position.seat_of(ally)) is not None]
            position.then(Leave(self.seat, self, to, tuple(allies)))
        else:
            self.go(position, to)

    def go(
        self,
        position: DeathMayDiePosition,
        to: str,
        behind: tuple[str, ...] = (),
        allies: tuple[int, ...] = (),
    ) -> None:
        source, runner, sneaks = self.source, self.runner, self.sneaks - len(behind)
        position.then(
            Stride(source, runner, to, behind, allies),
            Running(self.seat, source, runner, self.spaces - 1, sneaks, self.carries),
        )


def new_run(position: DeathMayDiePosition, seat: int) -> Running:
    spaces = RUN_SPACES + position.bonus("run spaces", seat)
    return Running(
        seat, "run", seat, spaces, position.bonus("sneak", seat), position.bonus("carry", seat)
    )


class Leave(Question[DeathMayDiePosition], frozen=True):
    """Before a step: which followers stay behind, and which further allies come along."""

    rule = "run"
    running: Running
    to: str
    allies: tuple[int, ...]
    behind: tuple[str, ...] = ()

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        running, moves = self.running, ["go"]
        if running.sneaks > len(self.behind):
            moves += _besides("leave", followers(position, running.runner), self.behind)
        if 0 < len(self.allies) < running.carries:
            company = [position.id_of(seat) for seat in _passengers(position, running.runner)]
            moves += _besides("bring", company, [position.id_of(seat) for seat in self.allies])
        return tuple(moves)

    def continues(self, first: Question[DeathMayDiePosition]) -> bool:
        """A command stops here unless it has the answer, as a bot's or a hint's does."""
        return self.running.continues(first)

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        verb, _, thing = move.partition(":")
        if verb == "leave":
            position.then(replace(self, behind=(*self.behind, thing)))
        elif verb == "bring":
            position.then(replace(self, allies=(*self.allies, position.seat_of(thing))))
        else:
            self.running.go(position, self.to, self.behind, self.allies)


def _besides(verb: str, things: Sequence[str], taken: Sequence[str]) -> list[str]:
    return [f"{verb}:{thing}" for thing in things if thing not in taken]
