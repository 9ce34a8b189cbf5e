"""What the language cannot say: the author's own words, which the players carry out."""

from typing import Annotated, Any

from pydantic import AfterValidator

from eldertable.packs.language.effects import Chosen, Effect, OfEffect
from eldertable.packs.language.events import DoneByHand, SkippedByHand
from eldertable.packs.language.play import CardPosition, Scope
from eldertable.packs.model import Text


def _said(words: str) -> str:
    if not words:
        raise ValueError("Say what the players are to do.")
    return words


Instruction = Annotated[Text, AfterValidator(_said)]


class ByHand(Effect):
    """Shows your own words, and waits while the players carry them out by adjusting the game.
    Where only bots play, it is skipped."""

    by_hand: Instruction

    @property
    def is_cost(self) -> bool:
        return "pay" in self.address.split(".")

    def apply(self, position: Any, scope: Scope, chosen: Chosen) -> None:
        people = position.people
        if people or position.looking_ahead:
            seat = scope.decider if scope.decider in people or not people else min(people)
            position.then(CarryOut(seat, self.address, scope))
        else:
            position.emit(SkippedByHand(scope.source, self.address))

    def text(self) -> str:
        return f"do this by hand: “{self.by_hand.removesuffix('.')}”"


class CarryOut(OfEffect, frozen=True):
    """For a bot's card, a person is asked."""

    always_asked = True
    by_hand = True

    def moves(self, position: CardPosition) -> tuple[str, ...]:
        return ("done",)

    def answer(self, position: CardPosition, move: str) -> None:
        position.emit(DoneByHand(self.cause, position.id_of(self.scope.you), self.effect))
