"""What the deck words are worth to a bot, and how it answers their questions.

All of it follows from one thing that the game says: what drawing a given card is worth.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from statistics import fmean
from typing import Any

from eldertable.packs.decks import order
from eldertable.packs.decks.cards import Deck
from eldertable.packs.decks.verbs import Arrange, ChooseStored, KeepOne, OfHand, Sending
from eldertable.packs.language.changes import Shared
from eldertable.packs.valuation import AppliedChange, Price

CardWorth = Callable[[Any, Deck, str, int], float]
"""From the game's `Valuer`, a deck, one of its cards and the seat that would draw it."""

_KNOWLEDGE = 0.02
"""Of one card that is only seen. It is never worth a cost."""

REASONS = {
    "bury": "of these cards, this is the one that you would least like to draw",
    "put-back": "nothing is gained by changing what comes next",
    "look": "of the cards that you have not seen, this one is the nearest to flipping",
    **dict.fromkeys(("put-next", "keep-card", "play-stored"), "this is the best card of them"),
}
"""For a hint, by the first word of the bot's answer."""


class DeckValues:
    def __init__(self, card_worth: CardWorth) -> None:
        self._card_worth = card_worth
        self.prices: dict[Enum, Price] = {
            Shared.DECK_SEEN: lambda _, applied: _KNOWLEDGE * applied.change.sign * applied.amount,
            Shared.DECK_SORTED: self._sorted,
            Shared.CARD_BURIED: self._buried,
            Shared.CARD_STORED: self._stored,
        }
        self.answers: dict[type, Callable[[Any, Any, Sequence[str]], str]] = {
            Arrange: self._arrange,
            KeepOne: lambda valuer, asked, moves: max(moves, key=self._of_moves(valuer, asked)),
            ChooseStored: self._choose_stored,
        }

    def _worths(self, valuer: Any, deck: Deck, seat: int, cards: Sequence[str]) -> list[float]:
        return [self._card_worth(valuer, deck, card, seat) for card in cards] or [0.0]

    def _usual(self, valuer: Any, deck: Deck, seat: int) -> float:
        return fmean(self._worths(valuer, deck, seat, deck.read(valuer.position, seat)))

    def _sorted(self, valuer: Any, applied: AppliedChange) -> float:
        """Each choice swaps a card that is worse than most for an average one."""
        deck, seat = applied.effect.deck, applied.scope.you
        worths = self._worths(valuer, deck, seat, deck.read(valuer.position, seat))
        usual = fmean(worths)
        return min(applied.amount, 2) * fmean(max(0, usual - worth) for worth in worths)

    def _sent(self, valuer: Any, applied: AppliedChange) -> float:
        """How much better than most is the top card of the deck. A discard is played already."""
        verb: Sending = applied.effect
        position, deck, seat = valuer.position, verb.deck, applied.scope.you
        if not verb.deck_words().endswith("deck"):
            return 0.0
        top = order.could_be_next(position, deck.pile(seat), deck.read(position, seat))
        return fmean(self._worths(valuer, deck, seat, top)) - self._usual(valuer, deck, seat)

    def _buried(self, valuer: Any, applied: AppliedChange) -> float:
        return -self._sent(valuer, applied)

    def _stored(self, valuer: Any, applied: AppliedChange) -> float:
        """A good card can be played later, and a bad one is out of the way for now."""
        usual = self._usual(valuer, applied.effect.deck, applied.scope.you)
        return 0.2 * abs(usual) - self._sent(valuer, applied)

    def _of_moves(self, valuer: Any, asked: OfHand) -> Callable[[str], float]:
        """The worth of the card that a move names. One that the bot has not seen is average."""
        deck = valuer.position.pack.effects[asked.effect].deck

        def worth(move: str) -> float:
            if card := asked.card_of(valuer.position, move):
                return self._card_worth(valuer, deck, card, asked.seat)
            return self._usual(valuer, deck, asked.seat)

        return worth

    def _arrange(self, valuer: Any, asked: Arrange, moves: Sequence[str]) -> str:
        """Bury what is worse than most, and put the best of the rest first."""
        worth = self._of_moves(valuer, asked)
        worst = min((move for move in moves if move.startswith("bury:")), key=worth, default=None)
        if worst and ("put-back" not in moves or worth(worst) < worth("put-back")):
            return worst
        tops = (move for move in moves if move.startswith("put-next:"))
        return max(tops, key=worth, default="put-back")

    def _choose_stored(self, valuer: Any, asked: ChooseStored, moves: Sequence[str]) -> str:
        deck, seat = asked.verb(valuer.position).deck, asked.scope.you
        return max(moves, key=lambda m: self._card_worth(valuer, deck, m.partition(":")[2], seat))
