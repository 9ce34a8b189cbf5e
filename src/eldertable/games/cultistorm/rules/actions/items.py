"""Searching, the Item limit and trading."""

from functools import cache

from eldertable.games.cultistorm.state import events, uses
from eldertable.games.cultistorm.state.pieces import without
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.steps import Question, Step
from eldertable.packs.decks import order
from eldertable.packs.language.effects import resolve
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import Announce

ITEM_DECK = "item"
ITEM_LIMIT = 2


def room(position: CultistormPosition, seat: int) -> int:
    limit = max(0, ITEM_LIMIT + position.bonus("item limit", seat))
    return limit - len(position.investigators[seat].items)


def searches(position: CultistormPosition, seat: int) -> tuple[str, ...]:
    """The icons in hand are counted, not spent."""
    board = position.investigators[seat]
    if board.searched or position.cannot("search", seat):
        return ()
    icons = sum([position.pack.action_cards[card].search for card in board.hand])
    return _searches(min(icons + position.bonus("search", seat), len(position.item_deck)))


@cache
def _searches(most: int) -> tuple[str, ...]:
    return tuple(f"search:{cards}" for cards in range(1, most + 1))


class Search(Step[CultistormPosition], frozen=True):
    source: str
    seat: int
    cards: int

    def run(self, position: CultistormPosition) -> None:
        drawn = []
        for _ in range(min(self.cards, len(position.item_deck))):
            drawn.append(order.draw(position, ITEM_DECK, position.item_deck))
        if not drawn:
            return
        position.investigators[self.seat].found += tuple(drawn)
        position.emit(events.Searched(self.source, position.id_of(self.seat), tuple(drawn)))
        unexpected = [item for item in drawn if position.pack.items[item].duration == "event"]
        position.then(
            *(UnexpectedEvent(self.seat, item) for item in unexpected),
            Keep(self.seat, without(tuple(drawn), *unexpected)),
            Announce("you search", Scope(self.source, self.seat)),
        )


class UnexpectedEvent(Step[CultistormPosition], frozen=True):
    rule = "search"
    seat: int
    item: str

    def run(self, position: CultistormPosition) -> None:
        board = position.investigators[self.seat]
        board.found = without(board.found, self.item)
        position.item_discards += (self.item,)
        position.emit(events.EventStruck(self.item, board.id))
        resolve(position, position.pack.items[self.item].effect, Scope(self.item, self.seat))


class Keep(Question[CultistormPosition], frozen=True):
    rule = "search"
    drawn: tuple[str, ...]

    def moves(self, position: CultistormPosition) -> tuple[str, ...]:
        return (*(f"keep:{item}" for item in dict.fromkeys(self.drawn)), "keep-nothing")

    def answer(self, position: CultistormPosition, move: str) -> None:
        board = position.investigators[self.seat]
        kept = [move.removeprefix("keep:")] if move != "keep-nothing" else []
        board.found = without(board.found, *self.drawn)
        position.item_discards += without(self.drawn, *kept)
        for item in kept:
            gain(position, self.seat, item)


def gain(position: CultistormPosition, seat: int, item: str, giver: int | None = None) -> None:
    if giver is None:
        left = position.item_deck.count(item) + position.item_discards.count(item)
        uses.transfer(position, item, uses.TABLE, seat, left)
    else:
        board = position.investigators[giver]
        board.items = without(board.items, item)
        uses.transfer(position, item, giver, seat, board.items.count(item))
    position.investigators[seat].items += (item,)
    position.abilities_changed()
    position.unready(seat)
    position.emit(
        events.ItemGained(
            item, position.id_of(seat), None if giver is None else position.id_of(giver)
        )
    )
    position.then(Shed(seat))


class Shed(Question[CultistormPosition], frozen=True):
    """Discard down to the Item limit."""

    rule = "items"

    def moves(self, position: CultistormPosition) -> tuple[str, ...]:
        if room(position, self.seat) >= 0:
            return ()
        return tuple(
            f"drop:{item}" for item in dict.fromkeys(position.investigators[self.seat].items)
        )

    def answer(self, position: CultistormPosition, move: str) -> None:
        position.lose_item(self.seat, move.removeprefix("drop:"))
        position.then(self)


class KeepToTheLimit(Step[CultistormPosition], frozen=True):
    """The limit can also fall, when whatever raised it is gone."""

    rule = "items"

    def run(self, position: CultistormPosition) -> None:
        over = []
        for seat, board in enumerate(position.investigators):
            if board.items and room(position, seat) < 0:
                over.append(seat)
        if over:
            asked = {p.question.seat for p in position.prompts if isinstance(p.question, Shed)}
            position.then(*(Shed(seat) for seat in over if seat not in asked))


def trades(position: CultistormPosition, seat: int) -> list[str]:
    board, moves = position.investigators[seat], []
    if not board.items or position.cannot("trade", seat):
        return []
    for other in position.seats_at(board.location):
        ally = position.investigators[other]
        if other == seat or position.cannot("trade", other):
            continue
        for item in dict.fromkeys(board.items):
            if overloaded(position, seat, other, item) is None:
                moves.append(f"give:{item}:{ally.id}")
            for wanted in dict.fromkeys(ally.items):
                if wanted != item and overloaded(position, seat, other, item, wanted) is None:
                    moves.append(f"swap:{item}:{ally.id}:{wanted}")
    return moves


def overloaded(
    position: CultistormPosition, seat: int, other: int, given: str, *taken: str
) -> int | None:
    """Who would be over their Item limit when the Trade ends, with the Items in their new hands."""
    if not _limits_may_change(position, given, *taken):
        return other if room(position, other) + len(taken) < 1 else None
    after = position.copy()
    giver, receiver = after.investigators[seat], after.investigators[other]
    giver.items = (*without(giver.items, given), *taken)
    receiver.items = (*without(receiver.items, *taken), given)
    after.abilities_changed()
    return next((who for who in (other, seat) if room(after, who) < 0), None)


def _limits_may_change(position: CultistormPosition, *traded: str) -> bool:
    return any(
        source in traded or bonus.condition or bonus.amount.per or bonus.whose
        for bonus, source, *_ in position.in_play.topics.get("item limit", ())
    )


def trade(position: CultistormPosition, seat: int, move: str) -> None:
    verb, item, ally, *wanted = move.split(":")
    other = [board.id for board in position.investigators].index(ally)
    if verb == "give":
        gain(position, other, item, seat)
    else:
        position.then(Swap(other, seat, item, wanted[0]))


class Swap(Question[CultistormPosition], frozen=True):
    """The owner of the wanted Item must agree."""

    rule = "trade"
    asker: int
    offered: str
    wanted: str

    def moves(self, position: CultistormPosition) -> tuple[str, ...]:
        asked = f"swap:{self.offered}:{position.id_of(self.seat)}:{self.wanted}"
        return ("agree", "refuse") if asked in trades(position, self.asker) else ()

    def answer(self, position: CultistormPosition, move: str) -> None:
        if move == "refuse":
            position.emit(events.SwapRefused(position.id_of(self.seat)))
            return
        gain(position, self.seat, self.offered, self.asker)
        gain(position, self.asker, self.wanted, self.seat)
