"""Whether a move leaves a way to go on, found by playing the rules out on copies.

A search follows every choice of the whole team until the Investigators can act freely again. It
rolls its own dice, so it knows no more than the players do.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import msgspec

from eldertable.games.cultistorm.rules.endings import loss
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.state.events import Lost
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.view.threats import threats
from eldertable.kernel import commands, saving
from eldertable.kernel.chance import Seeded
from eldertable.kernel.game import Game
from eldertable.kernel.steps import Prompt
from eldertable.kernel.trial import Trial

MOST_MOVES = 300
"""Shared out among the searches for a prompt's moves, each over all of its rolls of the dice."""
_MOST_SHARES = 6
_LEAST_MOVES = 16
"""Enough to reach the next round if the first choices work."""
_RESERVE = 150
"""After planning, every move needs a search. Together they try only so many beyond the least."""
# A move that involves luck counts as sure to lose if it loses with every one of these.
_DICE = [Seeded.of("foresight", number) for number in range(20)]
_ROLLS_IN_DANGER = 4
"""With a threat due, one lucky roll must not make it look safe to stop."""

_STOPS = ("pass", "stand-down")

_Move = tuple[Prompt, str]


class Forecast(NamedTuple):
    fate: Literal["open", "lucky", "lost", "unknown"]
    """It is "lucky" if only some dice leave a way out, and "unknown" if none was found in time."""
    loss: Lost | None = None
    """The first that the search came to."""


_OPEN = Forecast("open")


class _OutOfMoves(Exception):
    pass


def is_ready(prompt: Prompt, move: str) -> bool:
    return move == "pass" and isinstance(prompt.question, Act)


class Foresight:
    """Forecasts for one position, each worked out once."""

    def __init__(self, game: Game, position: CultistormPosition) -> None:
        self.position = position
        self.in_danger = any(threat.left == 1 for threat in threats(position))
        self._game, self._reserve = game, _RESERVE
        self._known: dict[tuple[int | None, str, int], Forecast] = {}

    def of(self, prompt: Prompt, move: str, trial: Trial[CultistormPosition]) -> Forecast:
        """Most moves roll nothing and ask nothing, so their trials already tell."""
        if trial.until == "end":
            return Forecast("lost", lost) if (lost := _loss_of(trial.position)) else _OPEN
        if trial.until == "unknown":
            return Forecast("unknown")
        if trial.until == "question" and self._search(prompt, move).is_free(trial.position):
            return _OPEN
        # A trial of Ready leaves the teammates as they are, and so is not where its search begins.
        known = trial.until == "question" and not is_ready(prompt, move)
        after = trial.position if known and len(commands.split(move)) == 1 else None
        return self._forecast(prompt, move, self.rolls_for(move), after)

    def rolls_for(self, move: str) -> int:
        """How many sets of dice a move must survive. Only stopping is warned of for its luck."""
        return _ROLLS_IN_DANGER if self.in_danger and move in _STOPS else 1

    def alternatives(self, prompt: Prompt, move: str, rolls: int = 1) -> Iterator[Forecast]:
        """The seat's other moves, and in combat or sealing letting a teammate go first."""
        planning = self.position.phase == "investigator"
        others = _prompts(self.position) if prompt.question.standing and not planning else ()
        for other in (prompt, *(one for one in others if one.question.awaited(self.position))):
            for instead in other.moves:
                if (other.id, instead) != (prompt.id, move):
                    yield self._forecast(other, instead, rolls)

    def _forecast(
        self, prompt: Prompt, move: str, rolls: int, after: CultistormPosition | None = None
    ) -> Forecast:
        # Ready is played out as everyone's, since the last to say it may be a bot.
        key = None if is_ready(prompt, move) else prompt.question.seat, move, rolls
        if key not in self._known:
            search = self._search(prompt, move)
            self._known[key] = search.forecast(prompt, move, rolls, after)
            self._reserve = max(0, self._reserve - max(0, search.tried - _LEAST_MOVES))
        return self._known[key]

    def _search(self, prompt: Prompt, move: str) -> "_Search":
        planning = self.position.phase == "investigator"  # Then few moves need any search.
        moves = MOST_MOVES // (2 if planning else min(len(prompt.moves), _MOST_SHARES))
        if not planning and move not in _STOPS:
            moves = min(moves, _LEAST_MOVES + self._reserve)
        return _Search(self._game, self.position, moves, all_ready=is_ready(prompt, move))


def _loss_of(position: CultistormPosition) -> Lost | None:
    result = position.result
    return loss(position, result.ending) if result and not result.winners else None


def _prompts(position: CultistormPosition) -> Iterator[Prompt]:
    """Those that are awaited first. Their moves are slow to list, so each waits until wanted."""
    for prompt in sorted(
        position.prompts, key=lambda prompt: not prompt.question.awaited(position)
    ):
        if newest := position.prompt_for(prompt.question.seat):
            yield newest


class _Search:
    def __init__(
        self, game: Game, start: CultistormPosition, moves: int, *, all_ready: bool
    ) -> None:
        self._game, self._start, self._all_ready = game, start, all_ready
        self._limit, self.tried = moves, 0
        self._seen: set[bytes] = set()
        self._loss: Lost | None = None
        self._dice = _DICE[0]
        self._rolled = False

    def forecast(
        self, prompt: Prompt, command: str, rolls: int, after: CultistormPosition | None
    ) -> Forecast:
        """`after` is where the move leads, if that is known and no luck is in it."""
        survived = lost = 0
        first = None if after else (prompt, commands.split(command)[0])
        for dice in _DICE:
            position = (after or self._start).copy()
            position.chance, position.looking_ahead = dice.copy(), True
            for board in position.investigators if self._all_ready else ():
                board.ready = True
            self._dice, self._seen, self._rolled = dice, set(), False
            try:
                survives = self._survives(position, first)
            except Exception:
                # Out of moves, or at a faulty card, which must not keep the table from being shown.
                return _OPEN if survived else Forecast("unknown", self._loss)
            survived, lost = survived + survives, lost + (not survives)
            if survived and lost:
                return Forecast("lucky", self._loss)
            if survived == rolls or not self._rolled:
                break
        return _OPEN if survived else Forecast("lost", self._loss)

    def _survives(self, position: CultistormPosition, choice: _Move | None) -> bool:
        if self.tried == self._limit:
            raise _OutOfMoves
        self.tried += 1
        if choice:
            position.answer(*choice)
        self._rolled |= position.chance != self._dice
        if position.result:
            self._loss = self._loss or _loss_of(position)
            return bool(position.result.winners)
        if self.is_free(position):
            return True
        if position.waits_for_hands:
            raise _OutOfMoves
        asked = [(prompt.question, prompt.rest) for prompt in position.prompts]
        key = msgspec.msgpack.encode((saving.pieces_of(self._game, position), asked))
        if key in self._seen:
            return False
        self._seen.add(key)
        return any(self._survives(position.copy(), one) for one in self._choices(position))

    def is_free(self, position: CultistormPosition) -> bool:
        """Whether the Investigators can act freely, where there is too much to search."""
        return position.phase == "investigator" and not any(self._choices(position))

    def _choices(self, position: CultistormPosition) -> Iterator[_Move]:
        planning = position.phase == "investigator"
        readying = self._all_ready and planning and position.round == self._start.round
        # While planning, a question that was open before is not this move's doing.
        since = self._start.asked if planning and not readying else 0
        asked = [one for one in position.prompts if one.id > since and not one.question.standing]
        if asked:
            yield from ((asked[-1], move) for move in asked[-1].moves)
        elif readying:
            yield next(one for one in position.prompts if one.question.awaited(position)), "pass"
        elif not planning:
            yield from ((prompt, move) for prompt in _prompts(position) for move in prompt.moves)
