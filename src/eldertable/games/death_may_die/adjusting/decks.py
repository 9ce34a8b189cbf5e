"""Moving a named Mythos or Discovery card. That shuffles its deck."""

from collections.abc import Callable, Iterator
from functools import partial

from eldertable.games.death_may_die.adjusting import naming
from eldertable.games.death_may_die.cards.models import Discovery
from eldertable.games.death_may_die.rules import drawing, holding
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.plugins.adjusting import Control, Subject
from eldertable.packs.decks import order

Move = Callable[[DeathMayDiePosition, str], None]


def subjects(position: DeathMayDiePosition) -> Iterator[Subject]:
    def control(id: str, label: str, keys: list[str], apply: Move) -> Control:
        return Control(id, label, naming.cards(position, keys), partial(apply, position))

    deck, discards = position.mythos_deck, list(position.mythos_discards)
    if not order.can_search(position, drawing.MYTHOS):
        deck, discards = [], []
    drawable = [] if position.investigators[position.active].fate else deck + discards
    mythos = [
        control("mythos:draw", "Draw now", drawable, _draw_mythos),
        control("mythos:discard", "Discard from the deck", deck, _discard_mythos),
        control("mythos:return", "Return to the deck", discards, _return_mythos),
    ]
    yield Subject("Cards", "Mythos cards", mythos)
    idle = [card.key for card in _idle_discoveries(position)]
    deck = [key for key in position.discovery_deck if key in idle]
    drawable = [] if position.investigators[position.active].fate else idle
    gone = [key for key in idle if key not in deck]
    discoveries = [
        control("discovery:draw", "Draw now", drawable, _draw_discovery),
        control("discovery:discard", "Discard from the deck", deck, _take_discovery),
        control("discovery:return", "Return to the deck", gone, _return_discovery),
    ]
    yield Subject("Cards", "Discovery cards", discoveries)


def _draw_mythos(position: DeathMayDiePosition, key: str) -> None:
    if key in position.mythos_discards:
        _return_mythos(position, key)
    order.shuffle(position, drawing.MYTHOS)
    rest = position.mythos_deck
    rest.remove(key)
    position.mythos_deck = [key]
    drawing.DrawMythos().run(position)
    position.mythos_deck = rest


def _discard_mythos(position: DeathMayDiePosition, key: str) -> None:
    order.shuffle(position, drawing.MYTHOS)
    position.mythos_deck.remove(key)
    position.mythos_discards += (key,)


def _return_mythos(position: DeathMayDiePosition, key: str) -> None:
    discards = list(position.mythos_discards)
    discards.remove(key)
    position.mythos_discards = tuple(discards)
    position.mythos_deck.append(key)
    order.shuffle(position, drawing.MYTHOS)


def _idle_discoveries(position: DeathMayDiePosition) -> list[Discovery]:
    """Those that nobody holds, has stored or is resolving."""
    if not order.can_search(position, drawing.DISCOVERY):
        return []
    busy = (*position.resolving, *(one.card for one in position.stored))
    held = {key for board in position.investigators for key in board.card_keys}
    return [
        card
        for card in position.pairing.episode.discoveries
        if card.key not in busy and held.isdisjoint(one.key for one in card.sides())
    ]


def _draw_discovery(position: DeathMayDiePosition, key: str) -> None:
    _take_discovery(position, key)
    rest, position.discovery_deck = position.discovery_deck, [key]
    drawing.Investigate(position.active).run(position)
    position.discovery_deck = rest


def _take_discovery(position: DeathMayDiePosition, key: str) -> None:
    order.shuffle(position, drawing.DISCOVERY)
    if key in position.discovery_deck:
        position.discovery_deck.remove(key)


def _return_discovery(position: DeathMayDiePosition, key: str) -> None:
    position.discovery_deck.append(key)
    order.shuffle(position, drawing.DISCOVERY)


def free_sides(position: DeathMayDiePosition, seat: int) -> list[str]:
    """The cards that the investigator could be given."""
    pairing = position.pairing
    boxes = (pairing.episode, pairing.elder_one)
    insanity = position.pack.insanities[position.investigators[seat].insanity]
    statuses = [*(one for box in boxes for one in box.statuses), *insanity.statuses]
    sides = [side.key for card in _idle_discoveries(position) for side in card.sides()]
    return sides + [one.key for one in statuses if not holding.holds(position, seat, one.key)]


def give_side(position: DeathMayDiePosition, seat: int, side: str) -> None:
    for card in position.pairing.episode.discoveries:
        if any(one.key == side for one in card.sides()):
            _take_discovery(position, card.key)
    holding.gain(position, seat, side)
