"""A title with its player count and options chosen."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from eldertable.kernel.chance import Chance, Seeded, whole_seed
from eldertable.kernel.content import Pack
from eldertable.kernel.errors import quoted
from eldertable.kernel.options import Options, resolve_options
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.position import STEP_LIMIT
from eldertable.kernel.rules import Rules
from eldertable.kernel.state import State


class Game:
    """What `eldertable.load` returns."""

    def __init__(
        self, rules: Rules[Any], players: int, options: Options, pack: Pack | None = None
    ) -> None:
        if type(players) is not int or players not in rules.players:
            raise ValueError(
                f"{rules.title} takes {rules.players[0]} to {rules.players[-1]} players, "
                f"not {quoted(players)}."
            )
        self.rules = rules
        self.id = rules.id
        self.players = players
        self.pack = pack
        self.step_limit = STEP_LIMIT
        self.offered = list(rules.options(players, pack) if pack else rules.options(players))
        self.options: Options = MappingProxyType(resolve_options(self.offered, options, players))
        rules.check(self)

    def __repr__(self) -> str:
        return f"<Game {self.id}, {self.players} players, {dict(self.options)}>"

    def new(self, seed: int | None = None) -> State:
        """Set up a game. The same seed and moves give the same game in any process."""
        return self.begin(Seeded.of("game", whole_seed(seed)))

    def begin(self, chance: Chance, people: tuple[int, ...] = ()) -> State:
        position = self.rules.set_up(self, chance)
        position.step_limit = self.step_limit
        position.run_for(people)
        return State(self, position)

    def components(self) -> Struct | None:
        return self.rules.components(self) if self.rules.components else None

    def wording(self, names: Sequence[str] | None = None) -> Wording[Any]:
        return self.rules.wording(self, names or [f"Seat {n}" for n in range(self.players)])
