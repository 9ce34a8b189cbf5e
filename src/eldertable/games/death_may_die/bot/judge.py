"""What effects are worth here and now, found by walking their trees."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from eldertable.games.death_may_die.bot import board_verbs, map_verbs
from eldertable.games.death_may_die.bot.gear import nominal
from eldertable.games.death_may_die.bot.outlook import at_least
from eldertable.games.death_may_die.bot.stakes import Stakes
from eldertable.games.death_may_die.verbs import rolls
from eldertable.packs import control
from eldertable.packs.effects import Chosen, Effect
from eldertable.packs.play import Scope

_MOST_PICKS = 8
_DEEPEST = 12


class Judge(Stakes):
    _depth = 0

    def worth(self, effects: Sequence[Effect], scope: Scope) -> float:
        total = 0.0
        for effect in effects:
            total += self.effect(effect, scope)
        return total

    def effect(self, effect: Effect, scope: Scope, chosen: Chosen = ()) -> float:
        """With the best choice for each selector that is still open."""
        selectors = effect.targets()
        if len(chosen) == len(selectors):
            return self._settled(effect, scope, chosen)
        things = effect.eligible(self.state, scope, len(chosen))
        if not things:
            return 0.0
        quantifier = selectors[len(chosen)].quantifier
        if quantifier == "each":
            return self.effect(effect, scope, (*chosen, tuple(things)))
        worths = [self.effect(effect, scope, (*chosen, (one,))) for one in things[:_MOST_PICKS]]
        return sum(worths) / len(worths) if quantifier == "random" else max(worths)

    def _settled(self, effect: Effect, scope: Scope, chosen: Chosen) -> float:
        weigh = _VERBS.get(type(effect))
        if weigh is None or self._depth > _DEEPEST:
            return nominal([effect])
        self._depth += 1
        worth = weigh(self, effect, scope, chosen)
        self._depth -= 1
        return worth


def _if(judge: Judge, effect: control.If, scope: Scope, _: Chosen) -> float:
    return judge.worth(effect.branch(judge.state, scope), scope)


def _choice(judge: Judge, effect: control.Choice, scope: Scope, _: Chosen) -> float:
    branches = [branch for branch in effect.branches().values() if branch.open(judge.state, scope)]
    return max((judge.worth(branch.pay + branch.do, scope) for branch in branches), default=0)


def _loop(judge: Judge, effect: control.Loop, scope: Scope, chosen: Chosen) -> float:
    scopes = effect.scopes(judge.state, scope, chosen[0])
    return sum(judge.worth(effect.do, inner) for inner in scopes)


def _repeat(judge: Judge, effect: control.Repeat, scope: Scope, _: Chosen) -> float:
    return effect.repeat.value(judge.state, scope) * judge.worth(effect.do, scope)


def rolled(scope: Scope, successes: int, elder_signs: int = 0, tentacles: int = 0) -> Scope:
    return replace(scope, number=successes, results=(successes, elder_signs, tentacles))


def _roll(judge: Judge, effect: rolls.MakeRoll, scope: Scope, _: Chosen) -> float:
    roller = judge.outlook(scope.you)
    mean, signs, tentacles = roller.test
    usual = rolled(scope, max(effect.need or 1, round(mean)), round(signs), round(tentacles))
    worth = judge.worth(effect.roll, usual)
    if not worth and not effect.or_else:
        return 0.0
    if effect.need:
        chance = at_least(effect.need, mean + roller.room * 0.25, mean / 2)
        worth = chance * worth + (1 - chance) * judge.worth(effect.or_else, rolled(scope, 0))
    return worth - roller.tentacles_cost(tentacles)


def _roll_against(judge: Judge, effect: rolls.RollAgainst, scope: Scope, chosen: Chosen) -> float:
    total, dice = 0.0, effect.roll_against
    for victim in board_verbs.outlooks(judge, chosen[0]):
        mean, _, tentacles = victim.odds("hostile", None, dice.black, dice.green)
        total += judge.worth(effect.do, rolled(replace(scope, you=victim.seat), round(mean)))
        total -= victim.danger(0 if effect.do else mean, tentacles)
    return total


_VERBS: dict[type[Effect], Callable[[Judge, Any, Scope, Chosen], float]] = {
    control.If: _if,
    **dict.fromkeys((control.Choose, control.Pay, control.May), _choice),
    **dict.fromkeys((control.ForEach, control.As), _loop),
    control.Repeat: _repeat,
    rolls.MakeRoll: _roll,
    rolls.RollAgainst: _roll_against,
    **board_verbs.VERBS,
    **map_verbs.VERBS,
}
