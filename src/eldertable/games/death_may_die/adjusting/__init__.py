"""What the players can change by hand, and how a sandbox shows each kind of card."""

from collections.abc import Iterator

from eldertable.games.death_may_die.adjusting import boards, pieces, sandbox, steps, story
from eldertable.games.death_may_die.rules.setup import ChoosePartner
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.plugins.adjusting import Adjusting, Subject


def _subjects(position: DeathMayDiePosition) -> Iterator[Subject]:
    yield from boards.subjects(position)
    yield from pieces.subjects(position)
    yield from story.subjects(position)


ADJUSTING: Adjusting[DeathMayDiePosition] = Adjusting(
    subjects=_subjects,
    carry_out=steps.carry_out,
    count=lambda position: position.adjustments,
    dice=sandbox.dice,
    table_for=sandbox.table_for,
    arrange=sandbox.arrange,
    preamble=(ChoosePartner,),
    staging=sandbox.staging,
)
