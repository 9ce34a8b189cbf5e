"""Each Investigator's Insanity, Trophies, dice, cards and Items."""

from collections.abc import Iterator
from functools import partial

from eldertable.games.cultistorm.adjusting import naming
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Symbol
from eldertable.games.cultistorm.rules import hands, insanity, investigators
from eldertable.games.cultistorm.rules.actions import dice, items, trophies
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Face, without
from eldertable.games.cultistorm.state.position import INSANE_AT, CultistormPosition
from eldertable.kernel.plugins.adjusting import RULE, Control, Subject, deeds, number, switch
from eldertable.packs.decks import order

_MOST_TROPHIES = 9


def subjects(position: CultistormPosition) -> Iterator[Subject]:
    for seat in position.seats:
        board, name = _Board(position, seat), naming.investigator(position, seat)
        yield Subject("Investigators", name, [*board.tracks(), *board.dice()])
        yield Subject("Cards", f"{name}'s cards", [*board.cards(), *board.items()])


class _Board:
    def __init__(self, position: CultistormPosition, seat: int) -> None:
        self.position, self.seat, self.board = position, seat, position.investigators[seat]

    def _id(self, part: str) -> str:
        return f"{self.seat}:{part}"

    def tracks(self) -> Iterator[Control]:
        position, seat, board, id = self.position, self.seat, self.board, self._id
        travel = partial(investigators.travel, position, RULE, seat)
        yield Control(
            id("location"), "Location", naming.locations(position), travel, board.location
        )
        most = INSANE_AT - board.permanent
        notes = {most: "the game is lost"}
        yield number(
            id("insanity"), "Insanity", board.insanity, range(most + 1), self._suffer, notes
        )
        for_good = partial(insanity.set_permanent, position, RULE, seat)
        yield switch(id("permanent"), "Permanent Insanity", board.permanent, for_good)
        yield number(
            id("protection"), "Rounds of Protection", board.protected, range(4), self._protect
        )
        levels = range(len(trophies.PRICES) + 1)
        if max(map(position.trophies_in_supply, SYMBOLS)) < sum(trophies.PRICES):
            levels = range(len(board.knowledge))
        yield number(id("knowledge"), "Knowledge", len(board.knowledge), levels, self._learn)
        for symbol in SYMBOLS:
            held = board.trophies.count(symbol)
            counts = range(min(_MOST_TROPHIES, held + position.trophies_in_supply(symbol)) + 1)
            label, hold = f"{symbol.title()} Trophies", partial(self._hold_trophies, symbol)
            yield number(id(f"trophies:{symbol}"), label, held, counts, hold)

    def _suffer(self, to: int) -> None:
        insanity.change(self.position, RULE, self.seat, to - self.board.insanity)
        insanity.lose_if_insane(self.position, self.seat)

    def _protect(self, rounds: int) -> None:
        if rounds:
            insanity.protect(self.position, RULE, self.seat, rounds)
        else:
            self.board.protected = 0

    def _learn(self, level: int) -> None:
        """The Trophies that mark it come from the supply."""
        plentiful = max(SYMBOLS, key=self.position.trophies_in_supply)
        self.board.knowledge = (*self.board.knowledge, *[plentiful] * level)[:level]

    def _hold_trophies(self, symbol: Symbol, count: int) -> None:
        change = count - self.board.trophies.count(symbol)
        for _ in range(abs(change)):
            (trophies.gain if change > 0 else trophies.lose)(self.position, RULE, self.seat, symbol)

    def dice(self) -> Iterator[Control]:
        position, seat = self.position, self.seat
        symbols: dict[str, str] = {symbol: symbol.title() for symbol in SYMBOLS}

        def gain(face: Face) -> None:
            self.board.dice += (face,)
            position.emit(events.DieGained(RULE, self.board.id, face, False))

        def turn(was: Face, face: Face) -> None:
            dice.turn(position, RULE, seat, was, face if face in symbols else None)

        if position.dice_in_supply:
            yield Control(self._id("gain-die"), "Gain a die", symbols, gain)
        for at, face in enumerate(self.board.dice):
            faces = {face: face.capitalize(), **symbols, naming.NONE: "Back in the supply"}
            yield Control(self._id(f"die:{at}"), f"Die {at + 1}", faces, partial(turn, face), face)

    def cards(self) -> Iterator[Control]:
        position, board, id = self.position, self.board, self._id
        hand, discards = naming.cards(position, board.hand), naming.cards(position, board.discards)
        deck = board.deck if order.can_search(position, hands.pile_of(self.seat)) else ()
        unheld = naming.cards(position, (*deck, *board.discards))
        draw = partial(position.then, hands.Draw(RULE, self.seat))
        yield deeds(id("draw"), "Deck", {"now": ("Draw a card", draw)})
        yield Control(id("take"), "Take into hand", unheld, self._take)
        discard = partial(hands.discard, position, RULE, self.seat)
        yield Control(id("discard"), "Discard from hand", hand, discard)
        yield Control(id("return"), "Return a discard to the deck", discards, self._return)

    def _take(self, card: str) -> None:
        board = self.board
        if card in board.discards:
            board.discards = without(board.discards, card)
        else:
            board.deck = without(board.deck, card)
            order.shuffle(self.position, hands.pile_of(self.seat))
        board.hand += (card,)
        self.position.emit(events.CardsDrawn(RULE, board.id, (card,)))

    def _return(self, card: str) -> None:
        self.board.discards = without(self.board.discards, card)
        self.board.deck += (card,)
        order.shuffle(self.position, hands.pile_of(self.seat))

    def items(self) -> Iterator[Control]:
        position, seat = self.position, self.seat
        deck = position.item_deck if order.can_search(position, items.ITEM_DECK) else ()
        unheld = (*deck, *position.item_discards, *position.items_removed)
        yield Control(self._id("find"), "Find an Item", naming.cards(position, unheld), self._find)
        for key, name in naming.cards(position, self.board.items).items():
            lose = partial(position.lose_item, seat, key)
            offered: naming.Deeds = {
                "discard": ("Discard", lose),
                "remove": ("Remove from the game", partial(lose, for_good=True)),
            }
            for ally in position.seats:
                if ally != seat:
                    give = partial(items.gain, position, ally, key, seat)
                    offered[f"give:{ally}"] = f"Give to {naming.investigator(position, ally)}", give
            yield deeds(self._id(f"item:{key}"), name, offered)

    def _find(self, item: str) -> None:
        """An Unexpected Event strikes."""
        position = self.position
        if item in position.item_discards:
            position.item_discards = without(position.item_discards, item)
        elif item in position.items_removed:
            position.items_removed = without(position.items_removed, item)
        else:
            position.item_deck.remove(item)
            order.shuffle(position, items.ITEM_DECK)
        if position.pack.items[item].duration == "event":
            self.board.found += (item,)
            position.then(items.UnexpectedEvent(self.seat, item))
        else:
            items.gain(position, self.seat, item)
