"""Verbs for the decks, and for looking at the Terror circle."""

from typing import Annotated, Literal, cast

from msgspec.structs import replace
from pydantic import Field

from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.rules import cultists, hands, terror
from eldertable.games.cultistorm.rules.actions import items
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.plugins.wording import count
from eldertable.packs.decks import order, verbs
from eldertable.packs.decks.cards import Deck
from eldertable.packs.decks.verbs import LOOSELY
from eldertable.packs.language.changes import Change, Shared
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.play import CardPosition, Scope

_OWN = Deck(
    id=hands.OWN_DECK,
    name="",
    noun="Investigator card",
    cards="deck",
    discards="discards",
    draw=hands.Draw,
    draws=What.HAND,
)
DECKS = {
    "item": Deck(
        id=items.ITEM_DECK,
        name="Item",
        noun="Item",
        cards="item_deck",
        discards="item_discards",
        draw=lambda source, seat: items.Search(source, seat, 1),
        draws=What.ITEMS,
        may_draw=lambda position, seat: not position.cannot("search", seat),
    ),
    "cultist": Deck(
        id=cultists.CULTIST_DECK,
        name="Cultist",
        noun="Cultist",
        cards="cultist_deck",
        discards="cultist_discards",
    ),
    "your": _OWN,
    "investigator": _OWN,
}

DeckName = Annotated[Literal["your deck", "item deck", "cultist deck"], LOOSELY]
_Kept = Literal[
    "top of your deck", "top of your discards", "top of item deck", "top of item discards"
]


class LookAt(verbs.LookAt):
    """Looks at the top cards of a deck, which are then the next to be drawn. Nobody else sees
    them unless you show them, and the look cannot be undone."""

    look_at: DeckName


class KeepOneOf(verbs.KeepOneOf):
    """Draws several cards face up, of which you keep one. An Item that you choose is dealt with
    as by a search for 1."""

    keep_one_of: Annotated[int, Field(ge=2, le=verbs.MOST_CARDS)]
    origin: Annotated[Literal["your deck", "item deck"], LOOSELY] = Field(alias="from")


class Shuffle(verbs.Shuffle):
    """Shuffles a deck, so that nobody knows its top or its bottom. Discards stay where they are."""

    shuffle: DeckName


class Bury(verbs.Bury):
    """Puts a card on the bottom of its deck. A discarded Cultist that goes back puts off the
    Final Act."""

    bury: Annotated[Literal[_Kept, "top of cultist deck", "top of cultist discards"], LOOSELY]


class Store(verbs.Store):
    """Sets a card aside, face up, until `play_stored` brings it back. It counts toward no limit.
    A card of your deck can be taken only by you, wherever it lies."""

    store: Annotated[_Kept, LOOSELY]


class PlayStored(verbs.PlayStored):
    """Takes a card that `store` set aside, with you or on the table. An Investigator card goes to
    your hand, and an Item is dealt with as by a search for 1."""

    play_stored: Annotated[Literal["investigator card", "item"], LOOSELY]


class LookAtTerror(Effect):
    """Looks at face-down Terror cards of your choice. Each is then that card when it flips. Nobody
    else sees them unless you show them, and the look cannot be undone. The Final Act cannot be
    looked at."""

    look_at_terror: Annotated[int, Field(ge=1, le=verbs.MOST_CARDS)]
    show: bool = False
    """Everyone sees the cards. Without it, only you do."""

    uses_decks = True

    def changes(self) -> tuple[Change, ...]:
        return (Change(Shared.DECK_SEEN, 1, self.look_at_terror),)

    def possible(self, position: CultistormPosition, scope: Scope) -> bool:
        return bool(terror.face_down(position))

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        position.then(PickTerror(scope.you, self.address, scope))

    def text(self) -> str:
        cards = count(self.look_at_terror, "face-down Terror card")
        return f"{'reveal' if self.show else 'look at'} {cards} of your choice"


class PickTerror(verbs.DeckQuestion, frozen=True):
    always_asked = False

    done: tuple[int, ...] = ()
    """The slots that this effect has looked at."""

    def moves(self, position: CardPosition) -> tuple[str, ...]:
        slots = terror.face_down(cast(CultistormPosition, position))
        return tuple(f"look:{at + 1}" for at in slots if at not in self.done)

    def answer(self, position: CardPosition, move: str) -> None:
        assert isinstance(position, CultistormPosition)
        verb = cast(LookAtTerror, position.pack.effects[self.effect])
        at = int(move.removeprefix("look:")) - 1
        one = terror.look(position, at, self.seat, verb.show)
        look = order.new_look(position)
        order.set_hand(position, look, [replace(one, place="hand", look=look)])
        card = one.card if verb.show else None
        position.emit(events.TerrorSeen(self.cause, position.id_of(self.seat), at, card))
        if len(self.done) + 1 < verb.look_at_terror:
            position.then(replace(self, done=(*self.done, at)))
        position.then(SeeTerror(self.seat, self.effect, self.scope, look))


class SeeTerror(verbs.OfHand, frozen=True):
    """There is nothing to decide, but the player needs time to read the card."""

    def choices(self, position: CardPosition) -> tuple[str, ...]:
        return ("put-back",) if order.hand(position, self.look) else ()

    def choose(self, position: CardPosition, move: str) -> None:
        order.put_back(position, self.look)
