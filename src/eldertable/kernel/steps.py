"""Pending work as small immutable values, so that a game copies and saves at any prompt."""

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from eldertable.kernel.naming import tag

if TYPE_CHECKING:
    from eldertable.kernel.position import Position

P = TypeVar("P", bound="Position")


class Step(Struct, Generic[P], frozen=True, gc=False, tag_field="step", tag=tag):
    """One piece of a rule. It changes the position, emits events and pushes further steps."""

    rule: ClassVar[str] = ""

    @property
    def cause(self) -> str:
        """The id of the rule or card behind the step."""
        return self.rule or tag(type(self).__name__)

    def run(self, position: P) -> None:
        raise NotImplementedError


class Question(Step[P], frozen=True):
    """A step that needs a seat's decision. The steps under it wait for the answer."""

    seat: int

    always_asked: ClassVar[bool] = False
    """Ask even when there is one move, as for rolling one's own dice."""

    standing: ClassVar[bool] = False
    """While seats act together, it stays open even with no moves, under any other question."""

    by_hand: ClassVar[bool] = False
    """It asks people to adjust the game as a card says. Only a table puts it."""

    def moves(self, position: P) -> tuple[str, ...]:
        """The legal answers. With none, the question is skipped."""
        raise NotImplementedError

    def answer(self, position: P, move: str) -> None:
        raise NotImplementedError

    def awaited(self, position: P) -> bool:
        """False while the seat may act but nobody waits for it."""
        return True

    def offer(self, position: P) -> tuple[tuple[str, ...], str] | None:
        """For an optional reaction: the cards that offer it, and the move that declines."""
        return None

    def commands(self, position: P) -> tuple[str, ...]:
        """Longer commands that one gesture can mean, such as a Run to each far room."""
        return ()

    def continues(self, first: "Question[P]") -> bool:
        """Whether it is only the rest of an action that began at `first`, and no real question."""
        return False

    def pauses(self, position: P) -> bool:
        """Whether a table puts it to a person even with one move, as a last chance to undo."""
        return False

    def run(self, position: P) -> None:
        if self.standing:
            position.ask(self, ())
            return
        moves = self.moves(position)
        if len(moves) > 1 or (moves and (self.always_asked or position.pauses_at(self))):
            position.ask(self, moves)
        elif moves:
            self.answer(position, moves[0])


class Prompt(Struct, frozen=True, gc=False):
    """An open question."""

    id: int
    question: Question[Any]
    moves: tuple[str, ...]
    rest: tuple[Step[Any], ...]
    """What follows the answer. Each prompt keeps its own, so several seats can be mid-action."""
    stale: bool = False
    """Its moves have yet to be worked out. `Position.prompt_for` never gives such a prompt."""
