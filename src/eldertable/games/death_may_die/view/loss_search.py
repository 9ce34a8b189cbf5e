"""Whether a command is sure to eliminate anyone or lose the game in the rest of the turn.

The search looks for one way out. It first tries the cheapest line, in which the player does nothing
more, and that is nearly always enough. Then it tries the luckiest line and those nearest to it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import blake2b
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, TypeVar

from msgspec import msgpack

from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.rolls import MakeRoll, RollForCard
from eldertable.games.death_may_die.view.threats import turns_left
from eldertable.kernel import commands, saving
from eldertable.kernel.chance import Chance, Seeded
from eldertable.kernel.errors import EndlessMove
from eldertable.kernel.game import Game
from eldertable.kernel.steps import Prompt
from eldertable.packs.language.effects import within

T = TypeVar("T")
Picks = tuple[int, ...]

MOST_TRIES = 150
_ONWARD = ("keep", "stop", "end-trade", "end-actions", "continue")
_LONGEST_PASS = 20
_ALL_SPENT = 1_000
_PASSES_KEPT = 256


class Losses(NamedTuple):
    """What all the lines that were found have in common."""

    fallen: frozenset[int] = frozenset()
    """The seats that are eliminated on the way."""
    endings: frozenset[str] = frozenset()
    """The ways in which the game is lost. Empty if it need not be."""
    sure: bool = True
    """False if the search ran out before it had tried every line."""

    def worse_than(self, other: "Losses") -> bool:
        return not other.endings and bool(self.endings or self.fallen - other.fallen)


NO_LOSSES = Losses()


def find_losses(
    game: Game,
    position: DeathMayDiePosition,
    command: str,
    after: DeathMayDiePosition | None = None,
) -> Losses:
    """The command's first move must be legal. `after` is where it leads, if that is known."""
    if _survives_by_passing(game, position, command, after):
        return NO_LOSSES
    standing = frozenset(position.clockwise())
    survived: list[frozenset[int]] = []
    lost: list[frozenset[int]] = []
    endings: set[str] = set()
    search = _Search(position, command)
    for end in search.ends():
        if end.result and end.result.winners:
            return NO_LOSSES
        fallen = standing.difference(end.clockwise())
        (lost if end.result else survived).append(fallen)
        if end.result:
            endings.add(end.result.ending)
        elif not standing.intersection(*survived):
            return NO_LOSSES
    if survived:
        return Losses(standing.intersection(*survived), sure=search.complete)
    if lost:
        return Losses(standing.intersection(*lost), frozenset(endings), search.complete)
    return Losses(sure=False)


def _survives_by_passing(
    game: Game, before: DeathMayDiePosition, command: str, after: DeathMayDiePosition | None
) -> bool:
    """Whether all live through the turn with good luck, if every later action is given up."""
    position = (after or before).copy()
    position.actions_spent = position.free_runs_spent = _ALL_SPENT
    position.holding_cards = True
    try:
        if after is None and command != _passing_move(position.prompts[0]):
            _play(position, command, (), pause_for=(before.active,))
        _pass(position, before.turn, to_next_action=True)
        return _survivors(game, position, before.turn) >= len(before.clockwise())
    except EndlessMove:
        return False


def _survivors(game: Game, position: DeathMayDiePosition, turn: int) -> int:
    """How many pass through the turn alive. In a win all count, and in a loss none.

    The actions of a turn come to the same few positions again and again, such as one for each
    room, so each is played out once.
    """
    asked = [(prompt.question, prompt.rest) for prompt in position.prompts]
    whole = saving.pieces_of(game, position), asked, position.result, turn
    key, tried = blake2b(msgpack.encode(whole), digest_size=16).digest(), position.passes_tried
    if key not in tried:
        if len(tried) == _PASSES_KEPT:
            tried.clear()
        _pass(position, turn)
        if position.result:
            tried[key] = len(position.investigators) if position.result.winners else 0
        else:
            tried[key] = len(position.clockwise()) if position.turn != turn else 0
    return tried[key]


def _pass(position: DeathMayDiePosition, turn: int, *, to_next_action: bool = False) -> None:
    """Do as little as possible until the turn is over."""
    pause_for = (position.active,) if to_next_action else ()
    for _ in range(_LONGEST_PASS):
        if position.result or position.turn != turn:
            return
        [prompt] = position.prompts
        if to_next_action and isinstance(prompt.question, Act):
            return
        _play(position, _passing_move(prompt), (), pause_for)


def _passing_move(prompt: Prompt) -> str:
    return next((move for move in (*_ONWARD, "skip") if move in prompt.moves), prompt.moves[0])


class _Search:
    def __init__(self, position: DeathMayDiePosition, command: str) -> None:
        self._turn = position.turn
        self._lines: list[tuple[int, int, DeathMayDiePosition, str, Picks]] = [
            (0, 0, position, command, ())
        ]
        """A heap, by how far each strays from the luckiest line and then by age."""
        self._order = count(1)
        self._refused = False

    @property
    def complete(self) -> bool:
        return not (self._lines or self._refused)

    def ends(self) -> Iterator[DeathMayDiePosition]:
        """The positions in which the game is over, or the next turn has begun."""
        for _ in range(MOST_TRIES):
            if not self._lines:
                return
            strayed, _, before, command, picks = heappop(self._lines)
            position = before.copy()
            try:
                other_picks = _play(position, command, picks)
            except EndlessMove:
                self._refused = True
                return
            for rank, other in enumerate(other_picks, 1):
                heappush(self._lines, (strayed + rank, next(self._order), before, command, other))
            if position.result or position.turn != self._turn:
                yield position
                continue
            if position.waits_for_hands:
                self._refused = True
                return
            for rank, move in enumerate(_luckiest_first(position)):
                # A line that was begun is followed to its end.
                age = next(self._order) if rank else 0
                heappush(self._lines, (strayed + rank, age, position, move, ()))


def _play(
    position: DeathMayDiePosition, command: str, picks: Picks, pause_for: tuple[int, ...] = ()
) -> list[Picks]:
    """Play the command, and return the picks that chance could have made instead."""
    [prompt] = position.prompts
    position.looking_ahead = True
    position.chance = chance = _LuckyChance(
        position, _wants_successes(position, prompt), picks, [], []
    )

    def play(move: str) -> bool:
        position.answer(position.prompts[0], move, pause_for)
        return not chance.made

    commands.carry_out(position, prompt.question.seat, command, play)
    position.chance = Seeded(0)
    return chance.others


def _wants_successes(position: DeathMayDiePosition, prompt: Prompt) -> bool:
    if isinstance(prompt.question, RollForCard):
        return isinstance(position.pack.effects[prompt.question.effect], MakeRoll)
    return position.roll.kind in OWN_ROLLS if position.roll else isinstance(prompt.question, Act)


def _luckiest_first(position: DeathMayDiePosition) -> list[str]:
    """Reroll bad dice, use Companions, strike the Elder One in the last turn, or get on with it."""
    [prompt] = position.prompts
    wanted = _wants_successes(position, prompt)
    blow = f"attack:{position.elder_one}" if turns_left(position) == 1 else None

    def rank(move: str) -> int:
        bad_die = move.startswith("reroll:") and any(_flaws(move, wanted))
        return 0 if bad_die or move == blow or move.startswith("shield:") else 2 - (move in _ONWARD)

    return sorted(prompt.moves, key=rank)


def _flaws(face: str, wants_successes: bool) -> tuple[bool, bool]:
    return ("success" in face) != wants_successes, "tentacle" in face


@lru_cache(maxsize=64)
def _best_faces_first(die: tuple[str, ...], wants_successes: bool) -> list[str]:
    return sorted(set(die), key=lambda face: (_flaws(face, wants_successes), face))


@lru_cache(maxsize=1024)
def _commotion(pack: BoxSet, key: str) -> tuple[bool, int, str]:
    """A card that does little sorts first: it is likely harmless, and quick to play through."""
    card = pack.mythos.get(key) or pack.discoveries.get(key)
    return key in pack.summoning, len([*within(card.effect)]) if card else 0, key


class _LuckyChance(Chance):
    """Makes the given picks and then the luckiest, and notes the picks that it passed over."""

    position: DeathMayDiePosition
    wants_successes: bool
    picks: Picks
    made: list[int]
    others: list[Picks]
    throw: tuple[int, int] | None = None
    """The latest die's kind and moment, which the dice of one throw share."""

    def below(self, limit: int) -> int:
        self.throw = None
        return self._choose(0, limit)

    def pick(self, outcomes: Sequence[T]) -> T:
        pack = self.position.pack
        options: list[Any]
        if outcomes is not pack.numbers.black_die and outcomes is not pack.numbers.green_die:
            options = sorted(set(outcomes), key=lambda outcome: _commotion(pack, str(outcome)))
            return options[self.below(len(options))]  # type: ignore[no-any-return]
        options = _best_faces_first(tuple(outcomes), self.wants_successes)
        # The order of the dice in a throw makes no difference, so only one order is tried.
        throw = id(outcomes), len(self.position.unrecorded)
        least, self.throw = self.made[-1] if throw == self.throw else 0, throw
        return options[self._choose(least, len(options))]  # type: ignore[return-value]

    def _choose(self, least: int, limit: int) -> int:
        if len(self.made) < len(self.picks):
            least = self.picks[len(self.made)]
        else:
            self.others += [(*self.made, other) for other in range(least + 1, limit)]
        self.made.append(least)
        return least
