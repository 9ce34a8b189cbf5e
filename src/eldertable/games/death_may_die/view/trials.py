"""Running the rules on a copy, with chance fixed and every optional card declined."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.dice import Reroll, free_rerolls, on_the_table
from eldertable.games.death_may_die.rules.wounds import ShareWounds
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.chance import Chance
from eldertable.kernel.events import Event
from eldertable.kernel.steps import Prompt, Step
from eldertable.packs.language.windows import Offer

T = TypeVar("T")

_MOST_QUESTIONS = 200


class UnfixedError(Exception):
    """The rules asked for a die or a card that the trial leaves out."""


class FixedChance(Chance):
    """Gives these outcomes in turn, but only to picks from the given dice or decks.

    For an outcome that a die lacks, it gives that die's first face.
    """

    sources: tuple[Sequence[Any], ...]
    outcomes: Iterator[Any]
    lacking: list[Any] | None = None
    """What was on offer at the first such pick for which no outcome was left."""

    def below(self, limit: int) -> int:
        if limit > 1:
            raise UnfixedError
        return 0

    def pick(self, outcomes: Sequence[T]) -> T:
        if not any(_is_from(outcomes, source) for source in self.sources):
            return super().pick(outcomes)
        outcome: T | None = next(self.outcomes, None)
        if outcome is None:
            self.lacking = self.lacking or list(outcomes)
            raise UnfixedError
        return outcome if outcome in outcomes else outcomes[0]


def _is_from(outcomes: Sequence[Any], source: Sequence[Any]) -> bool:
    """A draw is from only part of a deck once some of its cards have a known place."""
    return outcomes is source or (isinstance(source, list) and outcomes[0] in source)


class Skipped(Event, frozen=True):
    """Where a trial left something out, or made a choice that is the player's."""


class MayReroll(Event, frozen=True):
    free: int


class Answer(Step[DeathMayDiePosition], frozen=True):
    prompt: Prompt
    move: str

    def run(self, position: DeathMayDiePosition) -> None:
        self.prompt.question.answer(position, self.move)


def play_out(
    position: DeathMayDiePosition, steps: Sequence[Step[Any]], shielding: bool = False
) -> list[Event]:
    """Run just these steps, skipping any that needs a new action or chance that is not fixed.

    With `shielding`, Companions take every wound that they can.
    """
    events: list[Event] = []
    position.looking_ahead = True
    for _ in range(_MOST_QUESTIONS):
        position.prompts = ()
        position.then(*steps)
        try:
            events += position.run()
        except UnfixedError:
            events += [*position.record(), Skipped()]
            steps = ()
            continue
        if not position.prompts:
            break
        [prompt] = position.prompts
        question, steps = prompt.question, prompt.rest[::-1]
        if isinstance(question, Offer):
            continue
        if isinstance(question, Reroll):
            events.append(MayReroll(free_rerolls(position, on_the_table(position))))
            steps = (Answer(prompt, "keep"), *steps)
            continue
        events.append(Skipped())
        if question.by_hand:
            break
        if not (question.always_asked or isinstance(question, Act)):
            shield = shielding and isinstance(question, ShareWounds)
            steps = (Answer(prompt, prompt.moves[-1 if shield else 0]), *steps)
    return events
