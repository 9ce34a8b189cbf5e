"""The expert's choice: the standard bot's move, unless a search finds a better one."""

from typing import NamedTuple

from eldertable.bots.search import Budget, race
from eldertable.games.death_may_die.bots.expert.lines import lines
from eldertable.games.death_may_die.bots.expert.playouts import Line, Playouts
from eldertable.games.death_may_die.bots.expert.rerolls import Rerolls
from eldertable.games.death_may_die.bots.standard import standard
from eldertable.games.death_may_die.rules.dice import Reroll
from eldertable.kernel.chance import Seeded
from eldertable.kernel.state import Observation

# The most work for one decision, as `Playouts` counts it.
_FIRST_LOOK = 500
_RACE = 150
_MARGIN = 0.02
"""In log odds."""
_HOPELESS = 1
"""A line that starts so many margins behind the favourite is not raced."""
_FINALISTS = 2


class Decision(NamedTuple):
    line: Line
    beaten: tuple[Line, ...] = ()
    """The others that were tried, the better ones first."""


def expert(observation: Observation, rng: Seeded) -> str:
    if len(observation.moves) == 1:
        return observation.moves[0]
    return choose(observation, Playouts(observation), rng).line.move


def choose(observation: Observation, playouts: Playouts, rng: Seeded) -> Decision:
    if isinstance(playouts.question, Reroll):
        if playouts.root.in_play(observation.seat).hears_keeping:
            return Decision(Line(standard(observation, rng)))  # Only it foresees conversions.
        worths = Rerolls(playouts).worths()
        return Decision(Line(max(worths, key=worths.__getitem__)))
    favourite, *others = lines(playouts.root, standard(observation, rng))
    if not others:
        return Decision(favourite)

    # One future is enough to tell most lines from the few that deserve more.
    seed = rng.below(2**62)
    chance = playouts.trial(favourite, seed).value
    first = {
        line: playouts.trial(line, seed).value for line in others if playouts.work < _FIRST_LOOK
    }
    ranked = sorted(first, key=first.__getitem__, reverse=True)
    margin = _MARGIN * chance * (1 - chance)
    # A line that comes out the very same is most likely the favourite in another order, unless
    # both have ended the game.
    hopeful = [
        line
        for line in ranked
        if first[line] >= chance - _HOPELESS * margin and (first[line] != chance or not margin)
    ]
    budget = Budget(_RACE, margin, least_rounds=3, most_rounds=8)
    runners = race([favourite, *hopeful[:_FINALISTS]], playouts.trial, rng, budget)
    best, *beaten = (runner.candidate for runner in runners)
    return Decision(best, (*beaten, *ranked))
