"""What there is to do in each space of the map, and where an investigator is most wanted."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from eldertable.games.death_may_die.bot.judge import Judge
from eldertable.games.death_may_die.bot.needs import STEP, TEAM
from eldertable.games.death_may_die.bot.outlook import at_least
from eldertable.games.death_may_die.bot.stakes import allowed
from eldertable.games.death_may_die.content.cards import TokenKind
from eldertable.games.death_may_die.rules import attack
from eldertable.games.death_may_die.verbs.targets import spaces
from eldertable.packs.abilities import Abilities, Activated
from eldertable.packs.play import Scope

_PLACE_BOUND = ("end of turn", "start of turn", "you enter a space", "you run", "use")
_WORTH_A_JOURNEY = 2.2
_PER_SPACE = 0.65
_MOST = 9.0


class Job(NamedTuple):
    gain: float
    move: str
    again: float = 0.5
    """How much of its gain it has the next time."""
    safe: bool = False
    """The space must be cleared of enemies first."""


class Survey:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.state, self.seat = judge, judge.state, judge.seat
        self.here = self.state.investigators[self.seat].space
        self.crowds: dict[str, tuple[str, ...]] = {}
        for figure, enemy in self.state.enemies.items():
            self.crowds[enemy.space] = (*self.crowds.get(enemy.space, ()), figure)
        self.jobs: dict[str, list[Job]] = defaultdict(list)
        self.perks: dict[str, float] = defaultdict(float)
        """What comes of merely being in a space."""
        self.goals: dict[str, float] = {}
        self.at_elder_one: Job | None = None
        """An attack on it from its own space."""
        self._actions()
        self._abilities()
        self._attacks()
        for home in judge.needs.homes.get(TEAM, ()):
            self._perk(home, STEP * judge.needs.at_home(TEAM, home))
        self._distance = self.state.ways.distance
        self._calls = [(self._call(*goal), self._distance[goal[0]]) for goal in self.goals.items()]

    def appeal(self, space: str) -> float:
        """How good a place it is to end the turn, its enemies aside."""
        if self._calls:
            pull = max([call - _PER_SPACE * gap.get(space, 20) for call, gap in self._calls])
        else:
            gap, team = self._distance[space], self.state.investigators
            others = [team[seat].space for seat in self.state.clockwise() if seat != self.seat]
            pull = -0.1 * min((gap.get(other, 0) for other in others), default=0)
        return pull + self.perks.get(space, 0)

    def _call(self, space: str, gain: float) -> float:
        """A task is left to a teammate who is nearer to it, since they will all move first."""
        state = self.state
        appeal = min(gain, STEP) * 0.4
        if len(self.goals) > 1 and not state.disrupted:
            distance = state.ways.distance[space]
            mine = max(1, distance.get(self.here, 20))
            for seat in state.clockwise():
                if seat != self.seat and distance.get(state.investigators[seat].space, 20) < mine:
                    appeal -= 0.7
        return appeal

    def _offer(self, space: str, job: Job, errand: bool) -> None:
        if job.gain > 0:
            self.jobs[space].append(job)
        if errand:
            self._aim(space, job.gain)

    def _aim(self, space: str, gain: float) -> None:
        self.goals[space] = max(gain, self.goals.get(space, 0))

    def _perk(self, space: str, worth: float) -> None:
        self.perks[space] += worth
        if worth > _WORTH_A_JOURNEY:
            self._aim(space, worth)

    @contextmanager
    def _visiting(self, space: str) -> Iterator[None]:
        """Stress that is too high to pay with can be rested away."""
        board = self.state.investigators[self.seat]
        stress, board.space, board.stress = board.stress, space, 0
        yield
        board.space, board.stress = self.here, stress

    def _sites(self, ability: Activated, scope: Scope) -> list[str]:
        """Where an ability might serve the ritual. Empty if it cannot."""
        state, needs = self.state, self.judge.needs
        lever = needs.means.levers.get(ability.address)
        if not lever or not needs.wanted(lever.changes):
            return []
        things = [thing for noun in lever.landmarks for thing in noun.find(state, scope)]
        things += [lock.bars for t in things if (lock := state.tokens.get(t)) and lock.bars]
        things += [home for homes in needs.homes.values() for home in homes]
        return [s for s in spaces(state, scope, [self.here, *things]) if s in needs.reach]

    def _try(self, ability: Activated, scope: Scope, space: str) -> tuple[float, bool]:
        """What it gains in the space, and whether the enemies there have to go first."""
        state, gain, barred = self.state, 0.0, False
        with self._visiting(space):
            enemies = state.enemies
            ready = allowed(ability, state, scope)
            if not ready and space in self.crowds:
                state.enemies = {id: e for id, e in enemies.items() if e.space != space}
                ready = barred = allowed(ability, state, scope)
                state.enemies = enemies
            if ready:
                gain = self.judge.worth(ability.pay + ability.effects(), scope)
        return min(gain, _MOST), barred

    def _actions(self) -> None:
        for action in self.state.pairing.episode.actions:
            scope = Scope(action.key, self.seat)
            sites = self._sites(action, scope)
            for space in sites or [self.here]:
                gain, barred = self._try(action, scope, space)
                job = Job(gain, f"action:{action.id}", 0 if action.period else 0.5, barred)
                self._offer(space, job, errand=bool(sites) and gain > 1)

    def _abilities(self) -> None:
        """Those of the episode and of tokens that work by where one stands."""
        state, seat, episode = self.state, self.seat, self.state.pairing.episode
        everywhere = [(ability, episode.key) for ability in _place_bound(episode.abilities)]
        for kind in state.pairing.tokens.values():
            if kind.carried and state.carried_by(seat, kind.id):
                everywhere += [(ability, kind.key) for ability in _place_bound(kind.carried)]
            for ability in _place_bound(kind.abilities):
                self._aura(ability, kind)
        for ability, source in everywhere:
            scope = Scope(source, seat, them=seat)
            for space in self._sites(ability, scope):
                self._perk(space, self._try(ability, scope, space)[0])

    def _aura(self, ability: Activated, kind: TokenKind) -> None:
        """One token of a kind is much like another, unless they serve the ritual."""
        state, worth = self.state, None
        serves = self._sites(ability, Scope(kind.key, self.seat))
        for piece, token in state.tokens.items():
            if token.kind == kind.id and token.space:
                if worth is None or serves:
                    scope = state.about(kind.key, self.seat, piece)
                    worth = self._try(ability, scope, token.space)[0]
                self._perk(token.space, worth)

    def _attacks(self) -> None:
        """Enemies that share the attacker's space are left to the plan for fighting them."""
        state, judge = self.state, self.judge
        ranged = "range" in state.in_play.topics and state.bonus("range", self.seat) > 0
        for piece, token in state.tokens.items():
            if token.space and state.pairing.tokens[token.kind].attackable:
                for side in filter(None, (token.space, token.bars)):
                    self._target(piece, side, ranged, judge.bounty(piece) > _WORTH_A_JOURNEY)
        for figure, enemy in state.enemies.items():
            if figure == state.elder_one:
                self._target(figure, enemy.space, ranged, errand=True)
                continue
            if ranged:
                self._target(figure, enemy.space, ranged, errand=False)
            if judge.needs.short and judge.bounty(figure) > 0.9 * judge.menace(figure) + STEP * 0.6:
                self._aim(enemy.space, STEP - judge.health_left(figure))

    def _target(self, piece: str, space: str, ranged: bool, errand: bool) -> None:
        state, judge = self.state, self.judge
        if space not in judge.needs.reach or not attack.open_to_attack(state, self.seat, piece):
            return
        reach = state.bonus("range", self.seat, piece) if ranged else 0
        left, job = judge.health_left(piece), None
        for stand, away in state.ways.distance[space].items():
            if away > reach:
                break
            if not away and piece in state.enemies and piece != state.elder_one:
                continue
            if job is None or away == 1:
                mean, _, tentacles = judge.me.attack(piece, stand)
                kill = at_least(left, mean, mean / 2)
                gain = kill * judge.damage(piece, left) - judge.me.tentacles_cost(tentacles)
                gain += (1 - kill) * judge.damage(piece, min(mean, left - 1))
                again = 1.0 if piece == state.elder_one else 1 - kill
                job = Job(gain, f"attack:{piece}", again)
            if piece == state.elder_one and not away:
                self.at_elder_one = job
            self._offer(stand, job, errand and not away)


def _place_bound(abilities: Abilities) -> list[Activated]:
    return [a for a in abilities if a.topic in _PLACE_BOUND and isinstance(a, Activated)]
