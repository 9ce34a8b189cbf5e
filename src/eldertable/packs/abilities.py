"""What a card does while it is in play: it reacts, gives a bonus, forbids, or can be used."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PlainValidator, ValidationInfo, model_validator

from eldertable.packs.amounts import Amount
from eldertable.packs.conditions import Condition
from eldertable.packs.effects import (
    Effect,
    Effects,
    all_payable,
    any_possible,
    bargain,
    resolve,
    sentence,
)
from eldertable.packs.events import AbilityUsed
from eldertable.packs.language import BonusKind, Language, Window, keyed_by, one_of
from eldertable.packs.model import Many, Model, default
from eldertable.packs.play import CardPosition, Scope
from eldertable.packs.selectors import Selector
from eldertable.packs.terms import only


class Ability(Model):
    """A subclass's first field is its keyword."""

    condition: Condition | None = Field(None, alias="if")

    address: ClassVar[str] = ""
    topic: ClassVar[str] = ""
    """What the rules look it up by: a window, a bonus, "cannot ..." or "use"."""

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        assert info.context is not None
        self.learn(info.context)
        return self

    def learn(self, language: Language) -> None:
        """Check its words against the game's, and note what they mean."""
        raise NotImplementedError

    def applies(self, state: Any, scope: Scope) -> bool:
        return not self.condition or self.condition.holds(state, scope)

    def text(self) -> str:
        """Whole sentences."""
        raise NotImplementedError


Abilities = Many[Annotated[Ability, PlainValidator(keyed_by("abilities"))]]


class Directed(Ability):
    """An ability that may be for others than its holder, and about certain pieces alone."""

    whose: Annotated[Selector, only("investigator")] | None = None
    against: Selector | None = None

    def applies(self, state: Any, scope: Scope) -> bool:
        if self.against and not (scope.it and self.against.matches(state, scope, scope.it)):
            return False
        return not self.condition or self.condition.holds(state, scope)

    def _qualified(self, text: str) -> str:
        if self.against:
            text += f" against {self.against.text()}"
        if self.condition:
            text += f" while {self.condition.text()}"
        return sentence(f"for {self.whose.text()}: {text}" if self.whose else text)


class Bonus(Directed):
    bonus: str
    amount: Annotated[Amount, only("signed")] = default("1")
    on: str | None = None

    kind: ClassVar[BonusKind]
    occasion: ClassVar[str] = ""
    occasion_text: ClassVar[str] = ""

    def learn(self, language: Language) -> None:
        topic = one_of(self.bonus, language.bonuses, "bonus")
        kind = language.bonuses[topic]
        self.note(topic=topic, kind=kind)
        if kind.occasions:
            on = one_of(self.on or kind.occasions[0], kind.occasions, f"`on` for {topic} called")
            self.note(occasion=on, occasion_text=language.occasions[on])
        elif self.on:
            raise ValueError(f"The bonus `{topic}` takes no `on`.")

    def text(self) -> str:
        kind, amount = self.kind, self.amount.words(self.kind.unit, self.kind.plural)
        if self.amount.negative:
            text = kind.less.format(amount) if kind.less else kind.more.format(f"minus {amount}")
        else:
            text = kind.more.format(amount)
        return self._qualified(f"{text} {self.occasion_text}".strip())


class Cannot(Directed):
    cannot: str

    wording: ClassVar[str] = ""

    def learn(self, language: Language) -> None:
        deed = one_of(self.cannot, language.prohibitions, "prohibition")
        self.note(topic=f"cannot {deed}", wording=language.prohibitions[deed])

    def text(self) -> str:
        return self._qualified(self.wording)


class Activated(Ability):
    """An ability that resolves effects, perhaps at a cost and only so often."""

    pay: Effects = ()
    once_per: str | None = None

    period: ClassVar[str] = ""

    def effects(self) -> tuple[Effect, ...]:
        raise NotImplementedError

    def learn(self, language: Language) -> None:
        if self.once_per:
            self.note(period=one_of(self.once_per, language.periods, "period"))

    def spent(self, state: CardPosition, scope: Scope) -> bool:
        return bool(self.period) and self._use(state, scope) in state.used

    def ready(self, state: CardPosition, scope: Scope) -> bool:
        """It is allowed, can be paid for, and would do something."""
        return (
            not self.spent(state, scope)
            and self.applies(state, scope)
            and all_payable(self.pay, state, scope)
            and any_possible(self.effects(), state, scope)
        )

    def activate(self, state: CardPosition, scope: Scope) -> None:
        if self.period:
            state.used[self._use(state, scope)] = self.period
        state.emit(AbilityUsed(scope.source, state.id_of(scope.you)))
        state.ability_used(scope)
        resolve(state, self.pay + self.effects(), scope)

    def outcome(self) -> str:
        """The cost and the effects, as a clause."""
        return bargain(self.pay, self.effects())

    def _limit(self) -> str:
        return f" Once per {self.period}." if self.period else ""

    def _use(self, state: CardPosition, scope: Scope) -> str:
        return f"{self.address}@{state.owner_of_use(scope)}"


class Trigger(Directed, Activated):
    when: str
    do: Annotated[Effects, Field(min_length=1)]
    optional: bool = False

    window: ClassVar[Window]

    def learn(self, language: Language) -> None:
        Activated.learn(self, language)
        topic = one_of(self.when, language.windows, "moment")
        self.note(topic=topic, window=language.windows[topic])

    def effects(self) -> tuple[Effect, ...]:
        return self.do

    @property
    def asks(self) -> bool:
        """Nobody pays a cost unasked."""
        return self.optional or bool(self.pay)

    def text(self) -> str:
        window = self.window
        moment = window.yours
        if self.whose and window.anothers:
            moment = window.anothers.format(self.whose.text())
        if self.against:
            moment += " " + window.against.format(self.against.text())
        if self.condition:
            moment += f", if {self.condition.text()}"
        may = "you may " if self.pay else "if you wish, " if self.optional else ""
        return sentence(f"{moment}: {may}{self.outcome()}") + self._limit()


class Use(Activated):
    """Something that its holder may do whenever the game lets cards be used."""

    use: Annotated[Effects, Field(min_length=1)]
    action: bool = False
    """It takes one of the turn's actions."""

    def learn(self, language: Language) -> None:
        super().learn(language)
        self.note(topic="use")
        # What is free and unlimited could be used for ever.
        if not (self.pay or self.action or self.period):
            self.note(period=language.periods[0])

    def effects(self) -> tuple[Effect, ...]:
        return self.use

    def text(self) -> str:
        opening = "Action" if self.action else "Use"
        if self.condition:
            opening += f", if {self.condition.text()}"
        return sentence(f"{opening}: {self.outcome()}") + self._limit()


ABILITY_FORMS = (Trigger, Bonus, Cannot, Use)
