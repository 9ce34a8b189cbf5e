"""What there is to do in each space of the map, and where an investigator is most wanted."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from eldertable.games.death_may_die.bots.standard.judge import Judge
from eldertable.games.death_may_die.bots.standard.needs import STEP, TEAM
from eldertable.games.death_may_die.bots.standard.piece_values import allowed
from eldertable.games.death_may_die.bots.standard.risks import at_least
from eldertable.games.death_may_die.cards.models import EpisodeAction, TokenKind
from eldertable.games.death_may_die.rules import attack
from eldertable.games.death_may_die.rules.running import RUN_SPACES
from eldertable.games.death_may_die.verbs.targets import spaces
from eldertable.packs.language.abilities import Abilities, Activated
from eldertable.packs.language.play import Scope

_PLACE_BOUND = ("end of turn", "start of turn", "you enter a space", "you run", "use")
_WORTH_A_JOURNEY = 2.2
_PER_SPACE = 0.65
_FETCHING = STEP * 0.7
_MOST_GAIN = 9.0
_MOST_SITES = 3
"""Only the nearest few places where an action is wanted are looked at."""
_FAR = 20


class Job(NamedTuple):
    gain: float
    move: str
    again: float = 0.5
    """How much of its gain it has the next time."""
    safe: bool = False
    """The space must be cleared of enemies first."""


class Survey:
    """At first it covers only what can be done without moving. That often settles the matter."""

    def __init__(self, judge: Judge, actions: int) -> None:
        self.judge, self.position, self.seat = judge, judge.position, judge.seat
        self.actions = actions
        self.here = self.position.investigators[self.seat].space
        self.away = self.position.graph.distance[self.here]
        self.enemies_by_space: dict[str, tuple[str, ...]] = {}
        for figure, enemy in self.position.enemies.items():
            others = self.enemies_by_space.get(enemy.space, ())
            self.enemies_by_space[enemy.space] = (*others, figure)
        self.jobs: dict[str, list[Job]] = defaultdict(list)
        self.at_elder_one: Job | None = None
        """An attack on it from its own space."""
        self._space_worths: dict[str, float] = defaultdict(float)
        """What comes of merely being in a space."""
        self._goals: dict[str, float] = {}
        self._pulls: list[tuple[float, Mapping[str, int]]] = []
        self._range = self.position.bonus("range", self.seat) if actions else 0
        for action in self.position.pairing.episode.actions:
            self._action(action, self.here)
        self._attacks(range(self._range + 1))

    def rule_out_all_but(self, moves: Sequence[str]) -> None:
        """Drop the jobs here that are not on offer, and that no fight would put on offer."""
        if jobs := self.jobs.get(self.here):
            self.jobs[self.here] = [job for job in jobs if job.safe or job.move in moves]

    def is_a_post(self, space: str) -> bool:
        """Merely standing there serves the ritual."""
        return self._space_worths.get(space, 0) > _WORTH_A_JOURNEY

    def look_around(self) -> None:
        needs = self.judge.needs
        for action in self.position.pairing.episode.actions:
            found = 0
            for space in self._sites(action, Scope(action.key, self.seat)):
                if space != self.here and found < _MOST_SITES:
                    known = space in self._goals and not self._in_reach(space)
                    found += known or self._action(action, space)
        self._abilities()
        self._attacks(range(self._range + 1, _FAR))
        self._wanted_enemies()
        self._lures()
        self._handovers()
        for home in needs.destinations.get(TEAM, ()):
            self._add_space_worth(home, STEP * needs.at_destination(TEAM, home))
        distance = self.position.graph.distance
        self._pulls = [(self._pull(to, gain), distance[to]) for to, gain in self._goals.items()]

    def appeal(self, space: str) -> float:
        """How good a place it is to end the turn, its enemies aside."""
        if self._pulls:
            pull = max([call - _PER_SPACE * gap.get(space, _FAR) for call, gap in self._pulls])
        else:
            gap, team = self.position.graph.distance[space], self.position.investigators
            others = [team[seat].space for seat in self.position.clockwise() if seat != self.seat]
            pull = -0.1 * min([gap.get(other, 0) for other in others] or [0])
        return pull + self._space_worths.get(space, 0)

    def _pull(self, space: str, gain: float) -> float:
        """A task is left to teammates who are nearer to it, since they will all move first."""
        position, call = self.position, min(gain, STEP) * 0.4
        if len(self._goals) > 1 and not position.disrupted:
            distance, mine = position.graph.distance[space], max(1, self.away.get(space, _FAR))
            for seat, board in enumerate(position.investigators):
                if seat != self.seat and not board.fate and distance.get(board.space, _FAR) < mine:
                    call -= 0.7
        return call

    def _add_goal(self, space: str, gain: float) -> None:
        self._goals[space] = max(gain, self._goals.get(space, 0))

    def _add_space_worth(self, space: str, worth: float) -> None:
        self._space_worths[space] += worth
        if worth > _WORTH_A_JOURNEY:
            self._add_goal(space, worth)

    def _in_reach(self, space: str) -> bool:
        return self.actions > 1 and self.away.get(space, _FAR) <= RUN_SPACES + 1

    def _serves(self, ability: Activated) -> bool:
        needs = self.judge.needs
        ability_changes = needs.goal_graph.abilities.get(ability.address) if needs.short else None
        return ability_changes is not None and needs.wanted(ability_changes.changes)

    def _sites(self, ability: Activated, scope: Scope) -> list[str]:
        """Where an ability might serve the ritual, the nearest first. Empty if it cannot."""
        if not self._serves(ability):
            return []
        position, needs = self.position, self.judge.needs
        landmarks = needs.goal_graph.abilities[ability.address].landmarks
        things = [thing for noun in landmarks for thing in noun.find(position, scope)]
        things += [lock.bars for t in things if (lock := position.tokens.get(t)) and lock.bars]
        things += [home for destinations in needs.destinations.values() for home in destinations]
        sites = [s for s in spaces(position, scope, [self.here, *things]) if s in self.away]
        return sorted(sites, key=self.away.__getitem__)

    def _gain_at(self, ability: Activated, scope: Scope, space: str) -> tuple[float, bool]:
        """What it gains in the space, and whether the enemies there have to go first."""
        position, gain, barred = self.position, 0.0, False
        board, enemies = position.investigators[self.seat], position.enemies
        # Stress that is too high to pay with can be rested away.
        stress, board.space, board.stress = board.stress, space, 0
        ready = allowed(ability, position, scope)
        if not ready and space in self.enemies_by_space:
            position.enemies = {id: enemy for id, enemy in enemies.items() if enemy.space != space}
            ready = barred = allowed(ability, position, scope)
            position.enemies = enemies
        if ready:
            gain = self.judge.worth(ability.effects(), scope)
        if gain:
            gain += self.judge.worth(ability.pay, scope)
        board.space, board.stress = self.here, stress
        return min(gain, _MOST_GAIN), barred

    def _action(self, action: EpisodeAction, space: str) -> bool:
        """Note an action as a job in the space, and say whether that makes the space a goal."""
        serves = self._serves(action)
        if not (serves or self.actions):
            return False
        gain, barred = self._gain_at(action, Scope(action.key, self.seat), space)
        if gain > 0 and self._forbidden(action, space):
            return False
        if gain > 0:
            job = Job(gain, f"action:{action.id}", 0 if action.period else 0.5, barred)
            self.jobs[space].append(job)
        if serves and gain > 1:
            self._add_goal(space, gain)
        return serves and gain > 1

    def _forbidden(self, action: EpisodeAction, space: str) -> bool:
        board = self.position.investigators[self.seat]
        board.space = space
        card = self.position.cannot("take episode actions", self.seat, card=action.key)
        board.space = self.here
        return card is not None

    def _abilities(self) -> None:
        """Those of the episode, of tokens and of cards that work by where one stands."""
        position, seat, episode = self.position, self.seat, self.position.pairing.episode
        needs = self.judge.needs
        everywhere = [(ability, episode.key) for ability in _place_bound(episode.abilities)]
        for card in position.investigators[seat].card_keys if needs.takes_a_card else ():
            everywhere += [(one, card) for one in _place_bound(position.pack.sides[card].abilities)]
        for kind in position.pairing.tokens.values():
            if kind.carried and position.carried_by(seat, kind.id):
                everywhere += [(ability, kind.key) for ability in _place_bound(kind.carried)]
            for ability in _place_bound(kind.abilities):
                self._aura(ability, kind)
        for ability, source in everywhere:
            scope = Scope(source, seat, them=seat)
            for space in self._sites(ability, scope):
                self._add_space_worth(space, self._gain_at(ability, scope, space)[0])

    def _aura(self, ability: Activated, kind: TokenKind) -> None:
        """One token of a kind is much like another, unless they serve the ritual."""
        position, worth, serves = self.position, None, self._serves(ability)
        for piece, token in position.tokens.items():
            if token.kind == kind.id and token.space:
                if worth is None or serves:
                    scope = position.scope_for(kind.key, self.seat, piece)
                    worth = self._gain_at(ability, scope, token.space)[0]
                self._add_space_worth(token.space, worth)

    def _wanted_enemies(self) -> None:
        """Enemies that the ritual wants dead."""
        judge = self.judge
        if any(resource.sort == "enemy" for resource, _ in judge.needs.short):
            for figure, enemy in self.position.enemies.items():
                if figure != self.position.elder_one and judge.bounty(figure) > STEP:
                    self._add_goal(enemy.space, max(1, STEP - judge.health_left(figure)))

    def _lures(self) -> None:
        """An enemy that has to be led is first fetched. Leading it is left to the plan."""
        for figure, homes in self.judge.needs.lures.items():
            space = self.position.enemies[figure].space
            if space == self.here:
                for home in homes:
                    self._add_goal(home, STEP)
            elif space not in homes:
                self._add_space_worth(space, _FETCHING)
            elif self.judge.bounty(figure) > 0:
                self._add_goal(space, STEP)

    def _handovers(self) -> None:
        """Once the team has all that one of them must carry, the carriers meet."""
        position, needs = self.position, self.judge.needs
        for piece, bearer in needs.strays().items():
            token = position.tokens[piece]
            if token.carrier is None or self.seat not in (bearer, token.carrier):
                continue
            other = position.investigators[token.carrier if self.seat == bearer else bearer]
            if needs.kits[token.kind].found and token.kind in position.pairing.tradable:
                self._add_goal(other.space, STEP)
                if other.space != self.here:
                    self.jobs[other.space].append(Job(STEP, "trade", 0))

    def _attacks(self, distances: range) -> None:
        """Enemies that share the attacker's space are left to the plan for fighting them."""
        position, away = self.position, self.away
        attackable = position.pairing.attackable
        for piece, token in position.tokens.items() if attackable else ():
            if token.kind in attackable:
                for side in (token.space, token.bars):
                    if side and away.get(side) in distances:
                        self._target(piece, side, self.judge.bounty(piece) > _WORTH_A_JOURNEY)
        for figure, enemy in position.enemies.items():
            elder = figure == position.elder_one
            if not (elder or self._range) or away.get(enemy.space, -1) not in distances:
                continue
            if elder or away[enemy.space] <= self._range or self._in_reach(enemy.space):
                self._target(figure, enemy.space, elder)

    def _target(self, piece: str, space: str, goal: bool) -> None:
        position, job = self.position, None
        if not attack.open_to_attack(position, self.seat, piece):
            return
        for stand, away in position.graph.distance[space].items():
            if away > self._range:
                break
            if not away and piece in position.enemies and piece != position.elder_one:
                continue
            if job is None:
                job = self._attack(piece, stand)
            if job.gain > 0:
                self.jobs[stand].append(job)
            if goal and not away:
                self._add_goal(stand, job.gain)
                self.at_elder_one = job if piece == position.elder_one else self.at_elder_one
                job = None

    def _attack(self, piece: str, stand: str) -> Job:
        judge, left = self.judge, self.judge.health_left(piece)
        mean, _, tentacles = judge.me.attack(piece, stand)
        kill = at_least(left, mean, mean / 2)
        gain = kill * judge.damage(piece, left) - judge.me.tentacles_cost(tentacles)
        gain += (1 - kill) * judge.damage(piece, min(mean, left - 1))
        return Job(gain, f"attack:{piece}", 1.0 if piece == self.position.elder_one else 1 - kill)


def _place_bound(abilities: Abilities) -> list[Activated]:
    return [a for a in abilities if a.topic in _PLACE_BOUND and isinstance(a, Activated)]
