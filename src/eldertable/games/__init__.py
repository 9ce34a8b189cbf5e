"""The games. Each folder here that defines `RULES` is one; nothing else lists them."""

from functools import cache
from importlib import import_module
from os import PathLike
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from eldertable.bots import EXPERT, RANDOM, STANDARD
from eldertable.kernel import saving
from eldertable.kernel.content import Pack
from eldertable.kernel.errors import listing, quoted
from eldertable.kernel.game import Game
from eldertable.kernel.options import Options
from eldertable.kernel.rules import Rules
from eldertable.kernel.state import State

LEVELS = (RANDOM, STANDARD, EXPERT)

PackSource = Pack | bytes | str | PathLike[str] | None
"""A pack, its stored JSON or its path. None is the game's starter pack."""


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


def load(game_id: str, players: int | None, options: Options, pack: PackSource = None) -> Game:
    rules = find(game_id)
    players = rules.usual_players if players is None else players
    return Game(rules, players, options, _open_pack(rules, pack))


def loads(text: str | bytes, pack: Pack | bytes | None = None) -> State:
    """Open a save. A snapshot needs its pack handed in; a whole save carries its own."""

    def open_game(saved: saving.Heading) -> Game:
        carried = (pack or bytes(saved.pack)) if saved.pack_digest else None
        game = load(saved.game, saved.players, saved.options, carried)
        # A carried pack is not compared: a save that was indented has other bytes.
        if pack and game.pack and game.pack.digest != saved.pack_digest:
            raise LookupError("it was played with another pack")
        return game

    return State(*saving.load(text, open_game))


def read_pack(path: str | PathLike[str]) -> Pack:
    """Read and check a pack for whichever game it names."""
    from eldertable.packs.reading import game_named_in  # The small games need no YAML.

    formats = {id: rules.packs for id, rules in catalogue().items() if rules.packs}
    return formats[game_named_in(Path(path), list(formats))].read(Path(path))


def _open_pack(rules: Rules[Any], source: PackSource) -> Pack | None:
    if rules.packs is None:
        if source is not None:
            raise ValueError(f"{rules.title} has no cards to replace, so it takes no pack.")
        return None
    match source:
        case None:
            return rules.packs.starter()
        case bytes():
            return rules.packs.restore(source)
        case str() | PathLike():
            return rules.packs.read(Path(source))
        case Pack() if source.game == rules.id:
            return source
    raise ValueError(f"pack must be the path of a pack for {rules.title}, not {quoted(source)}.")


def check_level(name: str) -> str:
    if name not in LEVELS:
        raise ValueError(f"There is no bot {quoted(name)}. Choose {listing(LEVELS)}.")
    return name
