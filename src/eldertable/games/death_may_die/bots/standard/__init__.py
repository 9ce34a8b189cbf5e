"""The standard bot. It knows the rules, and learns each episode from the pack.

`goal_graph` and `needs` work back from the ritual to what is wanted now. `judge` values effects,
by `risks`, `piece_values`, `card_values` and the prices. `survey` and `plans` choose where to go.
"""

from collections.abc import Callable, Sequence
from typing import Any

from eldertable.games.death_may_die.bots.standard import card_values, choices, rerolls, turns
from eldertable.games.death_may_die.bots.standard.deck_values import DECKS
from eldertable.games.death_may_die.bots.standard.judge import Judge
from eldertable.games.death_may_die.rules import (
    actions,
    attack,
    converting,
    dice,
    elder_one,
    fight,
    paths,
    running,
    sanity,
    trade,
    wounds,
)
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.chance import Seeded
from eldertable.kernel.state import Observation
from eldertable.packs.language import control, effects, windows

_ANSWERS: dict[type, Callable[[Judge, Any, Sequence[str]], str]] = {
    actions.Act: turns.act,
    running.Running: turns.run_on,
    running.Leave: turns.leave,
    trade.Trade: turns.hand_over,
    trade.Consent: turns.consent,
    wounds.Heal: lambda judge, question, moves: turns.heal(judge, question.scope.you, moves),
    actions.RestForCard: lambda judge, asked, moves: turns.heal(judge, asked.scope.you, moves),
    converting.ConvertSymbols: rerolls.convert,
    wounds.ShareWounds: choices.share_wounds,
    dice.Reroll: lambda judge, _, moves: rerolls.reroll(judge, moves),
    attack.SplitHits: choices.split_hits,
    attack.HitMore: choices.hit_more,
    fight.Fight: turns.face,
    sanity.LevelUp: lambda judge, _, moves: choices.best(
        moves, lambda skill: card_values.level_worth(judge.position, judge.seat, skill)
    ),
    paths.Travel: choices.travel,
    elder_one.Appear: choices.appear,
    control.Decide: choices.decide,
    effects.Pick: choices.pick,
    windows.Offer: choices.offer,
    windows.Order: choices.order,
    **DECKS.answers,
}


def standard(observation: Observation, rng: Seeded) -> str:
    """A question with no answer here is one where the choice hardly matters."""
    prompt, moves = observation.prompt, observation.moves
    assert prompt is not None
    if len(moves) == 1:
        return moves[0]
    answer = _ANSWERS.get(type(prompt.question))
    if answer is None:
        return rng.pick(moves)
    position = observation.sample(0).position
    assert isinstance(position, DeathMayDiePosition)
    return answer(Judge(position, observation.seat), prompt.question, moves)
