"""Each way in which a command's own effect can go, as far as the next die or draw."""

from itertools import repeat
from typing import Any

from msgspec.structs import replace

from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.dice import Reroll, on_the_table
from eldertable.games.death_may_die.rules.fight import Fight
from eldertable.games.death_may_die.rules.running import Leave, Running
from eldertable.games.death_may_die.rules.settling import Settle
from eldertable.games.death_may_die.rules.trade import Trade
from eldertable.games.death_may_die.state.events import Moved
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.view.trials import FixedChance
from eldertable.kernel import commands
from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.rules import Rules
from eldertable.kernel.steps import Prompt, Step
from eldertable.kernel.trial import Trial
from eldertable.packs.language.by_hand import CarryOut

_MOST_TRIALS = 60
_NEW_DECISIONS = (Act, Fight, Reroll, Running, Trade)
"""What is asked here is no part of the effect before it."""


def this_effect(
    rules: Rules[DeathMayDiePosition], position: DeathMayDiePosition, command: str
) -> Trial[DeathMayDiePosition]:
    """The command's trial, without the rest of the turn."""
    [prompt] = position.prompts
    own = prompt.rest[len(_rest_of_turn(prompt)) :]
    start = position.copy()
    start.prompts = (replace(prompt, rest=own),)
    return Lookahead(rules, start, prompt.question.seat).trial(command)


def blank_roll(
    rules: Rules[DeathMayDiePosition], position: DeathMayDiePosition, command: str
) -> DeathMayDiePosition | None:
    """The position in which the command's test lies on the table, all blank, if it leads to one."""
    numbers, seat = position.pack.numbers, position.prompts[0].question.seat
    blanks = FixedChance((numbers.black_die, numbers.green_die), repeat("blank"))
    trial = Lookahead(rules, position, seat, supposing=blanks).trial(command)
    rolled = trial.position
    if trial.until != "question" or not isinstance(rolled.prompts[0].question, Reroll):
        return None
    roll = on_the_table(rolled)
    return rolled if roll.kind == "test" and all(d.face == "blank" for d in roll.dice) else None


def _rest_of_turn(prompt: Prompt) -> tuple[Step[Any], ...]:
    """The pending steps that come after the prompt's effect is settled, the last to run first."""
    if isinstance(prompt.question, Act | Fight):  # These two settle what they begin.
        return prompt.rest
    settling = [at for at, step in enumerate(prompt.rest) if isinstance(step, Settle)]
    return prompt.rest[: max(settling, default=0)]


def holds_effect_alone(position: DeathMayDiePosition, trial: Trial[DeathMayDiePosition]) -> bool:
    """Whether the trial stopped at a new decision, before any of the rest of the turn had run."""
    after = trial.position
    at_a_question = trial.until == "question" and after.prompts
    if not at_a_question or (after.turn, after.phase) != (position.turn, position.phase):
        return False
    [asked], later = after.prompts, _rest_of_turn(position.prompts[0])
    pending = (*asked.rest, asked.question)
    return isinstance(asked.question, _NEW_DECISIONS) and pending[: len(later)] == later


def with_all_followers(
    rules: Rules[DeathMayDiePosition],
    position: DeathMayDiePosition,
    command: str,
    trial: Trial[DeathMayDiePosition],
) -> Trial[DeathMayDiePosition]:
    """A Run's trial, carried on past each offer to leave someone behind."""
    moves = commands.split(command)
    steps = [move for move in moves if move.startswith("run:")]
    for _ in steps:
        asked = trial.position.prompts if trial.until == "question" else ()
        if not (asked and isinstance(leave := asked[0].question, Leave)):
            break
        step = (leave.running.source, position.id_of(leave.running.runner))
        taken = sum(isinstance(e, Moved) and (e.source, e.thing) == step for e in trial.events)
        onward = commands.join(["go", *steps[taken + 1 :], *moves[-1:] * (moves[-1] == "stop")])
        then = Lookahead(rules, trial.position, leave.seat).trial(onward)
        trial = Trial((*trial.events, *then.events), then.until, then.position)
    return trial


def outcomes(
    rules: Rules[DeathMayDiePosition], first: Trial[DeathMayDiePosition]
) -> list[Trial[DeathMayDiePosition]] | None:
    """The trial's end for each way to answer the questions in it. None if there are too many."""
    ended, going, tried = [], [first], 0
    while going:
        trial = going.pop()
        asked = trial.position.prompts if trial.until == "question" else ()
        if not asked or isinstance(asked[0].question, (*_NEW_DECISIONS, CarryOut)):
            ended.append(trial)
            continue
        tried += len(asked[0].moves)
        if tried > _MOST_TRIALS:
            return None
        lookahead = Lookahead(rules, trial.position, asked[0].question.seat)
        # Backwards onto the stack, so that the ends come in the order of the moves.
        for then in map(lookahead.trial, asked[0].moves[::-1]):
            going.append(Trial((*trial.events, *then.events), then.until, then.position))
    return ended
