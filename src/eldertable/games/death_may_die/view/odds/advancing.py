"""The chance that the Elder One advances before this turn is out."""

from collections import Counter
from typing import Any

from eldertable.games.death_may_die.rules import drawing, elder_one, turn
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.view.trials import FixedChance, play_out
from eldertable.kernel.steps import Step

_MOST_DRAWS = 4
"""A pack whose Mythos cards chain further than this has too many orders to try."""
_MYTHOS = (
    *(turn.MythosPhase, drawing.DrawMythos, drawing.ResolveMythos, drawing.DiscardMythos),
    elder_one.Advance,
)


def chance_to_advance(position: DeathMayDiePosition) -> float | None:
    """By the Mythos cards still to come, and the cards being resolved. None once it is settled."""
    ahead = position.prompts[0].rest[::-1]
    if not any(isinstance(step, turn.EndOfTurn | turn.CheckMythosDiscards) for step in ahead):
        return None
    steps = [
        step for step in ahead if isinstance(step, _MYTHOS) or step.cause in position.resolving
    ]
    return _after(position, steps, ())


def _after(
    position: DeathMayDiePosition, steps: list[Step[Any]], drawn: tuple[str, ...]
) -> float | None:
    trial = position.copy()
    trial.chance = deck = FixedChance((trial.mythos_deck,), iter(drawn))
    advanced = any(isinstance(event, events.Advanced) for event in play_out(trial, steps))
    if not deck.lacking:
        # A card is still in hand if it ended the game in this trial, which it need not in play.
        return float(advanced or trial.symbols_drawn >= turn.SYMBOLS_TO_ADVANCE)
    if len(drawn) == _MOST_DRAWS:
        return None
    chance = 0.0
    for card, copies in Counter(deck.lacking).items():
        if (then := _after(position, steps, (*drawn, card))) is None:
            return None
        chance += then * copies / len(deck.lacking)
    return chance
