"""The whole truth about a game at one moment, and the loop that runs its steps."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Self

from msgspec import Struct, field

from eldertable.kernel.chance import Chance
from eldertable.kernel.copying import copy_of
from eldertable.kernel.errors import EndlessMove
from eldertable.kernel.events import Event, GameOver, History
from eldertable.kernel.steps import Prompt, Question, Step

STEP_LIMIT = 100_000
_LOOP_SAMPLE = 1_000


class Result(Struct, frozen=True):
    winners: tuple[int, ...]
    ending: str


class Position(Struct, kw_only=True):
    """Each game subclasses this with its pieces, as plain data. Rules receive it as `state`."""

    chance: Chance
    pack: Any = None
    """The game's content. It is shared, and saved apart from the pieces."""
    prompts: tuple[Prompt, ...] = ()
    afterwards: tuple[Step[Any], ...] | None = None
    """While seats act together: the steps that follow once none of them is awaited."""
    asked: int = 0
    result: Result | None = None
    history: History = field(default_factory=History)
    # Both are empty between moves.
    _stack: list[Step[Any]] = []
    _events: list[Event] = []

    # What rules call.

    def then(self, *steps: Step[Any]) -> None:
        """Run these next, in this order, ahead of whatever was pending."""
        self._stack += steps[::-1]

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def ask(self, question: Question[Any], moves: tuple[str, ...]) -> None:
        """Open a prompt, and put the pending steps aside until it is answered."""
        self.asked += 1
        prompt = Prompt(self.asked, question, moves, tuple(self._stack))
        self.prompts = (prompt, *self.prompts) if question.standing else (*self.prompts, prompt)
        self._stack.clear()

    def ask_together(self, questions: Iterable[Question[Any]]) -> None:
        """Ask several seats at once. The pending steps go on when none of them is awaited."""
        if self.afterwards is not None:
            raise RuntimeError("Seats that already act together are asked one at a time.")
        self.afterwards = tuple(self._stack)
        self._stack.clear()
        for question in questions:
            self.ask(question, ())  # Its moves are worked out before anyone sees it.

    def finish(self, winners: Iterable[int], ending: str) -> None:
        """End the game. No further step runs."""
        self.result = Result(tuple(winners), ending)
        self.emit(GameOver(self.result.winners, ending))

    # What the kernel calls.

    def copy(self) -> Self:
        twin = copy_of(self)
        twin.chance = self.chance.copy()
        return twin

    def prompt_for(self, seat: int) -> Prompt | None:
        """A seat's newest prompt, which covers any that it interrupted."""
        for prompt in self.prompts[::-1]:
            if prompt.question.seat == seat:
                return self._freshen(prompt) if prompt.stale else prompt
        return None

    def _freshen(self, stale: Prompt) -> Prompt:
        fresh = Prompt(stale.id, stale.question, stale.question.moves(self), stale.rest)
        self.prompts = tuple(fresh if prompt.id == stale.id else prompt for prompt in self.prompts)
        return fresh

    def answer(self, prompt: Prompt, move: str) -> tuple[Event, ...]:
        self._resume(prompt)
        prompt.question.answer(self, move)
        return self.run()

    def run(self) -> tuple[Event, ...]:
        """Run steps until somebody must decide, and return what happened."""
        stack = self._stack
        steps_left = STEP_LIMIT
        looping: tuple[str, ...] = ()
        while self.result is None and (stack or self._find_work()):
            step = stack.pop()
            steps_left -= 1
            if steps_left < _LOOP_SAMPLE:
                looping += (step.cause,)
                if steps_left < 0:
                    cause = Counter(looping).most_common(1)[0][0]
                    raise EndlessMove(f"{cause} was still going after {STEP_LIMIT:,} steps.")
            step.run(self)
        if self.result is not None:
            stack.clear()
            self.prompts, self.afterwards = (), None
        return self.record()

    def record(self) -> tuple[Event, ...]:
        """Move the events emitted so far into the history."""
        events = tuple(self._events)
        self._events.clear()
        self.history = History(events, self.history)
        return events

    def _resume(self, prompt: Prompt) -> None:
        prompts = self.prompts
        self.prompts = () if len(prompts) == 1 else tuple(p for p in prompts if p.id != prompt.id)
        self._stack += prompt.rest

    def _find_work(self) -> bool:
        """While seats act together, bring their prompts up to date. True if steps can run."""
        if self.afterwards is None:
            return False
        # One seat's move may have changed another's choices, but not that seat's prompt id.
        # A standing question's are many and seldom all wanted, so they wait until they are.
        self.prompts = tuple(
            Prompt(p.id, p.question, (), p.rest, stale=True)
            if p.question.standing
            else Prompt(p.id, p.question, p.question.moves(self), p.rest)
            for p in self.prompts
        )
        for prompt in self.prompts:
            if not prompt.moves and not prompt.question.standing:
                self._resume(prompt)
                if self._stack:
                    return True
        if not any(prompt.question.awaited(self) for prompt in self.prompts):
            self._stack += self.afterwards
            self.prompts, self.afterwards = (), None
        return bool(self._stack)
