"""Verbs for an Investigator's cards, Items and Trophies."""

from collections.abc import Sequence

from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.cards.pips import OnePip, pip_words
from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.rules import hands
from eldertable.games.cultistorm.rules.actions import items, trophies
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import without
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.verbs.base import Choosing, GivingUp, Personal
from eldertable.packs.decks import order
from eldertable.packs.language.amounts import ALL, Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.control import Alone
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.play import Scope
from eldertable.packs.model import default


class Draw(Personal):
    """Draws Investigator cards."""

    draw: Amount

    harmless = True

    def affects(self, position: CultistormPosition, seat: int) -> bool:
        return bool(position.investigators[seat].deck or position.investigators[seat].discards)

    def apply_to(self, position: CultistormPosition, scope: Scope, seat: int) -> None:
        hands.draw(position, scope.source, seat, self.draw.value(position, scope))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.HAND, 1, self.draw, target=0),)

    def text(self) -> str:
        return self.who.does("draw", self.draw.words("card"))


class Discard(GivingUp):
    """Discards cards from the hand, of the player's choice."""

    discard: Amount

    move_verb = "discard"

    def held(self, position: CultistormPosition, seat: int) -> Sequence[str]:
        return position.investigators[seat].hand

    def take(self, position: CultistormPosition, scope: Scope, move: str) -> None:
        hands.discard(position, scope.source, scope.you, move.removeprefix("discard:"))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.HAND, -1, self.discard, target=0),)

    def text(self) -> str:
        return self.who.does("discard", self.discard.words("card"))


class Recall(Choosing):
    """Takes cards back from the discard pile."""

    recall: Amount

    def options(self, position: CultistormPosition, seat: int) -> Sequence[str]:
        return [f"recall:{card}" for card in position.investigators[seat].discards]

    def take(self, position: CultistormPosition, scope: Scope, move: str) -> None:
        board, card = position.investigators[scope.you], move.removeprefix("recall:")
        board.discards, board.hand = without(board.discards, card), (*board.hand, card)
        position.unready(scope.you)
        position.emit(events.CardsDrawn(scope.source, board.id, (card,)))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.RECALLED_CARDS, 1, self.recall, target=0),)

    def text(self) -> str:
        return self.who.does("take back", self.recall.words("discarded card"))


class Search(Personal):
    """Draws Items, resolves Unexpected Events and keeps one. It is not the round's search."""

    search: Amount

    def affects(self, position: CultistormPosition, seat: int) -> bool:
        return bool(position.item_deck) and not position.cannot("search", seat)

    def apply_to(self, position: CultistormPosition, scope: Scope, seat: int) -> None:
        position.then(items.Search(scope.source, seat, self.search.value(position, scope)))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.ITEMS, 1, self.search, target=0),)

    def text(self) -> str:
        return f"{self.who.does('search')}, drawing {self.search.words('Item')}"


class DiscardItems(GivingUp):
    """Discards Items, of the player's choice."""

    discard_items: Amount

    move_verb = "drop"

    def held(self, position: CultistormPosition, seat: int) -> Sequence[str]:
        return position.investigators[seat].items

    def take(self, position: CultistormPosition, scope: Scope, move: str) -> None:
        position.lose_item(scope.you, move.removeprefix("drop:"))
        position.unready(scope.you)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.ITEMS, -1, self.discard_items, target=0),)

    def text(self) -> str:
        return self.who.does("discard", self.discard_items.words("Item"))


class Salvage(Choosing):
    """Takes Items from the discard pile."""

    salvage: Amount

    def options(self, position: CultistormPosition, seat: int) -> Sequence[str]:
        cards = position.pack.items
        return [
            f"keep:{item}" for item in position.item_discards if cards[item].duration != "event"
        ]

    def take(self, position: CultistormPosition, scope: Scope, move: str) -> None:
        item = move.removeprefix("keep:")
        position.item_discards = without(position.item_discards, item)
        items.gain(position, scope.you, item)

    def changes(self) -> tuple[Change, ...]:
        return Change(What.ITEMS, 1, self.salvage, target=0), Change(
            What.ITEM_DISCARDS, -1, self.salvage
        )

    def text(self) -> str:
        return self.who.does("take", self.salvage.words("Item", then="from the discard pile"))


class ReshuffleItems(Effect):
    """Shuffles the discarded Items into their deck."""

    reshuffle_items: Alone

    def possible(self, position: CultistormPosition, scope: Scope) -> bool:
        return bool(position.item_discards)

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        if position.item_discards:
            position.item_deck += position.item_discards
            position.item_discards = ()
            order.shuffle(position, items.ITEM_DECK)
            position.emit(events.ItemsReshuffled(scope.source))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.ITEM_DISCARDS, -1, ALL),)

    def text(self) -> str:
        return "shuffle the discarded Items back into their deck"


class GainTrophies(Choosing):
    """Gains Trophies from the supply."""

    gain_trophies: Amount
    of: OnePip = default("any")
    """The symbols that the player chooses among."""

    takes_a_number = True

    def options(self, position: CultistormPosition, seat: int) -> Sequence[str]:
        return [f"gain-trophy:{s}" for s in self.of if position.trophies_in_supply(s) > 0]

    def affects(self, position: CultistormPosition, seat: int) -> bool:
        return any(position.trophies_in_supply(symbol) > 0 for symbol in self.of)

    def take(self, position: CultistormPosition, scope: Scope, move: str) -> None:
        trophies.gain(position, scope.source, scope.you, trophies.symbol_in(move))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.TROPHIES, 1, self.gain_trophies, target=0, id=" ".join(self.of)),)

    def text(self) -> str:
        kind = f"of {pip_words(self.of)}" if self.of == SYMBOLS else f"({pip_words(self.of)})"
        return self.who.does("gain", self.gain_trophies.words("Trophy", "Trophies", kind))


class LoseTrophies(GivingUp):
    """Gives up Trophies that are held."""

    lose_trophies: Amount

    move_verb = "lose-trophy"

    def held(self, position: CultistormPosition, seat: int) -> Sequence[str]:
        return position.investigators[seat].trophies

    def take(self, position: CultistormPosition, scope: Scope, move: str) -> None:
        trophies.lose(position, scope.source, scope.you, trophies.symbol_in(move))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.TROPHIES, -1, self.lose_trophies, target=0),)

    def text(self) -> str:
        return self.who.does("give up", self.lose_trophies.words("Trophy", "Trophies"))
