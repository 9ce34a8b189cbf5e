"""The games. Each folder here that defines `RULES` is one; nothing else lists them."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from eldertable.bots import RANDOM
from eldertable.kernel import saving
from eldertable.kernel.errors import listing, quoted
from eldertable.kernel.game import Game
from eldertable.kernel.options import Options
from eldertable.kernel.rules import Rules
from eldertable.kernel.state import State

LEVELS = (RANDOM, "standard")


@cache
def catalogue() -> dict[str, Rules[Any]]:
    """Every game by its id, the shortest first."""
    folders = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    games: list[Rules[Any]] = [folder.RULES for folder in folders if hasattr(folder, "RULES")]
    return {rules.id: rules for rules in sorted(games, key=lambda rules: rules.minutes)}


def find(game_id: str) -> Rules[Any]:
    if not isinstance(game_id, str) or game_id not in catalogue():
        raise ValueError(f"There is no game {quoted(game_id)}. Choose {listing(catalogue())}.")
    return catalogue()[game_id]


def load(game_id: str, players: int | None, options: Options) -> Game:
    rules = find(game_id)
    return Game(rules, rules.usual_players if players is None else players, options)


def loads(text: str | bytes) -> State:
    return State(*saving.load(text, lambda saved: load(saved.game, saved.players, saved.options)))


def check_level(name: str) -> str:
    if name not in LEVELS:
        raise ValueError(f"There is no bot {quoted(name)}. Choose {listing(LEVELS)}.")
    return name
