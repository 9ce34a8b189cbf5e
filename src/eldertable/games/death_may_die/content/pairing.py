"""One episode with one Elder One: the map and the reference cards of a game."""

from collections import deque
from collections.abc import Mapping, Sequence

from eldertable.games.death_may_die.content.cards import (
    Colour,
    Counter,
    ElderOne,
    EnemyKind,
    Episode,
    Space,
    TokenKind,
)

Passage = tuple[str, str]
GATES: tuple[Colour, ...] = ("red", "yellow", "blue")


def passage(one: str, other: str) -> Passage:
    return (one, other) if one < other else (other, one)


class Ways:
    """Where one can walk while certain passages are locked."""

    def __init__(self, spaces: Sequence[Space], locked: Sequence[Passage] = ()) -> None:
        passages = {passage(space.id, to.id) for space in spaces for to in space.to}
        passages -= set(locked)
        self.adjacent: Mapping[str, tuple[str, ...]] = {
            one.id: tuple(
                other.id
                for other in spaces
                if other is not one
                and (passage(one.id, other.id) in passages or _linked(one, other))
            )
            for one in spaces
        }
        self.distance: Mapping[str, Mapping[str, int]] = {s.id: self._from(s.id) for s in spaces}
        """A space that cannot be reached is missing."""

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


class Pairing:
    def __init__(self, episode: Episode, elder_one: ElderOne, fire: TokenKind) -> None:
        boxes = (episode, elder_one)
        self.episode, self.elder_one = boxes
        self.spaces: dict[str, Space] = {space.id: space for space in episode.spaces}
        self.gates = {c: s.id for c in GATES for s in episode.spaces if c in s.gate}
        self.enemies: dict[str, EnemyKind] = {k.id: k for box in boxes for k in box.enemies()}
        self.tokens: dict[str, TokenKind] = {k.id: k for box in boxes for k in box.tokens}
        self.tokens[fire.id] = fire
        self.counters: dict[str, Counter] = {c.id: c for box in boxes for c in box.counters}
        self._ways: dict[tuple[Passage, ...], Ways] = {}

    def ways(self, locked: tuple[Passage, ...]) -> Ways:
        if locked not in self._ways:
            self._ways[locked] = Ways(self.episode.spaces, locked)
        return self._ways[locked]
