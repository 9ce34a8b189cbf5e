"""What effects are worth here and now."""

from msgspec.structs import replace

from eldertable.games.death_may_die.bots.standard import board_prices, map_prices
from eldertable.games.death_may_die.bots.standard.card_values import usual_worth
from eldertable.games.death_may_die.bots.standard.piece_values import PieceValues
from eldertable.games.death_may_die.bots.standard.risks import at_least
from eldertable.games.death_may_die.verbs import rolls
from eldertable.games.death_may_die.verbs.changes import What
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.play import Scope
from eldertable.packs.valuation import AppliedChange

_DEEPEST = 12


def rolled(scope: Scope, successes: int, elder_signs: int = 0, tentacles: int = 0) -> Scope:
    return replace(scope, number=successes, results=(successes, elder_signs, tentacles))


def _roll(judge: PieceValues, applied: AppliedChange) -> float:
    effect: rolls.MakeRoll = applied.effect
    scope = applied.scope
    roller = judge.risks(scope.you)
    mean, signs, tentacles = roller.test
    if effect.extra_dice or scope.source in judge.position.pack.named_actions:
        handful = effect.dice(judge.position, scope)
        mean, signs, tentacles = roller.odds("test", None, *handful, scope.source)
    usual = rolled(scope, max(effect.need or 1, round(mean)), round(signs), round(tentacles))
    worth = judge.worth(effect.roll, usual)
    if not worth and not effect.or_else:
        return 0.0
    if effect.need:
        chance = at_least(effect.need, mean + roller.room * 0.25, mean / 2)
        worth = chance * worth + (1 - chance) * judge.worth(effect.or_else, rolled(scope, 0))
    return worth - roller.tentacles_cost(tentacles)


def _roll_against(judge: PieceValues, applied: AppliedChange) -> float:
    effect: rolls.RollAgainst = applied.effect
    scope = applied.scope
    total = 0.0
    for victim in board_prices.risks_of(judge, applied.things):
        dice = effect.roll_against.count(judge.position, replace(scope, you=victim.seat))
        mean, _, tentacles = victim.odds("hostile", None, dice.black, dice.green)
        total += judge.worth(effect.do, rolled(replace(scope, you=victim.seat), round(mean)))
        total -= victim.danger(0 if effect.do else mean, tentacles)
    return total


class Judge(PieceValues):
    prices = {
        What.TEST: _roll,
        What.HOSTILE_ROLL: _roll_against,
        **board_prices.PRICES,
        **map_prices.PRICES,
    }
    most_picks = 8
    _depth = 0

    def settled(self, effect: Effect, scope: Scope, chosen: Chosen) -> float:
        if self._depth > _DEEPEST:  # Cards may set each other off without end.
            return usual_worth([effect])
        self._depth += 1
        worth = super().settled(effect, scope, chosen)
        self._depth -= 1
        return worth
