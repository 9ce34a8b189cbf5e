"""Questions whose answers all come to the same, and offers that would change nothing."""

from contextlib import suppress
from itertools import takewhile
from typing import Any

from eldertable.kernel.branches import Branches, Undecided, alone
from eldertable.kernel.rules import Rules
from eldertable.kernel.saving import piece_names
from eldertable.kernel.steps import Prompt
from eldertable.kernel.trial import Trial
from eldertable.packs.language.play import CardPosition
from eldertable.packs.language.windows import Outcome, React, Reacting

_MOST_TRIALS = 24


def obvious_answer(rules: Rules[Any], position: CardPosition, prompt: Prompt) -> str | None:
    """The move that declines an offer of nothing, or the first of moves that are all alike."""
    offer = prompt.question.offer(position)
    move = offer[1] if offer else prompt.moves[0]
    others = [other for other in prompt.moves if other != move]
    return move if covers(rules, position, prompt, move, others, declines=bool(offer)) else None


def covers(
    rules: Rules[Any],
    position: CardPosition,
    prompt: Prompt,
    move: str,
    others: list[str],
    *,
    declines: bool,
) -> bool:
    """Whether the move can lead wherever the others can. If it declines, they may cost more."""
    # Reactions that differ may still come to the same once what they react to has happened.
    window = [*takewhile(lambda step: isinstance(step, React | Outcome), prompt.rest[::-1])]
    for steps in dict.fromkeys((0, len(window))):
        start, branches = alone(position, prompt, steps), Branches(rules, _MOST_TRIALS, _reacting)
        with suppress(Undecided):
            ends = [_end(trial) for trial in branches.of(start, move)]
            rivals = (_end(trial) for other in others for trial in branches.of(start, other))
            if all(any(_alike(rules, one, end, declines) for end in ends) for one in rivals):
                return True
    return False


def _reacting(trial: Trial[CardPosition]) -> bool:
    return isinstance(trial.position.prompts[0].question, Reacting)


def _end(trial: Trial[CardPosition]) -> CardPosition:
    if trial.until != "question":
        raise Undecided
    return trial.position


def _alike(rules: Rules[Any], rival: CardPosition, end: CardPosition, refunding: bool) -> bool:
    if [(p.question, p.rest) for p in rival.prompts] != [(p.question, p.rest) for p in end.prompts]:
        return False
    if refunding:
        rival = rival.copy()
        rival.refund(end)
    return all(getattr(rival, name) == getattr(end, name) for name in piece_names(rules))
