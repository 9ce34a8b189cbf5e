"""What harm costs and what the dice are likely to do, for one investigator as things stand.

Everything that the bot weighs is in points. An action well spent is worth about 2.
"""

from functools import cached_property, lru_cache
from math import erfc, sqrt
from typing import NamedTuple

from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.numbers import OWN_ROLLS, RollKind
from eldertable.games.death_may_die.rules import dice, fight, sanity
from eldertable.games.death_may_die.rules.wounds import health_left
from eldertable.games.death_may_die.state.pieces import Roll
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Shared

ACTION = 2.0
DEFEAT = 80.0
TURNS_PER_ADVANCE = 4.3
_SANITY_PER_TURN = 1.3
_ROLL_BONUSES = (*dice.SUCCESS_BONUSES, "free rerolls", "free rerolls per turn")
_SURPRISE = 0.4
"""The variance that a Mythos card adds to the wounds of a turn."""
_REROLL = 0.5
"""The successes that one reroll adds to a roll, or takes from it."""


class ExpectedRoll(NamedTuple):
    """What a roll is expected to show."""

    successes: float
    elder_signs: float
    tentacles: float


@lru_cache(maxsize=1024)
def _expected(pack: BoxSet, black: int, green: int) -> ExpectedRoll:
    pools = ((black, pack.numbers.black_die), (green, pack.numbers.green_die))

    def mean(symbol: str) -> float:
        return sum(n * sum(face.count(symbol) for face in die) / len(die) for n, die in pools)

    return ExpectedRoll(mean("success"), mean("elder-sign"), mean("tentacle"))


@lru_cache(maxsize=8192)
def _odds(
    pack: BoxSet, kind: RollKind, black: int, green: int, room: int, *bonuses: int
) -> ExpectedRoll:
    plain = _expected(pack, black, green)
    fixed, most_signs, most_tentacles, free, per_turn = bonuses
    successes, free = plain.successes + fixed, free + per_turn // 2
    for shown, most in ((plain.elder_signs, most_signs), (plain.tentacles, most_tentacles)):
        if most:
            successes += shown if most > 2 else shown * most / (most + shown / 2)
    if kind in OWN_ROLLS:
        successes += min(2.5, free) * _REROLL + min(room, 2) * 0.15
    else:
        successes -= min(successes * 0.6, free * _REROLL)
    return ExpectedRoll(max(0.0, successes), plain.elder_signs, plain.tentacles)


def at_least(need: float, mean: float, variance: float) -> float:
    """The chance that a count of symbols reaches a number, by the normal curve."""
    return erfc((need - 0.5 - mean) / sqrt(2 * variance + 1e-6)) / 2


class Risks:
    """Its figures are those of the moment when it is made, so a plan may move pieces about."""

    def __init__(self, position: DeathMayDiePosition, seat: int) -> None:
        self.position, self.seat = position, seat
        board, numbers = position.investigators[seat], position.pack.numbers
        self.wounds, self.stress = board.wounds, board.stress
        self.room = numbers.max_stress - board.stress
        self.health = health_left(position, seat)
        self._wound = 0.75 + 1.0 / max(1, self.health)
        self.mind = numbers.madness_at - board.sanity
        self.next_stop = sanity.next_stop(position, seat) - board.sanity
        self._odds: dict[object, ExpectedRoll] = {}

        team = len(position.clockwise()) or 1
        advances = numbers.track_spaces - position.track - position.summoning_symbols / 3
        self.turns = advances * TURNS_PER_ADVANCE / team
        """How many turns of their own the investigator may yet get."""
        self.death = DEFEAT
        if position.summoned and team > 1:
            self.death = min(DEFEAT, (4 + 5 * self.turns) * (1 + 1 / team))
        # Madness brings skills and dice, so whoever has sanity to spare is glad to lose it.
        pressure = (min(self.turns, 11) * _SANITY_PER_TURN + 3) / max(1, self.mind)
        self.tentacle = min(4.0, 1.4 * pressure - 0.8)

    def wounds_cost(self, wounds: float) -> float:
        """Each wound costs more than the one before. Healing is a negative number of them."""
        if wounds >= self.health:
            return self.death
        return _climb(self.health - 1, max(wounds, -self.wounds), 0.35, 2.2)

    def stress_cost(self, stress: float) -> float:
        return _climb(self.room, min(max(stress, -self.stress), self.room), 0.3, 0.5)

    def sanity_cost(self, lost: float) -> float:
        lost = min(lost, self.next_stop)
        return self.death if lost >= self.mind else lost * self.tentacle

    def best_healing(self, amount: int) -> list[float]:
        """What each point of healing is worth, the best first."""
        worths = [0.35 + 2.2 / (self.health + n) for n in range(min(amount, self.wounds))]
        worths += [0.3 + 0.5 / (self.room + n + 1) for n in range(min(amount, self.stress))]
        return sorted(worths, reverse=True)[:amount]

    def tentacles_cost(self, tentacles: float) -> float:
        """For dice that are yet to be rolled."""
        cost = tentacles * self.tentacle
        if self.next_stop == self.mind < 4 and tentacles:
            saved = _REROLL * self.room
            cost += self.death * at_least(self.mind, tentacles - saved, tentacles * 0.7 + saved / 3)
        return cost

    def danger(self, wounds: float, tentacles: float, spent: int = 0) -> float:
        """The cost of rolls against the investigator that are expected to do this much."""
        if wounds + tentacles < 0.02:
            return 0.0
        saved = _REROLL * (self.room - spent)
        fatal = at_least(self.health, wounds - saved, (wounds + saved) / 2 + _SURPRISE)
        doom = self.death * fatal * min(wounds, 1)
        return wounds * self._wound + self.tentacles_cost(tentacles) + doom

    def odds(
        self, kind: RollKind, it: str | None, black: int, green: int, source: str = ""
    ) -> ExpectedRoll:
        """With every bonus that applies where the investigator now stands."""
        position, seat = self.position, self.seat
        roll = Roll(source, seat, kind, it)
        black, green = dice.dice_for(position, roll, black, green)
        bonuses = position.in_play(seat).bonuses(position, _ROLL_BONUSES, it, roll.occasion)
        return _odds(position.pack, kind, black, green, self.room, *bonuses)

    @cached_property
    def test(self) -> ExpectedRoll:
        return self.odds("test", None, dice.STANDARD_DICE, 0)

    def attack(self, target: str, space: str) -> ExpectedRoll:
        """An attack that is made from the space."""
        position = self.position
        piece = position.enemies.get(target) or position.tokens[target]
        key = (piece.kind, piece.space == space)
        if key not in self._odds:
            board = position.investigators[self.seat]
            was, board.space = board.space, space
            hits, signs, tentacles = self.odds("attack", target, dice.STANDARD_DICE, 0)
            if target in position.enemies:
                hits = self._after(hits, "you would wound an enemy", target)
            self._odds[key] = ExpectedRoll(hits, signs, tentacles)
            board.space = was
        return self._odds[key]

    def threat(self, enemy: str) -> ExpectedRoll:
        """One attack by the enemy, with its successes as the wounds that get through."""
        position, kind = self.position, self.position.enemies[enemy].kind
        if position.pairing.dice_vary:
            kind = enemy
        if kind not in self._odds:
            printed = fight.attack_dice(position, enemy, self.seat)
            odds = self.odds("enemy-attack", enemy, printed.black, printed.green)
            wounds = self._after(odds.successes, "you would take wounds", enemy)
            lost = self._after(odds.tentacles, "you would lose sanity", enemy)
            self._odds[kind] = ExpectedRoll(wounds, odds.elder_signs, lost)
        return self._odds[kind]

    def _after(self, harm: float, window: str, enemy: str) -> float:
        prevented = self.prevention(window, enemy)
        return max(harm / 4, harm - 0.85 * prevented) if prevented else harm

    def prevention(self, window: str, enemy: str | None) -> int:
        """How much of some harm is always prevented, at no cost."""
        position = self.position
        if not position.hears(window, self.seat):
            return 0
        about = position.scope_for("fight", self.seat, enemy)
        heard = position.in_play(self.seat).hearing(position, window, about)
        total = 0
        for trigger, scope in heard:
            for effect in () if trigger.pay or trigger.period else trigger.do:
                for what, sign, amount, *_ in effect.changes():
                    prevents = what is Shared.EVENT_SIZE and sign < 0
                    if prevents and isinstance(amount, Amount) and trigger.applies(position, scope):
                        total += amount.value(position, scope)
        return total


@lru_cache(maxsize=4096)
def _climb(room: int, steps: float, flat: float, steep: float) -> float:
    """The cost of moving a marker that has so much room, when the last spaces are dearest."""
    cost = 0.0
    while steps > 0:
        cost += min(1, steps) * (flat + steep / max(room, 0.3))
        room, steps = room - 1, steps - 1
    while steps < 0:
        cost -= min(1, -steps) * (flat + steep / max(room + 1, 0.3))
        room, steps = room + 1, steps + 1
    return cost
