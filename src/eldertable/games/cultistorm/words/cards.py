"""Each card's rules text, made from its effects so that the two cannot disagree."""

from eldertable.games.cultistorm.content import cards
from eldertable.kernel.wording import count
from eldertable.packs.effects import sentence, sentences
from eldertable.packs.model import Card
from eldertable.packs.paragraphs import Paragraph, of_abilities, of_effects, plain

_DURATIONS = {
    "discard": "Discard it after use.",
    "remove": "Remove it from the game after use.",
}


def rules_text(card: Card) -> list[Paragraph]:
    match card:
        case cards.ActionCard():
            return [
                *of_effects("Support", card.support),
                *of_abilities(card.combat, "In combat"),
                *of_effects("The giver may", card.optional),
            ]
        case cards.Item():
            effects = plain(*sentences(card.effect))
            return effects + of_abilities(card.abilities) + plain(_DURATIONS.get(card.duration))
        case cards.Terror():
            return plain(*sentences(card.effect))
        case cards.FinalAct():
            return plain(*sentences(card.effect)) + of_abilities(card.abilities) + _ending(card)
        case cards.Mode():
            return of_effects("Setup", card.setup) + of_abilities(card.abilities)
        case cards.LocationCard() | cards.Knowledge() | cards.CultistCard() | cards.OldOneCard():
            return of_abilities(card.abilities)
    return []


def _ending(act: cards.FinalAct) -> list[Paragraph]:
    endings = []
    if act.rounds:
        endings.append(f"you lose after {count(act.rounds, 'round')}, counting this one")
    if act.lost_when:
        endings.append(f"you lose as soon as {act.lost_when.text()}")
    usual = "you lose if the last Great Old One falls while a Location is still unsealed"
    return [Paragraph("The end", sentence(ending)) for ending in endings or [usual]]
