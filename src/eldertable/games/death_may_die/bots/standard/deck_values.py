"""What drawing a given card is worth, from which the worth of each deck word follows."""

from eldertable.games.death_may_die.bots.standard.card_values import card_worth, usual_worth
from eldertable.games.death_may_die.bots.standard.piece_values import PieceValues
from eldertable.games.death_may_die.bots.standard.risks import ACTION
from eldertable.packs.decks.cards import Deck
from eldertable.packs.decks.valuation import DeckValues

_SUMMONED = 1.2
_SYMBOL = 3 * ACTION
"""A Summoning symbol is a third of an advance."""


def _drawing(values: PieceValues, deck: Deck, key: str, seat: int) -> float:
    position = values.position
    if mythos := position.pack.mythos.get(key):
        harm = _SUMMONED * len(mythos.summon) + _SYMBOL * mythos.summoning
        return usual_worth(mythos.effect) - harm
    discovery = position.pack.discoveries[key]
    sides = (card_worth(position, seat, side.key) for side in discovery.sides())
    return usual_worth(discovery.effect) + max(sides, default=0.0)


DECKS = DeckValues(_drawing)
