"""What a card does while it is in play: it reacts, gives a bonus, forbids, or can be used."""

from typing import Annotated, Any, ClassVar, Self

from msgspec.structs import replace
from pydantic import Field, PlainValidator, ValidationInfo, model_validator

from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.by_hand import ByHand, Instruction
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.control import EventChange
from eldertable.packs.language.dialect import BonusKind, Language, Window, keyed_by, one_of
from eldertable.packs.language.effects import (
    Effect,
    Effects,
    all_payable,
    any_possible,
    bargain,
    offered,
    resolve,
    within,
)
from eldertable.packs.language.events import AbilityUsed
from eldertable.packs.language.grammar import involving, said_of, sentence
from eldertable.packs.language.play import CardPosition, Scope
from eldertable.packs.language.selectors import Investigators, Selector
from eldertable.packs.language.terms import only
from eldertable.packs.model import Many, Model, RulesCard, Text, default


class Ability(Model):
    """A subclass's first field is its keyword."""

    condition: Condition | None = Field(None, alias="if")

    address: ClassVar[str] = ""
    topic: ClassVar[str] = ""
    """What the rules look it up by: a window, a bonus, "cannot ..." or "use"."""
    only_for: ClassVar[str] = ""
    """The key of the one card whose moments and rolls it concerns, if it names one."""

    @model_validator(mode="after")
    def _check(self, info: ValidationInfo) -> Self:
        assert info.context is not None
        self.learn(info.context)
        return self

    def learn(self, language: Language) -> None:
        """Check its words against the game's, and note what they mean."""
        raise NotImplementedError

    def applies(self, position: Any, scope: Scope) -> bool:
        return not self.condition or self.condition.holds(position, scope)

    def text(self) -> str:
        """Whole sentences."""
        raise NotImplementedError


Abilities = Many[Annotated[Ability, PlainValidator(keyed_by("abilities"))]]


class Directed(Ability):
    """An ability that may be for others than its holder, and about certain pieces alone."""

    whose: Investigators | None = None
    """The investigators that it works for, in place of its holder."""
    against: Selector | None = None
    """What the piece concerned must fit."""

    def applies(self, position: Any, scope: Scope) -> bool:
        if self.against and not (scope.it and self.against.matches(position, scope, scope.it)):
            return False
        return not self.condition or self.condition.holds(position, scope)

    def _qualified(self, text: str, each: str = "", ending: str = "") -> str:
        if whose := self.whose:
            text = said_of(f"each {whose.counted(1)}" if whose.noun.plural else whose.text(), text)
        if self.against:
            text = involving(text, self.against.any_one())
        condition = f"while {self.condition.text()}" if self.condition else ""
        return sentence(", ".join(filter(None, (condition, each, text + ending))))


class Bonus(Directed):
    """Adds to one of the game's numbers."""

    bonus: str
    amount: Annotated[Amount, only("signed")] = default("1")
    """It may be negative."""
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
        kind, amount = self.kind, self.amount
        head = amount.head(kind.unit, kind.plural)
        number, _, unit = head.partition(" ")
        special = {"1": kind.one, "all": kind.every}.get(number)
        if amount.negative and kind.less:
            text = kind.less.format(head, n=number, unit=unit)
        elif amount.negative:
            text = kind.more.format(f"minus {head}", n=f"minus {number}", unit=unit)
        else:
            text = special or kind.more.format(head, n=number, unit=unit)
        reminder = f" ({kind.reminder})" if kind.reminder else ""
        each, tail = "", amount.tail()
        if amount.per and not (amount.base or amount.equal):
            each, tail = tail.removesuffix(amount.limit()).strip(), amount.limit()
        ending = reminder + tail if amount.equal else tail + reminder
        return self._qualified(self._on_its_occasion(text), each, ending)

    def _on_its_occasion(self, text: str) -> str:
        return f"{text} {self.occasion_text}".strip()


class Cannot(Directed):
    """Forbids something."""

    cannot: str

    wording: ClassVar[str] = ""

    def learn(self, language: Language) -> None:
        action = one_of(self.cannot, language.prohibitions, "prohibition")
        self.note(topic=f"cannot {action}", wording=language.prohibitions[action])

    def text(self) -> str:
        return self._qualified(self.wording)


class Activated(Ability):
    """An ability that resolves effects, perhaps at a cost and only so often."""

    pay: Effects = ()
    """Its cost."""
    once_per: str | None = None

    period: ClassVar[str] = ""
    by_piece: ClassVar[bool] = False

    def effects(self) -> tuple[Effect, ...]:
        raise NotImplementedError

    def learn(self, language: Language) -> None:
        if self.once_per:
            period = one_of(self.once_per, language.periods, "period")
            self.note(period=period, by_piece=period in language.periods_by_piece)

    def spent(self, position: CardPosition, scope: Scope) -> bool:
        return bool(self.period) and self._use(position, scope) in position.used

    def ready(self, position: CardPosition, scope: Scope) -> bool:
        """It is allowed, can be paid for, and would do something."""
        return (
            self.applies(position, scope)
            and not self.spent(position, scope)
            and (not self.pay or all_payable(self.pay, position, scope))
            and any_possible(self.effects(), position, scope)
        )

    def activate(self, position: CardPosition, scope: Scope) -> None:
        if self.period:
            position.used[self._use(position, scope)] = self.period
        position.emit(AbilityUsed(scope.source, position.id_of(scope.you)))
        position.ability_used(scope, self.address)
        resolve(position, self.pay + self.effects(), scope)

    def outcome(self) -> str:
        """The cost and the effects, as a clause."""
        return bargain(self.pay, self.effects())

    def _sentence(self, *parts: str) -> str:
        """The limit, the openings, the condition, and last of all what happens."""
        limit = self.period and f"once per {self.period}"
        condition = f"if {self.condition.text()}" if self.condition else ""
        outcome = parts[-1]
        if condition and outcome.startswith("if you wish, "):
            condition = f"if you wish and {condition.removeprefix('if ')}"
            outcome = outcome.removeprefix("if you wish, ")
        return sentence(", ".join(filter(None, (limit, *parts[:-1], condition, outcome))))

    def _use(self, position: CardPosition, scope: Scope) -> str:
        use = f"{self.address}@{position.owner_of_use(scope, self.address)}"
        return f"{use}@{scope.it}" if self.by_piece else use


class Trigger(Directed, Activated):
    """Reacts at one of the game's moments."""

    when: str
    do: Annotated[Effects, Field(min_length=1)]
    optional: bool = False
    """Its holder is asked first, as they always are if it has a cost."""

    window: ClassVar[Window]
    changes_event: ClassVar[bool] = False

    def learn(self, language: Language) -> None:
        Activated.learn(self, language)
        topic = one_of(self.when, language.windows, "moment")
        self.note(topic=topic, window=language.windows[topic])
        for effect in within(self.pay + self.do):
            if isinstance(effect, EventChange):
                effect.note(window=self.window)
                self.note(changes_event=True)

    def ready(self, position: CardPosition, scope: Scope) -> bool:
        """Nothing is spent on an event that an earlier reaction has stopped."""
        stopped = position.at_hand.get(scope.at_hand or 0) == 0
        if stopped and (self.changes_event or not self.window.happened):
            return False
        return super().ready(position, scope)

    def activate(self, position: CardPosition, scope: Scope) -> None:
        if self.changes_event:
            scope = replace(scope, size=position.at_hand.get(scope.at_hand or 0))
        super().activate(position, scope)

    def effects(self) -> tuple[Effect, ...]:
        return self.do

    @property
    def asks(self) -> bool:
        """Whether its holder is asked first, as they always are about a cost."""
        return self.optional or bool(self.pay)

    def text(self) -> str:
        outcome = self.outcome()
        return self._sentence(self._moment(), offered(outcome) if self.asks else outcome)

    def _moment(self) -> str:
        window, whose = self.window, self.whose
        moment = window.anothers if whose and window.anothers else window.yours
        if self.against:
            moment = involving(moment, "{piece}", window.against)
        piece = self.against and self.against.any_one()
        return moment.format(whose and whose.one().text(), piece=piece)


class Use(Activated):
    """Something that its holder may do whenever the game lets cards be used. With no cost, action
    or limit, it gets the shortest `once_per`."""

    use: Annotated[Effects, Field(min_length=1)]
    action: bool = False
    """It takes one of the turn's actions."""

    def learn(self, language: Language) -> None:
        super().learn(language)
        self.note(topic="use")
        # What is free and unlimited could be used for ever.
        costly = not all(isinstance(cost, ByHand) for cost in self.pay)
        if not (costly or self.action or self.period):
            self.note(period=language.periods[0])

    def effects(self) -> tuple[Effect, ...]:
        return self.use

    def text(self) -> str:
        return self._sentence("as an action" * self.action, offered(self.outcome()))


class Reminder(Ability):
    """A lasting rule in your own words. The card shows it, and the players apply it by adjusting
    the game."""

    by_hand: Instruction

    def learn(self, language: Language) -> None:
        self.note(topic="by hand")

    def text(self) -> str:
        condition = f"while {self.condition.text()}, " if self.condition else ""
        return sentence(f"{condition}apply this by hand: “{self.by_hand.removesuffix('.')}”")


class Action(RulesCard, Activated):
    """A card that is itself something to do."""

    do: Annotated[Effects, Field(min_length=1)]
    told: Text = ""
    """What the log says after the investigator's name: "cracks a bell"."""

    def effects(self) -> tuple[Effect, ...]:
        return self.do

    def text(self) -> str:
        return self._sentence(self.outcome())


ABILITY_FORMS = (Trigger, Bonus, Cannot, Use, Reminder)
