"""Elder Table: Lovecraftian tabletop games, with their rules enforced in full.

What this module exports is the public Python interface, with `adapters.pettingzoo` and
`adapters.openspiel`. Every other submodule is internal.
"""

from os import PathLike
from typing import Any

from eldertable import games as _games
from eldertable.bots import Bot
from eldertable.kernel.errors import EndlessMove, IllegalMove
from eldertable.kernel.game import Game
from eldertable.kernel.position import Result
from eldertable.kernel.state import Observation, State

__all__ = [
    "Bot",
    "EndlessMove",
    "Game",
    "IllegalMove",
    "Observation",
    "Result",
    "State",
    "bot",
    "load",
    "loads",
]


def load(
    id: str, players: int | None = None, *, pack: str | PathLike[str] | None = None, **options: Any
) -> Game:
    """Choose a game. A bad id, player count or option raises `ValueError` naming the choices.

    A co-op is played with its starter box, or with the folder or zip that `pack` names.
    """
    return _games.load(id, players, options, pack)


def loads(text: str | bytes) -> State:
    """Open a game that `State.dumps` saved. Anything else raises `ValueError`."""
    return _games.loads(text)


def bot(name: str = "standard", seed: int | None = None) -> Bot:
    """A bot of the named level, which can play any seat of any game."""
    return Bot(_games.check_level(name), seed)
