"""The known top and bottom of each deck, and who knows them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from eldertable.packs.decks.cards import Placed
from eldertable.packs.language.play import CardPosition

P = TypeVar("P", bound=CardPosition)


def draw(position: CardPosition, pile: str, deck: list[str]) -> str:
    """Take the top card out of a deck, for all to see."""
    if position.placed:
        known = turn_up(position, lift(position, pile, deck))
        card = known or position.chance.pick(unplaced(position, pile, deck))
    else:
        card = position.chance.pick(deck)
    deck.remove(card)
    return card


def turn_up(position: CardPosition, one: Placed) -> str | None:
    """Show everyone the card, if it is settled which it is."""
    if one.is_hidden_from(None) and not position.seen_through_one_seat:
        _mark_as_learned(position)
    return one.card


def _mark_as_learned(position: CardPosition) -> None:
    """Undo, previews and drafts all stop at a draw from chance, even one with a single outcome."""
    position.chance.below(1)


def _next(position: CardPosition, pile: str, deck: Sequence[str]) -> int | None:
    """The index in `placed` of the deck's top card. None if that lies in the middle."""
    own = [at for at, one in enumerate(position.placed) if one.pile == pile]
    # A card that someone is looking at is drawn only when no other is left.
    for place in ("top", "bottom", "hand") if len(own) >= len(deck) else ("top",):
        for at in own:
            if position.placed[at].place == place:
                return at
    return None


def lift(position: CardPosition, pile: str, deck: Sequence[str]) -> Placed:
    """Take the top card from its place, unseen. It is still one of the deck's."""
    at = _next(position, pile, deck)
    if at is None:
        return Placed(pile, "top")
    top, position.placed = position.placed[at], position.placed[:at] + position.placed[at + 1 :]
    return top


def unplaced(position: CardPosition, pile: str, deck: Sequence[str]) -> list[str]:
    """All that a card of the deck can be, if nobody has seen it."""
    known = Counter(one.card for one in position.placed if one.pile == pile)
    rest = []
    for card in deck:
        known[card] -= 1
        if known[card] < 0:
            rest.append(card)
    return rest


def could_be_next(position: CardPosition, pile: str, deck: Sequence[str]) -> Sequence[str]:
    """What the next draw can give, each as likely."""
    if not position.placed:
        return deck
    at = _next(position, pile, deck)
    card = None if at is None else position.placed[at].card
    return [card] if card else unplaced(position, pile, deck)


def within_reach(position: CardPosition, pile: str, deck: Sequence[str]) -> int:
    """How many of its cards nobody is looking at."""
    return len(deck) - sum(one.pile == pile and one.place == "hand" for one in position.placed)


def seen(position: CardPosition, one: Placed, seat: int, show: bool, could: list[str]) -> Placed:
    """The card once the seat has looked at it. One that nobody had seen is any of `could`."""
    if one.card:
        _mark_as_learned(position)
    card, seen_by = one.card or position.chance.pick(could), tuple(sorted({*one.seen_by, seat}))
    return replace(one, card=card, seen_by=seen_by, shown=one.shown or show)


def take_in_hand(
    position: CardPosition, pile: str, deck: Sequence[str], cards: int, seat: int, show: bool
) -> int:
    """Let a seat look at the top cards. Returns the number of the look."""
    look = new_look(position)
    for _ in range(min(cards, within_reach(position, pile, deck))):
        top = lift(position, pile, deck)
        top = seen(position, top, seat, show, unplaced(position, pile, deck))
        position.placed += (replace(top, place="hand", look=look),)
    return look


def new_look(position: CardPosition) -> int:
    return max([one.look for one in position.placed], default=0) + 1


def hand(position: CardPosition, look: int) -> list[Placed]:
    return [one for one in position.placed if one.look == look]


def set_hand(position: CardPosition, look: int, cards: Iterable[Placed]) -> None:
    position.placed = (*(one for one in position.placed if one.look != look), *cards)


def put(position: CardPosition, cards: Iterable[Placed], place: Literal["top", "bottom"]) -> None:
    """The first of the cards ends up highest."""
    laid = tuple(replace(one, place=place, look=0) for one in cards)
    position.placed = laid + position.placed if place == "top" else position.placed + laid


def show_hand(position: CardPosition, look: int) -> list[Placed]:
    _mark_as_learned(position)
    cards = [replace(one, shown=True) for one in hand(position, look)]
    set_hand(position, look, cards)
    return cards


def put_back(position: CardPosition, look: int) -> None:
    cards = hand(position, look)
    set_hand(position, look, ())
    put(position, cards, "top")


def shuffle(position: CardPosition, pile: str) -> None:
    """Forget the order of a deck. The cards that someone is looking at are no part of it."""
    if position.placed:
        position.placed = tuple(one for one in position.placed if one.pile != pile or one.look)


def can_search(position: CardPosition, pile: str) -> bool:
    """Whether a card can be taken from the deck by name, which also shuffles it."""
    return not any(one.pile == pile and one.look for one in position.placed)


def redeal(position: CardPosition, seat: int | None) -> None:
    """Forget the cards that the seat has not seen, so that chance picks them anew."""
    if position.placed:
        position.placed = tuple(
            replace(one, card=None) if one.is_hidden_from(seat) else one for one in position.placed
        )
        position.seen_through_one_seat = True


def known_to(position: P, seat: int | None) -> P:
    """The position as far as a seat or a spectator knows it: a copy, if anything is secret."""
    if not position.has_secrets:
        return position
    position = position.copy()
    redeal(position, seat)
    return position
