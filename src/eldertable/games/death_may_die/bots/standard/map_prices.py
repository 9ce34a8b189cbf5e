"""The worth of changes to enemies, tokens and where things stand."""

from enum import Enum

from eldertable.games.death_may_die.bots.standard.board_prices import risks_of
from eldertable.games.death_may_die.bots.standard.card_values import card_worth
from eldertable.games.death_may_die.bots.standard.goal_graph import Resource
from eldertable.games.death_may_die.bots.standard.needs import STEP
from eldertable.games.death_may_die.bots.standard.piece_values import LOCK, PieceValues
from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.rules import paths
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.movement import Move
from eldertable.games.death_may_die.verbs.targets import spaces
from eldertable.packs.language.amounts import ALL
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.valuation import AppliedChange, Price


def standing(values: PieceValues, thing: str, space: str) -> float:
    """The worth of having a figure or a token in a space."""
    position = values.position
    if thing in position.enemies:
        return values.needs.luring(thing, space) - values.exposure(thing, space)
    if token := position.tokens.get(thing):
        return values.needs.placement(token.kind, space, thing)
    now = values.fight_ahead and thing == position.id_of(position.active)
    return -sum(map(values.menace, position.enemies_at(space))) * (1.3 if now else 0.4)


def _on_the_map(values: PieceValues, things: tuple[str, ...]) -> list[str]:
    position = values.position
    return [thing for thing in things if thing in position.enemies or thing in position.tokens]


def _move(values: PieceValues, applied: AppliedChange) -> float:
    effect: Move = applied.effect
    position, scope, total = values.position, applied.scope, 0.0
    reach = effect.spaces.value(position, scope)
    for mover in effect.free(position, scope, applied.things):
        start = position.space_of(mover) or ""
        distance = position.graph.distance[start]
        ends = [space for space, away in distance.items() if away <= reach]
        if aim := effect.toward or effect.away_from:
            goals = paths.closest(distance, spaces(position, scope, aim.every(position, scope)))
            gap = position.graph.distance[goals[0] if goals else start]
            ends = paths.closest(gap, ends, farthest=not effect.toward) if goals else [start]
        if position.seat_of(mover) is None:
            best = max(standing(values, mover, end) for end in ends)
            total += best - standing(values, mover, start)
        elif aim:
            total -= 0.3 * distance[ends[0]]
        else:
            total += 0.3 * min(reach, 3) * (values.fight_ahead and position.is_safe(scope.you))
    return total


def _place(values: PieceValues, applied: AppliedChange) -> float:
    position = values.position
    return sum(
        standing(values, thing, space) - standing(values, thing, start)
        for space in spaces(position, applied.scope, applied.chosen[1])
        for thing in applied.effect.free(position, applied.scope, applied.things)
        if (start := position.space_of(thing))
    )


def _patrol(values: PieceValues, applied: AppliedChange) -> float:
    position, total = values.position, 0.0
    for piece in applied.things:
        for end in paths.next_stops(position, piece, applied.amount)[-1:]:
            start = position.space_of(piece) or end
            total += standing(values, piece, end) - standing(values, piece, start)
    return total


def _damage(values: PieceValues, applied: AppliedChange) -> float:
    wounds, pieces = applied.amount, _on_the_map(values, applied.things)
    if applied.change.sign < 0:
        return -sum(values.damage(piece, 0.5) * 2 * min(wounds, 3) for piece in pieces)
    harm = sum(victim.wounds_cost(wounds) for victim in risks_of(values, applied.things))
    return sum(values.strike(piece, wounds) for piece in pieces) - harm


def _attack(values: PieceValues, applied: AppliedChange) -> float:
    attacker, total = values.risks(applied.scope.you), 0.0
    for target in _on_the_map(values, applied.things):
        odds = attacker.attack(target, values.position.investigators[applied.scope.you].space)
        total += values.strike(target, odds.successes) - attacker.tentacles_cost(odds.tentacles)
    return total


def _summon(values: PieceValues, applied: AppliedChange) -> float:
    position = values.position
    each = values.needs.change(Resource("enemy", applied.change.id), 1) - 1.2
    distance = position.graph.distance[position.investigators[position.active].space]
    nearness = [
        1.5 / (1 + distance.get(space, 9))
        for space in spaces(position, applied.scope, applied.things)
    ]
    return applied.amount * sum(each - near for near in nearness)


def _put(values: PieceValues, applied: AppliedChange) -> float:
    position, needs, kind = values.position, values.needs, applied.change.id
    spare = position.pairing.tokens[kind].count - [t.kind for t in position.tokens.values()].count(
        kind
    )
    count = min(spare, applied.amount)
    total = sum(values.carrying(kind, seat, 1) for seat in seats(position, applied.things))
    for space in spaces(
        position, applied.scope, [t for t in applied.things if position.seat_of(t) is None]
    ):
        if needs.at_destination(kind, space):
            total += STEP
        elif counted := needs.change(Resource("lying", kind), 1):
            total += counted
        elif kind == FIRE or kind not in [token.id for token in position.pairing.episode.tokens]:
            total -= 0.3 + 0.4 * any(board.space == space for board in position.investigators)
    return count * total


def _holder(values: PieceValues, applied: AppliedChange) -> float:
    scope, to_you = applied.scope, applied.change.sign > 0
    receivers = [scope.you] if to_you else seats(values.position, applied.chosen[1])
    return sum(_handed(values, scope, one, seat) for one in applied.things for seat in receivers)


def _handed(values: PieceValues, scope: Scope, thing: str, receiver: int) -> float:
    position = values.position
    if token := position.tokens.get(thing):
        if token.space is None:
            return 0.0
        return values.carrying(token.kind, receiver, 1) + values.removal(thing)
    holder = position.holder_of(thing, scope)
    if holder is None:
        return 0.0
    return card_worth(position, receiver, thing) - card_worth(position, holder, thing)


def _drop(values: PieceValues, applied: AppliedChange) -> float:
    position, total = values.position, 0.0
    for piece in applied.things:
        home = values.needs.at_destination(
            position.tokens[piece].kind, position.space_of(piece) or ""
        )
        total += STEP * home + values.removal(piece)
    return total


def _turn_up(values: PieceValues, applied: AppliedChange) -> float:
    """What has to be found is worth looking for, whatever else may lie there."""
    needs, total = values.needs, 0.0
    for piece in applied.things:
        kind = values.position.tokens[piece].kind
        total += STEP * 0.8 if needs.wanted(needs.goal_graph.finds[kind]) else 0.3
    return total


PRICES: dict[Enum, Price] = {
    What.HOLDER: _holder,
    What.ENEMIES: _summon,
    What.TOKENS: _put,
    What.LOCKS: lambda values, applied: -LOCK * applied.amount,
    What.DAMAGE: _damage,
    What.DESTRUCTION: lambda values, applied: sum(values.strike(p, ALL) for p in applied.things),
    What.REMOVAL: lambda values, applied: sum(map(values.removal, applied.things)),
    What.FACE_DOWN: _turn_up,
    What.PLACEMENT: _place,
    What.DROP: _drop,
    What.MOVEMENT: _move,
    What.PATROL: _patrol,
    What.ATTACK: _attack,
}
