"""Every game as a PettingZoo AEC environment. docs/research/research.md is the manual."""

from copy import deepcopy
from os import PathLike
from typing import Any

from eldertable.adapters._common import encoding_of, in_words, move_for, needing, rewards
from eldertable.games import PackSource, load, loads
from eldertable.kernel.chance import Seeded, whole_seed
from eldertable.kernel.errors import listing, quoted
from eldertable.kernel.game import Game
from eldertable.kernel.options import Options
from eldertable.kernel.plugins.encoding import MOST
from eldertable.kernel.state import Observation, State

with needing("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

    from eldertable.adapters import _arrays

__all__ = ["Environment", "env"]

_RENDER_MODES = ("ansi", "human")
# Never changed in place, so copies share them, and a pickle makes them anew.
_UNCHANGING = {"game", "actions", "layout", "_encoding", "_alike", "_asked"}


def env(
    game_id: str,
    players: int | None = None,
    *,
    pack: str | PathLike[str] | None = None,
    render_mode: str | None = None,
    max_moves: int = 10_000,
    **options: Any,
) -> "Environment":
    """Takes what `eldertable.load` does. A game is truncated after `max_moves`."""
    return Environment(game_id, players, pack, render_mode, max_moves, options)


def _plain(value: Any) -> Any:
    """A sweep over `np.arange` gives NumPy's numbers, which options do not know."""
    return value.item() if isinstance(value, np.generic) else value


class Environment(AECEnv):  # type: ignore[misc]
    """A step is one move. Where seats act at once, those who are awaited take turns."""

    def __init__(
        self,
        game_id: str,
        players: int | None,
        pack: PackSource,
        render_mode: str | None,
        max_moves: int,
        options: Options,
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            modes = listing(map(repr, (None, *_RENDER_MODES)))
            raise ValueError(f"render_mode must be {modes}, not {quoted(render_mode)}.")
        if not isinstance(max_moves, int | np.integer) or max_moves < 1:
            raise ValueError(f"max_moves must be a whole number from 1, not {quoted(max_moves)}.")
        options = {name: _plain(value) for name, value in options.items()}
        game = load(game_id, _plain(players), options, pack)
        self._use(game)
        self.render_mode = render_mode
        self.max_moves = max_moves
        self.metadata = {
            "name": f"{game.id.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        # A space each, since a space has a seed of its own.
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MOST, (self._encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds = Seeded.of("episodes", whole_seed(None))
        self._state: State | None = None

    def _use(self, game: Game) -> None:
        self.game = game
        self._encoding = encoding = encoding_of(game)
        self._alike = game
        """The last game that was found to have the same numbers."""
        self.actions = encoding.actions
        """The name of each action."""
        self.layout = encoding.layout
        """The parts of an observation in order, each with the labels along its axes."""

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the game that `game.new(seed)` does, and settles the unseeded ones after."""
        if seed is None:
            seed = self._seeds.below(2**63)
        else:
            self._seeds = Seeded.of("episodes", whole_seed(seed))
        self._state = self.game.new(seed)
        self._moves = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._go_on(after=-1)

    def step(self, action: Any) -> None:
        state = self._begun()
        if not self.agents:
            raise RuntimeError("The game is over. Call reset() for another.")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        seat = self._asked.seat
        state.play(seat, move_for(action, self._legal, self._encoding))
        self._moves += 1
        self._go_on(after=seat)

    def observe(self, agent: str) -> dict[str, Any]:
        """Only the agent whose turn it is has any action in its mask."""
        seen = self.seen_by(agent)
        return self._encode(seen, self._legal if agent == self.agent_selection else {})

    def render(self) -> str | None:
        """What a spectator sees: returned as text, or printed for `human`."""
        text = in_words(self._begun(), None)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    # Searches copy an environment, and trainers send it to their workers by pickling it.

    def __deepcopy__(self, memo: dict[int, Any]) -> "Environment":
        twin = memo[id(self)] = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, value if name in _UNCHANGING else deepcopy(value, memo))
        return twin

    def __getstate__(self) -> dict[str, Any]:
        game, state = self.game, self._state
        fields = {name: value for name, value in vars(self).items() if name not in _UNCHANGING}
        settings = (game.id, game.players, dict(game.options), game.pack)
        return fields | {"game": settings, "_state": state and state.dumps()}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self.__dict__.update(fields)
        if save := fields["_state"]:
            self._state = state = loads(save)
            self._asked = state.seen_by(self._seat)
            self._use(state.game)
        else:
            self._use(load(*fields["game"]))

    # Between the numbers and the rest of the library.

    def seen_by(self, agent: str) -> Observation:
        """What the agent knows, as a bot takes it."""
        state = self._begun()
        if agent not in self.possible_agents:
            agents = listing(self.possible_agents)
            raise ValueError(f"There is no agent {quoted(agent)}. Choose {agents}.")
        seat = self.possible_agents.index(agent)
        return self._asked if seat == self._asked.seat else state.seen_by(seat)

    def legal(self, seen: Observation) -> dict[int, str]:
        """The moves of an observation, from this game or another like it, by their actions."""
        if seen.game is not self.game and seen.game is not self._alike:
            theirs = encoding_of(seen.game)
            if (theirs.layout, theirs.actions) != (self.layout, self.actions):
                raise ValueError(f"This environment's numbers do not fit {seen.game}.")
            self._alike = seen.game
        return self._encoding.legal(seen)

    def encode(self, seen: Observation) -> dict[str, Any]:
        """As `observe`, for an observation from this game or another like it."""
        return self._encode(seen, self.legal(seen))

    def parts(self, numbers: _arrays.Numbers) -> dict[str, _arrays.Numbers]:
        """An observation's numbers by part, in the shapes of `layout`."""
        return _arrays.parts(self._encoding, numbers)

    def _encode(self, seen: Observation, legal: dict[int, str]) -> dict[str, Any]:
        mask = np.zeros(len(self.actions), np.int8)
        mask[[*legal]] = 1
        return {"observation": _arrays.row(self._encoding, seen), "action_mask": mask}

    def _begun(self) -> State:
        if self._state is None:
            raise RuntimeError("Call reset() first.")
        return self._state

    def _go_on(self, after: int) -> None:
        state = self._begun()
        waiting = state.waiting or [0]
        seat = next((seat for seat in waiting if seat > after), waiting[0])
        self.agent_selection = self.possible_agents[seat]
        self._seat, self._asked = seat, state.seen_by(seat)
        self._legal: dict[int, str] = {}
        if state.result:
            self.rewards = dict(zip(self.agents, rewards(state), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: {"ending": state.result.ending} for agent in self.agents}
        elif self._moves >= self.max_moves:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._legal = self.legal(self._asked)
        if self.render_mode == "human":
            self.render()
