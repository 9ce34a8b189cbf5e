"""Rolling, rerolling, and the order in which a roll resolves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.moments import KEEPING, ROLLS_COVERED
from eldertable.games.death_may_die.cards.numbers import MOST_DICE, OWN_ROLLS
from eldertable.games.death_may_die.rules import sanity
from eldertable.games.death_may_die.rules.wounds import stress_room, take_stress
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.pieces import Die, Roll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.steps import Question, Step
from eldertable.packs.language.abilities import Bonus
from eldertable.packs.language.play import Reaction, Scope
from eldertable.packs.language.windows import React

STANDARD_DICE = 3
SUCCESS_BONUSES = ("successes", "elder signs as successes", "tentacles as successes")
_PER_TURN = "free rerolls per turn"


class Tally(NamedTuple):
    successes: int
    elder_signs: int
    tentacles: int


def dice_for(position: DeathMayDiePosition, roll: Roll, black: int, green: int) -> tuple[int, int]:
    """The black and green dice of a roll, with every bonus."""
    if roll.kind in OWN_ROLLS:
        green += position.investigators[roll.seat].bonus_dice
    black += position.bonus("black dice", roll.seat, roll.it, roll.occasion)
    green += position.bonus("green dice", roll.seat, roll.it, roll.occasion)
    return min(max(black, 0), MOST_DICE), min(max(green, 0), MOST_DICE)


def throw(
    position: DeathMayDiePosition,
    roll: Roll,
    black: int,
    green: int,
    then: Step[DeathMayDiePosition],
) -> None:
    """Roll, let the seat reroll, and go on with a step that calls `keep`."""
    position.felled_by = ()  # A new roll is a new effect, even for the same card.
    if position.roll:
        position.then(PutBack(position.roll))
    black, green = dice_for(position, roll, black, green)
    dice = _dice(position, "black", black) + _dice(position, "green", green)
    free = max(0, position.bonus("free rerolls", roll.seat, roll.it, roll.occasion))
    position.roll = replace(roll, dice=dice, free_rerolls=free)
    who = position.id_of(roll.seat)
    position.emit(events.DiceRolled(roll.source, who, roll.kind, roll.it, roll.need, dice))
    position.then(Reroll(roll.seat), then)


class PutBack(Step[DeathMayDiePosition], frozen=True):
    """The dice that were on the table when a card called for another roll."""

    rule = "dice"
    roll: Roll

    def run(self, position: DeathMayDiePosition) -> None:
        position.roll = self.roll


def _dice(
    position: DeathMayDiePosition, colour: Literal["black", "green"], count: int
) -> tuple[Die, ...]:
    numbers, pick = position.pack.numbers, position.chance.pick
    faces = numbers.black_die if colour == "black" else numbers.green_die
    return tuple([Die(colour, pick(faces)) for _ in range(count)])


def on_the_table(position: DeathMayDiePosition) -> Roll:
    assert position.roll is not None
    return position.roll


def _unspent(position: DeathMayDiePosition, roll: Roll) -> dict[str, int]:
    """Each ability counts its own rerolls for the turn. One that takes some away is below 0."""
    shares = position.in_play(roll.seat).shares(position, _PER_TURN, roll.it, roll.occasion)
    given = {f"{address}@{roll.seat}": share for address, share in shares.items()}
    return {
        use: share if share < 0 else max(0, share - position.free_rerolls_spent.get(use, 0))
        for use, share in given.items()
    }


def turn_rerolls(position: DeathMayDiePosition, roll: Roll) -> int:
    return (
        max(0, sum(_unspent(position, roll).values()))
        if position.hears(_PER_TURN, roll.seat)
        else 0
    )


def _spend_turn_reroll(position: DeathMayDiePosition, roll: Roll) -> None:
    """From the ability that covers the fewest kinds of roll, so that the most stays open."""

    def breadth(use: str) -> int:
        bonus = position.pack.abilities[use.partition("@")[0]]
        assert isinstance(bonus, Bonus)
        return len(ROLLS_COVERED[bonus.occasion])

    use = min((use for use, left in _unspent(position, roll).items() if left > 0), key=breadth)
    position.free_rerolls_spent[use] = position.free_rerolls_spent.get(use, 0) + 1


def free_rerolls(position: DeathMayDiePosition, roll: Roll) -> int:
    """The roll's own, and those that are left for the turn."""
    return roll.free_rerolls + turn_rerolls(position, roll)


@lru_cache(maxsize=8192)
def _reroll_moves(dice: tuple[Die, ...], either_way: bool) -> tuple[str, ...]:
    verbs = ("reroll", "stress-reroll") if either_way else ("reroll",)
    moves = (f"{verb}:{die.colour}:{die.face}" for verb in verbs for die in dice)
    return ("keep", *dict.fromkeys(moves))


class Reroll(Question[DeathMayDiePosition], frozen=True):
    """One die at a time. A reroll is free if it can be, unless the player saves it for later."""

    rule = "dice"

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        roll = on_the_table(position)
        if position.cannot("reroll", self.seat, roll.concerns):
            return ("keep",)
        by_stress = stress_room(position, self.seat) > 0
        by_turn = not roll.free_rerolls and turn_rerolls(position, roll) > 0
        if not (roll.free_rerolls or by_turn or by_stress):
            return ("keep",)
        return _reroll_moves(roll.dice, by_turn and by_stress)

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        if move == "keep":
            hears = position.in_play(self.seat).hears_keeping
            if hears and (reactions := reactions_to_keeping(position)):
                position.then(React(reactions))
            return
        roll = on_the_table(position)
        verb, colour, face = move.split(":")
        free = verb == "reroll" and (roll.free_rerolls > 0 or turn_rerolls(position, roll) > 0)
        if not free:
            take_stress(position, self.rule, self.seat, 1)
        elif not roll.free_rerolls:
            _spend_turn_reroll(position, roll)
        dice = list(roll.dice)
        index = dice.index(Die("black" if colour == "black" else "green", face))
        was, [dice[index]] = dice[index], _dice(position, dice[index].colour, 1)
        position.roll = replace(roll, dice=tuple(dice), free_rerolls=max(0, roll.free_rerolls - 1))
        position.emit(events.Rerolled(position.id_of(self.seat), index, was, dice[index], free))
        position.then(self)


def reactions_to_keeping(position: DeathMayDiePosition) -> tuple[Reaction, ...]:
    roll = on_the_table(position)
    scope = _scope_of(position, roll, tally(position, roll))
    moments = (moment for moment, kinds in KEEPING.items() if roll.kind in kinds)
    return tuple(one for moment in moments for one in position.reactions(moment, scope))


def symbols_of(roll: Roll) -> tuple[int, int, int]:
    """What the dice show, with the symbols that cards have changed."""
    faces = "+".join([die.face for die in roll.dice])
    shown = faces.count("success"), faces.count("elder-sign"), faces.count("tentacle")
    if by := roll.converted:
        return shown[0] + by[0], shown[1] + by[1], shown[2] + by[2]
    return shown


def tally(position: DeathMayDiePosition, roll: Roll) -> Tally:
    return tally_of(position, roll, symbols_of(roll))


def tally_of(position: DeathMayDiePosition, roll: Roll, shown: tuple[int, int, int]) -> Tally:
    """A symbol that a bonus counts as a success still counts as itself too."""
    successes, signs, tentacles = shown
    successes += position.bonus("successes", roll.seat, roll.it, roll.occasion, shown)
    for count, name in ((signs, "elder signs as successes"), (tentacles, "tentacles as successes")):
        if count and (most := position.bonus(name, roll.seat, roll.it, roll.occasion, shown)) > 0:
            successes += min(count, most)
    return Tally(max(0, successes), signs, tentacles)


def keep(position: DeathMayDiePosition) -> Scope:
    """Take the dice off the table. The scope holds their results; its number is the successes."""
    roll = on_the_table(position)
    results = tally(position, roll)
    position.roll = None
    position.emit(events.RollKept(position.id_of(roll.seat), *results, roll.need))
    return _scope_of(position, roll, results)


def _scope_of(position: DeathMayDiePosition, roll: Roll, results: Tally) -> Scope:
    it, here = roll.concerns, position.investigators[roll.seat].space
    there = here if roll.kind == "fire" else it and position.space_of(it)
    return Scope(roll.source, roll.seat, None, it, there, None, results[0], tuple(results))


def resolve_roll(
    position: DeathMayDiePosition,
    scope: Scope,
    successes: Sequence[Step[Any]],
    window: str | None = None,
    attacker: str | None = None,
) -> None:
    """Successes first, then the effects that are tied to the result, then tentacles.

    Tentacles come from the attacker, if there is one, and never from one's own target.
    """
    tied = (
        *(position.reactions(window, scope) if window else ()),
        *position.reactions("you roll", scope),
    )
    _, _, tentacles = scope.results
    if tentacles:
        loss = replace(scope, source="dice", it=attacker, number=tentacles)
        position.then(*sanity.loss_steps(position, [loss]))
    if tied:
        position.then(React(tied))
    position.then(*successes)
