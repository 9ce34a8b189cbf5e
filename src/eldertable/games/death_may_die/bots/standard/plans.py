"""The plan for the rest of a turn: where to end it, and what to do here and there.

Only its first move is played. The plan is made afresh for the next.
"""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from eldertable.games.death_may_die.bots.standard.fights import Opponent, assess_enemy, fights
from eldertable.games.death_may_die.bots.standard.judge import Judge
from eldertable.games.death_may_die.bots.standard.needs import STEP
from eldertable.games.death_may_die.bots.standard.risks import ACTION
from eldertable.games.death_may_die.bots.standard.survey import Job, Survey
from eldertable.games.death_may_die.bots.vetoes import Departure, departure
from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.rules import actions, attack, fight, running, tokens
from eldertable.games.death_may_die.rules.running import Running

REST = "rest"
_DISCOVERY = 1.5
_GOOD_WORK = 2.8
_GOOD_FIGHT = 1.0
_WORTH_AN_IDLE_REST = STEP * 0.8
"""A Rest that heals nothing must take a step of the ritual, or lift a crippling Condition."""
_NO_EXCUSE = 10.0
"""A fight that cannot be fatal always comes before doing nothing."""
_FOOTSTEP = 0.02
"""Of two plans that are otherwise alike, the one with less walking wins."""
_SPARE = ACTION * 0.7
"""Once a space is clear, an action with no better use goes on travelling."""


class Approach(Struct, frozen=True, gc=False):
    space: str
    way: tuple[str, ...] = ()
    """The spaces that are entered."""
    followers: tuple[str, ...] = ()
    fire: int = 0
    sneaks: int = 0


Plan = tuple[float, str | None]
"""What it is worth, and its first move. That is None for doing nothing more."""


class Planner:
    def __init__(self, judge: Judge, extra: Sequence[Job] = ()) -> None:
        """`extra` is what else an action could be spent on here."""
        self.position, self.seat = position, seat = judge.position, judge.seat
        acting = seat == position.active and position.phase not in ("setup", "end-of-turn")
        self.actions = actions.actions_left(position) if acting else 0
        self.free_runs = actions.free_runs_left(position) if acting else 0
        self.judge, self.me, self.survey = judge, judge.me, Survey(judge, self.actions)
        if extra:
            self.survey.jobs[self.survey.here] += extra
        self.threatened = 1.0 if acting and judge.fight_ahead else 0.3
        self.discovery = _DISCOVERY * bool(position.discovery_deck) * self.threatened
        if self.discovery and judge.needs.hopes_for_a_discovery():
            self.discovery += STEP / 2 * self.threatened
        self.burning = tokens.fire_on(position, seat)
        if position.cannot("investigate", seat):
            self.discovery = 0.0
        self._rests = self._resting()
        self._rests_anywhere = position.bonus("rest among enemies", seat) > 0
        self._stays: dict[object, Plan] = {}
        self._opponents: dict[str, Opponent] = {}

    def best(self, under_way: Running | None = None, may_run: bool = True) -> str | None:
        """With a Run under way, any move but a further step means stopping."""
        survey, left, free = self.survey, self.actions, self.free_runs
        first = self._jobs(survey.here, survey.here not in survey.enemies_by_space, left)
        if move := self._obvious(first, stopping=under_way is not None):
            return move
        self.look_around()
        run = running.new_run(self.position, self.seat)
        ahead, reach = under_way.spaces if under_way else 0, max(1, run.spaces)
        runs = (left + free) * may_run
        here, *routes = self.routes(ahead + runs * reach, under_way or run)
        best, move = self.stay(here, left)
        best += (stay_put := survey.appeal(here.space))
        idle = ACTION * left * (move is None and not survey.is_a_post(here.space))
        least = stay_put - 1 - idle
        last_resort: Plan = best, None  # Poor work elsewhere, rather than actions thrown away.
        lures = self.judge.needs.lures
        attendants = survey.enemies_by_space.get(here.space, ())
        # The actions that are left after so many steps. Stopping to act gives up a Run's rest.
        spares = [
            (left - max(0, -((ahead - n) // reach) - free), left - max(0, -(-n // reach) - free))
            for n in range(len(routes[-1].way) + 1 if routes else 0)
        ]
        for route in routes:
            placed = survey.appeal(route.space) - _FOOTSTEP * len(route.way)
            spare, afresh = spares[len(route.way)]
            led = self._leading(route) if lures else 0.0
            placed += led
            stirs = route.space in survey.enemies_by_space or len(route.followers) > len(attendants)
            futile = placed < least or not (spare or led > 0 or survey.is_a_post(route.space))
            if stirs and route.space not in survey.jobs and futile:
                continue  # It meets enemies, and gains nothing.
            worth, arriving = self.stay(route, spare)
            if idle and spare and move is None:
                safe = not attendants and self._is_a_safe_fight(route)
                rather = placed + worth + idle + _NO_EXCUSE * safe
                if (safe or arriving not in (None, REST)) and rather > last_resort[0]:
                    last_resort = rather, f"run:{route.way[0]}"
            if placed + worth > best:
                # A follower that must be fought is fought first, in case it goes badly.
                now = not under_way and arriving in [f"attack:{enemy}" for enemy in attendants]
                best, move = placed + worth, arriving if now else f"run:{route.way[0]}"
            spare = afresh
            for gain, _ in first[: spare - stirs] if spare > stirs else ():
                placed, spare = placed + gain + _FOOTSTEP, spare - 1
                if (worth := placed + self.stay(route, spare)[0]) > best:
                    best, move = worth, first[0][1]
        return move or last_resort[1]

    def look_around(self) -> Self:
        self.survey.look_around()
        self._stays.clear()
        return self

    def _obvious(self, jobs: list[tuple[float, str]], stopping: bool) -> str | None:
        """A good job in this space, with little danger, is taken without looking further."""
        if not jobs or jobs[0][0] < _GOOD_WORK or (stopping and jobs[0][1] == REST):
            return None
        if self.survey.here not in self.survey.enemies_by_space:
            return jobs[0][1]
        worth, move = self.stay(Approach(self.survey.here), self.actions)
        return move if worth > _GOOD_FIGHT * self.actions else None

    def prospect(self, space: str, followers: tuple[str, ...] = ()) -> float:
        """The worth of being put in a space, after a look around."""
        route = Approach(space, followers=followers)
        return self.stay(route, self.actions)[0] + self.survey.appeal(space)

    def routes(self, steps: int, run: Running) -> list[Approach]:
        """The shortest way to each space, and any longer way with fewer followers or less Fire."""
        began, lures = departure(self.position, run), self.judge.needs.lures
        position, menace = self.position, self.judge.menace
        enemies_by_space = self.survey.enemies_by_space
        fires = [t.space for t in position.tokens.values() if t.kind == FIRE and t.space]
        adjacent, here = position.graph.adjacent, self.survey.here
        found = frontier = [Approach(here, sneaks=run.sneaks)]
        least, menaces = {here: -1.0}, dict[tuple[str, ...], float]()
        for _ in range(steps):
            onward: dict[str, Approach] = {}
            for route in frontier:
                space, followers, sneaks = route.space, route.followers, route.sneaks
                if space in enemies_by_space:
                    met = [e for e in enemies_by_space[space] if e not in followers]
                    followers = (*followers, *running.following(position, self.seat, met))
                    if sneaks:
                        unwanted = [enemy for enemy in followers if enemy not in lures]
                        shed = sorted(unwanted, key=menace)[-sneaks:]
                        kept = [e for e in sorted(followers, key=menace) if e not in shed]
                        followers, sneaks = tuple(kept), sneaks - len(followers) + len(kept)
                fire = route.fire + fires.count(space)
                if followers not in menaces:
                    menaces[followers] = sum(map(menace, followers))
                hazard = menaces[followers] + 0.6 * fire
                for to in adjacent[space]:
                    if to == began.space and not self._worth_returning(began, followers):
                        continue
                    if hazard < least.get(to, 99) - 0.01:
                        least[to] = hazard
                        onward[to] = Approach(to, (*route.way, to), followers, fire, sneaks)
            if not onward:
                break
            frontier = list(onward.values())
            found = found + frontier
        return found

    def _is_a_safe_fight(self, route: Approach) -> bool:
        """There is an enemy worth attacking at its end, and too few dice there to kill."""
        position, seat = self.position, self.seat
        enemies = {*route.followers, *self.survey.enemies_by_space.get(route.space, ())}
        dice = sum(sum(fight.attack_dice(position, enemy, seat)) for enemy in enemies)
        return dice + route.fire + self.burning < self.me.health and any(
            attack.open_to_attack(position, seat, enemy) and self.judge.damage(enemy, 1) > 0
            for enemy in sorted(enemies)
        )

    def _worth_returning(self, began: Departure, followers: tuple[str, ...]) -> bool:
        """A Run goes back to where it began only to have shaken off an enemy, or fetched one."""
        lures = self.judge.needs.lures
        return len(followers) < began.followers or any(enemy in lures for enemy in followers)

    def _leading(self, route: Approach) -> float:
        """What is gained by where its followers end up."""
        luring, enemies = self.judge.needs.luring, self.position.enemies
        return sum(luring(e, route.space) - luring(e, enemies[e].space) for e in route.followers)

    def _resting(self) -> list[tuple[float, str]]:
        if not self.actions or self.position.cannot("rest", self.seat):
            return []
        heals = max(1, actions.REST_HEALS + self.position.bonus("rest", self.seat))
        worths = self.me.best_healing(heals * self.actions)
        gains = [sum(worths[start : start + heals]) for start in range(0, len(worths) or 1, heals)]
        gains[0] += self.judge.set_off("you rest")
        if not worths and gains[0] < _WORTH_AN_IDLE_REST:
            return []
        return [(gain, REST) for gain in gains if gain > 0]

    def _jobs(
        self, space: str, safe: bool, actions: int, more: Sequence[Job] = ()
    ) -> list[tuple[float, str]]:
        """The gain and the move of the best things to do in a space, the best first."""
        if not actions:
            return []
        jobs = self._rests.copy() if safe or self._rests_anywhere else []
        for gain, move, again, needs_safety in (*self.survey.jobs.get(space, ()), *more):
            if safe or not needs_safety:
                jobs += [(gain * again**n, move) for n in range(actions if again else 1)]
        jobs.sort(reverse=True)
        return jobs[:actions]

    def stay(self, route: Approach, actions: int) -> Plan:
        """Spend the last actions at the end of the route, and stay there."""
        space, followers, fire = route.space, route.followers, route.fire
        enemies = self.survey.enemies_by_space.get(space, ())
        if followers:
            enemies = (*followers, *[enemy for enemy in enemies if enemy not in followers])
        key = (space if actions and space in self.survey.jobs else None, enemies, fire, actions)
        if plan := self._stays.get(key):
            return plan
        fire += self.burning
        calm = self._jobs(space, True, actions)
        if enemies:
            gains = [max(gain, _SPARE) for gain, _ in calm] + [_SPARE] * actions
            plan = self._stand(space, enemies, fire, gains[:actions])
        else:
            worth = sum([gain for gain, _ in calm]) - self.me.danger(fire / 2, fire / 3)
            plan = worth + self.discovery, calm[0][1] if calm else None
        self._stays[key] = plan
        return plan

    def _stand(self, space: str, enemies: tuple[str, ...], fire: int, calm: list[float]) -> Plan:
        """Share the actions between fighting and other work. `calm` is their gain if Safe."""
        for enemy in enemies:
            if enemy not in self._opponents:
                self._opponents[enemy] = assess_enemy(self.judge, enemy)
        opponents = tuple(sorted(map(self._opponents.__getitem__, enemies), reverse=True))
        # An Elder One that follows can be attacked wherever it is led.
        led = self.position.elder_one in enemies and self.survey.at_elder_one
        chase = [led] if led and led not in self.survey.jobs.get(space, ()) else []
        busy = self._jobs(space, False, len(calm), chase)
        best, move = -1e9, None
        for attacks, (worth, clear, wounds, tentacles) in enumerate(fights(opponents, len(calm))):
            spare = len(calm) - attacks
            worth -= self.threatened * self.me.danger(wounds + fire / 2, tentacles + fire / 3)
            worth += clear * (sum(calm[:spare]) + self.discovery)
            for gain, _ in busy[:spare]:
                worth += (1 - clear) * gain
            if worth > best:
                best = worth
                move = f"attack:{opponents[0].id}" if attacks else busy[0][1] if busy else None
        return best, move
