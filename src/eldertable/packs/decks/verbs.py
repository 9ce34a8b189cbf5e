"""The deck words and their questions. Each game subclasses a verb to name its own decks.

A move names a card by its place in the hand, so that no move tells what a card is.
"""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, cast

from msgspec.structs import replace
from pydantic import BeforeValidator, Field, model_validator

from eldertable.kernel.plugins.wording import count
from eldertable.packs.decks import events, order
from eldertable.packs.decks.cards import Deck, Placed, Stored
from eldertable.packs.language.changes import Change, Shared
from eldertable.packs.language.dialect import first_field
from eldertable.packs.language.effects import Chosen, Effect, OfEffect, Spend
from eldertable.packs.language.play import CardPosition, Scope

MOST_CARDS = 6
"""In one look."""
SHOW = "show-cards"
Destination = Literal["bottom", "you", "table"]


def _plain(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    return " ".join(word for word in written.lower().split() if word not in ("the", "a", "an"))


LOOSELY = BeforeValidator(_plain)
"""Case and articles do not matter."""


class DeckVerb(Effect):
    deck: ClassVar[Deck]
    uses_decks = True

    def deck_words(self) -> str:
        """The value that names the deck."""
        return str(getattr(self, first_field(type(self))))

    def model_post_init(self, context: Any) -> None:
        words = self.deck_words().split()
        self.note(deck=next(deck for word, deck in context.decks.items() if word in words))

    def reach(self, position: CardPosition, scope: Scope) -> int:
        cards = self.deck.read(position, scope.you)
        return order.within_reach(position, self.deck.pile(scope.you), cards)

    def possible(self, position: CardPosition, scope: Scope) -> bool:
        return self.reach(position, scope) > 0

    def about(self, position: CardPosition, scope: Scope) -> tuple[str, str, str]:
        """What each of its events begins with."""
        return scope.source, position.id_of(scope.you), self.deck.pile(scope.you)

    def look(self, position: CardPosition, scope: Scope, cards: int, show: bool) -> int:
        pile, deck = self.deck.pile(scope.you), self.deck.read(position, scope.you)
        look = order.take_in_hand(position, pile, deck, cards, scope.you, show)
        held = order.hand(position, look)
        shown = tuple(one.card for one in held if show and one.card)
        position.emit(events.Looked(*self.about(position, scope), len(held), shown))
        return look

    def bury_from_hand(self, position: CardPosition, scope: Scope, one: Placed) -> None:
        order.put(position, [one], "bottom")
        card = one.card if one.shown else None
        position.emit(events.CardBuried(*self.about(position, scope), card))

    def play(self, position: CardPosition, scope: Scope, one: Placed) -> None:
        """The rules' own draw finds the card on top, so all that reacts to a draw still does."""
        assert self.deck.draw is not None
        order.put(position, [one], "top")
        position.then(self.deck.draw(scope.source, scope.you))

    def can_play(self, position: CardPosition, scope: Scope) -> bool:
        in_game = scope.you in position.clockwise()
        return in_game and self.deck.may_draw(position, scope.you)

    def a_draw(self) -> Change:
        assert self.deck.draws is not None
        return Change(self.deck.draws, 1)


class DeckQuestion(OfEffect, frozen=True):
    """It is asked even with one answer, or skipping it would tell that two cards are alike."""

    always_asked = True


class OfHand(DeckQuestion, frozen=True):
    """About cards that a seat is looking at. Teammates may share what they know, so it can also
    show them."""

    look: int

    def choices(self, position: CardPosition) -> tuple[str, ...]:
        raise NotImplementedError

    def choose(self, position: CardPosition, move: str) -> None:
        raise NotImplementedError

    def moves(self, position: CardPosition) -> tuple[str, ...]:
        secret = any(not one.shown for one in order.hand(position, self.look))
        return self.choices(position) + (SHOW,) * secret

    def answer(self, position: CardPosition, move: str) -> None:
        if move != SHOW:
            self.choose(position, move)
            return
        held = order.show_hand(position, self.look)
        cards = tuple(one.card for one in held if one.card)
        position.emit(events.CardsShown(self.cause, position.id_of(self.seat), held[0].pile, cards))
        position.then(self)

    def card_of(self, position: CardPosition, move: str) -> str | None:
        """None for a move that names no card, or one that is not known in this position."""
        place = move.partition(":")[2]
        return order.hand(position, self.look)[int(place) - 1].card if place else None


class LookAt(DeckVerb):
    cards: Annotated[int, Field(ge=1, le=MOST_CARDS)] = 1
    """How many, from the top."""
    bury: Annotated[int, Field(ge=0, le=MOST_CARDS)] = 0
    """So many of them, of your choice, must go to the bottom of the deck."""
    may_bury: Annotated[int, Field(ge=0, le=MOST_CARDS)] = 0
    """Up to so many of them may go to the bottom."""
    reorder: bool = False
    """The rest go back in any order."""
    show: bool = False
    """Everyone sees the cards. Without it, only you do."""

    @model_validator(mode="after")
    def _has_cards_enough(self) -> Self:
        if self.bury and self.may_bury:
            raise ValueError("Write `bury` or `may_bury`, not both.")
        if max(self.bury, self.may_bury) > self.cards:
            raise ValueError("More cards would be buried than are looked at. Raise `cards`.")
        if self.reorder and self.cards - self.bury < 2:
            raise ValueError("`reorder` needs at least 2 cards to put back. Raise `cards`.")
        return self

    def changes(self) -> tuple[Change, ...]:
        chosen = self.bury + self.may_bury + self.reorder
        return (Change(Shared.DECK_SEEN, 1, self.cards), Change(Shared.DECK_SORTED, 0, chosen))

    def apply(self, position: CardPosition, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope):
            look = self.look(position, scope, self.cards, self.show)
            position.then(Arrange(scope.you, self.address, scope, look, self.bury + self.may_bury))

    def text(self) -> str:
        top = "card" if self.cards == 1 else f"{self.cards} cards"
        text = f"{'reveal' if self.show else 'look at'} the top {top} of {self.deck.words()}"
        buried = self.bury + self.may_bury
        some = "it" if self.cards == 1 else f"{buried} of them"
        if self.may_bury and self.cards > 1:
            some = "any of them" if buried == self.cards else f"up to {some}"
        if self.may_bury:
            text += f", and put {some} on the bottom if you wish"
        elif self.bury:
            text += f", and put {some} on the bottom"
        if self.reorder and buried:
            return f"{text}, with the rest back on top in any order"
        return text + ", and put them back in any order" * self.reorder


class Arrange(OfHand, frozen=True):
    """What becomes of the cards that were looked at: first burying, and then their order."""

    to_bury: int
    settled: int = 0
    """The first so many of the hand have their order."""

    def verb(self, position: CardPosition) -> LookAt:
        return cast(LookAt, position.pack.effects[self.effect])

    def choices(self, position: CardPosition) -> tuple[str, ...]:
        verb, held = self.verb(position), len(order.hand(position, self.look))
        places = range(self.settled + 1, held + 1)
        buries = [f"bury:{place}" for place in places if self.to_bury]
        if not held or (verb.bury and buries):
            return tuple(buries)
        tops = [f"put-next:{place}" for place in places if verb.reorder and len(places) > 1]
        return ("put-back", *buries, *tops)

    def choose(self, position: CardPosition, move: str) -> None:
        verb, held = self.verb(position), order.hand(position, self.look)
        word, _, place = move.partition(":")
        rest = self
        if word == "bury":
            verb.bury_from_hand(position, self.scope, held.pop(int(place) - 1))
            rest = replace(self, to_bury=self.to_bury - 1)
        elif word == "put-next":
            held.insert(self.settled, held.pop(int(place) - 1))
            rest = replace(self, to_bury=0, settled=self.settled + 1)
        order.set_hand(position, self.look, held)
        if word != "put-back" and rest.choices(position) not in ((), ("put-back",)):
            position.then(rest)
        elif held:
            order.put_back(position, self.look)
            about = verb.about(position, self.scope)
            position.emit(events.CardsPutBack(*about, len(held), rest.settled > 0))


class KeepOneOf(DeckVerb):
    keep_one_of: int
    origin: str
    rest: Annotated[Literal["bottom", "top", "shuffle"], LOOSELY] = "bottom"
    """Where in the deck the other cards go."""

    def deck_words(self) -> str:
        return self.origin

    def changes(self) -> tuple[Change, ...]:
        return self.a_draw(), Change(Shared.DECK_SORTED, 0, self.keep_one_of - 1)

    def possible(self, position: CardPosition, scope: Scope) -> bool:
        return super().possible(position, scope) and self.can_play(position, scope)

    def apply(self, position: CardPosition, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope):
            look = self.look(position, scope, self.keep_one_of, show=True)
            position.then(KeepOne(scope.you, self.address, scope, look))

    def text(self) -> str:
        others = "the other" if self.keep_one_of == 2 else "the others"
        fate = {
            "bottom": f"put {others} on the bottom of {self.deck.words()}",
            "top": f"put {others} back on top of {self.deck.words()}",
            "shuffle": f"shuffle {others} back",
        }
        return f"draw {count(self.keep_one_of, self.deck.noun)}, keep 1, and {fate[self.rest]}"


class KeepOne(OfHand, frozen=True):
    def choices(self, position: CardPosition) -> tuple[str, ...]:
        held = order.hand(position, self.look)
        return tuple(f"keep-card:{place}" for place in range(1, len(held) + 1))

    def choose(self, position: CardPosition, move: str) -> None:
        verb, scope = cast(KeepOneOf, position.pack.effects[self.effect]), self.scope
        others, about = order.hand(position, self.look), verb.about(position, scope)
        kept = others.pop(int(move.removeprefix("keep-card:")) - 1)
        assert kept.card is not None
        order.set_hand(position, self.look, ())
        position.emit(events.CardKept(*about, kept.card))
        if verb.rest == "bottom":
            for one in others:
                verb.bury_from_hand(position, scope, one)
        elif others and verb.rest == "top":
            order.put(position, others, "top")
            position.emit(events.CardsPutBack(*about, len(others), False))
        elif others:
            order.shuffle(position, kept.pile)
            position.emit(events.DeckShuffled(*about))
        verb.play(position, scope, kept)


class Shuffle(DeckVerb):
    def changes(self) -> tuple[Change, ...]:
        return (Change(Shared.DECK_SEEN, -1),)

    def apply(self, position: CardPosition, scope: Scope, chosen: Chosen) -> None:
        order.shuffle(position, self.deck.pile(scope.you))
        position.emit(events.DeckShuffled(*self.about(position, scope)))

    def text(self) -> str:
        return f"shuffle {self.deck.words()}"


def send(position: CardPosition, scope: Scope, deck: Deck, card: str, to: Destination) -> None:
    """Bury or store a card that is face up, and in no pile."""
    pile = deck.pile(scope.you)
    about = scope.source, position.id_of(scope.you), pile
    if to == "bottom":
        deck.write(position, scope.you, [*deck.read(position, scope.you), card])
        order.put(position, [Placed(pile, "bottom", card, shown=True)], "bottom")
        position.emit(events.CardBuried(*about, card))
    else:
        position.stored += (Stored(pile, card, scope.you if to == "you" else None),)
        position.emit(events.CardStored(*about, card, to == "table"))


class Sending(DeckVerb):
    """Takes the top card of a deck, or of its discards, somewhere else."""

    @property
    def destination(self) -> Destination:
        raise NotImplementedError

    @property
    def from_discards(self) -> bool:
        return self.deck_words().endswith("discards")

    def may_take_from(self, deck: Deck) -> bool:
        return deck is self.deck

    def card_words(self) -> str:
        return f"the top card of {self.deck.words('discards' if self.from_discards else 'deck')}"

    def reach(self, position: CardPosition, scope: Scope) -> int:
        if self.from_discards:
            return len(self.deck.read(position, scope.you, self.deck.discards))
        return super().reach(position, scope)

    def spends(self, position: CardPosition, scope: Scope) -> Sequence[Spend]:
        cards = range(self.reach(position, scope))
        return [Spend(1, frozenset((self.deck_words(), scope.you, card) for card in cards))]

    def apply(self, position: CardPosition, scope: Scope, chosen: Chosen) -> None:
        if not self.possible(position, scope):
            return
        deck, seat = self.deck, scope.you
        field = deck.discards if self.from_discards else deck.cards
        cards = list(deck.read(position, seat, field))
        if not self.from_discards and self.destination == "bottom":
            self.bury_from_hand(position, scope, order.lift(position, deck.pile(seat), cards))
            return
        card = cards.pop() if self.from_discards else order.draw(position, deck.pile(seat), cards)
        deck.write(position, seat, cards, field)
        send(position, scope, deck, card, self.destination)


class Bury(Sending):
    @property
    def destination(self) -> Destination:
        return "bottom"

    def changes(self) -> tuple[Change, ...]:
        return (Change(Shared.CARD_BURIED, 1),)

    def text(self) -> str:
        within = self.deck_words().endswith("deck")
        where = "the bottom" if within else "the bottom of its deck"
        return f"put {self.card_words()} on {where}"


class Store(Sending):
    on_table: bool = False
    """The card lies on the table, where anyone can play it. Without it, it lies with you."""

    @property
    def destination(self) -> Destination:
        return "table" if self.on_table else "you"

    def changes(self) -> tuple[Change, ...]:
        return (Change(Shared.CARD_STORED, 1),)

    def text(self) -> str:
        return f"store {self.card_words()} {'on the table' if self.on_table else 'on your board'}"


class PlayStored(DeckVerb):
    def choices(self, position: CardPosition, scope: Scope) -> list[Stored]:
        pile, holders = self.deck.pile(scope.you), (scope.you, None)
        return [one for one in position.stored if one.pile == pile and one.holder in holders]

    def changes(self) -> tuple[Change, ...]:
        return (self.a_draw(),)

    def possible(self, position: CardPosition, scope: Scope) -> bool:
        return bool(self.choices(position, scope)) and self.can_play(position, scope)

    def apply(self, position: CardPosition, scope: Scope, chosen: Chosen) -> None:
        if self.possible(position, scope):
            position.then(ChooseStored(scope.decider, self.address, scope))

    def text(self) -> str:
        return f"take a stored {self.deck.noun}, yours or the table's, as if you had just drawn it"


class ChooseStored(DeckQuestion, frozen=True):
    always_asked = False

    def verb(self, position: CardPosition) -> PlayStored:
        return cast(PlayStored, position.pack.effects[self.effect])

    def moves(self, position: CardPosition) -> tuple[str, ...]:
        choices = self.verb(position).choices(position, self.scope)
        return tuple(dict.fromkeys(f"play-stored:{one.card}" for one in choices))

    def answer(self, position: CardPosition, move: str) -> None:
        verb, scope, card = self.verb(position), self.scope, move.removeprefix("play-stored:")
        alike = (one for one in verb.choices(position, scope) if one.card == card)
        at = position.stored.index(min(alike, key=lambda one: one.holder is None))
        position.stored = position.stored[:at] + position.stored[at + 1 :]
        verb.deck.write(position, scope.you, [*verb.deck.read(position, scope.you), card])
        about = verb.about(position, scope)
        position.emit(events.StoredCardPlayed(*about, card))
        verb.play(position, scope, Placed(verb.deck.pile(scope.you), "top", card, shown=True))


QUESTIONS = (Arrange, KeepOne, ChooseStored)
