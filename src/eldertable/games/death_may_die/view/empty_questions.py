"""What a table need not ask. Above all: whether to keep a roll that no reroll could improve."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS, SYMBOLS
from eldertable.games.death_may_die.rules import dice
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.running import Running
from eldertable.games.death_may_die.rules.trade import Trade
from eldertable.games.death_may_die.rules.wounds import stress_room
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Die
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.branches import Branches, Undecided, alone
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.rules import Rules
from eldertable.kernel.steps import Prompt
from eldertable.kernel.trial import Trial
from eldertable.packs.language import empty_questions
from eldertable.packs.language.events import AbilityUsed, OptionChosen, Prevented

_MOST_TRIALS = 150
_MOST_DICE = 12
_DESTROYED = 1000
"""Counts for more than any number of wounds."""

Dice = tuple[Die, ...]


def obvious_answer(
    rules: Rules[DeathMayDiePosition], position: DeathMayDiePosition, prompt: Prompt
) -> str | None:
    match prompt.question:
        case dice.Reroll():
            with suppress(Undecided):
                return "keep" if _cannot_improve(rules, position, prompt) else None
        case Act() if position.phase != "actions" and "hold-cards" in prompt.moves:
            uses = [move for move in prompt.moves if move.startswith("use:")]
            if empty_questions.covers(rules, position, prompt, "continue", uses, declines=True):
                return "continue"
        case Act() | Running() | Trade():
            pass  # A player ends their own action, and may undo it until then.
        case _:
            return empty_questions.obvious_answer(rules, position, prompt)
    return None


class _Result(NamedTuple):
    """What one way of resolving some dice comes to."""

    gains: Counter[object]
    harms: Counter[object]
    doubtful: Counter[Event]
    """What may be wanted or not, such as a token that is placed."""
    threshold: bool


def _cannot_improve(
    rules: Rules[DeathMayDiePosition], position: DeathMayDiePosition, prompt: Prompt
) -> bool:
    """It resolves each throw that rerolls could reach, as if they cost nothing."""
    roll, numbers = dice.on_the_table(position), position.pack.numbers
    start = alone(position, prompt, 1)  # Under a reroll lies the step that reads the dice.
    shown = dice.tally(position, roll)
    if position.in_play(roll.seat).hears_keeping:
        return False  # A card may yet tell apart two throws that come to the same.
    if len(roll.dice) > _MOST_DICE or _stress_changes_tally(position, shown):
        return False
    branches = Branches(
        rules, _MOST_TRIALS, lambda trial: not any(map(_is_threshold, trial.events))
    )

    def results(throw: Dice) -> list[_Result]:
        start.roll = replace(roll, dice=throw)
        return [_result(position, trial) for trial in branches.of(start, "keep")]

    kept, tried = results(roll.dice), {shown}
    if any(result.threshold for result in kept):
        return False
    free = dice.free_rerolls(position, roll)
    most = min(len(roll.dice), free + stress_room(position, roll.seat))
    for rerolls, throw in _throws(roll.dice, numbers.black_die, numbers.green_die, most):
        tally = dice.tally(position, replace(roll, dice=throw))
        if tally in tried:
            continue
        tried.add(tally)
        falls_short = roll.kind in OWN_ROLLS and tally.successes < shown.successes
        for result in results(throw):
            # A threshold brings a level, so a tentacle is wanted where it is cheaply had.
            if result.threshold and rerolls <= max(1, free):
                return False
            if not any(_is_no_better(result, one, falls_short) for one in kept):
                return False
    return True


def _stress_changes_tally(position: DeathMayDiePosition, shown: dice.Tally) -> bool:
    """A card may reward the very stress that a reroll costs."""
    stressed, roll = position.copy(), dice.on_the_table(position)
    for _ in range(stress_room(position, roll.seat)):
        stressed.investigators[roll.seat].stress += 1
        if dice.tally(stressed, roll) != shown:
            return True
    return False


@lru_cache(maxsize=256)
def _throws(
    shown: Dice, black: tuple[str, ...], green: tuple[str, ...], most: int
) -> list[tuple[int, Dice]]:
    """A throw for each count of symbols in reach, with the rerolls it takes, fewest first."""
    found: dict[tuple[int, ...], tuple[int, Dice]] = {(0,) * len(SYMBOLS): (0, ())}
    for die in shown:
        earlier, found = found, {}
        for face in dict.fromkeys(black if die.colour == "black" else green):
            adds, turned = [face.count(symbol) for symbol in SYMBOLS], Die(die.colour, face)
            for symbols, (rerolls, throw) in earlier.items():
                total, needed = tuple(map(int.__add__, symbols, adds)), rerolls + (turned != die)
                if needed <= most and (total not in found or needed < found[total][0]):
                    found[total] = needed, (*throw, turned)
    return sorted(found.values(), key=lambda one: one[0])


def _is_threshold(event: Event) -> bool:
    return isinstance(event, events.ThresholdReached)


def _result(before: DeathMayDiePosition, trial: Trial[DeathMayDiePosition]) -> _Result:
    """Up to any threshold, since what an insanity does is not the roll's doing."""
    happened = [*takewhile(lambda event: not _is_threshold(event), trial.events)]
    result = _Result(Counter(), Counter(), Counter(), len(happened) < len(trial.events))
    if trial.until in ("chance", "unknown") and not result.threshold:
        raise Undecided
    result.harms.update(use for use in trial.position.used if use not in before.used)
    for event in happened:
        match event:
            case events.RollKept() | AbilityUsed() | OptionChosen() | Prevented():
                pass
            case events.TrackMoved():
                side = result.harms if event.change > 0 else result.gains
                side[event.who, event.track] += abs(event.change)
            case events.PieceWounded() if event.piece in before.enemies:
                side = result.gains if event.change > 0 else result.harms
                side[event.piece] += abs(event.change)
            case events.PieceDestroyed(token=False):
                result.gains[event.piece] = _DESTROYED
            case events.PieceWounded() if event.change > 0 and _is_target(before, event.piece):
                result.gains[event.piece] += event.change
            case events.PieceDestroyed() if _is_target(before, event.piece):
                result.gains[event.piece] = _DESTROYED
            case (
                events.CompanionWounded()
                | events.Eliminated()
                | events.CaughtFire()
                | events.Summoned()
                | events.Advanced()
                | events.StageRevealed()
            ):
                result.harms[event] += 1
            case GameOver(winners=()):
                result.harms[event] += 1
            case _:
                result.doubtful[event] += 1
    return result


def _is_target(position: DeathMayDiePosition, piece: str) -> bool:
    roll = dice.on_the_table(position)
    return roll.kind in OWN_ROLLS and roll.it == piece


def _is_no_better(other: _Result, kept: _Result, falls_short: bool) -> bool:
    """What only one's own successes bring about is what the roll was for."""
    same = other.doubtful <= kept.doubtful if falls_short else other.doubtful == kept.doubtful
    return same and other.gains <= kept.gains and other.harms >= kept.harms
