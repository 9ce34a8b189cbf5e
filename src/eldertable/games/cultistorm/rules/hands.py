"""Drawing and discarding Investigator cards, and the Preparation Phase."""

from eldertable.games.cultistorm.rules.actions import dice
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import without
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.steps import Question, Step
from eldertable.packs.decks import order

OWN_DECK = "own"
HAND = 4
TWO_PLAYER_HAND = 5


def hand_size(position: CultistormPosition, seat: int) -> int:
    usual = TWO_PLAYER_HAND if len(position.investigators) == 2 else HAND
    return usual + position.bonus("hand size", seat)


def pile_of(seat: int) -> str:
    return f"{OWN_DECK}:{seat}"


def draw(position: CultistormPosition, source: str, seat: int, cards: int) -> None:
    board, drawn = position.investigators[seat], []
    deck, pile = list(board.deck), pile_of(seat)
    for _ in range(cards):
        if not deck:
            deck, board.discards = list(board.discards), ()
        if deck:
            drawn.append(order.draw(position, pile, deck))
    if drawn:
        board.deck = tuple(deck)
        board.hand += tuple(drawn)
        position.unready(seat)
        position.emit(events.CardsDrawn(source, board.id, tuple(drawn)))


def discard(position: CultistormPosition, source: str, seat: int, card: str) -> None:
    board = position.investigators[seat]
    board.hand, board.discards = without(board.hand, card), (*board.discards, card)
    position.unready(seat)
    position.emit(events.CardDiscarded(source, board.id, card))


class Draw(Step[CultistormPosition], frozen=True):
    source: str
    seat: int

    def run(self, position: CultistormPosition) -> None:
        draw(position, self.source, self.seat, 1)


class Prepare(Step[CultistormPosition], frozen=True):
    rule = "preparation-phase"

    def run(self, position: CultistormPosition) -> None:
        position.then(dice.RollPool())
        choosing = [
            s for s in position.seats if position.investigators[s].hand and position.round > 1
        ]
        for seat in position.seats:
            if seat not in choosing:
                Refill(seat).answer(position, "refill")
        if choosing:
            position.ask_together(map(Refill, choosing))


class Refill(Question[CultistormPosition], frozen=True):
    rule = "preparation-phase"

    def moves(self, position: CultistormPosition) -> tuple[str, ...]:
        hand = position.investigators[self.seat].hand
        return ("refill", *(f"discard:{card}" for card in dict.fromkeys(hand)))

    def continues(self, first: Question[CultistormPosition]) -> bool:
        return first == self

    def answer(self, position: CultistormPosition, move: str) -> None:
        if move == "refill":
            room = hand_size(position, self.seat) - len(position.investigators[self.seat].hand)
            draw(position, self.rule, self.seat, room)
        else:
            discard(position, self.rule, self.seat, move.removeprefix("discard:"))
            position.then(self)
