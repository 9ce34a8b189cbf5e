"""Verbs for the Mythos and Discovery decks."""

from typing import Annotated, Literal

from pydantic import Field

from eldertable.games.death_may_die.rules import drawing
from eldertable.games.death_may_die.state.pieces import Bound
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.packs.decks import verbs
from eldertable.packs.decks.cards import Deck
from eldertable.packs.decks.verbs import LOOSELY
from eldertable.packs.language.effects import Chosen
from eldertable.packs.language.play import CardPosition, Scope

_MYTHOS = Deck(
    id=drawing.MYTHOS,
    name="Mythos",
    noun="Mythos card",
    cards="mythos_deck",
    discards="mythos_discards",
    draw=lambda source, seat: drawing.DrawMythos(),
    draws=What.MYTHOS_DRAWS,
)
_DISCOVERY = Deck(
    id=drawing.DISCOVERY,
    name="Discovery",
    noun="Discovery card",
    cards="discovery_deck",
    draw=lambda source, seat: drawing.Investigate(seat),
    draws=What.DISCOVERY_DRAWS,
    may_draw=lambda position, seat: not position.cannot("investigate", seat),
)
DECKS = {"mythos": _MYTHOS, "discovery": _DISCOVERY, "this": _MYTHOS}
"""Which deck `this card` belongs to is found when it is put away."""

THIS_CARD, DRAWN_CARD = "this card", "drawn mythos card"
DeckName = Annotated[Literal["mythos deck", "discovery deck"], LOOSELY]
OneCard = Annotated[
    Literal[
        "this card",
        "drawn mythos card",
        "top of mythos deck",
        "top of mythos discards",
        "top of discovery deck",
    ],
    LOOSELY,
]


class LookAt(verbs.LookAt):
    """Looks at the top cards of a deck, which are then the next to be drawn. Nobody else sees
    them unless you show them, and the look cannot be undone."""

    look_at: DeckName


class KeepOneOf(verbs.KeepOneOf):
    """Draws several cards face up. You choose one, which resolves as if it alone was drawn."""

    keep_one_of: Annotated[int, Field(ge=2, le=verbs.MOST_CARDS)]
    origin: DeckName = Field(alias="from")


class Shuffle(verbs.Shuffle):
    """Shuffles a deck, so that nobody knows its top or its bottom. Discards stay where they are."""

    shuffle: DeckName


class Sending(verbs.Sending):
    """It may also name a card that is being resolved, which goes once it is done."""

    @property
    def is_at_hand(self) -> bool:
        return self.deck_words() in (THIS_CARD, DRAWN_CARD)

    def index(self, position: CardPosition, scope: Scope) -> int | None:
        """Where that card stands among those being resolved."""
        assert isinstance(position, DeathMayDiePosition)
        if self.deck_words() == DRAWN_CARD:
            return drawing.mythos_at_hand(position)
        places = [at for at, card in enumerate(position.resolving) if card == scope.source]
        return places[-1] if places else None

    def may_take_from(self, deck: Deck) -> bool:
        return self.deck_words() == THIS_CARD or super().may_take_from(deck)

    def card_words(self) -> str:
        words = {THIS_CARD: "this card", DRAWN_CARD: "the drawn Mythos card"}
        return words.get(self.deck_words()) or super().card_words()

    def reach(self, position: CardPosition, scope: Scope) -> int:
        if not self.is_at_hand:
            return super().reach(position, scope)
        assert isinstance(position, DeathMayDiePosition)
        index = self.index(position, scope)
        if index is None or index in position.bound_for:
            return 0
        return int(not drawing.is_claimed(position, position.resolving[index]))

    def apply(self, position: CardPosition, scope: Scope, chosen: Chosen) -> None:
        assert isinstance(position, DeathMayDiePosition)
        if not self.is_at_hand:
            super().apply(position, scope, chosen)
        elif self.possible(position, scope) and (index := self.index(position, scope)) is not None:
            position.bound_for[index] = Bound(self.destination, Scope(scope.source, scope.you))

    def text(self) -> str:
        return super().text() + " once it has resolved" * self.is_at_hand


class Bury(Sending, verbs.Bury):
    """Puts a card on the bottom of its deck. A Mythos card that is buried is not in the discards,
    so its Summoning symbol does not count."""

    bury: OneCard


class Store(Sending, verbs.Store):
    """Sets a card aside, face up, until `play_stored` brings it back. It is not shuffled in, and
    its Summoning symbol does not count meanwhile."""

    store: OneCard


class PlayStored(verbs.PlayStored):
    """Resolves a card that `store` set aside, with you or on the table, as if it was just drawn."""

    play_stored: Annotated[Literal["mythos card", "discovery card"], LOOSELY]
