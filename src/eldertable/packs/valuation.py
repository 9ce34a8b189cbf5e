"""What effects are worth to a bot. A game prices each kind of change, and never a verb."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from eldertable.packs.language import control
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.play import Scope

_UNKNOWN_PRICE = -1000.0
"""A bot cannot read a cost that is paid by hand, so it never agrees to one."""


class AppliedChange(NamedTuple):
    """A change as it would happen in one position."""

    change: Change
    amount: int
    """Never negative: `change.sign` has the direction."""
    things: tuple[str, ...]
    """What its target came to."""
    scope: Scope
    chosen: Chosen
    effect: Any


Price = Callable[[Any, AppliedChange], float]
"""Its first argument is the game's `Valuer`."""


class Valuer:
    position: Any
    prices: ClassVar[Mapping[Enum, Price]]
    most_picks: ClassVar[int | None] = None
    """Of the things that a selector could pick, only so many are valued."""

    def worth(self, effects: Sequence[Effect], scope: Scope) -> float:
        total = 0.0
        for effect in effects:
            total += self.effect(effect, scope)
        return total

    def branch(self, branch: control.Branch, scope: Scope) -> float:
        return self.worth(branch.pay + branch.do, scope)

    def effect(self, effect: Effect, scope: Scope, chosen: Chosen = ()) -> float:
        """Its open selectors are settled as the rules would, with every choice made well."""
        selectors = effect.targets()
        if len(chosen) == len(selectors):
            return self.settled(effect, scope, chosen)
        things = effect.eligible_after(self.position, scope, chosen)
        if not things:
            return 0.0
        quantifier = selectors[len(chosen)].quantifier
        if quantifier == "each":
            return self.effect(effect, scope, (*chosen, tuple(things)))
        picks = things[: self.most_picks]
        worths = [self.effect(effect, scope, (*chosen, (thing,))) for thing in picks]
        return fmean(worths) if quantifier == "random" else max(worths)

    def settled(self, effect: Effect, scope: Scope, chosen: Chosen) -> float:
        """The worth of an effect whose selectors are all settled."""
        position = self.position
        if changes := effect.changes():
            return sum(self._price(change, effect, scope, chosen) for change in changes)
        match effect:
            case ByHand():
                return _UNKNOWN_PRICE if effect.is_cost else 0.0
            case control.If():
                return self.worth(effect.branch(position, scope), scope)
            case control.ChoiceEffect():
                branches = [effect.branches()[move] for move in effect.open(position, scope)]
                return max((self.branch(branch, scope) for branch in branches), default=0)
            case control.Loop():
                scopes = effect.scopes(position, scope, chosen[0])
                return sum(self.worth(effect.do, inner) for inner in scopes)
            case control.Repeat():
                return effect.repeat.value(position, scope) * self.worth(effect.do, scope)
        raise NotImplementedError(f"{type(effect).__name__} declares no changes.")

    def _price(self, change: Change, effect: Effect, scope: Scope, chosen: Chosen) -> float:
        amount = change.amount
        if not isinstance(amount, int):
            amount = amount.value(self.position, scope)
        things = () if change.target is None else chosen[change.target]
        applied = AppliedChange(change, amount, things, scope, chosen, effect)
        return self.prices[change.what](self, applied)
