"""Losing sanity, thresholds, insanities and levelling up."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.models import MAX_LEVEL
from eldertable.games.death_may_die.rules.endings import threaten_elimination
from eldertable.games.death_may_die.rules.wounds import move_marker
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.steps import Question, Step
from eldertable.packs.language.effects import resolve
from eldertable.packs.language.play import Reaction, Scope
from eldertable.packs.language.windows import Outcome, announce, interrupt


def loss_steps(
    position: DeathMayDiePosition, scopes: Sequence[Scope]
) -> list[Step[DeathMayDiePosition]]:
    """One loss, of `scope.number` for each `scope.you`. All markers move before any threshold."""
    losses = [
        LoseSanity(scope, tuple(position.reactions("you would lose sanity", scope)))
        for scope in scopes
        if scope.number
    ]
    if len(losses) > 1:
        return [LoseTogether(tuple(losses))]
    return [*losses, NextThreshold()] if losses else []


def next_stop(position: DeathMayDiePosition, seat: int) -> int:
    """The next threshold, even one that has paid out, or else the skull."""
    numbers = position.pack.numbers
    passed = bisect_right(numbers.thresholds, position.investigators[seat].sanity)
    return numbers.thresholds[passed] if passed < len(numbers.thresholds) else numbers.madness_at


def near_a_threshold(position: DeathMayDiePosition, seat: int, away: int) -> bool:
    """Whether the marker is exactly so many spaces before one, paid out or not."""
    return position.investigators[seat].sanity + away in position.pack.numbers.thresholds


def pays_out(position: DeathMayDiePosition, seat: int, threshold: int) -> bool:
    """Whether the threshold is still to be resolved. Each is resolved once in a game."""
    return threshold in position.pack.numbers.thresholds[position.investigators[seat].thresholds :]


class LoseSanity(Step[DeathMayDiePosition], frozen=True):
    rule = "sanity"
    scope: Scope
    prevention: tuple[Reaction, ...]
    """Gathered beforehand, since a level gained during a roll counts only from the next."""

    def run(self, position: DeathMayDiePosition) -> None:
        if not position.investigators[self.scope.you].fate:
            interrupt(position, self.prevention, self.scope.number, SanitySlips(self.scope))


class LoseTogether(Step[DeathMayDiePosition], frozen=True):
    """Holds the queue, or a loss that one of these triggers would start it early."""

    rule = "sanity"
    losses: tuple[LoseSanity, ...]

    def run(self, position: DeathMayDiePosition) -> None:
        position.then(*self.losses, *([] if position.in_threshold else [ReleaseThresholds()]))
        position.in_threshold = True


class ReleaseThresholds(Step[DeathMayDiePosition], frozen=True):
    rule = "sanity"

    def run(self, position: DeathMayDiePosition) -> None:
        position.in_threshold = False
        position.then(NextThreshold())


class SanitySlips(Outcome, frozen=True):
    rule = "sanity"
    scope: Scope

    def happen(self, position: DeathMayDiePosition, amount: int) -> None:
        seat = self.scope.you
        investigator, stop = position.investigators[seat], next_stop(position, seat)
        lost = min(amount, stop - investigator.sanity)
        if not lost or investigator.fate:
            return
        move_marker(position, self.scope.source, seat, "sanity", lost, self.scope.it)
        announce(position, "you lose sanity", replace(self.scope, number=lost))
        if investigator.sanity == position.pack.numbers.madness_at:
            threaten_elimination(position, self.scope, "mad")
        elif investigator.sanity == stop and pays_out(position, seat, stop):
            investigator.thresholds += 1
            position.thresholds_due += ((seat, stop),)


class NextThreshold(Step[DeathMayDiePosition], frozen=True):
    """A threshold that is reached during another's insanity waits for its turn in the queue."""

    rule = "sanity"

    def run(self, position: DeathMayDiePosition) -> None:
        if position.in_threshold or not position.thresholds_due:
            return
        position.in_threshold = True
        position.then(EndThreshold())
        seat, threshold = position.thresholds_due[0]
        investigator = position.investigators[seat]
        if investigator.fate:
            return
        die = threshold in position.pack.numbers.green_dice_at
        investigator.bonus_dice += die
        position.emit(events.ThresholdReached(investigator.id, threshold, die))
        position.then(StrikeInsanity(seat), LevelUp(seat), AfterThreshold(seat))


class StrikeInsanity(Step[DeathMayDiePosition], frozen=True):
    rule = "sanity"
    seat: int

    def run(self, position: DeathMayDiePosition) -> None:
        investigator = position.investigators[self.seat]
        if not investigator.fate:
            insanity = position.pack.insanities[investigator.insanity]
            position.emit(events.InsanityStruck(insanity.key, investigator.id))
            resolve(position, insanity.effect, Scope(insanity.key, self.seat))


class LevelUp(Question[DeathMayDiePosition], frozen=True):
    """Only one's own three skills can rise, never one that a Companion lends."""

    rule = "skills"

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        investigator = position.investigators[self.seat]
        if investigator.fate:
            return ()
        skills = position.pack.investigators[investigator.id].skill_keys
        earned = zip(skills, investigator.levels, strict=True)
        return tuple(f"level:{skill}" for skill, level in earned if level < MAX_LEVEL)

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        investigator, skill = position.investigators[self.seat], move.removeprefix("level:")
        levels = list(investigator.levels)
        levels[position.pack.investigators[investigator.id].skill_keys.index(skill)] += 1
        investigator.levels = tuple(levels)
        position.abilities_changed()
        position.emit(
            events.LevelledUp(skill, investigator.id, position.skill_levels(self.seat)[skill])
        )


class AfterThreshold(Step[DeathMayDiePosition], frozen=True):
    rule = "sanity"
    seat: int

    def run(self, position: DeathMayDiePosition) -> None:
        if not position.investigators[self.seat].fate:
            announce(position, "you reach a threshold", Scope(self.rule, self.seat))


class EndThreshold(Step[DeathMayDiePosition], frozen=True):
    rule = "sanity"

    def run(self, position: DeathMayDiePosition) -> None:
        position.thresholds_due = position.thresholds_due[1:]
        position.then(ReleaseThresholds())
