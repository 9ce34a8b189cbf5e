"""A game in progress, and what one seat can observe of it."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import msgspec

from eldertable.kernel import saving
from eldertable.kernel.chance import Seeded, whole_seed
from eldertable.kernel.errors import IllegalMove, listing, quoted
from eldertable.kernel.events import Event, History
from eldertable.kernel.position import Position, Result

if TYPE_CHECKING:
    from eldertable.kernel.game import Game

# A move that fails is undone by replaying from a checkpoint. Copying before every move instead
# would cost more than the move.
_MOVES_PER_CHECKPOINT = 40
_MOVES_NAMED = 8


class State:
    """A game in progress."""

    __slots__ = ("_checkpoint", "_since", "game", "position")

    def __init__(self, game: "Game", position: Position) -> None:
        self.game = game
        self.position = position
        self._checkpoint: Position | None = None
        self._since: list[tuple[int, str, tuple[int, ...]]] = []

    def __repr__(self) -> str:
        return f"<State of {self.game.id}, {self.result or f'waiting for {self.waiting}'}>"

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        return self.position.result

    @property
    def waiting(self) -> list[int]:
        """The seats that the game waits for. Empty only when it is over."""
        position = self.position
        if position.afterwards is None:
            return [position.prompts[0].question.seat] if position.prompts else []
        seats = []
        for prompt in position.prompts:
            question = prompt.question
            if question.seat not in seats and question.awaited(position):
                seats.append(question.seat)
        seats.sort()
        return seats

    def moves(self, seat: int) -> tuple[str, ...]:
        """The seat's legal moves. A seat that is not awaited may have some."""
        prompt = self.position.prompt_for(seat)
        if prompt is None:
            self._check(seat)
            return ()
        return prompt.moves

    def play(self, seat: int, move: str) -> tuple[Event, ...]:
        """Make a move and return its events, secret ones too. If it raises, nothing changed."""
        return self.play_pausing(seat, move, ())

    def play_pausing(self, seat: int, move: str, pause_for: tuple[int, ...]) -> tuple[Event, ...]:
        """As `play`, but these seats get their last chances to undo. A table names its people's."""
        position = self.position
        prompt = position.prompt_for(seat)
        if prompt is None or move not in prompt.moves:
            raise IllegalMove(self._why_not(seat, move))
        if self._checkpoint is None or len(self._since) == _MOVES_PER_CHECKPOINT:
            self._checkpoint, self._since = position.copy(), []
        position.step_limit = self.game.step_limit
        try:
            events = position.answer(prompt, move, pause_for)
        except BaseException:
            self._roll_back(self._checkpoint)
            raise
        self._since.append((seat, move, pause_for))
        return events

    def remarks(self, seat: int) -> tuple[str, ...]:
        """The table talk open to the seat."""
        self._check(seat)
        talk = self.game.rules.talk
        return talk.remarks(self.position, seat) if talk and self.result is None else ()

    def may_say(self, seat: int, remark: str) -> bool:
        talk = self.game.rules.talk
        if remark in self.remarks(seat):
            return True
        if talk is None or self.result is not None or not isinstance(remark, str):
            return False
        return talk.is_unlisted(self.position, seat, remark)

    def say(self, seat: int, remark: str) -> tuple[Event, ...]:
        """Add table talk to the history. It is not a move, so no prompt changes."""
        talk = self.game.rules.talk
        if talk is None or not self.may_say(seat, remark):
            raise IllegalMove(f"{quoted(remark)} is not table talk that seat {seat} can make now.")
        talk.say(self.position, seat, remark)
        self._checkpoint = None
        return self.position.record()

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat sees, as JSON-ready data. None is a spectator."""
        if seat is not None:
            self._check(seat)
        return _json_ready(self.game.rules.view(self.position, seat))

    def seen_by(self, seat: int) -> "Observation":
        """All that the seat knows now. Later moves do not change it."""
        self._check(seat)
        self.position.prompt_for(seat)  # So that its moves are worked out once, not in each copy.
        return Observation(self.game, self.position.copy(), seat)

    def copy(self) -> "State":
        twin = State(self.game, self.position.copy())
        twin._checkpoint, twin._since = self._checkpoint, self._since.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "State":
        return self.copy()

    def dumps(self) -> str:
        """The whole game, secrets and history included, as JSON for `eldertable.loads`."""
        return saving.dump(self.game, self.position, with_history=True).decode()

    def _check(self, seat: int) -> None:
        if seat not in range(self.game.players):
            raise ValueError(self._no_seat(seat))

    def _no_seat(self, seat: int) -> str:
        return f"There is no seat {quoted(seat)}: they run from 0 to {self.game.players - 1}."

    def _why_not(self, seat: int, move: str) -> str:
        if self.result is not None:
            return "The game is over."
        if seat not in range(self.game.players):
            return self._no_seat(seat)
        prompt = self.position.prompt_for(seat)
        if prompt is None or not prompt.moves:
            awaited = listing(self.waiting, "and")
            return f"It is not seat {seat}'s turn: the game waits for seat {awaited}."
        barred = self.game.wording().barred(self.position, prompt.question)
        if isinstance(move, str) and move in barred:
            return barred[move]
        named = list(prompt.moves[:_MOVES_NAMED])
        if len(prompt.moves) > _MOVES_NAMED:
            named.append(f"one of {len(prompt.moves) - _MOVES_NAMED} more")
        return f"{quoted(move)} is not a legal move now. Choose {listing(named)}."

    def _roll_back(self, checkpoint: Position) -> None:
        replay = State(self.game, checkpoint.copy())
        for seat, move, pause_for in self._since:
            replay.play_pausing(seat, move, pause_for)
        self.position = replay.position


class Observation:
    """All that one seat knows. Its parts are worked out only when they are asked for."""

    def __init__(self, game: "Game", position: Position, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.prompt = position.prompt_for(seat)
        self.moves = self.prompt.moves if self.prompt else ()
        # The real dice are no part of what a seat knows.
        position.chance = Seeded(0)
        self._position = position

    @cached_property
    def typed_view(self) -> Any:
        """The view as the game's own structs, for its bots."""
        return self.game.rules.view(self._position, self.seat)

    @cached_property
    def view(self) -> dict[str, Any]:
        return _json_ready(self.typed_view)

    @cached_property
    def history(self) -> tuple[Event, ...]:
        """The events that the seat has seen, oldest first."""
        return tuple(History((), self._position.history, self.seat).events())

    def sample(self, seed: int | None = None) -> State:
        """A whole state that fits: what the seat cannot see is dealt anew, with other dice."""
        position = self._position.copy()
        position.chance = Seeded.of("sample", whole_seed(seed))
        position.history = History((), position.history, self.seat)
        self.game.rules.redeal(position, self.seat)
        return State(self.game, position)


def _json_ready(view: msgspec.Struct) -> dict[str, Any]:
    # Through JSON and back, because `to_builtins` would leave tuples in it.
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(view))
    return data
