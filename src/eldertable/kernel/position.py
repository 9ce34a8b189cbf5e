"""The whole truth about a game at one moment, and the loop that runs its steps."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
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


class Outline(Struct, frozen=True):
    """What a game was played with and how far it got, for statistics."""

    length: int
    unit: str
    """What the length counts, such as "turn"."""
    setting: dict[str, str] = {}
    """The names of the cards that it was set up with, by kind."""
    characters: tuple[str, ...] = ()


class Position(Struct, kw_only=True):
    """Each game subclasses this with its pieces, as plain data."""

    chance: Chance
    pack: Any = None
    """The game's content. It is shared, and saved apart from the pieces."""
    prompts: tuple[Prompt, ...] = ()
    afterwards: tuple[Step[Any], ...] | None = None
    """While seats act together: the steps that follow once none of them is awaited."""
    asked: int = 0
    result: Result | None = None
    history: History = field(default_factory=History)
    step_limit: int = STEP_LIMIT
    """The most steps in one move. It comes from the `Game`, and is not saved."""
    looking_ahead: bool = False
    """It is a copy on which a move is tried, and so stops wherever people could step in."""
    # These are empty between moves.
    _stack: list[Step[Any]] = []
    _events: list[Event] = []
    _pause_for: tuple[int, ...] = ()

    # What rules call.

    def then(self, *steps: Step[Any]) -> None:
        """Run these next, in this order, ahead of whatever was pending."""
        self._stack.extend(steps[::-1])

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def ask(self, question: Question[Any], moves: tuple[str, ...]) -> None:
        """Open a prompt, and put the pending steps aside until it is answered."""
        self.asked = id = self.asked + 1
        prompt = Prompt(id, question, moves, tuple(self._stack), question.standing)
        self._stack.clear()
        if not self.prompts:
            self.prompts = (prompt,)
        elif question.standing:
            self.prompts = (prompt, *self.prompts)
        else:
            self.prompts += (prompt,)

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

    def outline(self) -> Outline:
        raise NotImplementedError

    @property
    def has_secrets(self) -> bool:
        """In a game whose seats mostly see the same: whether one knows more just now."""
        return False

    def knows_alike(self, seats: Collection[int]) -> bool:
        """In such a game: whether none of these seats knows more than another."""
        return True

    def secrets_are_buried(self, seats: Collection[int]) -> bool:
        """Whether all that they know in secret lies at the bottom of a deck."""
        return True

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
        at = self.prompts.index(stale)
        self.prompts = (*self.prompts[:at], fresh, *self.prompts[at + 1 :])
        return fresh

    @property
    def people(self) -> tuple[int, ...]:
        """During a move at a table, the seats that people hold."""
        return self._pause_for

    @property
    def waits_for_hands(self) -> bool:
        """Whether people are to carry out a card, so that nothing after it can be foreseen."""
        return any(prompt.question.by_hand for prompt in self.prompts)

    def pauses_at(self, question: Question[Any]) -> bool:
        return question.seat in self._pause_for and question.pauses(self)

    @property
    def unrecorded(self) -> list[Event]:
        """The events of the move in progress."""
        return self._events

    def answer(
        self,
        prompt: Prompt,
        move: str,
        pause_for: tuple[int, ...] = (),
        after_step: Callable[[], None] | None = None,
    ) -> tuple[Event, ...]:
        """The seats in `pause_for` are also asked each question that `pauses`."""
        self._pause_for = pause_for
        if len(self.prompts) == 1:
            self.prompts = ()
            self._stack.extend(prompt.rest)
        else:
            self._resume(prompt)
        prompt.question.answer(self, move)
        events = self.run(after_step)
        self._pause_for = ()
        return events

    def reopen(self) -> None:
        """Put the open question back among the steps, so that others can run before it.

        While seats act together there is no need: their prompts are brought up to date anyway.
        """
        if self.afterwards is None:
            for prompt in self.prompts:
                self._stack.extend((*prompt.rest, prompt.question))
            self.prompts = ()

    def run_for(self, people: tuple[int, ...]) -> tuple[Event, ...]:
        """As `run`, at a table where people hold these seats."""
        self._pause_for = people
        events = self.run()
        self._pause_for = ()
        return events

    def run(self, after_step: Callable[[], None] | None = None) -> tuple[Event, ...]:
        """Run steps until somebody must decide, and return what happened."""
        stack = self._stack
        for _ in range(self.step_limit):
            if after_step:
                after_step()
            if self.result is not None:
                stack.clear()
                self.prompts, self.afterwards = (), None
                return self.record()
            if not stack and (self.afterwards is None or not self._find_work()):
                return self.record()
            stack.pop().run(self)
        raise EndlessMove(f"{self.culprit()} was still going after {self.step_limit:,} steps.")

    def culprit(self) -> str:
        """What keeps a move from ending, found by watching it go on for a little longer."""
        causes: Counter[str] = Counter()
        while causes.total() < _LOOP_SAMPLE and (self._stack or self._find_work()):
            step = self._stack.pop()
            causes[step.cause] += 1
            step.run(self)
        return max(causes, key=causes.__getitem__, default="The move")

    def record(self) -> tuple[Event, ...]:
        """Move the events emitted so far into the history."""
        events = tuple(self._events)
        self._events.clear()
        self.history = History(events, self.history)
        return events

    def _resume(self, prompt: Prompt) -> None:
        self.prompts = tuple([other for other in self.prompts if other.id != prompt.id])
        self._stack.extend(prompt.rest)

    def _find_work(self) -> bool:
        """While seats act together, bring their prompts up to date. True if steps can run."""
        if self.afterwards is None:
            return False
        # One seat's move may have changed another's choices, but not that seat's prompt id.
        # A standing question's are many and seldom all wanted, so they wait until they are.
        prompts, moot = [], []
        for prompt in self.prompts:
            question = prompt.question
            if not question.standing:
                prompt = Prompt(prompt.id, question, question.moves(self), prompt.rest)
                if not prompt.moves:
                    moot.append(prompt)
            elif not prompt.stale:
                prompt = Prompt(prompt.id, question, (), prompt.rest, True)
            prompts.append(prompt)
        self.prompts = tuple(prompts)
        for prompt in moot:
            self._resume(prompt)
            if self._stack:
                return True
        for prompt in self.prompts:
            if prompt.question.awaited(self):
                return False
        self._stack.extend(self.afterwards)
        self.prompts, self.afterwards = (), None
        return bool(self._stack)
