"""What the players can change by hand, and how a sandbox shows each kind of card."""

from collections.abc import Iterator

from eldertable.games.cultistorm.adjusting import boards, sandbox, steps, town, tracks
from eldertable.games.cultistorm.rules.setup import ChooseStart
from eldertable.games.cultistorm.rules.terror import Activate
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.plugins.adjusting import Adjusting, Subject


def _subjects(position: CultistormPosition) -> Iterator[Subject]:
    """There is nothing to adjust until everyone has come to town."""
    if all(board.location for board in position.investigators):
        yield from boards.subjects(position)
        yield from town.subjects(position)
        yield from tracks.subjects(position)


ADJUSTING: Adjusting[CultistormPosition] = Adjusting(
    subjects=_subjects,
    carry_out=steps.carry_out,
    count=lambda position: position.adjustments,
    dice=sandbox.dice,
    table_for=sandbox.table_for,
    arrange=sandbox.arrange,
    preamble=(ChooseStart, Activate),
    staging=sandbox.staging,
)
