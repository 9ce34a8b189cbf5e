"""Items, Companions and Conditions on an investigator's board."""

from eldertable.games.death_may_die import events
from eldertable.games.death_may_die.pieces import Held
from eldertable.games.death_may_die.state import Story


def holds(state: Story, seat: int, card: str) -> bool:
    return any(held.card == card for held in state.investigators[seat].cards)


def tradable(state: Story, card: str) -> bool:
    return state.pack.sides[card].type != "condition"


def gain(state: Story, seat: int, card: str) -> None:
    state.set_cards(seat, (*state.investigators[seat].cards, Held(card)))
    state.emit(events.CardGained(card, state.id_of(seat)))


def discard(state: Story, seat: int, card: str) -> None:
    _untuck(state, seat, card)
    state.marks.pop(f"{card}@{seat}", None)
    state.marks.pop(f"{card}@", None)
    state.emit(events.CardLost(card, state.id_of(seat)))


def pass_on(state: Story, seat: int, card: str, to: int) -> None:
    """The card keeps its side, its wounds and whatever level it lends."""
    held = _untuck(state, seat, card)
    state.set_cards(to, (*state.investigators[to].cards, held))
    state.emit(events.CardPassed(card, state.id_of(seat), state.id_of(to)))


def flip(state: Story, seat: int, card: str) -> None:
    other = state.pack.sides[card].other_side
    _exchange(state, seat, card, Held(other))
    state.emit(events.CardFlipped(other, state.id_of(seat), card))


def wound_companion(state: Story, seat: int, card: str) -> None:
    wounds = next(held.wounds for held in state.investigators[seat].cards if held.card == card) + 1
    state.emit(events.CompanionWounded(state.id_of(seat), card))
    if wounds == state.pack.sides[card].health:
        discard(state, seat, card)
    else:
        _exchange(state, seat, card, Held(card, wounds))


def _exchange(state: Story, seat: int, card: str, new: Held) -> None:
    cards = state.investigators[seat].cards
    state.set_cards(seat, [new if held.card == card else held for held in cards])


def _untuck(state: Story, seat: int, card: str) -> Held:
    cards = state.investigators[seat].cards
    state.set_cards(seat, [held for held in cards if held.card != card])
    return next(held for held in cards if held.card == card)
