"""Words for people, made from a game's data at the edge."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic

from eldertable.kernel.events import Event
from eldertable.kernel.plugins.credits import Credit
from eldertable.kernel.plugins.outline import Outline
from eldertable.kernel.position import Result
from eldertable.kernel.steps import P, Question
from eldertable.kernel.trial import Trial

if TYPE_CHECKING:
    from eldertable.kernel.game import Game


class Wording(ABC, Generic[P]):
    """Plain text, never markup. What is said to a seat uses only what that seat may know."""

    def __init__(self, game: "Game", names: Sequence[str]) -> None:
        self.game = game
        self.names = names

    @abstractmethod
    def event(self, event: Event) -> str:
        """A sentence for the log. A neighbour can read the log, so it never spells a secret."""

    def log(self, events: Sequence[Event]) -> list[str]:
        """A sentence for each of one command's events, or "" where a later one tells of it too."""
        return [self.event(event) for event in events]

    def outline(self, event: Event, before: Event | None) -> Outline | None:
        """The event's place in the log. None for a plain detail of the event before it.

        `before` is the public event that precedes it in its command. Like the sentence, an outline
        never spells a secret.
        """
        return Outline("action")

    def told(self, events: Sequence[Event]) -> Iterator[tuple[Event, str, Outline | None]]:
        """Each of one command's events, with its sentence and its outline."""
        before = None
        for event, text in zip(events, self.log(events), strict=True):
            yield event, text, self.outline(event, before)
            if event.visible_to(None):
                before = event

    @abstractmethod
    def ending(self, result: Result) -> str:
        """A sentence on this kind of ending."""

    def outcome(self, position: P) -> str:
        """How this finished game ended, naming who or what caused it."""
        assert position.result is not None
        return self.ending(position.result)

    def credits(self, position: P) -> list[Credit]:
        """Who did what in this finished game, by seat. Everyone sees it."""
        return []

    @abstractmethod
    def board(self, view: Any) -> list[str]:
        """A seat's view as lines of text."""

    @abstractmethod
    def task(self, position: P, question: Question[P]) -> str:
        """Ends the sentence "Waiting for Ada to ...". Everyone sees it."""

    @abstractmethod
    def question(self, position: P, question: Question[P]) -> str:
        """The question as it is put to its seat."""

    @abstractmethod
    def move(self, position: P, question: Question[P], move: str) -> str:
        """A label for a legal move, or for a command that begins with one."""

    def brief(self, position: P, question: Question[P], move: str) -> str:
        """A short label for a drafted move, as a plan lists it."""
        return self.move(position, question, move)

    def preview(self, position: P, question: Question[P], command: str, trial: Trial[P]) -> str:
        """What the command will do, from its trial. Empty where its label says it all."""
        return ""

    def barred(self, position: P, question: Question[P]) -> dict[str, str]:
        """Moves that a player might well try but may not make, each with the reason."""
        return {}

    def warning(self, position: P, question: Question[P], move: str, trial: Trial[P]) -> str | None:
        """Why to think again, if the seat can tell that the move or command loses the game."""
        return None

    def remark(self, seat: int, remark: str) -> str:
        """A label for a piece of table talk."""
        return remark


def count(number: int, noun: str, plural: str = "") -> str:
    """Word a number of things: "1 card", "2 cards"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
