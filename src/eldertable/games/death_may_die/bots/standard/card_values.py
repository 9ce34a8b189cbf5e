"""What a card or a skill level is worth to have, whatever the position."""

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.cards.models import MAX_LEVEL
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.games.death_may_die.verbs.rolls import MakeRoll
from eldertable.games.death_may_die.verbs.symbols import Convert
from eldertable.packs.language.abilities import Ability, Activated, Bonus, Trigger
from eldertable.packs.language.amounts import ALL, Amount
from eldertable.packs.language.changes import Change, Shared
from eldertable.packs.language.control import ChoiceEffect, If, Loop, Repeat
from eldertable.packs.language.effects import Effect
from eldertable.packs.language.selectors import Selector

_BONUSES = {
    "green dice": 3.0,
    "black dice": 2.0,
    "successes": 5.0,
    "actions": 9.0,
    "health": -4.0,
    "elder signs as successes": 2.6,
    "tentacles as successes": 2.6,
    "free runs": 4.5,
    "free attacks": 7.0,
    "free rests": 4.0,
    "free episode actions": 4.5,
    "free trades": 0.3,
    "rest among enemies": 1.5,
    "free rerolls": 3.2,
    "free rerolls per turn": 2.0,
    "range": 2.5,
    "run spaces": 1.8,
    "split hits": 0.8,
    "hit all": 1.5,
    "sneak": 1.2,
    "carry": 0.2,
    "rest": 1.2,
}
_OCCASIONS = {
    "attacks": 0.85,
    "tests": 0.25,
    "any roll": 1.4,
    "enemy attacks": 0.7,
    "rolls against you": 0.8,
    "fire": 0.1,
}
_AGAINST_YOU = ("enemy attacks", "rolls against you", "fire")
_PROHIBITIONS = {
    "cannot run": -8.0,
    "cannot attack": -8.0,
    "cannot rest": -6.0,
    "cannot reroll": -6.0,
    "cannot investigate": -3.0,
    "cannot take episode actions": -7.0,
    "cannot be moved": 1.0,
    "cannot move enemies": 1.0,
    "cannot trade": -0.1,
    "cannot be followed": 3.0,
    "cannot be attacked": 8.0,
}
_TIMES = {
    "start of turn": 4.0,
    "end of turn": 4.0,
    "use": 2.5,
    "you run": 4.0,
    "you roll": 7.0,
    "you keep a roll": 5.0,
    "you keep an attack roll": 4.0,
    "you keep a roll against you": 2.5,
    "you trade": 0.5,
    "you attack": 6.0,
    "before you attack": 6.0,
    "you are attacked": 3.5,
    "you would take wounds": 4.0,
    "you would lose sanity": 4.0,
    "you enter a space": 5.0,
    "you kill an enemy": 2.5,
    "you would catch fire": 0.7,
    "you leave an enemy behind": 1.0,
}
"""How often a moment comes to one investigator in what is left of a game. Others come twice."""
_CANCELLED = {"you would be killed": 7.0, "you would go mad": 4.0}
_CANCEL = 1.8


class _Usual(NamedTuple):
    more: float = 0.0
    """For each unit more of it, or for moving or replacing it."""
    less: float = 0.0


USUAL_WORTH: dict[Enum, _Usual] = {
    What.STRESS: _Usual(-0.55, 0.5),
    What.WOUNDS: _Usual(-1.2, 1.0),
    What.STRESS_OR_WOUNDS: _Usual(less=0.75),
    What.SANITY: _Usual(0.6, -0.6),
    What.SKILL_LEVELS: _Usual(4.0),
    What.INSANITY: _Usual(-1.0),
    What.ACTIONS: _Usual(2.2),
    What.REST: _Usual(1.6),
    What.SYMBOLS: _Usual(0.7),
    What.DISCOVERY_DRAWS: _Usual(1.2),
    What.MYTHOS_DRAWS: _Usual(-4.0),
    What.MYTHOS_AT_HAND: _Usual(0.9),
    What.SUMMONING_TRACK: _Usual(-14.0),
    What.ENEMIES: _Usual(-1.5),
    What.DAMAGE: _Usual(0.8, -0.6),
    What.DESTRUCTION: _Usual(2.5),
    What.PLACEMENT: _Usual(0.8),
    What.MOVEMENT: _Usual(0.3),
    What.HOSTILE_ROLL: _Usual(-1.5),
    What.ATTACK: _Usual(2.2),
    What.ENEMY_ATTACK: _Usual(-2.0),
    What.DEFENDER: _Usual(0.2),
    Shared.EVENT_SIZE: _Usual(less=1.1),
    Shared.DECK_SEEN: _Usual(0.02),
    **dict.fromkeys((Shared.DECK_SORTED, Shared.CARD_BURIED, Shared.CARD_STORED), _Usual(0.4)),
    # These can be good or bad, by the card, the counter or the piece. Only a position prices them.
    **dict.fromkeys((What.STRESS_OVERFLOW, What.CARDS, What.CARD_SIDE, What.HOLDER), _Usual()),
    **dict.fromkeys((What.COUNTER, What.MARKS, What.TOKENS, What.LOCKS, What.REMOVAL), _Usual()),
    **dict.fromkeys((What.FACE_DOWN, What.DROP, What.PATROL, What.TEST), _Usual()),
}


def usual_worth(effects: Iterable[Effect]) -> float:
    return sum(map(_usual_worth, effects))


def _usual_worth(effect: Effect) -> float:
    match effect:
        case If():
            return (usual_worth(effect.then) + usual_worth(effect.otherwise)) / 2
        case ChoiceEffect():
            return max(usual_worth(one.pay + one.do) for one in effect.branches().values())
        case Loop() | Repeat():
            return usual_worth(effect.do)
        case MakeRoll():
            return usual_worth(effect.roll)
        case Convert(forced=True) if effect.into == "tentacle" or effect.symbols == ("success",):
            return -_change_worth(effect.changes()[0], ())
    return sum(_change_worth(change, effect.targets()) for change in effect.changes())


def _change_worth(change: Change, targets: Sequence[Selector]) -> float:
    if change.what is Shared.EVENT_SIZE and change.amount == ALL:
        return _CANCEL
    usual, amount = USUAL_WORTH[change.what], change.amount
    worth = usual.less if change.sign < 0 else usual.more
    worth *= amount if isinstance(amount, int) else _usual(amount)
    for selector in targets:
        if change.what is What.DAMAGE and selector.noun.sort == "investigator":
            worth = -worth
        worth *= _breadth(selector)
    return worth


def _uses_up_a_card(change: Change) -> bool:
    return change.what is What.CARD_SIDE or (change.what is What.CARDS and change.sign < 0)


def _usual(amount: Amount) -> float:
    if amount.everything:
        return 2.2
    if amount.that_many:
        return 1.5 * amount.each / amount.every
    return amount.base + amount.each * (2.5 if amount.equal else 1.1) / amount.every


def _breadth(selector: Selector) -> float:
    return 1.4 if selector.quantifier == "each" and selector.noun.plural else 1.0


def _ability(ability: Ability) -> float:
    narrow = 0.6 if ability.condition else 1.0
    narrow *= 0.8 if getattr(ability, "against", None) else 1.0
    narrow *= 0.5 if ability.only_for else 1.0
    if isinstance(ability, Bonus):
        worth = _BONUSES.get(ability.topic, 0) * _usual(ability.amount)
        if ability.occasion in _AGAINST_YOU and "reroll" not in ability.topic:
            worth = -worth
        return worth * _OCCASIONS.get(ability.occasion, 1) * narrow
    if not isinstance(ability, Activated):
        return _PROHIBITIONS.get(ability.topic, 0) * narrow
    once = usual_worth(ability.pay + ability.effects()) + _CANCELLED.get(ability.topic, 0)
    once -= 1.5 * getattr(ability, "action", False)
    if not isinstance(ability, Trigger) or ability.asks:
        once = max(once, 0.1)
    changes = [change for effect in ability.pay + ability.effects() for change in effect.changes()]
    if ability.period == "game" or any(map(_uses_up_a_card, changes)):
        return once * 0.7
    return once * min(_TIMES.get(ability.topic, 2), 3 if ability.period else 9) * narrow


def _abilities(abilities: Sequence[Ability]) -> float:
    return sum(map(_ability, abilities))


@lru_cache(maxsize=4096)
def skill_worth(pack: BoxSet, skill: str, level: int) -> float:
    working = pack.skills[skill].working(min(level, MAX_LEVEL))
    return sum(_abilities(kept.abilities) for kept in working)


@lru_cache(maxsize=4096)
def _side_worth(pack: BoxSet, card: str) -> float:
    side = pack.sides[card]
    return _abilities(side.abilities) + 0.9 * (side.health or 0)


def card_worth(position: DeathMayDiePosition, seat: int, card: str) -> float:
    """To an investigator who may or may not hold it."""
    pack, worth = position.pack, _side_worth(position.pack, card)
    if lent := pack.sides[card].skill:
        level = position.skill_levels(seat).get(lent.id, 0)
        level -= any(held.card == card for held in position.investigators[seat].cards)
        worth += skill_worth(pack, lent.id, level + 1) - skill_worth(pack, lent.id, level)
    return worth


def token_worth(position: DeathMayDiePosition, seat: int, piece: str) -> float:
    """What its `carried` abilities add. They work once, however many of it are carried."""
    kind = position.tokens[piece].kind
    others = [other for other in position.carried_by(seat, kind) if other != piece]
    return 0.0 if others else _abilities(position.pairing.tokens[kind].carried)


def level_worth(position: DeathMayDiePosition, seat: int, skill: str) -> float:
    """A dull level is worth taking for a good one beyond it, if there is madness left to come."""
    pack, level = position.pack, position.skill_levels(seat)[skill]
    to_come = len(pack.numbers.thresholds) - position.investigators[seat].thresholds
    now = skill_worth(pack, skill, level)
    return max(
        (skill_worth(pack, skill, level + more) - now) / more * 0.9**more
        for more in range(1, 2 + min(2, to_come // 2))
    )
