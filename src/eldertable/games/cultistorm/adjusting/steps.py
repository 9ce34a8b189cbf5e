"""The steps that an adjustment runs before the game goes on where it was."""

from collections.abc import Callable

from eldertable.games.cultistorm.rules import endings
from eldertable.games.cultistorm.rules.actions.items import KeepToTheLimit
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.plugins.adjusting import RULE
from eldertable.kernel.steps import Step


def carry_out(position: CultistormPosition, change: Callable[[], object]) -> None:
    """Anything may have changed, so everyone looks again before the phase ends."""
    position.adjustments += 1
    position.then(KeepToTheLimit(), endings.CheckFinalAct())
    change()
    position.abilities_changed()
    position.unready(*position.seats)
    if position.cultists > position.threshold:
        endings.lose(position, "cultists")
    endings.win_if_sealed(position)


class PutTerrorAway(Step[CultistormPosition], frozen=True):
    """After a Terror card that was resolved by name, and so never lay in the circle."""

    rule = RULE

    def run(self, position: CultistormPosition) -> None:
        position.terror_card = None
