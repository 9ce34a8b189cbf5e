"""What a seat knows of the decks, as numbers. A pack without deck words has none of it."""

from collections.abc import Iterator, Sequence

from eldertable.kernel.plugins.encoding import Layout, Sheet, spelled
from eldertable.kernel.state import Observation
from eldertable.packs.decks.verbs import MOST_CARDS, SHOW
from eldertable.packs.decks.view import DecksView

_PLACES = range(1, MOST_CARDS + 1)


def layout(cards: Sequence[str], players: int) -> Layout:
    """A card belongs to one deck, so its key says which."""
    return {
        "known": [("hand", "top", "bottom"), _PLACES, cards],
        "stored": [("table", *range(players)), cards],
    }


def actions(cards: Sequence[str]) -> Iterator[str]:
    yield from ("put-back", SHOW)
    yield from spelled(("bury", "put-next", "keep-card"), _PLACES)
    yield from spelled("play-stored", cards)


def write(seen: Observation, sheet: Sheet, decks: DecksView) -> None:
    rows = [("hand", decks.hands[seen.seat])]
    for pile in decks.piles:
        rows += [("top", pile.top), ("bottom", pile.bottom[::-1])]
    for end, cards in rows:
        for place, one in zip(_PLACES, cards, strict=False):
            sheet["known", end, place, one.card] = 1
    for stored in decks.stored:
        holder = stored.holder
        where = "table" if holder is None else (holder - seen.seat) % seen.game.players
        sheet["stored", where, stored.card] += 1
