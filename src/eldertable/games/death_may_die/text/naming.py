"""What things are called."""

from collections.abc import Iterable

from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.state.pieces import Die, kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.steps import Question
from eldertable.packs.decks.wording import DeckWording
from eldertable.packs.language.grammar import definite

DeathMayDieQuestion = Question[DeathMayDiePosition]


def face_words(die: Die) -> str:
    return die.face.replace("-", " ").replace("+", " and ")


def dice_words(dice: Iterable[Die]) -> str:
    return ", ".join(face_words(die).replace(" and ", "+") for die in dice) or "no dice"


class Naming(DeckWording[DeathMayDiePosition]):
    def called(self, thing: str) -> str:
        names: dict[str, str] = self.pack.names
        if thing in self.pack.cards:
            return self.card(thing)
        if thing in names:
            return names[thing]
        kind, number = kind_of(thing), thing.rpartition("-")[2]
        return names[kind] if kind == FIRE else f"{names[kind]} {number}"

    def counter_value(self, key: str, value: int) -> str:
        phases = self.pack.cards[key].phases
        return str(phases[value] if phases else value)

    def place(self, space: str) -> str:
        return definite(self.called(space))

    def thing(self, position: DeathMayDiePosition, thing: str) -> str:
        space = position.space_of(thing)
        if space is None or space == thing:
            return self.called(thing)
        piece = position.enemies.get(thing) or position.tokens.get(thing)
        hurt = f", {count(piece.wounds, 'wound')}" if piece and piece.wounds else ""
        return f"{self.called(thing)} (in {self.place(space)}{hurt})"
