"""Short futures, in which the standard bot plays on until the position is fit to be judged."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar, cast

import msgspec
from msgspec.structs import replace

from eldertable.bots.search import SharedLuck, Trial
from eldertable.games.death_may_die.bots.expert.evaluation import chance_to_win
from eldertable.games.death_may_die.bots.standard import standard
from eldertable.games.death_may_die.bots.vetoes import departure
from eldertable.games.death_may_die.rules import turn
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.fight import Fight
from eldertable.games.death_may_die.rules.running import Running
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel import commands
from eldertable.kernel.chance import Seeded
from eldertable.kernel.errors import EndlessMove
from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.state import Observation

T = TypeVar("T")

_PHASES = (turn.MythosPhase, turn.InvestigateOrFight, turn.EndOfTurn, turn.PassLeft)
_MOST_MOVES = 60
_PLANNING = 6
"""The work of planning a turn, where that of making a move is 1."""
_JUDGING = 2
_ENDLESS = 10_000
_CHANGEABLE = attrgetter(
    *("investigators", "enemies", "tokens", "counters", "roll"),
    *("stage", "track", "disrupted", "mythos_discards", "used"),
    *("actions_spent", "actions_gained", "free_runs_spent", "free_actions_spent", "locked"),
)


class Line(NamedTuple):
    """A move, and for a Run the spaces that it goes on through before it stops."""

    move: str
    onward: tuple[str, ...] | None = None
    """None leaves the rest of a Run to the standard bot."""
    repeated: str | None = None
    """From there on, an action that is taken whenever it can be."""


class EvenDice(SharedLuck, tag="even-dice"):
    """Each die shows all its faces before it shows one again.

    Rolls keep their mean and lose much of their spread, so a few futures tell as much as many.
    The evaluation works out the risk of the fight to come, where the spread matters most.
    """

    dice: tuple[tuple[str, ...], ...] = ()
    unseen: dict[int, list[str]] = {}

    def pick(self, outcomes: Sequence[T]) -> T:
        if outcomes not in self.dice:
            return super().pick(outcomes)
        die = self.dice.index(outcomes)
        if not self.unseen.get(die):
            self.unseen[die] = list(self.dice[die])
            # No draw has a negative size, so these streams are the dice's own.
            stream = self.streams.setdefault(-1 - die, Seeded.of(self.seed, "die", die))
            stream.shuffle(self.unseen[die])
        return cast(T, self.unseen[die].pop())


def this_phase(position: DeathMayDiePosition) -> DeathMayDiePosition:
    """A copy that comes to a halt, with nobody asked, when the phase of the turn is over."""
    [prompt] = position.prompts
    later = max((n + 1 for n, step in enumerate(prompt.rest) if type(step) in _PHASES), default=0)
    twin = position.copy()
    twin.prompts = (replace(prompt, rest=prompt.rest[later:]),)
    return twin


class Playouts:
    """The futures of one decision. Many of them meet, and what was worked out once is kept."""

    def __init__(self, observation: Observation) -> None:
        self.game = observation.game
        # Nothing in a position is hidden, so one sample serves for all: only the luck differs.
        self.root = this_phase(cast(DeathMayDiePosition, observation.sample(0).position))
        self.question = self.root.prompts[0].question
        self.plans_turn = isinstance(self.question, Act | Running)
        self.work = 0
        self._answers: dict[bytes, str] = {}
        self._values: dict[bytes, float] = {}
        self._certain: dict[Line, Trial] = {}

    def trial(self, line: Line, seed: int) -> Trial:
        if line in self._certain:
            return self._certain[line]
        before, position = self.work, self.root.copy()
        luck = self.play(position, line, seed)
        value = self.value(position)
        if not luck.streams:
            self._certain[line] = Trial(value, 0)
        return Trial(value, self.work - before)

    def play(
        self, position: DeathMayDiePosition, line: Line, seed: int, one_move: bool = False
    ) -> SharedLuck:
        """Plans go on to the end of the actions, and other choices to the next action or attack."""
        numbers = position.pack.numbers
        position.chance = luck = EvenDice(seed, dice=(numbers.black_die, numbers.green_die))
        for _ in range(_MOST_MOVES):
            self.work += 1
            try:
                position.answer(position.prompts[0], line.move)
            except EndlessMove:
                # The real game would refuse it, so it is as bad as can be.
                self.work += _ENDLESS
                position.finish((), "track")
            if position.result or not position.prompts:
                break
            between_moves = isinstance(position.prompts[0].question, Act | Fight)
            if between_moves and (one_move or not self.plans_turn):
                break
            line = self._rest_of(line, position)
        return luck

    def command(self, line: Line) -> str:
        """The line's first action in whole, which for a Run is every step."""
        lookahead, moves = Lookahead(self.game.rules, self.root, self.question.seat), [line.move]
        while len(moves) < commands.MOST_MOVES:
            trial = lookahead.trial(commands.join(moves))
            position, first = trial.position, self.root.prompts[0]
            if trial.until != "question" or not commands.next_prompt(position, first):
                break
            line = self._rest_of(line, position)
            moves.append(line.move)
        # The same key as the prompt's own command, where the last step leaves nothing to ask.
        stopping = commands.join([*moves, "stop"])
        return stopping if stopping in self.question.commands(self.root) else commands.join(moves)

    def _rest_of(self, line: Line, position: DeathMayDiePosition) -> Line:
        """The line from the open question on."""
        prompt, (_, onward, repeated) = position.prompts[0], line
        if not isinstance(prompt.question, Act | Running):
            return Line(self.standard(position), onward, repeated)
        if onward and f"run:{onward[0]}" in prompt.moves:
            return Line(f"run:{onward[0]}", onward[1:], repeated)
        if onward is not None and "stop" in prompt.moves:
            return Line("stop", None, repeated)
        move = repeated if repeated in prompt.moves else self.standard(position)
        return Line(move, None, repeated)

    def standard(self, position: DeathMayDiePosition) -> str:
        prompt = position.prompts[0]
        if len(prompt.moves) == 1:
            return prompt.moves[0]
        key = _cache_key(position)
        if key not in self._answers:
            self.work += _PLANNING if isinstance(prompt.question, Act | Running) else 1
            luck, seat = position.chance, prompt.question.seat
            self._answers[key] = standard(Observation(self.game, position, seat), Seeded(0))
            position.chance = luck
        return self._answers[key]

    def value(self, position: DeathMayDiePosition) -> float:
        if position.result:
            return chance_to_win(position)
        key = _cache_key(position)
        if key not in self._values:
            self.work += _JUDGING
            self._values[key] = chance_to_win(position)
        return self._values[key]


def _cache_key(position: DeathMayDiePosition) -> bytes:
    """What can differ between the futures of one decision."""
    asked = [(prompt.question, prompt.moves) for prompt in position.prompts]
    began = [departure(position, run) for run, _ in asked if isinstance(run, Running)]
    return msgspec.msgpack.encode((_CHANGEABLE(position), asked, began))
