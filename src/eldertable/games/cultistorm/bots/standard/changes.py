"""What each kind of change is worth to the team."""

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING

from eldertable.games.cultistorm.bots.standard.values import GAME, TERROR
from eldertable.games.cultistorm.cards.changes import What, pip_of
from eldertable.games.cultistorm.cards.symbols import SYMBOLS
from eldertable.games.cultistorm.rules import cultists
from eldertable.games.cultistorm.rules.actions import items
from eldertable.games.cultistorm.state.pieces import Location
from eldertable.games.cultistorm.verbs.base import locations
from eldertable.packs.decks.cards import Deck
from eldertable.packs.decks.valuation import DeckValues
from eldertable.packs.language.changes import Shared
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.valuation import AppliedChange, Price

if TYPE_CHECKING:
    from eldertable.games.cultistorm.bots.standard.judge import Judge

_LOST_TROPHY = 0.4
"""The price of a Cultist who never comes, and so cannot be killed for a Trophy."""


def _per_seat(worth: Callable[["Judge", int, AppliedChange], float]) -> Price:
    def total(judge: "Judge", applied: AppliedChange) -> float:
        yours = applied.change.target is None
        affected = [applied.scope.you] if yours else seats(judge.position, applied.things)
        return sum(worth(judge, seat, applied) for seat in affected)

    return total


def _per_location(worth: Callable[["Judge", Location], float]) -> Price:
    def total(judge: "Judge", applied: AppliedChange) -> float:
        places = locations(judge.position, applied.scope, applied.things)
        return applied.change.sign * sum(worth(judge, at) for at in places)

    return total


def _each(worth: float) -> Price:
    return lambda _, applied: worth * applied.change.sign * applied.amount


def _insanity(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    return -judge.insanity(seat, applied.change.sign * applied.amount)


def _permanent_insanity(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    return -1 - judge.insanity(seat) if applied.change.sign > 0 else 1.2


def _new_symbols(judge: "Judge", seat: int, number: int, chance: float) -> float:
    """Each has that chance to be one that the seat lacks."""
    unplanned = not judge.position.investigators[seat].targets
    return min(number, 4) * max(judge.symbols(seat, chance), 0.25 * unplanned)


def _hand(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    if applied.change.sign > 0:
        return _new_symbols(judge, seat, applied.amount, 0.35)
    cards = min(applied.amount, len(judge.position.investigators[seat].hand))
    return -cards * (0.3 if judge.position.phase in ("preparation", "investigator") else 0.02)


def _dice(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    if applied.change.sign > 0:
        return _new_symbols(judge, seat, applied.amount, 0.33)
    return -0.9 * min(applied.amount, 2) if applied.change.sign else 0.04


def _items(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    if applied.change.sign > 0:
        has_room = items.room(judge.position, seat) > 0
        return (0.3 + 0.08 * min(applied.amount, 3)) * (1 if has_room else 0.3)
    held = judge.position.investigators[seat].items
    return -sum(sorted(judge.item(seat, item) for item in held)[: applied.amount])


def _trophies(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    if applied.change.sign > 0:
        symbols = pip_of(applied.change) or SYMBOLS
        return applied.amount * max(judge.trophy(seat, symbol) for symbol in symbols)
    held = judge.position.investigators[seat].trophies
    return -sum(sorted(0.15 if judge.lacking[s] < 0 else 0.7 for s in held)[: applied.amount])


def _symbols(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    """Plans count these exactly, so here they are only a little better than nothing."""
    return applied.change.sign * (0.04 + 0.01 * len(pip_of(applied.change)))


def _location(judge: "Judge", seat: int, applied: AppliedChange) -> float:
    """It only matters to someone who has chosen a fight, and would leave it."""
    board = judge.position.investigators[seat]
    goals = [at.id for at in locations(judge.position, applied.scope, applied.chosen[-1])]
    return -1.5 if (board.targets or board.moves_made) and board.location not in goals else 0.0


def _trophy_of(judge: "Judge", cultist: str, scope: Scope) -> float:
    return judge.trophy(scope.you, judge.position.pack.cultists[cultist].sect)


def _cultists(judge: "Judge", applied: AppliedChange) -> float:
    position, worth = judge.position, 0.0
    goal = None if applied.change.sign else position.location(applied.chosen[-1][0])
    for cultist in applied.things:
        origin = position.enemy_location(cultist)
        if not origin or origin is goal:
            continue
        if goal:
            worth += judge.relief(origin, 1) - crowding(judge, goal)
        else:
            worth += judge.pressure + judge.relief(origin, 1)
            worth -= _trophy_of(judge, cultist, applied.scope) / 2
        claim = f"claim:{cultist}"
        worth -= 1.5 * any(cultist in b.targets or claim in b.asks for b in position.investigators)
    return worth


def _cultists_trophies(judge: "Judge", applied: AppliedChange) -> float:
    """It also makes up for the half of a Trophy that a Cultist's removal loses."""
    return 1.5 * sum(_trophy_of(judge, cultist, applied.scope) for cultist in applied.things)


def crowding(judge: "Judge", location: Location) -> float:
    """The price of one more Cultist there rather than elsewhere."""
    summons = len(location.column) + 1 == cultists.SUMMONING_COLUMN and not location.sealed
    return 3.0 if summons else -judge.relief(location, -1)


def newcomer(judge: "Judge", location: Location) -> float:
    """The price of a new Cultist there."""
    if not cultists.open_to_cultists(location):
        return 0.0
    if judge.position.cultists >= judge.position.threshold:
        return GAME
    return judge.pressure + crowding(judge, location)


def _ward(judge: "Judge", location: Location) -> float:
    """There are few wards, so a new one may only replace another."""
    position = judge.position
    if sum(at.ward > 0 for at in position.locations) >= position.pack.numbers.wards:
        return 0.0
    return judge.arrivals[location.id] * (judge.pressure - _LOST_TROPHY + judge.relief(location, 1))


def shrine(judge: "Judge", location: Location) -> float:
    card = judge.position.pack.locations[location.id]
    return 0.3 + judge.abilities(card.abilities, Scope(card.key, judge.seat))


def _cultist_die(judge: "Judge", applied: AppliedChange) -> float:
    position, worth, blanked = judge.position, 0.0, applied.change.sign < 0
    for at in locations(position, applied.scope, applied.things):
        fighters = [s for s in position.seats_at(at.id) if position.investigators[s].targets]
        if not blanked and not judge.short.issuperset(fighters):
            worth -= 0.5  # Another symbol would spoil a fight that is won.
        elif at.die:
            worth += sum(judge.symbols(seat, 0.5 if blanked else 0.25) for seat in fighters)
    return worth


def _time_markers(judge: "Judge", applied: AppliedChange) -> float:
    lasting = judge.position.pack.lasting_effects[applied.effect.address]
    each = 0.5 * judge.abilities(lasting.abilities, applied.scope) * applied.amount
    holders = len(applied.things or judge.position.seats)
    return each * holders + judge.worth(lasting.then, applied.scope)


def _event_size(judge: "Judge", applied: AppliedChange) -> float:
    """Every event that can be changed is bad: it is Insanity, or Terror."""
    scope = applied.scope
    if applied.change.sign > 0:
        return -0.4
    if not applied.effect.window.anothers:
        return 0.8 if judge.position.terror_card else 0.3
    size = judge.position.at_hand.get(scope.at_hand or 0, 1)
    victim = scope.you if scope.them is None else scope.them
    return judge.insanity(victim, size) - judge.insanity(victim, max(0, size - applied.amount))


def _swap(judge: "Judge", applied: AppliedChange) -> float:
    """A Shrine is best where the Investigators stand."""
    position = judge.position
    places = [position.location(things[0]) for things in applied.chosen]
    worths = [shrine(judge, at) if at.active else 0.0 for at in places]
    crowds = [len(position.seats_at(at.id)) for at in places]
    return 0.3 * (worths[0] - worths[1]) * (crowds[1] - crowds[0])


def _drawing(judge: "Judge", deck: Deck, key: str, seat: int) -> float:
    """What it is worth that this card is drawn."""
    pack = judge.position.pack
    if key in pack.action_cards:
        return 4 * judge.card(key)
    if key in pack.cultists:
        cultist = pack.cultists[key]
        return judge.trophy(seat, cultist.sect) - 0.5 * len(cultist.abilities)
    return -0.5 if pack.items[key].duration == "event" else judge.item(seat, key)


DECKS = DeckValues(_drawing)

PRICES: dict[Enum, Price] = {
    What.INSANITY: _per_seat(_insanity),
    What.PERMANENT_INSANITY: _per_seat(_permanent_insanity),
    What.PROTECTION: _per_seat(lambda judge, seat, _: 0.4 * min(2, judge.insanity(seat))),
    What.HAND: _per_seat(_hand),
    What.RECALLED_CARDS: _per_seat(lambda judge, seat, a: _new_symbols(judge, seat, a.amount, 0.7)),
    What.ITEMS: _per_seat(_items),
    What.TROPHIES: _per_seat(_trophies),
    What.SYMBOLS: _per_seat(_symbols),
    What.DICE: _per_seat(_dice),
    What.LOCATION: _per_seat(_location),
    What.NEW_CULTISTS: _per_location(lambda judge, at: -newcomer(judge, at)),
    What.CULTIST_DIE: _cultist_die,
    What.WARDS: _per_location(_ward),
    What.SHRINES: _per_location(shrine),
    What.PLACED_TROPHIES: _per_location(lambda judge, at: 0.7),
    What.CULTISTS: _cultists,
    What.CULTISTS_TROPHIES: _cultists_trophies,
    What.COLUMN_ORDER: _each(0),
    What.DEVOURED: _each(-1),
    What.POOL: _each(0.2),
    What.ITEM_DISCARDS: _each(0),
    What.OLD_ONES: _each(-3),
    What.TERROR_STEPS: _each(-TERROR),
    What.CRYSTALS: _each(-TERROR),
    What.TIME_MARKERS: _time_markers,
    What.LOCATION_CARDS: _swap,
    Shared.EVENT_SIZE: _event_size,
    **DECKS.prices,
}
