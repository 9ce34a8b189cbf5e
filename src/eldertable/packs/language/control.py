"""The control forms: effects that arrange other effects, or change the event at hand."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar

from msgspec.structs import replace
from pydantic import AfterValidator, Field

from eldertable.packs.language.amounts import ALL, Amount
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.language.changes import Change, Shared
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.context import SIZE_TO_CHANGE, THEM, Context
from eldertable.packs.language.dialect import Window
from eldertable.packs.language.effects import (
    Chosen,
    Effect,
    Effects,
    OfEffect,
    Spend,
    affordable,
    all_payable,
    all_spends,
    any_possible,
    bargain,
    clause,
    offered,
    price,
    resolve,
)
from eldertable.packs.language.events import OptionChosen, Prevented
from eldertable.packs.language.grammar import capital, is_command, theirs
from eldertable.packs.language.play import CardPosition, Scope
from eldertable.packs.language.selectors import Investigators, Selector
from eldertable.packs.model import Model, Text


def _alone(flag: bool) -> bool:
    if not flag:
        raise ValueError("This effect is written as one word alone. To turn it off, remove it.")
    return flag


Alone = Annotated[bool, AfterValidator(_alone)]
"""The value of a keyword that needs none, as in `- cancel`."""


class If(Effect):
    """Branches on a condition."""

    condition: Condition = Field(alias="if")
    then: Effects = ()
    otherwise: Effects = Field((), alias="else")

    afterwards = "Either way"

    def branch(self, position: Any, scope: Scope) -> tuple[Effect, ...]:
        return self.then if self.condition.holds(position, scope) else self.otherwise

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        resolve(position, self.branch(position, scope), scope)

    def possible(self, position: Any, scope: Scope) -> bool:
        return any_possible(self.branch(position, scope), position, scope)

    def payable(self, position: Any, scope: Scope) -> bool:
        return all_payable(self.branch(position, scope), position, scope)

    def spends(self, position: Any, scope: Scope) -> Sequence[Spend]:
        return all_spends(self.branch(position, scope), position, scope)

    def text(self) -> str:
        test, first, second = self.condition.text(), self.then, self.otherwise
        # An "otherwise" that follows a branching step would seem to belong to that step.
        if not first or (second and _branching(first) and not _branching(second)):
            test, first, second = self.condition.denial(), second, first
        if not second:
            return f"if {test}, {clause(first)}"
        otherwise = f"\nIf instead {self.condition.denial()}" if _branching(first) else " Otherwise"
        return f"if {test}, {clause(first)}.{otherwise}, {clause(second)}"


def _branching(effects: Sequence[Effect]) -> bool:
    return any(effect.afterwards == If.afterwards for effect in effects)


class Branch(Model):
    """One option of a `choose`."""

    label: Text = ""
    """Its words on the button."""
    condition: Condition | None = Field(None, alias="if")
    pay: Effects = ()
    do: Effects = ()

    def open(self, position: Any, scope: Scope) -> bool:
        allowed = not self.condition or self.condition.holds(position, scope)
        return allowed and all_payable(self.pay, position, scope)

    def text(self) -> str:
        text = bargain(self.pay, self.do) or "do nothing"
        if self.condition:
            text += f" (only if {self.condition.text()})"
        return f"{self.label}: {text}" if self.label else text


class ChoiceEffect(Effect):
    """An effect that offers branches, each under its move."""

    afterwards = If.afterwards

    def branches(self) -> dict[str, Branch]:
        return self._by_move

    @cached_property
    def _by_move(self) -> dict[str, Branch]:
        return self._branches()

    def _branches(self) -> dict[str, Branch]:
        raise NotImplementedError

    def open(self, position: Any, scope: Scope) -> tuple[str, ...]:
        branches = self.branches()
        return tuple(move for move in branches if branches[move].open(position, scope))

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        position.then(Decide(scope.decider, self.address, scope))

    def possible(self, position: Any, scope: Scope) -> bool:
        return any(
            branch.open(position, scope) and any_possible(branch.do or branch.pay, position, scope)
            for branch in self.branches().values()
        )


class Choose(ChoiceEffect):
    """Offers options. One whose `if` fails, or whose cost cannot be paid in full, is left out."""

    choose: Annotated[tuple[Branch, ...], Field(min_length=2, max_length=8)]

    def _branches(self) -> dict[str, Branch]:
        return {f"option:{number}": branch for number, branch in enumerate(self.choose, 1)}

    def text(self) -> str:
        return "choose one:" + ".".join(f"\n\u2022 {capital(b.text())}" for b in self.choose)


class Pay(ChoiceEffect):
    """Offers a cost. Any effect can be one, and is offered only if it can be paid in full."""

    pay: Annotated[Effects, Field(min_length=1)]
    then: Effects = ()
    or_else: Effects = ()

    def _branches(self) -> dict[str, Branch]:
        paying = Branch.model_construct(pay=self.pay, do=self.then)
        return {"pay": paying, "decline": Branch.model_construct(do=self.or_else)}

    def text(self) -> str:
        or_else = f". If you do not, {clause(self.or_else)}" if self.or_else else ""
        return offered(bargain(self.pay, self.then)) + or_else


class May(ChoiceEffect):
    """Offers its steps, if they would do anything."""

    may: Annotated[Effects, Field(min_length=1)]

    def _branches(self) -> dict[str, Branch]:
        return {"accept": Branch.model_construct(do=self.may), "decline": Branch.model_construct()}

    def open(self, position: Any, scope: Scope) -> tuple[str, ...]:
        return ("accept", "decline") if any_possible(self.may, position, scope) else ()

    def text(self) -> str:
        return offered(clause(self.may))


class Decide(OfEffect, frozen=True):
    def moves(self, position: CardPosition) -> tuple[str, ...]:
        choice: ChoiceEffect = position.pack.effects[self.effect]
        return choice.open(position, self.scope)

    def answer(self, position: CardPosition, move: str) -> None:
        branches = position.pack.effects[self.effect].branches()
        option = list(branches).index(move)
        position.emit(OptionChosen(self.cause, position.id_of(self.scope.you), self.effect, option))
        resolve(position, branches[move].pay + branches[move].do, self.scope)


class Loop(Effect):
    """Resolves `do` once for each thing that its selector finds."""

    do: Effects

    afterwards = "After that"

    def scopes(self, position: Any, scope: Scope, things: Sequence[str]) -> list[Scope]:
        raise NotImplementedError

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        for inner in reversed(self.scopes(position, scope, chosen[0])):
            resolve(position, self.do, inner)

    def possible(self, position: Any, scope: Scope) -> bool:
        scopes = self.scopes(position, scope, self.eligible(position, scope, 0))
        return any(any_possible(self.do, position, inner) for inner in scopes)

    def payable(self, position: Any, scope: Scope) -> bool:
        scopes = self.scopes(position, scope, self.eligible(position, scope, 0))
        paying = [all_payable(self.do, position, inner) for inner in scopes]
        if self.targets()[0].quantifier != "each":
            return any(paying)
        return any(paying) and all(paying) and affordable(self.spends(position, scope))

    def spends(self, position: Any, scope: Scope) -> Sequence[Spend]:
        scopes = self.scopes(position, scope, self.eligible(position, scope, 0))
        if len(scopes) > 1 and self.targets()[0].quantifier != "each":
            return ()  # It depends on the pick.
        return [spend for inner in scopes for spend in all_spends(self.do, position, inner)]


class ForEach(Loop):
    """Makes each thing `it` in turn. With `a`, it picks one thing for several steps."""

    for_each: Selector

    def targets(self) -> tuple[Selector, ...]:
        return (self.for_each,)

    def scopes(self, position: Any, scope: Scope, things: Sequence[str]) -> list[Scope]:
        return [replace(scope, it=it, there=position.place_of(it, scope)) for it in things]

    def text(self) -> str:
        things, steps = self.for_each.text(), clause(self.do)
        if self.for_each.quantifier == "each":
            return f"for {things}, {steps}"
        return f"pick {things}{' and' if is_command(steps) else '. Then'} {steps}"


class As(Loop):
    """Makes each investigator `you` in turn."""

    who: Investigators = Field(alias="as")

    def targets(self) -> tuple[Selector, ...]:
        return (self.who,)

    def context_of(self, field: str, outer: Context) -> Context:
        return outer.adding(THEM) if field == "do" else outer

    def scopes(self, position: Any, scope: Scope, things: Sequence[str]) -> list[Scope]:
        seats = [seat for seat in map(position.seat_of, things) if seat is not None]
        return [replace(scope, you=seat, them=scope.you) for seat in seats]

    def text(self) -> str:
        if self.who.is_you:
            return clause(self.do)
        steps = clause(self.do)
        if is_command(steps) and not re.search(r"\.\s", steps):
            return f"have {self.who.text()} {theirs(steps)}"
        # In quotation marks, a later command cannot be taken for one to the reader.
        return self.who.does("resolve", f"this: \u201c{capital(steps)}\u201d")


class Repeat(Effect):
    """Resolves its steps so many times."""

    repeat: Amount
    do: Effects

    afterwards = Loop.afterwards
    takes_a_number = True

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        resolve(position, self.do * self.repeat.value(position, scope), scope)

    def possible(self, position: Any, scope: Scope) -> bool:
        return any_possible(self.do, position, scope)

    def payable(self, position: Any, scope: Scope) -> bool:
        return all_payable(self.do, position, scope) and affordable(self.spends(position, scope))

    def spends(self, position: Any, scope: Scope) -> Sequence[Spend]:
        times = self.repeat.value(position, scope)
        return [
            Spend(times * once, things) for once, things in all_spends(self.do, position, scope)
        ]

    def cost_text(self) -> str:
        return f"{price(self.do)} ({self._times()})"

    def text(self) -> str:
        return f"do this {self._times()}: {clause(self.do)}"

    def _times(self) -> str:
        words = self.repeat.words("time")
        return re.sub(
            r"^(1 time|2 times)\b", lambda n: "once" if n[0] == "1 time" else "twice", words
        )


class EventChange(Effect):
    changes_event = True
    harmless = True
    window: ClassVar[Window] = Window("")
    """That of the trigger around it, which knows what the event is called."""

    def possible(self, position: Any, scope: Scope) -> bool:
        return bool(position.at_hand.get(scope.at_hand))

    def size(self, amount: Amount, unitless: str) -> str:
        return amount.words(self.window.unit or unitless, self.window.plural or unitless)


class Prevent(EventChange):
    """Shrinks what would happen. It works only at a moment that can be changed."""

    prevent: Amount

    needs = SIZE_TO_CHANGE

    def changes(self) -> tuple[Change, ...]:
        return (Change(Shared.EVENT_SIZE, -1, self.prevent),)

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        if amount := min(
            self.prevent.value(position, scope), position.at_hand.get(scope.at_hand, 0)
        ):
            position.at_hand[scope.at_hand] -= amount
            position.emit(Prevented(scope.source, amount))

    def text(self) -> str:
        return f"prevent {self.size(self.prevent, 'of it')}"


class Increase(EventChange):
    """Grows what would happen. It works only at a moment that can be changed."""

    increase: Amount

    harmless = False
    needs = SIZE_TO_CHANGE
    takes_a_number = True

    def changes(self) -> tuple[Change, ...]:
        return (Change(Shared.EVENT_SIZE, 1, self.increase),)

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope):
            position.at_hand[scope.at_hand] += self.increase.value(position, scope)

    def text(self) -> str:
        if self.window.unit and self.window.unit == self.window.plural:
            return f"increase the {self.window.unit} by {self.increase.number()}"
        return f"add {self.size(self.increase, 'to it')}"


class Cancel(EventChange):
    """Stops what would happen. It works only at a moment that can be changed."""

    cancel: Alone

    def changes(self) -> tuple[Change, ...]:
        return (Change(Shared.EVENT_SIZE, -1, ALL),)

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope):
            position.at_hand[scope.at_hand] = 0
            position.emit(Prevented(scope.source, None))

    def text(self) -> str:
        return self.window.cancelled


CONTROL_FORMS = (If, Choose, Pay, May, ForEach, As, Repeat, Prevent, Increase, Cancel, ByHand)
