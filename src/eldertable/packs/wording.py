"""Words for the questions and events that every game played from a pack shares."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event
from eldertable.kernel.plugins.adjusting import Adjusted
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.steps import Question
from eldertable.packs.language.abilities import Action
from eldertable.packs.language.by_hand import CarryOut
from eldertable.packs.language.control import Branch, Decide
from eldertable.packs.language.effects import Effect, Pick, capital, sentence
from eldertable.packs.language.events import (
    AbilityUsed,
    DoneByHand,
    OptionChosen,
    Prevented,
    SkippedByHand,
)
from eldertable.packs.language.play import CardPosition
from eldertable.packs.language.windows import Offer, Order, Reacting, trigger_of

S = TypeVar("S", bound=CardPosition)


def _one_line(text: str) -> str:
    return text.replace("\n", " ")


class CardWording(Wording[S], Generic[S]):
    """A game's own wording falls back on this for whatever it does not know."""

    @property
    def pack(self) -> Any:
        return self.game.pack

    def called(self, thing: str) -> str:
        """The name of a thing, from its id alone."""
        raise NotImplementedError

    def all_called(self, things: Iterable[str]) -> str:
        return listing(map(self.called, things), "and")

    def investigator(self, position: S, seat: int) -> str:
        return self.called(position.id_of(seat))

    def thing(self, position: S, thing: str) -> str:
        """A label that tells one thing from the others like it."""
        raise NotImplementedError

    def card(self, key: str) -> str:
        name: str = self.pack.cards[key].name if key in self.pack.cards else key.replace("-", " ")
        return name

    def action_told(self, action: Action) -> str:
        """What follows the investigator's name."""
        return action.told.rstrip(".") or f"takes the action {action.name}"

    def forbidden_by(self, card: str | None) -> str:
        return f"{self.card(card)} forbids it." if card else ""

    def event(self, event: Event) -> str:
        match event:
            case AbilityUsed() if isinstance(action := self.pack.cards.get(event.source), Action):
                return f"{self.called(event.who)} {self.action_told(action)}."
            case AbilityUsed():
                return f"{self.card(event.source)} takes effect for {self.called(event.who)}."
            case OptionChosen():
                branch = [*self._branches(event.effect).values()][event.option]
                choice = capital(branch.label or _one_line(branch.text()))
                return f"{self.called(event.who)} chooses “{choice}”."
            case Adjusted():
                return f"{self.names[event.seat]} adjusts the game. {event.change}."
            case DoneByHand():
                done = f"is carried out by hand for {self.called(event.who)}"
                return f"{self.card(event.source)} {done}: {self._instruction(event.effect)}"
            case SkippedByHand():
                skipped = "has a step to do by hand, which is skipped"
                return f"{self.card(event.source)} {skipped}: {self._instruction(event.effect)}"
            case Prevented(amount=None):
                return f"{self.card(event.source)} cancels it."
            case Prevented():
                return f"{self.card(event.source)} reduces it by {event.amount}."
        raise LookupError(f"No words for {event}")

    def task(self, position: S, question: Question[S]) -> str:
        asked: object = question
        if isinstance(asked, Order):
            return "choose what resolves first"
        if isinstance(asked, Offer):
            return "decide whether to react"
        if isinstance(asked, CarryOut):
            return f"carry out {self.card(question.cause)} by hand"
        return f"make a choice for {self.card(question.cause)}"

    def question(self, position: S, question: Question[S]) -> str:
        asked: object = question
        match asked:
            case Pick():
                effect: Effect = self.pack.effects[asked.effect]
                wanted = effect.targets()[len(asked.chosen)].counted(1)
                return f"{self.card(asked.cause)}: {_one_line(effect.text())}. Which {wanted}?"
            case Decide():
                you = asked.scope.you
                whose = "" if you == asked.seat else f" for {self.investigator(position, you)}"
                return f"{self.card(asked.cause)}: what do you choose{whose}?"
            case CarryOut():
                whose = self.investigator(position, asked.scope.you)
                words = self._instruction(asked.effect)
                return f"{self.card(asked.cause)}, by hand for {whose}: {words}"
            case Order():
                return "Several effects happen at once. Which comes first?"
            case Offer():
                reaction = next(iter(asked.options(position).values()))
                trigger, scope = trigger_of(position, reaction), reaction.scope
                moment = trigger.window.yours
                if scope.them is not None and scope.them != scope.you and trigger.window.anothers:
                    moment = trigger.window.anothers.format(self.investigator(position, scope.them))
                return f"{capital(moment)}, you may react."
        raise LookupError(f"No words for {question}")

    def move(self, position: S, question: Question[S], move: str) -> str:
        asked: object = question
        match asked:
            case Pick():
                return capital(self.thing(position, move.removeprefix("pick:")))
            case Decide():
                return capital(_one_line(self._branches(asked.effect)[move].text()))
            case CarryOut():
                return "It is done"
            case Offer() if move == "skip":
                return "Do not react"
            case Reacting():
                reaction = asked.options(position)[move]
                outcome = sentence(_one_line(trigger_of(position, reaction).outcome()))
                return f"{self.card(reaction.scope.source)}: {outcome}"
        raise LookupError(f"No words for {question}")

    def _instruction(self, effect: str) -> str:
        return f"“{self.pack.effects[effect].by_hand}”"

    def _branches(self, effect: str) -> dict[str, Branch]:
        branches: dict[str, Branch] = self.pack.effects[effect].branches()
        return branches
