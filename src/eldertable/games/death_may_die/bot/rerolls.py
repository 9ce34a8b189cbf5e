"""Whether a die is worth rolling again."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from eldertable.games.death_may_die.bot.judge import Judge, rolled
from eldertable.games.death_may_die.pieces import Roll
from eldertable.games.death_may_die.rules import actions, dice
from eldertable.games.death_may_die.verbs.rolls import MakeRoll, ReadRoll, RollAgainst

Symbols = tuple[int, int, int]
_SECOND_TRY = 0.45
"""The chance that one more reroll mends one more die."""


@cache
def _symbols(face: str) -> Symbols:
    return face.count("success"), face.count("elder-sign"), face.count("tentacle")


def reroll(judge: Judge, moves: Sequence[str]) -> str:
    state, me = judge.state, judge.me
    roll = dice.on_the_table(state)
    free = roll.free_rerolls + dice.turn_rerolls(state, roll)
    hit, mad = cache(_payoff(judge, roll)), cache(me.sanity_cost)
    fixed, signs, tentacles = (
        state.bonus(name, roll.seat, roll.it, roll.kind)
        for name in ("successes", "elder signs as successes", "tentacles as successes")
    )
    toward = 1 if roll.kind in ("attack", "test") else -1

    @cache
    def worth(shown: Symbols, tries: int) -> float:
        """With further tries, a result is worth part of what they could still make of it."""
        count = max(0, shown[0] + fixed + min(signs, shown[1]) + min(tentacles, shown[2]))
        now, cost = hit(count), mad(shown[2])
        best, least = now, cost
        for more in range(1, tries + 1):
            chance = 1 - (1 - _SECOND_TRY**more) ** (tries - more + 1)
            price = 0.6 * max(0, more * 1.5 - free + 1)
            best = max(best, now + chance * (hit(max(0, count + toward * more)) - now) - price)
            least = min(least, cost - chance * (cost - mad(max(0, shown[2] - more))) + price)
        return best - least

    a, b, c = (sum(part) for part in zip(*(_symbols(die.face) for die in roll.dice), strict=True))
    tries = min(3, free + me.room - 1)
    best, choice = worth((a, b, c), 0) + _price(judge, roll, free), "keep"
    for move in moves:
        verb, *die = move.split(":")
        if verb == "reroll":
            numbers, (x, y, z) = state.pack.numbers, _symbols(die[1])
            faces = numbers.black_die if die[0] == "black" else numbers.green_die
            total = 0.0
            for (i, j, k), sides in _faces(faces):
                total += sides * worth((a - x + i, b - y + j, c - z + k), tries)
            if total / len(faces) > best:
                best, choice = total / len(faces), move
    return choice


@cache
def _faces(die: tuple[str, ...]) -> list[tuple[Symbols, int]]:
    return list(Counter(map(_symbols, die)).items())


def _price(judge: Judge, roll: Roll, free: int) -> float:
    """Stress that is spent now cannot soften the attacks that are still to come."""
    if free:
        return 0.01 if roll.free_rerolls else 0.2
    state, me = judge.state, judge.me
    here = state.enemies_at(state.investigators[roll.seat].space)
    coming = [me.threat(e) for e in here if e != roll.it or e == state.elder_one]
    if not judge.fight_ahead or roll.seat != state.active or not coming:
        return me.stress_cost(1)
    wounds = sum(threat.successes for threat in coming)
    return me.stress_cost(1) + me.danger(wounds, 0, spent=1) - me.danger(wounds, 0)


def _payoff(judge: Judge, roll: Roll) -> Callable[[int], float]:
    """What so many successes are worth."""
    state, me = judge.state, judge.me
    if roll.kind == "attack":
        return _hits(judge, roll.it or "")
    reading = next((s for s in reversed(state.prompts[0].rest) if isinstance(s, ReadRoll)), None)
    effect = state.pack.effects[reading.effect] if reading and roll.kind != "fire" else None
    if reading and roll.kind == "test" and isinstance(effect, MakeRoll):
        need, passed, failed = effect.need or 0, effect.roll, effect.or_else
        return lambda n: judge.worth(passed if n >= need else failed, rolled(reading.scope, n))
    if reading and roll.kind == "hostile" and isinstance(effect, RollAgainst) and effect.do:
        harm = effect.do
        return lambda n: judge.worth(harm, rolled(reading.scope, n))
    soaked = me.prevention("you would take wounds", roll.it)
    return lambda n: -me.wounds_cost(max(0, n - soaked))


def _hits(judge: Judge, target: str) -> Callable[[int], float]:
    state = judge.state
    if target not in state.enemies and target not in state.tokens:
        return lambda hits: 0.0
    space = state.investigators[judge.seat].space
    relief = 0.0
    if target in state.enemies_at(space) and target != state.elder_one and judge.fight_ahead:
        relief = judge.added_danger(target)
        if actions.actions_left(state):
            relief = min(relief, 2.5)  # Another action could finish it.
    armour = judge.me.prevention("you would wound an enemy", target) * (target in state.enemies)
    fatal = judge.health_left(target) + armour
    return lambda hits: judge.damage(target, max(0, hits - armour)) + relief * (hits >= fatal)
