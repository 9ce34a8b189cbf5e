"""The standard bot. It knows the rules, and learns the cards from the pack.

`values`, `changes` and `judge` put a price on things. `resources` and `team` say what everyone
holds and needs. `fight_options` and `plans` choose a fight and a way to win it. The rest turn that
into moves.
"""

from collections.abc import Callable, Sequence
from typing import Any

from eldertable.games.cultistorm.bots.standard import changes, choices, combat, knowledge, turns
from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.rules import hands, sealing, terror
from eldertable.games.cultistorm.rules.actions import dice, items, support, trophies
from eldertable.games.cultistorm.rules.combat import Fight
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.verbs.base import ChooseHow
from eldertable.games.cultistorm.verbs.decks import PickTerror, SeeTerror
from eldertable.kernel.chance import Seeded
from eldertable.kernel.state import Observation
from eldertable.kernel.steps import Prompt
from eldertable.packs.language import control, effects, windows

Answer = Callable[[Judge, Any, Sequence[str]], str]


def _plain(choose: Callable[[Judge, Sequence[str]], str]) -> Answer:
    return lambda judge, _, moves: choose(judge, moves)


_ANSWERS: dict[type, Answer] = {
    Act: _plain(turns.act),
    Fight: _plain(combat.fight),
    sealing.Seal: _plain(knowledge.seal),
    trophies.TakeSeal: _plain(knowledge.take_seal),
    hands.Refill: _plain(choices.refill),
    **dict.fromkeys(
        (ChooseHow, items.Keep, items.Shed, dice.ReChoose, terror.Activate), _plain(choices.how)
    ),
    items.Swap: choices.swap,
    support.OptionalEffect: choices.optional,
    control.Decide: choices.decide,
    effects.Pick: choices.pick,
    windows.Offer: choices.offer,
    PickTerror: _plain(choices.terror_to_see),
    SeeTerror: lambda *_: "put-back",
    **changes.DECKS.answers,
}


def standard(observation: Observation, rng: Seeded) -> str:
    position = observation.sample(0).position
    assert isinstance(position, CultistormPosition)
    assert observation.prompt is not None
    return answer(Judge(position, observation.seat), observation.prompt, rng)


def answer(judge: Judge, prompt: Prompt, rng: Seeded) -> str:
    """Where to start and in what order triggers resolve hardly matter, and are random."""
    choose = _ANSWERS.get(type(prompt.question))
    if choose is None or len(prompt.moves) == 1:
        return rng.pick(prompt.moves)
    return choose(judge, prompt.question, prompt.moves)
