"""Verbs that roll dice: tests, rolls against an investigator, and extra attacks."""

from collections.abc import Sequence

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.models import EpisodeAction
from eldertable.games.death_may_die.cards.moments import DICE_OUT, ROLL
from eldertable.games.death_may_die.cards.numbers import Dice, Handful
from eldertable.games.death_may_die.rules import attack, dice, fight, wounds
from eldertable.games.death_may_die.state.pieces import Roll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.targets import Enemies, Personal, Pieces
from eldertable.kernel.steps import Step
from eldertable.packs.language.changes import Change
from eldertable.packs.language.context import SIZE, Context
from eldertable.packs.language.control import Alone, EventChange, If, Loop
from eldertable.packs.language.effects import Chosen, Effect, Effects, any_possible, clause, steps
from eldertable.packs.language.grammar import capital, is_command, theirs
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.language.selectors import Investigators, Selector
from eldertable.packs.model import Positive, default

_MANY = 9
"""A roll is worth offering if this many of each symbol would do something."""


class MakeRoll(Effect):
    """You roll your own dice. The steps may count `successes`, `elder signs` and `tentacles`."""

    roll: Effects
    need: Positive | None = None
    """The steps resolve only with this many successes."""
    or_else: Effects = ()
    """What happens with fewer."""
    extra_dice: Dice | None = None
    """They join your own for this roll."""

    afterwards = If.afterwards

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.TEST, 1),)

    def context_of(self, field: str, outer: Context) -> Context:
        return outer if field == "extra_dice" else outer.adding(ROLL, SIZE).without(DICE_OUT)

    def dice(self, position: DeathMayDiePosition, scope: Scope) -> Handful:
        own = Handful(dice.STANDARD_DICE)
        return own.plus(self.extra_dice.count(position, scope)) if self.extra_dice else own

    def outcome(self, successes: int) -> Sequence[Effect]:
        return self.roll if successes >= (self.need or 0) else self.or_else

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        asking = RollForCard(scope.you, scope, self.address)
        if isinstance(position.pack.cards.get(scope.source), EpisodeAction):
            asking.throw(position)  # Choosing the action already asked for the roll.
        else:
            position.then(asking)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        lucky = replace(scope, number=_MANY, results=(_MANY, _MANY, _MANY))
        return not self.roll or any_possible(self.roll + self.or_else, position, lucky)

    def text(self) -> str:
        extra = self.extra_dice and self.extra_dice.text("more ")
        rolling = f"make a roll with {extra}" if extra else "make a roll"
        if not self.need:
            return f"{rolling}{_and_then(self.roll)}"
        enough = f"with {self.need} or more successes, {clause(self.roll)}"
        too_few = "no" if self.need == 1 else f"fewer than {self.need}"
        short = f"with {too_few} successes, {clause(self.or_else)}"
        outcomes = [enough] * bool(self.roll) + [short] * bool(self.or_else)
        return ". ".join([rolling, *map(capital, outcomes)])


def _and_then(effects: Sequence[Effect]) -> str:
    if not effects:
        return ""
    text = clause(effects)
    return f", then {text}" if is_command(text) else f". {capital(text)}"


class RollAgainst(Personal):
    """Rolls dice against an investigator. Without `do`, each success is a wound."""

    roll_against: Dice
    do: Effects = ()

    afterwards = Loop.afterwards

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.HOSTILE_ROLL, 1, target=0),)

    def context_of(self, field: str, outer: Context) -> Context:
        return outer.adding(ROLL, SIZE).without(DICE_OUT) if field == "do" else outer

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        victims = seats(position, chosen[0])
        position.then(*(RollForCard(s, replace(scope, you=s), self.address) for s in victims))

    def text(self) -> str:
        outcome = _and_then(self.do) if self.do else " and take 1 wound for each success"
        text = f"roll {self.roll_against.text()} against yourself{outcome}"
        if self.roll_against.varies:
            rest = outcome if self.do else f",{outcome}"
            text = f"make a roll against yourself with {self.roll_against.text()}{rest}"
        return text if self.who.is_you else f"have {self.who.text()} {theirs(text)}"


class RollForCard(wounds.Asked, frozen=True):
    always_asked = True
    effect: str

    def moves(self, position: DeathMayDiePosition) -> tuple[str, ...]:
        return () if position.investigators[self.seat].fate else ("roll",)

    def answer(self, position: DeathMayDiePosition, move: str) -> None:
        self.throw(position)

    def throw(self, position: DeathMayDiePosition) -> None:
        if position.investigators[self.seat].fate:
            return
        effect, then = position.pack.effects[self.effect], ReadRoll(self.effect, self.scope)
        if isinstance(effect, MakeRoll):
            roll = Roll(self.cause, self.seat, "test", self.scope.it, effect.need)
            dice.throw(position, roll, *effect.dice(position, self.scope), then)
        elif isinstance(effect, RollAgainst):
            against = effect.roll_against.count(position, self.scope)
            roll = Roll(self.cause, self.seat, "hostile", position.harm_scope(self.scope).it)
            dice.throw(position, roll, against.black, against.green, then)


class ReadRoll(Step[DeathMayDiePosition], frozen=True):
    effect: str
    scope: Scope

    @property
    def cause(self) -> str:
        return self.scope.source

    def run(self, position: DeathMayDiePosition) -> None:
        rolled, effect = dice.keep(position), position.pack.effects[self.effect]
        scope = replace(self.scope, number=rolled.number, results=rolled.results)
        if isinstance(effect, MakeRoll):
            dice.resolve_roll(position, rolled, steps(effect.outcome(scope.number), scope))
        else:
            assert isinstance(effect, RollAgainst)
            outcome = steps(effect.do, scope) or [wounds.TakeWounds(rolled)]
            dice.resolve_roll(position, rolled, outcome, attacker=rolled.it)


class FreeAttack(Effect):
    """You attack a piece, without spending an action."""

    attack: Pieces

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.ATTACK, 1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.attack,)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        pieces = self.attack.candidates(position, scope)
        return [piece for piece in pieces if attack.open_to_attack(position, scope.you, piece)]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        position.then(
            *(s for target in chosen[0] for s in attack.attack_steps(position, scope.you, target))
        )

    def text(self) -> str:
        return f"attack {self.attack.text()}"


class AttackedBy(Effect):
    """Enemies attack, wherever they are."""

    attacked_by: Enemies
    who: Investigators = default("you")

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.ENEMY_ATTACK, 1, target=0),)

    def targets(self) -> tuple[Selector, ...]:
        return (self.attacked_by, self.who)

    def eligible(self, position: DeathMayDiePosition, scope: Scope, index: int) -> Sequence[str]:
        things = super().eligible(position, scope, index)
        return things if index else [thing for thing in things if thing in position.enemies]

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        victims, arrivals = seats(position, chosen[1]), len(position.arrivals)
        position.then(*(fight.Ambush(seat, scope.source, chosen[0], arrivals) for seat in victims))

    def text(self) -> str:
        return f"{self.attacked_by.text()} attacks {self.who.text()}"


class TakeTheAttack(EventChange):
    """You are attacked instead. It works only under `you would be attacked`, with `whose`."""

    take_the_attack: Alone

    harmless = False

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.DEFENDER, 0),)

    def possible(self, position: DeathMayDiePosition, scope: Scope) -> bool:
        anothers = scope.them != scope.you and fight.will_attack(
            position, scope.it or "", scope.you
        )
        return anothers and super().possible(position, scope)

    def apply(self, position: DeathMayDiePosition, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope) and scope.at_hand is not None:
            position.at_hand[scope.at_hand] = 0
            fight.EnemyAttack(scope.it or "", scope.you, for_ally=True).happen(position, 1)

    def text(self) -> str:
        return "take the attack in their place"
