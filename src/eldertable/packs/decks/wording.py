"""The deck words' events, questions and moves in words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic

from eldertable.kernel.errors import listing
from eldertable.kernel.events import Event
from eldertable.kernel.plugins.outline import Mark
from eldertable.kernel.plugins.wording import count
from eldertable.kernel.steps import Question
from eldertable.packs.decks import events, order
from eldertable.packs.decks.cards import Placed
from eldertable.packs.decks.verbs import SHOW, Arrange, ChooseStored, KeepOne, OfHand
from eldertable.packs.decks.view import DecksView, deck_of
from eldertable.packs.language.grammar import capital
from eldertable.packs.wording import CardWording, S

_UNSEEN = "an unseen card"


class DeckWording(CardWording[S], Generic[S]):
    def _card(self, card: str | None) -> str:
        return self.called(card) if card else _UNSEEN

    def _cards(self, cards: Iterable[str | None]) -> str:
        return listing(map(self._card, cards), "and")

    def event(self, event: Event) -> str:
        if isinstance(event, events.CardsShown):
            return f"{self.called(event.who)} shows everyone {self._cards(event.cards)}."
        if isinstance(event, events.OfPile):
            return f"{self.called(event.who)} {self._deed(event)}."
        return super().event(event)

    def _deed(self, event: events.OfPile) -> str:
        pile = deck_of(self.pack.language.decks, event.pile)
        assert pile is not None
        deck = pile.words(owner="their")
        match event:
            case events.Looked(cards=()):
                top = "card" if event.count == 1 else f"{event.count} cards"
                return f"looks at the top {top} of {deck}"
            case events.Looked():
                return f"turns up {self._cards(event.cards)} from {deck}"
            case events.CardsPutBack():
                how = ", in an order of their choice" * event.rearranged
                return f"puts {count(event.count, 'card')} back on top of {deck}{how}"
            case events.CardBuried():
                card = self._card(event.card) if event.card else "a card"
                return f"puts {card} on the bottom of {deck}"
            case events.CardKept():
                return f"keeps {self._card(event.card)}"
            case events.CardStored():
                return f"stores {self._card(event.card)}{' on the table' * event.on_table}"
            case events.StoredCardPlayed():
                return f"takes {self._card(event.card)} out of store"
        return f"shuffles {deck}"

    def deck_mark(self, event: Event) -> Mark | None:
        """For the log's row."""
        match event:
            case events.Looked():
                return Mark("look", text=f"Looks at {count(event.count, 'card')}")
            case events.CardsShown():
                return Mark("look", text=f"Shows {self._cards(event.cards)}")
            case events.CardBuried():
                card = self._card(event.card) if event.card else "a card"
                return Mark("deck", text=f"Buries {card}")
            case events.CardStored():
                return Mark("deck", text=f"Stores {self._card(event.card)}")
            case events.DeckShuffled():
                return Mark("deck", text="Shuffles")
        return None

    def task(self, position: S, question: Question[S]) -> str:
        asked: object = question
        if isinstance(asked, Arrange):
            return f"look at {self._deck(position, asked, 'their')}"
        if isinstance(asked, KeepOne | ChooseStored):
            return "choose a card"
        return super().task(position, question)

    def _deck(self, position: S, asked: OfHand, owner: str) -> str:
        return str(position.pack.effects[asked.effect].deck.words(owner=owner))

    def question(self, position: S, question: Question[S]) -> str:
        asked: object = question
        match asked:
            case Arrange():
                return self._to_arrange(position, asked)
            case KeepOne():
                return f"{self.card(asked.cause)}: which card do you keep?"
            case ChooseStored():
                return f"{self.card(asked.cause)}: which stored card do you take?"
        return super().question(position, question)

    def _to_arrange(self, position: S, asked: Arrange) -> str:
        """It names the cards only where no answer does."""
        deck, hand = self._deck(position, asked, "your"), order.hand(position, asked.look)
        words = {move.partition(":")[0] for move in asked.moves(position)}
        if "put-back" not in words:
            return f"Which card goes under {deck}?"
        if "bury" in words:
            return f"Does {'any card' if hand[1:] else 'the card'} go under {deck}?"
        if "put-next" in words:
            return f"Which card of {deck} comes {'next' if asked.settled else 'first'}?"
        return f"Next in {deck}: {self._cards(one.card for one in hand)}."

    def move(self, position: S, question: Question[S], move: str) -> str:
        asked: object = question
        word, _, named = move.partition(":")
        if isinstance(asked, ChooseStored):
            return f"Take {self._card(named)}"
        if not isinstance(asked, OfHand):
            return super().move(position, question, move)
        if word == SHOW:
            return "Show everyone"
        if word == "put-back":
            alone = len(order.hand(position, asked.look)) == 1
            return "Put it back" if alone else "Put them back in this order"
        card = self._card(asked.card_of(position, move))
        if isinstance(asked, Arrange) and word == "put-next":
            return f"Put {card} {'next' if asked.settled else 'on top'}"
        return f"Put {card} on the bottom" if word == "bury" else f"Keep {card}"

    def deck_lines(self, decks: DecksView | None, boards: Sequence[Any]) -> Iterator[str]:
        """For a board in text: what the seat knows of the decks, and the stored cards."""
        for pile in decks.piles if decks else ():
            ends = ((" From the top" * pile.is_deck, pile.top), (" At the bottom", pile.bottom))
            known = [f"{end and end + ':'} {self._placed(cards)}." for end, cards in ends if cards]
            yield f"{capital(pile.name)}{'.' if pile.is_deck else ':'}{''.join(known)}"
        for one in decks.stored if decks else ():
            holder = "" if one.holder is None else f"with {self.called(boards[one.holder].id)}"
            yield f"Stored {holder or 'on the table'}: {self._card(one.card)}."

    def _placed(self, cards: Iterable[Placed]) -> str:
        return ", ".join(self._card(one.card) for one in cards)
