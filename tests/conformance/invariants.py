"""What the suite must be told about one game, in `tests/games/<folder>/invariants.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True, kw_only=True)
class Invariants:
    """A game's file sets `INVARIANTS` to one of these."""

    conserved: Callable
    """Given a `State`, asserts that no piece was made or lost."""
    disguise: Callable = lambda position, seat, chance: None
    """Changes what the seat (None is a spectator) may not know, without the game's `redeal`."""
    private_events: tuple = ()
    """The kinds of event that only their own `seat` may see."""
    rare: tuple = ()
    """The kinds of event and question that these few random games need not meet."""
    feats: Callable = lambda state: ()
    """Given a finished `State`, names the late rules that it ran, for the soak to count."""
    games: int = 3
    """How many games to play at each set-up."""
    every: int = 1
    """Run the per-prompt checks at one prompt in so many."""


def invariants_of(rules):
    folder = rules.position.__module__.split(".")[2]
    return import_module(f"tests.games.{folder}.invariants").INVARIANTS
