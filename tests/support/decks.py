"""What the tests of both co-ops' deck words share."""

from collections import Counter

from eldertable.packs.decks import events, verbs

DECK_WORDS = (*events.EVENTS, *verbs.QUESTIONS)
"""No starter card uses them."""


def places_fit(position):
    """Each card with a place is one of its deck's, and every hand is being asked about."""
    for deck in position.pack.language.decks.values():
        for seat in range(len(position.investigators)):
            cards = deck.read(position, seat)
            placed = [one.card for one in position.placed if one.pile == deck.pile(seat)]
            assert len(placed) <= len(cards)
            assert Counter(filter(None, placed)) <= Counter(cards)
    steps = (step for prompt in position.prompts for step in (prompt.question, *prompt.rest))
    looks = {step.look for step in steps if isinstance(step, verbs.OfHand)}
    assert position.result or {one.look for one in position.placed} <= {0, *looks}


def known(game, seat, end="top"):
    """What a seat's view shows of one end of each pile, by the cards' short names."""
    piles = game.state.view(seat).get("decks", {"piles": []})["piles"]
    return [one["card"] and one["card"].rpartition("/")[2] for pile in piles for one in pile[end]]
