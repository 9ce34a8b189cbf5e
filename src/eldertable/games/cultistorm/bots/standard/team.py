"""What the teammates have chosen, and what those who have yet to choose are going to need.

Bots remember nothing and tell each other nothing. All that one knows of another's plan is the
targets, dice and table talk that anyone can see.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from eldertable.games.cultistorm.bots.standard.judge import Judge
from eldertable.games.cultistorm.bots.standard.resources import Resources
from eldertable.games.cultistorm.cards.tallies import ONE, WILD, Tally, covers, shortfall
from eldertable.games.cultistorm.rules import fights
from eldertable.games.cultistorm.rules.actions import dice
from eldertable.games.cultistorm.state.pieces import RE_CHOOSE, Face, Location


def tally_of(face: Face) -> Tally:
    return WILD if face == RE_CHOOSE else ONE[face]


class Team:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.position = judge, judge.position
        self._resources: dict[int, Resources] = {}
        self._balances: dict[int, Tally] = {}
        self._harms: dict[tuple[int, Tally], float] = {}
        self._chances: dict[int, dict[str, Tally]] = {}
        boards = judge.position.investigators
        self.allies = [seat for seat in judge.position.seats if seat != judge.seat]
        self.choosing = [s for s in self.allies if not boards[s].targets and not boards[s].ready]
        self.claimed: set[str] = set()
        """The enemies that teammates have targeted or spoken for."""
        self.pool = list(judge.position.pool)
        """The dice that no teammate has spoken for."""
        for seat in self.allies:
            self.claimed.update(boards[seat].targets)
            for verb, _, thing in (ask.partition(":") for ask in boards[seat].asks):
                if verb == "claim":
                    self.claimed.add(thing)
                elif verb == "claim-die" and thing in self.pool and thing not in boards[seat].dice:
                    self.pool.remove(dice.face_in(thing))

    def resources(self, seat: int) -> Resources:
        if seat not in self._resources:
            self._resources[seat] = Resources(self.judge, seat)
        return self._resources[seat]

    def doomed(self, location: Location) -> int:
        return len(self.claimed.intersection(location.column))

    def behind(self, location: Location, targets: Sequence[str], ranged: bool) -> list[str]:
        """The enemies that someone else must kill before the targets are in reach."""
        if ranged and not location.old_ones:
            return []
        enemies = location.enemies
        last = max(map(enemies.index, targets))
        if ranged and last < len(location.column):
            return []
        return [enemy for enemy in enemies[:last] if enemy not in targets]

    @cached_property
    def owed(self) -> set[str]:
        """The Cultists between teammates and the Great Old Ones that they have targeted."""
        owed: set[str] = set()
        for at in self.position.locations:
            if at.old_ones and at.old_ones[0].id in self.claimed:
                owed.update(at.column)
        return owed

    def chances(self, seat: int) -> dict[str, Tally]:
        """The Cultists that a teammate could beat with the right die, each with its balance."""
        if seat not in self._chances:
            position, resources, found = self.position, self.resources(seat), {}
            die = WILD * (not resources.board.took_die and bool(self.pool))
            reach = None if fights.is_ranged(position, seat) else 1
            for at in position.locations:
                for enemy in [e for e in at.column if e not in self.claimed][:reach]:
                    if covers((balance := resources.held - self.judge.needs(enemy)) + die):
                        found[enemy] = balance
            self._chances[seat] = found
        return self._chances[seat]

    def could_clear(self, cultists: Sequence[str]) -> bool:
        """Whether there is a teammate still to choose for each, who lacks little to beat it."""
        free = list(self.choosing)
        for cultist in cultists:
            need = self.judge.needs(cultist)
            able = [seat for seat in free if covers(self.resources(seat).held + 2 * WILD - need)]
            if not able:
                return False
            free.remove(able[0])
        return True

    @cached_property
    def die_prices(self) -> dict[Face, float]:
        """What the teammates stand to lose if the bot takes a die with that face."""
        counts = Counter(self.pool)
        prices = {face: 0.05 * (face == RE_CHOOSE) for face in counts}
        for seat in self.allies:
            board = self.position.investigators[seat]
            if board.took_die or board.ready:
                continue
            balances = [self.balance(seat)] if board.targets else [*self.chances(seat).values()]
            if any(map(covers, balances)):
                continue
            useful = [f for f in counts if any(covers(b + tally_of(f)) for b in balances)]
            supply = sum(counts[face] for face in useful)
            for face in useful:
                prices[face] += (2.0 if board.targets else 0.5) / supply**2
        return prices

    def balance(self, seat: int) -> Tally:
        """The seat's balance against the targets that it has chosen."""
        if seat not in self._balances:
            resources, location = self.resources(seat), self.position.location_of(seat)
            self._balances[seat] = resources.balance(location, resources.board.targets)
        return self._balances[seat]

    def harm(self, seat: int, place: int) -> float:
        """The price of a seat's giving away a card."""
        key = seat, self.resources(seat).cards[place]
        if key not in self._harms:
            self._harms[key] = self._harm(*key)
        return self._harms[key]

    def _harm(self, seat: int, lost: Tally) -> float:
        resources = self.resources(seat)
        if resources.board.targets:
            balance = self.balance(seat)
            return 0.0 if shortfall(balance - lost) == shortfall(balance) else 1.5
        if resources.board.ready:
            return 0.0
        die = WILD * (not resources.board.took_die)
        chances = self.chances(seat).values()
        return 0.1 if not chances or any(covers(b + die - lost) for b in chances) else 0.5
