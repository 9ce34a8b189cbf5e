"""What one seat knows of the decks, and where the stored cards lie."""

from collections.abc import Mapping

from msgspec import Struct

from eldertable.packs.decks import order
from eldertable.packs.decks.cards import Deck, Placed, Stored
from eldertable.packs.decks.verbs import OfHand
from eldertable.packs.language.play import CardPosition


class PileView(Struct):
    id: str
    name: str
    is_deck: bool
    """Otherwise it is one card that lies face down on the board."""
    top: list[Placed]
    """From the top down, as is `bottom`. A card that the seat has not seen has no `card`."""
    bottom: list[Placed]


class DecksView(Struct):
    piles: list[PileView]
    """Those in which somebody knows where a card lies."""
    hands: list[list[Placed]]
    """By seat, the cards that it is being asked about."""
    stored: tuple[Stored, ...]


def deck_of(decks: Mapping[str, Deck], pile: str) -> Deck | None:
    return next((deck for deck in decks.values() if deck.id == pile.partition(":")[0]), None)


def decks_view(position: CardPosition) -> DecksView | None:
    """The position must hold only what the seat knows. None while there is nothing to show."""
    if not position.placed and not position.stored:
        return None
    hands: list[list[Placed]] = [[] for _ in position.investigators]
    for prompt in position.prompts:  # A seat's newest covers its others.
        asked: object = prompt.question
        held = order.hand(position, asked.look) if isinstance(asked, OfHand) else []
        hands[prompt.question.seat] = held
    seen = (one.pile for one in position.placed if (one.seen_by or one.shown) and not one.look)
    return DecksView(
        [_pile(position, pile) for pile in dict.fromkeys(seen)], hands, position.stored
    )


def _pile(position: CardPosition, pile: str) -> PileView:
    pack, (id, _, number) = position.pack, pile.partition(":")
    deck = deck_of(pack.language.decks, pile)
    if deck is None:
        name = f"{id.capitalize()} card {number}"
    else:
        name = deck.words(owner=f"{pack.investigators[position.id_of(int(number or 0))].name}'s")
    own = [one for one in position.placed if one.pile == pile]
    top, bottom = ([one for one in own if one.place == end] for end in ("top", "bottom"))
    return PileView(pile, name, deck is not None, top, bottom)
