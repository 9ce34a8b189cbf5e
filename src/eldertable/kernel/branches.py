"""Every way in which an answer can turn out, short of a die or a draw."""

from collections.abc import Callable, Iterator
from typing import Any, Generic

from msgspec.structs import replace

from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.rules import Rules
from eldertable.kernel.steps import P, Prompt
from eldertable.kernel.trial import Trial


class Undecided(Exception):
    """The search met a die, a draw, a step by hand or a fault, or ran out of budget."""


def alone(position: P, prompt: Prompt, steps: int) -> P:
    """A copy in which only this is asked, and only so many of its pending steps follow."""
    start = position.copy()
    start.prompts = (replace(prompt, rest=prompt.rest[len(prompt.rest) - steps :]),)
    start.afterwards = None
    return start


class Branches(Generic[P]):
    """All of its searches share one budget of trials."""

    def __init__(self, rules: Rules[P], budget: int, goes_on: Callable[[Trial[Any]], bool]) -> None:
        """`goes_on` says whether to try each answer to the question at which a trial stopped."""
        self._rules, self._budget, self._goes_on = rules, budget, goes_on

    def of(self, position: P, move: str) -> Iterator[Trial[P]]:
        """The position must have one prompt. Each trial has all the events since the move."""
        self._budget -= 1
        if self._budget < 0:
            raise Undecided
        [prompt] = position.prompts
        trial = Lookahead(self._rules, position, prompt.question.seat).trial(move)
        if trial.position.waits_for_hands:
            raise Undecided
        asked = trial.position.prompts
        if trial.until != "question" or len(asked) != 1 or not self._goes_on(trial):
            yield trial
            return
        for answer in asked[0].moves:
            for later in self.of(trial.position, answer):
                yield Trial((*trial.events, *later.events), later.until, later.position)
