"""The worth of changes to an investigator's board, a card, a counter or the event at hand."""

from collections.abc import Callable, Sequence
from enum import Enum

from msgspec.structs import replace

from eldertable.games.death_may_die.bots.standard.card_values import card_worth, usual_worth
from eldertable.games.death_may_die.bots.standard.deck_values import DECKS
from eldertable.games.death_may_die.bots.standard.goal_graph import Resource
from eldertable.games.death_may_die.bots.standard.piece_values import PieceValues
from eldertable.games.death_may_die.bots.standard.risks import ACTION, DEFEAT, Risks
from eldertable.games.death_may_die.rules import actions, converting, drawing
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.counting import marks_on
from eldertable.packs.decks.order import could_be_next
from eldertable.packs.language.abilities import Activated
from eldertable.packs.language.changes import Shared
from eldertable.packs.language.effects import changes_within
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.model import written_on
from eldertable.packs.valuation import AppliedChange, Price

_USUAL_MYTHOS = -2.5
_CHARGE = 0.3


def risks_of(values: PieceValues, things: Sequence[str]) -> list[Risks]:
    return [values.risks(seat) for seat in seats(values.position, things)]


def _for_each_investigator(worth: Callable[[Risks, int], float]) -> Price:
    """`worth` is given the amount with its sign."""
    return lambda values, applied: sum(
        worth(risks, applied.change.sign * applied.amount)
        for risks in risks_of(values, applied.things)
    )


def _overflow(risks: Risks, stress: int) -> float:
    return -risks.wounds_cost(stress - risks.room) if stress > risks.room else 0.0


def _sanity(risks: Risks, gained: int) -> float:
    return min(gained, 4) * risks.tentacle if gained > 0 else -risks.sanity_cost(-gained)


def _insanity(values: PieceValues, applied: AppliedChange) -> float:
    position, total = values.position, 0.0
    for seat in seats(position, applied.things):
        card = position.pack.insanities[position.investigators[seat].insanity]
        total += values.worth(card.effect, replace(applied.scope, source=card.key, you=seat))
    return total


def _actions(values: PieceValues, applied: AppliedChange) -> float:
    possible: bool = applied.effect.possible(values.position, applied.scope)
    return ACTION * applied.change.sign * applied.amount * possible


def _rest(risks: Risks, _: int) -> float:
    heals = actions.REST_HEALS + risks.position.bonus("rest", risks.seat)
    return sum(risks.best_healing(max(0, heals)))


def _symbols(values: PieceValues, applied: AppliedChange) -> float:
    roll = values.position.roll
    if roll is None:
        return 0.0
    asked = applied.effect.question(values.position, applied.scope)
    gains = [
        converting.gain(roll, symbol, asked.into)
        for symbol in asked.symbols
        for _ in range(converting.showing(roll, symbol))
    ]
    made = sorted(gains, reverse=True)[: asked.left]
    return 0.5 * sum(gain for gain in made if gain > 0 or asked.forced)


def _cards(values: PieceValues, applied: AppliedChange) -> float:
    position, needs, change, you = values.position, values.needs, applied.change, applied.scope.you
    if change.sign < 0:
        worth = -sum(card_worth(position, you, card) for card in applied.things)
        return worth + sum(needs.change(Resource("card", card), -1) for card in applied.things)
    receivers = [you] if change.target is None else seats(position, applied.things)
    needed = needs.change(Resource("card", change.id), 1)
    return sum(card_worth(position, seat, change.id) + needed for seat in receivers)


def _card_side(values: PieceValues, applied: AppliedChange) -> float:
    position, you = values.position, applied.scope.you
    return sum(
        card_worth(position, you, position.pack.sides[card].other_side)
        - card_worth(position, you, card)
        for card in applied.things
    )


def _counter(values: PieceValues, applied: AppliedChange) -> float:
    id, amount = applied.change.id, applied.amount
    now, most = values.position.counters[id], values.position.pairing.counters[id].max
    by = {1: amount * (now < most), -1: -min(amount, now), 0: amount - now}[applied.change.sign]
    return values.needs.change(Resource("counter", id), by)


def _marks(values: PieceValues, applied: AppliedChange) -> float:
    """Marks are charges on a card that pays with them. On any other they only keep count."""
    card = values.position.pack.cards.get(applied.scope.source)
    costs = (part.pay for part in written_on(card) if isinstance(part, Activated)) if card else ()
    if not any(change.what is What.MARKS for cost in costs for change in changes_within(cost)):
        return 0.0
    marks = marks_on(values.position, applied.scope)
    return _CHARGE * max(applied.change.sign * applied.amount, -marks)


def _usual(values: PieceValues, applied: AppliedChange) -> float:
    return usual_worth([applied.effect])


def _summoning_track(values: PieceValues, applied: AppliedChange) -> float:
    last = values.position.track + applied.amount >= values.position.pack.numbers.track_spaces
    return -DEFEAT if last and applied.change.sign > 0 else _usual(values, applied)


def _mythos_at_hand(values: PieceValues, scope: Scope) -> float:
    position = values.position
    index = drawing.mythos_at_hand(position)
    if index is None:
        return _USUAL_MYTHOS
    card = position.pack.mythos[position.resolving[index]]
    return values.worth(card.effect, Scope(card.key, position.active)) - 1.2 * len(card.summon)


def _redraw(values: PieceValues, applied: AppliedChange) -> float:
    """A card with no Summoning symbol buys a third of an advance."""
    position, mythos = values.position, values.position.pack.mythos
    index = drawing.mythos_at_hand(position)
    if index is None or not position.mythos_deck:
        return 0.0
    coming = could_be_next(position, drawing.MYTHOS, position.mythos_deck)
    usual = sum(mythos[card].summoning for card in coming) / len(coming)
    delay = mythos[position.resolving[index]].summoning - usual
    return _USUAL_MYTHOS - _mythos_at_hand(values, applied.scope) + delay * 3 * ACTION


def _kept_from_discards(values: PieceValues, applied: AppliedChange) -> float:
    """Burying or storing a Mythos card that was drawn also takes its symbol out of the count."""
    position, verb = values.position, applied.effect
    cards: Sequence[str] = ()
    if verb.from_discards:
        cards = position.mythos_discards[-1:]
    elif verb.is_at_hand and (index := verb.index(position, applied.scope)) is not None:
        cards = position.resolving[index : index + 1]
    symbols = sum(card in position.pack.summoning for card in cards)
    return DECKS.prices[applied.change.what](values, applied) + symbols * 3 * ACTION


def _event_size(values: PieceValues, applied: AppliedChange) -> float:
    """The worth of resizing whatever is about to happen. Its trigger says what that is."""
    position, scope = values.position, applied.scope
    size = position.at_hand.get(scope.at_hand or 0, 1)
    left = max(0, size + applied.change.sign * applied.amount)
    victim = values.risks(scope.you if scope.them is None else scope.them)
    address = applied.effect.address
    while address and address not in position.pack.abilities:
        address = address.rpartition(".")[0]
    match position.pack.abilities[address].topic if address else "":
        case "you would take wounds":
            return victim.wounds_cost(size) - victim.wounds_cost(left)
        case "you would lose sanity":
            return victim.sanity_cost(size) - victim.sanity_cost(left)
        case "you would be killed" | "you would go mad":
            return victim.death
        case "you would be attacked" if scope.it in position.enemies:
            return _attack_cost(victim, scope.it)
        case "you draw a mythos card":
            return -_mythos_at_hand(values, scope)
        case "you would wound an enemy":
            return left - size
    return (size - left) * 0.7


def _attack_cost(victim: Risks, enemy: str) -> float:
    threat = victim.threat(enemy)
    return victim.danger(threat.successes, threat.tentacles)


def _enemy_attack(values: PieceValues, applied: AppliedChange) -> float:
    attackers = [enemy for enemy in applied.things if enemy in values.position.enemies]
    victims = risks_of(values, applied.chosen[1])
    return -sum(_attack_cost(victim, enemy) for victim in victims for enemy in attackers)


def _defender(values: PieceValues, applied: AppliedChange) -> float:
    scope = applied.scope
    if scope.it not in values.position.enemies or scope.them is None:
        return 0.0
    theirs, mine = (_attack_cost(values.risks(s), scope.it) for s in (scope.them, scope.you))
    return theirs - mine


PRICES: dict[Enum, Price] = {
    What.STRESS: _for_each_investigator(lambda risks, n: -risks.stress_cost(n)),
    What.STRESS_OVERFLOW: _for_each_investigator(_overflow),
    What.WOUNDS: _for_each_investigator(lambda risks, n: -risks.wounds_cost(n)),
    What.STRESS_OR_WOUNDS: _for_each_investigator(lambda risks, n: sum(risks.best_healing(-n))),
    What.SANITY: _for_each_investigator(_sanity),
    What.SKILL_LEVELS: _usual,
    What.INSANITY: _insanity,
    What.ACTIONS: _actions,
    What.REST: _for_each_investigator(_rest),
    What.SYMBOLS: _symbols,
    What.CARDS: _cards,
    What.CARD_SIDE: _card_side,
    What.DISCOVERY_DRAWS: _usual,
    What.MYTHOS_DRAWS: _usual,
    What.MYTHOS_AT_HAND: _redraw,
    What.SUMMONING_TRACK: _summoning_track,
    What.COUNTER: _counter,
    What.MARKS: _marks,
    What.ENEMY_ATTACK: _enemy_attack,
    What.DEFENDER: _defender,
    Shared.EVENT_SIZE: _event_size,
    **DECKS.prices,
    Shared.CARD_BURIED: _kept_from_discards,
    Shared.CARD_STORED: _kept_from_discards,
}
