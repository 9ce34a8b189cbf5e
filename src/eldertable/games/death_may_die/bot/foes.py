"""How a fight is likely to go."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from eldertable.games.death_may_die.bot.outlook import at_least
from eldertable.games.death_may_die.bot.stakes import Stakes
from eldertable.games.death_may_die.rules import attack


class Foe(Struct, frozen=True, order=True, gc=False):
    """All that a plan needs to know of one enemy. They sort with the first to attack last."""

    urgency: float
    """Zero for one that a fight will not be rid of."""
    id: str
    wounds: float
    tentacles: float
    health: int = 0
    hits: float = 0.0
    """What one attack on it is expected to deal."""
    toll: float = 0.0
    """What that attack costs in sanity."""
    bounty: float = 0.0
    per_wound: float = 0.0


class Fight(NamedTuple):
    gain: float
    clear: float
    """The chance that no enemy is left."""
    wounds: float
    tentacles: float


def size_up(stakes: Stakes, enemy: str) -> Foe:
    state, me = stakes.state, stakes.me
    wounds, _, tentacles = me.threat(enemy)
    if enemy == state.elder_one or not attack.open_to_attack(state, stakes.seat, enemy):
        return Foe(0.0, enemy, wounds, tentacles)
    odds, health = me.attack(enemy, state.enemies[enemy].space), stakes.health_left(enemy)
    bounty = stakes.bounty(enemy)
    return Foe(
        max(0.01, stakes.menace(enemy) + bounty) / (health + 1),
        enemy,
        wounds,
        tentacles,
        health,
        max(0.1, odds.successes + min(me.room, 2) * 0.1),
        me.tentacles_cost(odds.tentacles),
        bounty,
        2 * stakes.damage(enemy, 0.5),
    )


@lru_cache(maxsize=4096)
def fights(foes: tuple[Foe, ...], actions: int) -> list[Fight]:
    """With no attack, with one, and so on. The same foes are met again at every step of a turn."""
    return [_fight(foes, attacks) for attacks in range(actions + 1 if foes[0].urgency else 1)]


def _fight(foes: tuple[Foe, ...], attacks: float) -> Fight:
    """Attack the foes in order, and face whichever are left."""
    gain, clear, wounds, tentacles = 0.0, 1.0, 0.0, 0.0
    for foe in foes:
        kill = 0.0
        if attacks > 0.2 and foe.urgency:
            mean = foe.hits * max(1.0, attacks)
            kill = at_least(foe.health, mean, mean / 2) * min(1.0, attacks)
            used = min(attacks, max(1.0, (foe.health - 0.5) / foe.hits + 0.45))
            gain += kill * foe.bounty - used * foe.toll
            gain += (1 - kill) * foe.per_wound * min(foe.health - 1, foe.hits * attacks)
            attacks -= used
        clear *= kill
        wounds += (1 - kill) * foe.wounds
        tentacles += (1 - kill) * foe.tentacles
    return Fight(gain, clear, wounds, tentacles)
