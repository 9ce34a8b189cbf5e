"""The plan for the rest of a turn: where to end it, and what to do here and there.

Only its first move is played. The plan is made afresh for the next.
"""

from collections.abc import Sequence
from typing import NamedTuple

from eldertable.games.death_may_die.bot.judge import Judge
from eldertable.games.death_may_die.bot.outlook import ACTION, at_least
from eldertable.games.death_may_die.bot.survey import Job, Survey
from eldertable.games.death_may_die.pieces import FIRE
from eldertable.games.death_may_die.rules import actions, attack, running, tokens
from eldertable.games.death_may_die.rules.running import Running

REST = "rest"
_DISCOVERY = 1.5
_FOOTSTEP = 0.02
"""Of two plans that are otherwise alike, the one with less walking wins."""


class Route(NamedTuple):
    space: str
    steps: int
    first: str
    followers: tuple[str, ...]
    fire: int
    sneaks: int
    hazard: float


class Plan(NamedTuple):
    worth: float
    move: str | None
    """None for doing nothing more."""


class Planner:
    def __init__(self, judge: Judge, extra: Sequence[Job] = ()) -> None:
        """`extra` is what else an action could be spent on here."""
        self.judge, self.survey = judge, Survey(judge)
        self.state, self.seat, self.me = state, seat, _ = judge.state, judge.seat, judge.me
        self.survey.jobs[self.survey.here] += extra
        acting = seat == state.active and state.phase not in ("setup", "end-of-turn")
        self.actions = actions.actions_left(state) if acting else 0
        self.free_runs = actions.free_runs_left(state) if acting else 0
        self.run = running.new_run(state, seat)
        self.threatened = 1.0 if acting and judge.fight_ahead else 0.3
        self.burning = tokens.fire_on(state, seat)
        self._rests = self._resting()
        self._stays: dict[object, Plan] = {}

    def best(self, under_way: Running | None = None, may_run: bool = True) -> Plan:
        """With a Run under way, any move but a further step means stopping."""
        survey, left = self.survey, self.actions
        ahead, reach = under_way.spaces if under_way else 0, max(1, self.run.spaces)
        runs = (left + self.free_runs) * may_run
        routes = self._routes(ahead + runs * reach, (under_way or self.run).sneaks)
        best = self._ending(routes[0], left)
        before = self._jobs(survey.here, survey.here not in survey.crowds, left)
        for route in routes[1:]:
            needed = -((ahead - route.steps) // reach)
            spare = left - max(0, needed - self.free_runs)
            worth = self._ending(route, spare).worth
            if worth > best.worth:
                best = Plan(worth, f"run:{route.first}")
            # Stopping to act gives up the rest of a Run.
            spare = left - max(0, -(-route.steps // reach) - self.free_runs)
            gained = 0.0
            for done, job in enumerate(before[: max(0, spare)], 1):
                gained += job.gain + _FOOTSTEP
                worth = gained + self._ending(route, spare - done).worth
                if worth > best.worth:
                    best = Plan(worth, before[0].move)
        return best

    def prospect(self, space: str, followers: tuple[str, ...] = ()) -> float:
        """The worth of being put in a space."""
        return self._ending(Route(space, 0, "", followers, 0, 0, 0), self.actions).worth

    def _routes(self, steps: int, sneaks: int) -> list[Route]:
        """The shortest way to each space, and any longer way that stirs up less trouble."""
        state, crowds, menace = self.state, self.survey.crowds, self.judge.menace
        fires = [t.space for t in state.tokens.values() if t.kind == FIRE and t.space]
        adjacent, here = state.ways.adjacent, self.survey.here
        found = frontier = [Route(here, 0, "", (), 0, sneaks, 0.0)]
        least = {here: -1.0}
        for step in range(1, steps + 1):
            onward: dict[str, Route] = {}
            for space, _, first, followers, fire, sneaks, hazard in frontier:
                if space in crowds:
                    met = (
                        e for e in crowds[space] if not state.cannot("be followed", self.seat, e)
                    )
                    followers = tuple(sorted({*followers, *met}, key=lambda e: (menace(e), e)))
                    kept = max(0, len(followers) - sneaks)
                    followers, sneaks = followers[:kept], sneaks - len(followers) + kept
                fire += fires.count(space)
                if space in crowds or fire:
                    hazard = sum(map(menace, followers)) + 0.6 * fire
                for to in adjacent[space]:
                    if hazard < least.get(to, 99) - 0.01:
                        least[to] = hazard
                        onward[to] = Route(to, step, first or to, followers, fire, sneaks, hazard)
            frontier = list(onward.values())
            found = found + frontier
        return found

    def _ending(self, route: Route, actions: int) -> Plan:
        """Spend the last actions at the end of the route, and stay there."""
        survey, space = self.survey, route.space
        enemies = survey.crowds.get(space, ())
        if route.followers:
            enemies = (*route.followers, *(e for e in enemies if e not in route.followers))
        key = (space if survey.jobs.get(space) else None, enemies, route.fire, actions)
        if key not in self._stays:
            self._stays[key] = self._stay(space, enemies, route.fire + self.burning, actions)
        worth, move = self._stays[key]
        worth += survey.pull(space) + survey.perks.get(space, 0) - _FOOTSTEP * route.steps
        return Plan(worth, move)

    def _resting(self) -> list[Job]:
        if self.state.cannot("rest", self.seat):
            return []
        heals = max(1, actions.REST_HEALS + self.state.bonus("rest", self.seat))
        worths = self.me.best_healing(heals * self.actions)
        gains = [sum(worths[start : start + heals]) for start in range(0, len(worths) or 1, heals)]
        gains[0] += self.judge.set_off("you rest")
        return [Job(gain, REST, 0, safe=True) for gain in gains if gain > 0]

    def _jobs(self, space: str, safe: bool, actions: int, more: Sequence[Job] = ()) -> list[Job]:
        """The best things to do in a space, the best first."""
        jobs = list(self._rests) if safe else []
        for job in (*self.survey.jobs.get(space, ()), *more):
            if safe or not job.safe:
                times = range(actions if job.again else 1)
                jobs += (Job(job.gain * job.again**n, job.move) for n in times)
        jobs.sort(reverse=True)
        return jobs[:actions]

    def _stay(self, space: str, enemies: tuple[str, ...], fire: int, actions: int) -> Plan:
        state, me = self.state, self.me
        discovery = _DISCOVERY * bool(state.discovery_deck) * self.threatened
        calm = self._jobs(space, True, actions)
        if not enemies:
            worth = sum(job.gain for job in calm) + discovery - me.danger(fire / 2, fire / 3)
            return Plan(worth, calm[0].move if calm else None)

        # An Elder One that follows can be attacked wherever it is led.
        chase = [job for job in self._at_elder_one() if job not in self.survey.jobs.get(space, ())]
        busy = self._jobs(space, False, actions, chase if state.elder_one in enemies else ())
        foes = sorted(enemies, key=self._urgency, reverse=True)
        best = Plan(-1e9, None)
        for attacks in range(actions + 1 if self._urgency(foes[0]) else 1):
            worth, clear, wounds, tentacles = self._fight(space, foes, attacks)
            spare = actions - attacks
            worth -= self.threatened * me.danger(wounds + fire / 2, tentacles + fire / 3)
            worth += (1 - clear) * sum(job.gain for job in busy[:spare])
            # Once the space is clear, an action with no better use goes on travelling.
            gains = [max(job.gain, ACTION * 0.7) for job in calm[:spare]]
            worth += clear * (sum(gains) + (spare - len(gains)) * ACTION * 0.7 + discovery)
            if worth > best.worth:
                best = Plan(
                    worth, f"attack:{foes[0]}" if attacks else busy[0].move if busy else None
                )
        return best

    def _at_elder_one(self) -> list[Job]:
        elder_one = self.state.enemies.get(self.state.elder_one)
        jobs = self.survey.jobs.get(elder_one.space, ()) if elder_one else ()
        return [job for job in jobs if job.move == f"attack:{self.state.elder_one}"]

    def _urgency(self, enemy: str) -> float:
        """Zero for one that is not to be killed in a fight."""
        state, judge = self.state, self.judge
        if enemy == state.elder_one or not attack.open_to_attack(state, self.seat, enemy):
            return 0.0
        return max(0.01, judge.menace(enemy) + judge.bounty(enemy)) / (judge.health_left(enemy) + 1)

    def _fight(
        self, space: str, foes: list[str], attacks: int
    ) -> tuple[float, float, float, float]:
        """What attacks on the foes in turn gain, the chance that none is left, and their reply."""
        judge, me = self.judge, self.me
        worth, clear, wounds, tentacles, swings = 0.0, 1.0, 0.0, 0.0, float(attacks)
        for foe in foes:
            kill = 0.0
            if swings > 0.2 and self._urgency(foe):
                odds = me.attack(foe, self.state.enemies[foe].space)
                left, mean = judge.health_left(foe), odds.successes + min(me.room, 2) * 0.1
                whole = max(1.0, swings)
                kill = at_least(left, mean * whole, mean * whole / 2) * min(1.0, swings)
                used = min(swings, max(1.0, (left - 0.5) / max(mean, 0.1) + 0.45))
                worth += kill * judge.bounty(foe) - used * me.tentacles_cost(odds.tentacles)
                worth += (1 - kill) * judge.damage(foe, min(left - 1, mean * swings))
                swings -= used
            threat = me.threat(foe)
            clear *= kill
            wounds += (1 - kill) * threat.successes
            tentacles += (1 - kill) * threat.tentacles
        return worth, clear, wounds, tentacles
