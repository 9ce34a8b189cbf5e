"""Plays a card's trials, for what a starter box must show beyond what `pack check` asks."""

from functools import cache

from eldertable import State, games
from eldertable.kernel.chance import Seeded
from eldertable.lab.workshop.checking import try_out


@cache
def _game(pack, **options):
    return games.load(pack.game, 3, options, pack)


def trial_endings(card, pack):
    """The position at the end of each trial."""
    for attempt in range(600):
        scene = pack.design_tools().trial(lambda **o: _game(pack, **o), card, Seeded.of(attempt))
        scene.position.run()
        state = State(_game(pack), scene.position)
        while state.result is None and not scene.over():
            seat = state.waiting[0]
            state.play(seat, scene.choose(seat, state.moves(seat)))
        yield state.position


def idle_words(pack, card, patience):
    """What `pack check` says never worked on one card."""
    causes = (warning.cause for warning in try_out(pack, patience=patience).warnings)
    return [cause.partition("anything: ")[2] for cause in causes if f"with '{card}'," in cause]
