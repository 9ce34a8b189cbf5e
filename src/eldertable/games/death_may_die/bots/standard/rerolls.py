"""Whether a die is worth rolling again."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import sub

from eldertable.games.death_may_die.bots.standard.judge import Judge, rolled
from eldertable.games.death_may_die.bots.vetoes import RerollCheck, hits_short, symbols
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS
from eldertable.games.death_may_die.rules import actions, converting, dice
from eldertable.games.death_may_die.state.pieces import Roll
from eldertable.games.death_may_die.verbs.rolls import MakeRoll, ReadRoll, RollAgainst
from eldertable.games.death_may_die.verbs.symbols import Convert
from eldertable.packs.language.windows import ready, trigger_of

Symbols = tuple[int, int, int]
_SECOND_TRY = 0.45
"""The chance that one more reroll mends one more die."""


@lru_cache(maxsize=256)
def _chances(tries: int, free: int) -> list[tuple[int, float, float]]:
    """For each number of further dice to mend, the chance of that and its cost in stress."""
    return [
        (n, 1 - (1 - _SECOND_TRY**n) ** (tries - n + 1), 0.6 * max(0, n * 1.5 - free + 1))
        for n in range(1, tries + 1)
    ]


class _Results(dict[int, float]):
    """The worth of each count of a symbol, with part of what further tries could make of it."""

    def __init__(self, worth: Callable[[int], float], better: int, tries: int, free: int) -> None:
        self.worth, self.better, self.chances = worth, better, _chances(tries, free)
        self._kept: dict[int, float] = {}

    def kept(self, count: int) -> float:
        if count not in self._kept:
            self._kept[count] = self.worth(count)
        return self._kept[count]

    def __missing__(self, count: int) -> float:
        best = now = self.kept(count)
        for more, chance, cost in self.chances:
            gain = self.kept(max(0, count + self.better * more)) - now
            best = max(best, now + chance * gain - cost)
        self[count] = best
        return best


def reroll(judge: Judge, moves: Sequence[str]) -> str:
    position, me, numbers = judge.position, judge.me, judge.position.pack.numbers
    roll = dice.on_the_table(position)
    free = dice.free_rerolls(position, roll)
    now = dice.tally(position, roll)
    if not now.tentacles and hits_short(position, now.successes) == 0:
        return "keep"
    if not (free or position.in_play(roll.seat).hears_keeping):
        # No stress is paid for a die that is as good as it can be.
        ours = roll.kind in OWN_ROLLS
        moves = [move for move in moves if not _is_at_its_best(position.pack, move, ours)]
        if len(moves) == 1:
            return "keep"
    tries = min(3, free + me.room - 1)
    hits = _Results(_payoff(judge, roll), 1 if roll.kind in OWN_ROLLS else -1, tries, free)
    madness = _Results(lambda lost: -me.sanity_cost(lost), -1, tries, free)

    @cache
    def counted(successes: int, signs: int, tentacles: int) -> int:
        return dice.tally_of(position, roll, (successes, signs, tentacles)).successes

    def rolled_again(colour: str, face: str) -> float:
        faces, total = numbers.faces(colour), 0.0
        successes, signs, tentacles = map(sub, shown, symbols(face))
        for (success, sign, tentacle), sides in _faces(faces):
            count = counted(successes + success, signs + sign, tentacles + tentacle)
            total += sides * (hits[count] + madness[tentacles + tentacle])
        return total / len(faces)

    shown = [*map(sum, zip(*[symbols(die.face) for die in roll.dice], strict=True))]
    converts = position.in_play(roll.seat).hears_keeping
    if converts and (by := _after_free_changes(judge, roll)):
        shown = [count + more for count, more in zip(shown, by, strict=False)]
        changed = [name for name, more in zip(converting.FACES, by, strict=True) if more < 0]
        moves = [move for move in moves if not any(name in move for name in changed)]
    keeping = hits.kept(counted(*shown)) + madness.kept(shown[2]) + _price(judge, roll, free)
    worths = {m: rolled_again(*m.split(":")[1:]) for m in moves if m.startswith("reroll:")}
    tempting = sorted((m for m in worths if worths[m] > keeping), key=lambda m: -worths[m])
    if tempting and not converts:  # The check cannot foresee which symbols will be changed.
        return next(filter(RerollCheck(position).gain, tempting), "keep")
    return tempting[0] if tempting else "keep"


@lru_cache(maxsize=256)
def _is_at_its_best(pack: BoxSet, move: str, ours: bool) -> bool:
    if move == "keep":
        return False
    _, colour, face = move.split(":")
    if not ours:
        return face == "blank"
    (successes, signs, tentacles), sides = symbols(face), map(symbols, pack.numbers.faces(colour))
    return not tentacles and all(s <= successes and s + e <= successes + signs for s, e, _ in sides)


def _after_free_changes(judge: Judge, roll: Roll) -> tuple[int, ...]:
    """The conversions that will cost nothing. A die that they mend is not worth a reroll."""
    position = judge.position
    for reaction in ready(position, dice.reactions_to_keeping(position)):
        trigger = trigger_of(position, reaction)
        for effect in () if trigger.pay or trigger.period else trigger.do:
            if isinstance(effect, Convert):
                roll = effect.question(position, reaction.scope).usual_result(roll)
    return roll.converted


def convert(judge: Judge, question: converting.ConvertSymbols, moves: Sequence[str]) -> str:
    """One change may be worth nothing without the next, so it looks at each number of them."""
    position = judge.position
    roll = dice.on_the_table(position)
    payoff = _payoff(judge, roll)

    def worth(changed: Roll) -> float:
        successes, _, tentacles = dice.tally(position, changed)
        return payoff(successes) - judge.risks(roll.seat).sanity_cost(tentacles)

    def promise(move: str) -> float:
        if move == "stop":
            return worth(roll)
        was = move.removeprefix("convert:")
        rolls = [converting.converted(roll, was, question.into)]
        for symbol in (was, *question.symbols):
            while len(rolls) < question.left and converting.showing(rolls[-1], symbol):
                rolls.append(converting.converted(rolls[-1], symbol, question.into))
        return max(map(worth, rolls))

    return max(moves, key=promise)


@lru_cache(maxsize=64)
def _faces(die: tuple[str, ...]) -> list[tuple[Symbols, int]]:
    return list(Counter(map(symbols, die)).items())


def _price(judge: Judge, roll: Roll, free: int) -> float:
    """Stress that is spent now cannot soften the attacks that are still to come."""
    if free:
        return 0.01 if roll.free_rerolls else 0.2
    position, me = judge.position, judge.me
    here = position.enemies_at(position.investigators[roll.seat].space)
    coming = [me.threat(e) for e in here if e != roll.it or e == position.elder_one]
    if not judge.fight_ahead or roll.seat != position.active or not coming:
        return me.stress_cost(1)
    wounds = sum(threat.successes for threat in coming)
    return me.stress_cost(1) + me.danger(wounds, 0, spent=1) - me.danger(wounds, 0)


def _payoff(judge: Judge, roll: Roll) -> Callable[[int], float]:
    """What so many successes are worth."""
    position, me = judge.position, judge.me
    if roll.kind == "attack":
        return _hits(judge, roll.it or "")
    reading = next((s for s in reversed(position.prompts[0].rest) if isinstance(s, ReadRoll)), None)
    effect = position.pack.effects[reading.effect] if reading and roll.kind != "fire" else None
    if reading and roll.kind == "test" and isinstance(effect, MakeRoll):
        need, passed, failed = effect.need or 0, effect.roll, effect.or_else
        return lambda n: judge.worth(passed if n >= need else failed, rolled(reading.scope, n))
    if reading and roll.kind == "hostile" and isinstance(effect, RollAgainst) and effect.do:
        harm = effect.do
        return lambda n: judge.worth(harm, rolled(reading.scope, n))
    soaked = me.prevention("you would take wounds", roll.it)
    return lambda n: -me.wounds_cost(max(0, n - soaked))


def _hits(judge: Judge, target: str) -> Callable[[int], float]:
    position = judge.position
    if target not in position.enemies and target not in position.tokens:
        return lambda hits: 0.0
    space = position.investigators[judge.seat].space
    relief = 0.0
    if target in position.enemies_at(space) and target != position.elder_one and judge.fight_ahead:
        relief = judge.added_danger(target)
        if actions.actions_left(position):
            relief = min(relief, 2.5)  # Another action could finish it.
    armour = judge.me.prevention("you would wound an enemy", target) * (target in position.enemies)
    fatal = judge.health_left(target) + armour
    return lambda hits: judge.damage(target, max(0, hits - armour)) + relief * (hits >= fatal)
