"""The names of pieces, cards and remarks."""

from eldertable.games.cultistorm.cards import models
from eldertable.games.cultistorm.cards.pips import pip_words, symbols_words
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.rules.talk import Answer, Intention
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.talk import answer_text, intention_text
from eldertable.kernel.steps import Question
from eldertable.packs.decks.wording import DeckWording
from eldertable.packs.language.grammar import definite

CultistormQuestion = Question[CultistormPosition]

_HELD_BY_NOBODY = (
    models.CultistCard,
    models.OldOneCard,
    models.Terror,
    models.FinalAct,
    models.Mode,
)


def face_name(face: str | None) -> str:
    return (face or "blank").capitalize()


class Naming(DeckWording[CultistormPosition]):
    def called(self, thing: str) -> str:
        pack = self.pack
        if thing in pack.locations:
            return definite(pack.locations[thing].name)
        card = pack.investigators.get(thing) or pack.enemies.get(thing)
        if card is None:
            return self.card(thing)
        number = thing.rpartition("-")[2]
        return f"{card.name} {number}" if self.has_twin(card.key) else str(card.name)

    def is_held_by_nobody(self, card: str) -> bool:
        return isinstance(self.pack.cards.get(card), _HELD_BY_NOBODY)

    def has_twin(self, key: str) -> bool:
        """Whether an earlier card has the same name, so that this one's key is numbered."""
        return key in self.pack.twins

    def thing(self, position: CultistormPosition, thing: str) -> str:
        location = position.enemy_location(thing)
        if location is None:
            return self.called(thing)
        needs = symbols_words(fights.needs(position, thing))
        return f"{self.called(thing)} at {self.called(location.id)} ({needs})"

    def action_card(self, key: str) -> str:
        return f"{self.card(key)} ({pip_words(self.pack.action_cards[key].symbol)})"

    def source(self, id: str) -> str:
        """A source of symbols."""
        what = fights.card_of(id)
        return f"the {what.title()} die" if id.startswith("die:") else self.card(what)

    def remark(self, seat: int, remark: str) -> str:
        verb, _, what = remark.partition(":")
        if answer := Answer.read(remark):
            return answer_text(answer, self.called)
        if plan := Intention.read(remark):
            return intention_text(plan, self.called)
        if verb == "attack":
            return f"Someone take on {self.called(what)}, please"
        if verb == "withdraw":
            return f"Never mind: {self.remark(seat, what)}"
        if verb == "need":
            return "I need healing" if what == "healing" else f"I need the {what.title()} symbol"
        return f"Leave me {f'the {what.title()} die' if verb == 'claim-die' else self.called(what)}"
