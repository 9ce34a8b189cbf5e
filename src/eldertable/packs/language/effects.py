"""What every effect has in common, and the steps that resolve one."""

# The rules ask `possible` and `payable` so often that generators here slow whole games.
# ruff: noqa: SIM110

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import PlainValidator

from eldertable.kernel.steps import Question, Step
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.context import Context, Need
from eldertable.packs.language.dialect import keyed_by
from eldertable.packs.language.grammar import capital as capital
from eldertable.packs.language.grammar import is_command
from eldertable.packs.language.grammar import sentence as sentence
from eldertable.packs.language.play import CardPosition, Scope
from eldertable.packs.language.selectors import Selector
from eldertable.packs.model import Many, Model, inside

Chosen = tuple[tuple[str, ...], ...]
"""What each of an effect's selectors came to."""


class Spend(NamedTuple):
    """What one part of a cost uses up: so many of these things."""

    amount: int
    things: frozenset[Hashable]

    @classmethod
    def of(cls, amount: Amount, value: int, supply: Hashable, left: int) -> Self:
        """From a supply of like things, such as the room on a track. `all` is at least one."""
        return cls(max(1, left) if amount.everything else value, _units(supply, left))


@lru_cache(maxsize=1024)
def _units(supply: Hashable, count: int) -> frozenset[Hashable]:
    return frozenset((supply, unit) for unit in range(count))


class Effect(Model):
    """One step of a card. A subclass's first field is its keyword."""

    address: ClassVar[str] = ""
    """Where it stands in the pack. Saved steps find it again by this."""
    harmless: ClassVar[bool] = False
    """It only helps, so its order among others like it never needs asking."""
    changes_event: ClassVar[bool] = False
    afterwards: ClassVar[str] = ""
    """For an effect with branches: the words that show that the next step lies outside them."""
    needs: ClassVar[Need | None] = None
    """What the place where it is written must offer."""
    takes_a_number: ClassVar[bool] = False
    """Its keyword's amount may not be `all`."""
    uses_decks: ClassVar[bool] = False
    """It settles where a card lies, which an encoding then needs cells for."""

    def context_of(self, field: str, outer: Context) -> Context:
        """What the words under one of its keys can refer to."""
        return outer

    def targets(self) -> tuple[Selector, ...]:
        """The selectors to settle first. If one finds nothing, the step is skipped."""
        return ()

    def changes(self) -> tuple[Change, ...]:
        """What it changes. Every verb says. A form that only arranges other effects does not."""
        return ()

    def eligible(self, position: Any, scope: Scope, index: int) -> Sequence[str]:
        """The things that one of the selectors may come to."""
        return self.targets()[index].candidates(position, scope)

    def eligible_after(self, position: Any, scope: Scope, chosen: Chosen) -> Sequence[str]:
        """The same for the next selector, once the earlier ones are settled."""
        return self.eligible(position, scope, len(chosen))

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        raise NotImplementedError

    def text(self) -> str:
        """A clause in lower case, without a full stop."""
        raise NotImplementedError

    def cost_text(self) -> str:
        """The clause for it as a cost, which "to" and the reward will follow."""
        return self.text()

    def possible(self, position: Any, scope: Scope) -> bool:
        """False if it is sure to do nothing, so that it need not be offered."""
        for index in range(len(self.targets())):
            if not self.eligible(position, scope, index):
                return False
        return True

    def payable(self, position: Any, scope: Scope) -> bool:
        """Whether it can be done in full, as a cost must be."""
        return self.possible(position, scope) and affordable(self.spends(position, scope))

    def spends(self, position: Any, scope: Scope) -> Sequence[Spend]:
        """What it uses up as a cost."""
        return ()


Effects = Many[Annotated[Effect, PlainValidator(keyed_by("effects"))]]


def steps(effects: Sequence[Effect], scope: Scope) -> list[Step[Any]]:
    return [Resolve(effect.address, scope) for effect in effects]


def resolve(position: CardPosition, effects: Sequence[Effect], scope: Scope) -> None:
    """Resolve the effects next, from top to bottom."""
    position.then(*steps(effects, scope))


def any_possible(effects: Sequence[Effect], position: CardPosition, scope: Scope) -> bool:
    for effect in effects:
        if effect.possible(position, scope):
            return True
    return False


def all_payable(costs: Sequence[Effect], position: CardPosition, scope: Scope) -> bool:
    for cost in costs:
        if not cost.payable(position, scope):
            return False
    return len(costs) < 2 or affordable(all_spends(costs, position, scope))


def all_spends(costs: Iterable[Effect], position: CardPosition, scope: Scope) -> list[Spend]:
    return [spend for cost in costs for spend in cost.spends(position, scope)]


def affordable(spends: Sequence[Spend]) -> bool:
    """Each set of things must cover every part of the cost that can be paid only from it."""
    for _, things in spends:
        if sum([amount for amount, source in spends if source <= things]) > len(things):
            return False
    return True


def within(part: object) -> Iterator[Effect]:
    """Every effect in a card, an ability or a list, however deep."""
    return inside(part, Effect)


def changes_within(part: object) -> Iterator[Change]:
    """Everything that a card, an ability or a list of effects could change."""
    return (change for effect in within(part) for change in effect.changes())


def clause(effects: Sequence[Effect]) -> str:
    """The steps in order: "a, b, then c"."""
    texts = [effect.text() for effect in effects] or ["nothing happens"]
    simple = all(map(is_command, texts)) and not any(effect.afterwards for effect in effects)
    if simple and len(texts) > 1:
        return f"{', '.join(texts[:-1])}, then {texts[-1]}"
    text = texts[0]
    for before, words in zip(effects, texts[1:], strict=False):
        if before.afterwards:
            text += (".\n" if "\n" in text else ". ") + f"{before.afterwards}, {words}"
        else:
            text += f"; then, {words}" if words.startswith(("if ", "for ")) else f"; then {words}"
    return text


def price(costs: Sequence[Effect]) -> str:
    return " and ".join(cost.cost_text() for cost in costs)


def bargain(costs: Sequence[Effect], effects: Sequence[Effect]) -> str:
    """Such as "take 1 stress to heal 1 wound". Empty if there is neither."""
    if not (costs and effects):
        return clause(effects) if effects else price(costs)
    reward = clause(effects)
    return price(costs) + (" to " if is_command(reward) else ". If you do, ") + reward


def offered(text: str) -> str:
    """A clause as something that may be declined."""
    if text.startswith(("you may ", "if you wish, ")):
        # Declining the whole is not declining its offer, if that has a penalty.
        return f"you may resolve this: {text}" if "If you do not" in text else text
    return f"you may {text}" if is_command(text) else f"if you wish, {text}"


def sentences(effects: Sequence[Effect]) -> list[str]:
    return [sentence(effect.text()) for effect in effects]


class OfEffect(Question[CardPosition], frozen=True):
    """A question that an effect asks."""

    effect: str
    scope: Scope

    @property
    def cause(self) -> str:
        return self.scope.source


class Resolve(Step[CardPosition], frozen=True):
    effect: str
    scope: Scope
    chosen: Chosen = ()

    @property
    def cause(self) -> str:
        return self.scope.source

    def run(self, position: CardPosition) -> None:
        position.after_effect()
        effect: Effect = position.pack.effects[self.effect]
        scope, chosen = self.scope, self.chosen
        for selector in effect.targets()[len(chosen) :]:
            things = effect.eligible_after(position, scope, chosen)
            if not things:
                return
            if selector.quantifier == "random":
                things = (position.chance.pick(things),)
            elif selector.quantifier != "each" and len(things) > 1:
                position.then(Pick(scope.decider, self.effect, scope, chosen))
                return
            chosen += (tuple(things),)
        effect.apply(position, scope, chosen)


class Pick(OfEffect, frozen=True):
    """Which one thing a selector means."""

    chosen: Chosen

    def moves(self, position: CardPosition) -> tuple[str, ...]:
        effect: Effect = position.pack.effects[self.effect]
        unlike: dict[object, str] = {}
        for thing in effect.eligible_after(position, self.scope, self.chosen):
            unlike.setdefault(position.likeness(thing), f"pick:{thing}")
        return tuple(unlike.values())

    def answer(self, position: CardPosition, move: str) -> None:
        position.then(
            Resolve(self.effect, self.scope, (*self.chosen, (move.removeprefix("pick:"),)))
        )
