"""The features by which a position is judged. None of them knows a card by name."""

from math import log
from typing import NamedTuple

from eldertable.games.death_may_die.bots.expert.ritual import FAR, RitualProgress
from eldertable.games.death_may_die.bots.expert.strength import Strength, strength_of
from eldertable.games.death_may_die.bots.standard.risks import Risks, at_least
from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.rules import actions, enemies, sanity, tokens
from eldertable.games.death_may_die.rules.turn import SYMBOLS_TO_ADVANCE
from eldertable.games.death_may_die.rules.wounds import health_left
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.view.threats import yet_to_attack

Features = dict[str, float]

_REROLL = 0.5
"""The wounds that one stress saves."""
_SANITY_PER_TURN = 1.6


class Member(NamedTuple):
    """An investigator, as they are likely to be once this turn's fight is over."""

    space: str
    can: Strength
    health: float
    room: float
    mind: float
    to_threshold: float
    survives: float = 1.0


def features_of(position: DeathMayDiePosition) -> Features:
    features: Features = {"constant": 1.0}
    left = actions.actions_left(position) if position.phase == "actions" else 0
    team = [_member(position, seat) for seat in position.clockwise()]
    if not position.investigators[position.active].fate:
        team[0] = _this_turn(position, team[0], left, len(team), features)
    turns = _turns_left(position)
    _team(position, team, turns, features)
    _map(position, team, features)
    _race(position, team, turns, left, features)
    if position.disrupted:
        _hunt(position, team, features)
    else:
        _ritual(position, team, features)
    return features


def _member(position: DeathMayDiePosition, seat: int) -> Member:
    board, numbers = position.investigators[seat], position.pack.numbers
    return Member(
        board.space,
        strength_of(position, board),
        max(1, health_left(position, seat)),
        numbers.max_stress - board.stress,
        max(1, numbers.madness_at - board.sanity),
        sanity.next_stop(position, seat) - board.sanity,
    )


def _turns_left(position: DeathMayDiePosition) -> float:
    """How many more Mythos cards it is likely to take to reach the end of the track."""
    pack, shown = position.pack, position.summoning_symbols
    cards = (*position.mythos_deck, *position.mythos_discards)
    rate = max(0.2, sum(map(pack.summoning.__contains__, cards)) / max(1, len(cards)))
    advances = pack.numbers.track_spaces - position.track
    return max(0, advances * SYMBOLS_TO_ADVANCE - min(shown, SYMBOLS_TO_ADVANCE)) / rate


def _this_turn(
    position: DeathMayDiePosition, me: Member, left: int, team: int, features: Features
) -> Member:
    """What is still to come for the active investigator."""
    here = yet_to_attack(position, me.space)
    fire = tokens.fire_on(position, position.active)
    features["actions left"] = left
    features["discovery ahead"] = position.phase in ("actions", "mythos") and not here
    wounds, tentacles, avoidable, blocking = fire / 2, fire / 3, 0.0, 0
    risks = Risks(position, position.active)
    for enemy in here:
        threat = risks.threat(enemy)
        if left and not (enemy == position.elder_one and position.disrupted):
            avoidable += threat.successes
            if enemy != position.elder_one:
                blocking += (enemies.health(position, enemy) or 0) - position.enemies[enemy].wounds
        else:
            wounds, tentacles = wounds + threat.successes, tentacles + threat.tentacles
    features["threat to deal with"] = avoidable
    features["threat against health"] = avoidable / me.health
    features["health to cut through"] = min(blocking, 12)
    features["wounds ahead"] = wounds
    if not wounds + tentacles:
        return me

    saved = _REROLL * me.room
    killed = at_least(me.health, wounds - saved, (wounds + saved) / 2 + 0.1) * min(1, wounds)
    mad = 0.0
    if me.to_threshold == me.mind and tentacles:
        mad = at_least(me.mind, tentacles - saved / 2, tentacles * 0.7)
    survives = max(0.02, (1 - killed) * (1 - mad))
    if not position.summoned:
        features["risk of early death"] = -log(survives)
    elif team == 1:
        features["risk to the last one"] = -log(survives)
    else:
        features["risk of a death"] = (1 - survives) / team
    spent = min(me.room, wounds)
    lost = min(tentacles, me.to_threshold)
    return me._replace(
        health=max(1, me.health - wounds + _REROLL * spent),
        room=me.room - spent,
        mind=max(1, me.mind - lost),
        to_threshold=me.to_threshold - lost,
        survives=survives,
    )


def _team(
    position: DeathMayDiePosition, team: list[Member], turns: float, features: Features
) -> None:
    size, numbers = len(team), position.pack.numbers
    wanted = _SANITY_PER_TURN * turns / size
    rows = [
        (
            me.health,
            1 / me.health,
            me.room,
            1 / (1 + me.room),
            1 / (me.health + _REROLL * me.room),
            1 - me.mind / numbers.madness_at,
            1 / me.mind,
            max(0, wanted + 4 - me.mind) / 10,
            max(0, me.mind - wanted - 4) / 10,
            0 if me.to_threshold == me.mind else 1 / (1 + me.to_threshold),
            log(me.can.hits),
            me.can.actions - actions.ACTIONS,
            min(1, me.can.free_runs),
            min(2, me.can.range),
            min(2, me.can.sneak),
            me.can.wounds,
            me.can.tentacles,
            me.can.skills / 10,
            me.can.cards / 10,
        )
        for me in team
    ]
    for name, values in zip(_MEANS, zip(*rows, strict=True), strict=True):
        features[name] = sum(values) / size
    features["smallness of team"] = 1 / size
    features["share fallen"] = 1 - size / len(position.investigators)


_MEANS = (
    *("health", "frailty", "room for stress", "strain", "frailty with strain"),
    *("sanity lost", "nearness of madness", "sanity lacking", "sanity to spare"),
    *("nearness of threshold", "hits", "extra actions", "free runs", "range", "sneak"),
    *("wounds from elder one", "tentacles from elder one", "skills", "cards"),
)


def _map(position: DeathMayDiePosition, team: list[Member], features: Features) -> None:
    size, distance, kinds = len(team), position.graph.distance, position.pairing.enemies
    horde = beset = near = stalking = 0.0
    for figure, enemy in position.enemies.items():
        if figure == position.elder_one:
            continue
        kind, away = kinds[enemy.kind], distance[enemy.space]
        might = (sum(kind.dice.printed) + max(1, kind.health - enemy.wounds)) / 4
        horde += might
        for me in team:
            gap = away.get(me.space, FAR)
            if gap == 0 and me is not team[0]:
                beset += might
            elif 0 < gap < 3:
                near += might / gap
                stalking += might / gap / me.health * (me is team[0])
    features["enemies"] = horde
    features["enemies with others"] = beset / size
    features["enemies near"] = near / size
    features["enemies near the weak"] = stalking * (position.phase == "actions")

    theirs = [kind.id for kind in position.pairing.elder_one.tokens]
    spaces = [me.space for me in team]
    afflictions = underfoot = fire = 0
    for token in position.tokens.values():
        if token.kind == FIRE:
            fire += token.carrier not in (None, position.active) or token.space in spaces
        elif token.kind in theirs:
            afflictions += token.carrier is not None
            underfoot += spaces.count(token.space or "")
    features["fire"] = fire / size
    features["afflictions"] = afflictions / size
    features["hazards underfoot"] = underfoot / size


def health_of_elder_one(position: DeathMayDiePosition) -> int:
    """What is left of it, over all its stages."""
    now, *later = position.pairing.elder_one.stages[position.stage - 1 :]
    health = now.health or 0
    if figure := position.enemies.get(position.elder_one):
        health = max(1, (enemies.health(position, position.elder_one) or 0) - figure.wounds)
    return health + sum([stage.health or 0 for stage in later])


def _race(
    position: DeathMayDiePosition, team: list[Member], turns: float, left: int, features: Features
) -> None:
    """The wounds that the team has the time and the lives to deal, against those that it must."""
    stages = position.pairing.elder_one.stages
    # What is left over when a stage falls is wasted.
    health = health_of_elder_one(position) + len(stages) - position.stage + 1
    elder_one = position.enemies.get(position.elder_one)
    gaps = position.graph.distance[elder_one.space] if elder_one and position.disrupted else None
    pace = lives = now = soon = 0.0
    for order, me in enumerate(team):
        can = me.can
        runs = -(-max(0, gaps.get(me.space, FAR) - can.range) // can.stride) if gaps else 1
        travel = max(0, runs - can.free_runs)
        lasts = 1 + min(
            (me.health + _REROLL * me.room - 1) / (can.wounds + 0.3),
            (me.mind - 1) / (can.tentacles + 2.5),
        )
        pace += can.hits * can.actions / len(team)
        lives += can.hits * can.actions * lasts * me.survives
        if order == 0:
            now, order = can.hits * max(0, left - travel), len(team)
        if turns + 1 > order:
            soon += can.hits * max(0, can.actions - travel) * 0.7 ** (order - 1) * me.survives
    if not position.disrupted:
        now = soon = 0
    time = pace * turns + 1
    features["turns left"] = log(turns + 1)
    features["elder one's health"] = log(health + 2)
    features["stages left"] = len(stages) - position.stage
    features["time to strike"] = log((now + time + 2) / (health + 2))
    features["lives to strike"] = log((now + lives + 2) / (health + 2))
    features["time and lives"] = log((now + time * lives / (time + lives) + 2) / (health + 2))
    if position.disrupted:
        features["blow at hand"] = min(2, now / health)
        features["blows to come"] = log(1 + (now + soon) / health)


def _hunt(position: DeathMayDiePosition, team: list[Member], features: Features) -> None:
    elder_one = position.enemies.get(position.elder_one)
    if elder_one is None:
        features["elder one still to come"] = 1
        return
    gaps = position.graph.distance[elder_one.space]
    features["way to elder one"] = sum([gaps.get(me.space, FAR) for me in team]) / len(team)
    features["its escort"] = len(position.enemies_at(elder_one.space)) - 1
    risks = Risks(position, position.active)
    armour = risks.prevention("you would wound an enemy", position.elder_one)
    features["its armour"] = min(3, armour)


def _ritual(position: DeathMayDiePosition, team: list[Member], features: Features) -> None:
    ritual = RitualProgress(position)
    features["tasks"], features["errands"], features["sites"] = ritual.shares_left()
    features["delivery"] = min(30, ritual.delivery()) / 10
    spaces = [me.space for me in team]
    ways = [ritual.way(space, ritual.sites) for space in spaces]
    features["way to a site"] = sum(ways) / len(team)
    features["ways from the sites"] = sum([ritual.way(s, spaces) for s in ritual.sites]) / 10
    features["summoned too soon"] = position.summoned
    if elder_one := position.enemies.get(position.elder_one):
        gaps = position.graph.distance[elder_one.space]
        features["hunted"] = sum([1 / (1 + gaps.get(space, FAR)) for space in spaces]) / len(team)
