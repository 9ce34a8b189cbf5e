"""How much of the ritual is left, whatever the episode asks for."""

from functools import lru_cache
from typing import NamedTuple

from eldertable.games.death_may_die.bots.standard.goal_graph import Resource
from eldertable.games.death_may_die.bots.standard.needs import TEAM, Needs
from eldertable.games.death_may_die.cards.box_set import BoxSet
from eldertable.games.death_may_die.rules import elder_one, setup
from eldertable.games.death_may_die.rules.running import RUN_SPACES
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.chance import Seeded

FAR = 6
"""Any longer way, or one that is locked, counts as this many spaces."""
_HAULING = 0.8
"""Where a task is to bring a token somewhere, this much of it is the way there."""
_MOST = 1.5
_MOST_QUESTIONS = 100


class RitualWork(NamedTuple):
    tasks: float
    """What the ritual itself counts."""
    errands: float
    """What must be done before those tasks can be."""
    haul: float
    """The spaces that tokens have yet to be moved."""
    sites: float
    """The pieces that may have to be visited."""


class RitualProgress:
    def __init__(self, position: DeathMayDiePosition) -> None:
        self.position, self.needs = position, Needs(position, position.active)
        self.destinations = {
            kind: [home for home in destinations if self.needs.at_destination(kind, home)]
            for kind, destinations in self.needs.destinations.items()
        }
        """Only those that still have room."""
        self.sites = self._sites()

    def shares_left(self) -> tuple[float, float, float]:
        """The tasks, errands and sites, each as a share of what it was before the first turn."""
        position, now = self.position, self.count()
        at_first = _at_first(position.pack, position.episode, position.elder_one)
        tasks = min(_MOST, now.tasks / max(1, at_first.tasks))
        if now.haul and at_first.haul:
            haul = min(_MOST, now.haul / max(FAR, at_first.haul))
            tasks = _HAULING * haul + (1 - _HAULING) * tasks
        return (
            tasks,
            min(_MOST, now.errands / max(1, at_first.tasks + at_first.errands)),
            min(_MOST, now.sites / max(1, at_first.sites)),
        )

    def count(self) -> RitualWork:
        position, needs = self.position, self.needs
        tasks = errands = haul = 0.0
        for (resource, sign), short in needs.short.items():
            if not short:
                continue
            id = resource.id
            left = short - self._damage(id) if sign < 0 else self._tries(id, short)
            if resource.sort == "placed" or (resource, sign) in needs.prices:
                tasks += max(0, left)
            else:
                errands += max(0, left)
            if resource.sort == "placed" and (Resource("carried", id), 1) not in needs.short:
                strays = [
                    self.way(token.space, self.destinations[resource.id])
                    for piece, token in position.tokens.items()
                    if token.kind == resource.id and token.space
                    if not needs.at_destination(resource.id, token.space, piece)
                ]
                haul += sum(sorted(strays)[:short])
        errands += len(needs.strays()) / 2
        for enemy, homes in needs.lures.items():
            errands += self.way(position.enemies[enemy].space, homes) / RUN_SPACES
        return RitualWork(tasks, errands, haul, len(self.sites))

    def way(self, start: str, ends: list[str]) -> int:
        """The distance to the nearest of the ends."""
        distance = self.position.graph.distance[start]
        return min([distance.get(end, FAR) for end in ends], default=0)

    def delivery(self) -> int:
        """The spaces that what is carried has yet to go."""
        team = self.position.investigators
        return sum(
            self.way(team[token.carrier].space, self.destinations[token.kind])
            for token in self.position.tokens.values()
            if token.carrier is not None and token.kind in self.destinations
        )

    def _tries(self, kind: str, short: int) -> float:
        """How many tokens will have to be turned up to find so many, if they lie face down."""
        for unseen in self.position.face_down.values():
            if kind in unseen:
                return short * (len(unseen) + 1) / (unseen.count(kind) + 1)
        return short

    def _damage(self, kind: str) -> float:
        """How many pieces of a kind its wounds add up to."""
        position = self.position
        card = position.pairing.tokens.get(kind) or position.pairing.enemies.get(kind)
        if not card or not card.health:
            return 0.0
        pieces = (position.tokens | position.enemies).values()
        return sum([piece.wounds for piece in pieces if piece.kind == kind]) / card.health

    def _sites(self) -> list[str]:
        """The space of each piece that is sought, and is not where things are brought."""
        position = self.position
        homes = {home for some in self.needs.destinations.values() for home in some}
        spaces = map(position.space_of, dict.fromkeys(self.needs.sought()))
        elsewhere = [space for space in spaces if space and space not in homes]
        return elsewhere + self.destinations.get(TEAM, [])


@lru_cache(maxsize=64)
def _at_first(pack: BoxSet, episode: str, elder: str) -> RitualWork:
    """The episode as it is set up for a stand-in, who takes the first choice of any question."""
    team = zip(pack.investigators, [next(iter(pack.insanities))], strict=False)
    position = setup.new_table(pack, Seeded(0), episode, elder, team)
    card = position.pairing.episode
    position.then(*elder_one.in_order(position, [(card.key, card.setup)]))
    position.run()
    for _ in range(_MOST_QUESTIONS):
        if position.prompts:
            position.answer(position.prompts[0], position.prompts[0].moves[0])
    return RitualProgress(position).count()
