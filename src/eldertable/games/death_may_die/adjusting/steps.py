"""The steps that an adjustment runs before the game goes on where it was."""

from collections.abc import Callable

from eldertable.games.death_may_die.rules import elder_one
from eldertable.games.death_may_die.rules.settling import Settle
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.plugins.adjusting import RULE
from eldertable.kernel.steps import Step


def carry_out(position: DeathMayDiePosition, change: Callable[[], object]) -> None:
    position.adjustments += 1
    position.then(Settle(), EndAdjustment(position.felled_by))
    change()


class EndAdjustment(Step[DeathMayDiePosition], frozen=True):
    """The card that was interrupted is not over, though `Settle` took it to be."""

    rule = RULE
    felled_by: tuple[str, ...]

    def run(self, position: DeathMayDiePosition) -> None:
        position.felled_by = self.felled_by


class RaiseStage(Step[DeathMayDiePosition], frozen=True):
    """Each stage on the way is revealed as the rules reveal it."""

    rule = RULE
    stage: int

    def run(self, position: DeathMayDiePosition) -> None:
        if position.stage >= self.stage:
            return
        position.then(self)
        if position.summoned:
            elder_one.defeat_stage(position, RULE)
            return
        position.stage += 1
        position.abilities_changed()
        position.emit(events.StageRevealed(position.revealed_stages[-1].key, position.stage))
        position.then(elder_one.Appear(position.active))
