"""Forced dice."""

from msgspec.structs import replace

from eldertable.kernel.chance import Seeded
from eldertable.kernel.state import State


class Scripted(Seeded, tag="seeded"):
    """Each `pick` gives the next outcome in the script. Shuffles stay seeded.

    A roll that the story did not foresee fails the test. A save keeps the seed, not the script.
    """

    word: int = 0
    script: tuple = ()

    def pick(self, outcomes):
        assert self.script, f"Nothing is scripted for a roll of {outcomes}."
        outcome, self.script = self.script[0], self.script[1:]
        assert outcome in outcomes, f"{outcome!r} is scripted, but the roll is of {outcomes}."
        return outcome


def rigged(state, *script, **pieces):
    """A copy of the state with these rolls to come, and these fields of its position replaced."""
    position = state.position.copy()
    position.chance = Scripted(script=script)
    for name, value in pieces.items():
        setattr(position, name, value)
    # The open questions were asked of the old pieces.
    position.prompts = tuple(
        replace(prompt, moves=prompt.question.moves(position)) for prompt in position.prompts
    )
    return State(state.game, position)
