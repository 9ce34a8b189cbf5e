"""One episode with one Elder One: the map and the reference cards of a game."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import get_args

from eldertable.games.death_may_die.cards.models import (
    CULTIST,
    Colour,
    Counter,
    ElderOne,
    EnemyKind,
    Episode,
    Space,
    Stage,
    TokenKind,
)
from eldertable.games.death_may_die.cards.numbers import Handful
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.filters import SHARED_FILTERS
from eldertable.packs.language.selectors import Selector

Passage = tuple[str, str]
GATES: tuple[Colour, ...] = get_args(Colour)
_BY_PLACE = [SHARED_FILTERS[words] for words in ("at", "not at", "with", "without")]


def passage(one: str, other: str) -> Passage:
    return (one, other) if one < other else (other, one)


def passages(spaces: Sequence[Space]) -> set[Passage]:
    return {passage(space.id, to.id) for space in spaces for to in space.to}


class MapGraph:
    """Where one can walk while certain passages are locked."""

    def __init__(self, spaces: Sequence[Space], locked: Sequence[Passage] = ()) -> None:
        unlocked = passages(spaces) - set(locked)
        self.adjacent: Mapping[str, tuple[str, ...]] = {
            one.id: tuple(
                other.id
                for other in spaces
                if other is not one
                and (passage(one.id, other.id) in unlocked or _linked(one, other))
            )
            for one in spaces
        }
        self.distance: Mapping[str, Mapping[str, int]] = {s.id: self._from(s.id) for s in spaces}
        """A space that cannot be reached is missing."""
        self.runs = {
            space: tuple(f"run:{to}" for to in beyond) for space, beyond in self.adjacent.items()
        }
        """The moves that lead out of each space."""
        self._around: dict[tuple[str, int], frozenset[str]] = {}

    def around(self, space: str, reach: int) -> frozenset[str]:
        """The space, and those within so many steps of it."""
        if (space, reach) not in self._around:
            near = (to for to, away in self.distance[space].items() if away <= max(0, reach))
            self._around[space, reach] = frozenset(near)
        return self._around[space, reach]

    def _from(self, start: str) -> dict[str, int]:
        distance, frontier = {start: 0}, deque([start])
        while frontier:
            space = frontier.popleft()
            for beyond in self.adjacent[space]:
                if beyond not in distance:
                    distance[beyond] = distance[space] + 1
                    frontier.append(beyond)
        return distance


def _linked(one: Space, other: Space) -> bool:
    by_stairs = one.staircase is not None and one.staircase == other.staircase
    return by_stairs or (one.tunnel is not None and one.tunnel == other.tunnel)


def _about_tokens_alone(condition: Condition) -> bool:
    """Whether it counts nothing but tokens on the map, as "at least 3 obols at West Eye" does."""
    for part in condition.comparisons():
        of = getattr(part.quantity, "of", None)  # A phrase with a mistake in it has none.
        if not isinstance(of, Selector) or part.amount.per or not hasattr(of, "noun"):
            return False
        if any(narrowing not in _BY_PLACE for narrowing, _ in of.filters):
            return False
        nouns = (of.noun, *(noun for _, noun in of.filters))
        if not all(noun.id and noun.sort in ("token", "space") for noun in nouns):
            return False
    return True


class Pairing:
    def __init__(self, episode: Episode, elder_one: ElderOne, fire: TokenKind) -> None:
        boxes = (episode, elder_one)
        self.episode, self.elder_one = boxes
        self.spaces: dict[str, Space] = {space.id: space for space in episode.spaces}
        self.gates = {c: s.id for c in GATES for s in episode.spaces if c in s.gate}
        self.enemies: dict[str, EnemyKind] = {k.id: k for box in boxes for k in box.enemies()}
        self.foes = frozenset([*self.enemies, elder_one.id])
        self.monsters = frozenset(self.enemies.keys() - {CULTIST})
        self.tokens: dict[str, TokenKind] = {k.id: k for box in boxes for k in box.tokens}
        self.tokens[fire.id] = fire
        self.counters: dict[str, Counter] = {c.id: c for box in boxes for c in box.counters}
        self.actions = {f"action:{action.id}": action for action in episode.actions}
        """By their moves."""
        self.attackable = frozenset(id for id, kind in self.tokens.items() if kind.attackable)
        self.elder_dice = tuple(
            accumulate((s.dice.printed for s in elder_one.stages), Handful.plus)
        )
        """By stage. Every revealed stage adds its dice."""
        armed: tuple[EnemyKind | Stage, ...] = (*self.enemies.values(), *elder_one.stages)
        self.dice_vary = any(card.dice.varies for card in armed)
        self.tradable = frozenset(id for id, kind in self.tokens.items() if kind.tradable)
        self._graph: dict[tuple[Passage, ...], MapGraph] = {}

    @cached_property
    def ritual_of_tokens(self) -> bool:
        return _about_tokens_alone(self.episode.disrupted_when)

    def graph(self, locked: tuple[Passage, ...]) -> MapGraph:
        if locked not in self._graph:
            self._graph[locked] = MapGraph(self.episode.spaces, locked)
        return self._graph[locked]
