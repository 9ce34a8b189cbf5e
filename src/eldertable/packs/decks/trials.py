"""Gives the deck words of a card that is on trial something to work on."""

from eldertable.packs.decks import order, verbs
from eldertable.packs.decks.cards import Placed, Stored
from eldertable.packs.language.effects import within
from eldertable.packs.language.play import CardPosition
from eldertable.packs.model import Card


def prepare_decks(position: CardPosition, card: Card) -> None:
    """A stored card is laid out only if the pack can store one, or a dead card would pass."""
    for verb in within(card):
        if isinstance(verb, verbs.Shuffle) and verb.deck.read(position, 0):
            order.put(position, [Placed(verb.deck.pile(0), "bottom")], "bottom")
        elif isinstance(verb, verbs.PlayStored):
            stores = (one for one in position.pack.effects.values() if isinstance(one, verbs.Store))
            cards = verb.deck.read(position, 0)
            if cards and any(store.may_take_from(verb.deck) for store in stores):
                position.stored += (Stored(verb.deck.pile(0), cards[-1], None),)
                verb.deck.write(position, 0, cards[:-1])
