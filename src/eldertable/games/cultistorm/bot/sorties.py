"""The fights that each Investigator might pick, and what each would be worth."""

from functools import cached_property
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from eldertable.games.cultistorm.bot import tallies
from eldertable.games.cultistorm.bot.judge import Judge
from eldertable.games.cultistorm.bot.means import Means
from eldertable.games.cultistorm.bot.outlook import TERROR
from eldertable.games.cultistorm.bot.tallies import WILD, Tally, covers
from eldertable.games.cultistorm.pieces import Location
from eldertable.games.cultistorm.rules import fights, investigators
from eldertable.packs.abilities import Trigger, Use
from eldertable.packs.play import Scope

_WITHIN_HELP = 3 * WILD
"""No pair of Cultists is considered that lacks more than this."""
_NOBODY = frozenset[str]()


class Sortie(NamedTuple):
    worth: float
    location: Location
    targets: tuple[str, ...] = ()
    balance: Tally = 0
    """What the Investigator holds, less what the targets need."""
    behind: frozenset[str] = _NOBODY
    """The enemies that teammates must kill first."""
    relief: float = 0.0
    """The part of its worth that comes of shortening the column."""
    slays: bool = False


class Survey:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.state = judge, judge.state
        self._means: dict[int, Means] = {}
        self._sorties: dict[int, list[Sortie]] = {}
        self._needs: dict[str, Tally] = {}
        self._visits: dict[int, list[tuple[float, Location]]] = {}

    def means(self, seat: int) -> Means:
        if seat not in self._means:
            self._means[seat] = Means(self.judge, seat)
        return self._means[seat]

    def ranged(self, seat: int) -> bool:
        return fights.is_ranged(self.state, seat)

    @cached_property
    def owed(self) -> frozenset[str]:
        """The enemies that stand between Investigators and the targets that they have chosen."""
        owed: set[str] = set()
        for seat, board in enumerate(self.state.investigators):
            if board.targets:
                owed |= self._behind(self.state.where(seat), board.targets, self.ranged(seat))
        return frozenset(owed)

    def content(self, seat: int) -> bool:
        """The seat has chosen its fights and can win them, and it has no more use for a plan."""
        board = self.state.investigators[seat]
        if not board.targets or (self.state.pool and not board.took_die):
            return False
        best = next(iter(self.sorties(seat)), None)
        return best is not None and covers(best.balance)

    def sorties(self, seat: int) -> list[Sortie]:
        """The best first."""
        if seat not in self._sorties:
            found = [sortie for visit in self.visits(seat) for sortie in self._at(seat, *visit)]
            self._sorties[seat] = sorted(found, key=itemgetter(0), reverse=True)
        return self._sorties[seat]

    def rest(self, seat: int) -> Sortie:
        """The best place for a round without a fight."""
        judge, terror = self.judge, TERROR * self.state.idle_terror
        worth, location = max(
            (
                (worth + self._seal(seat, at, ()) - judge.insanity(seat, bool(at.column)), at)
                for worth, at in self.visits(seat)
            ),
            key=itemgetter(0),
        )
        return Sortie(worth - terror, location)

    def visits(self, seat: int) -> list[tuple[float, Location]]:
        """Where the seat may end up, each with what being there is worth."""
        if seat in self._visits:
            return self._visits[seat]
        state, board = self.state, self.state.investigators[seat]
        cost = investigators.move_cost(state, seat)
        rooted = cost or (board.targets and seat != self.judge.seat) or state.cannot("move", seat)
        visits = [(0.01, state.where(seat))]
        if not rooted and not board.targets:
            others = (at for at in state.locations if at.id != board.location)
            visits += [(self._amenity(seat, at) if at.active else 0.0, at) for at in others]
        self._visits[seat] = visits
        return visits

    def _amenity(self, seat: int, location: Location) -> float:
        if seat != self.judge.seat:
            return 0.0
        card = self.state.pack.locations[location.id]
        uses = [use for use in card.abilities if isinstance(use, Use)]
        scope = Scope(card.key, seat)
        return sum(max(0, self.judge.use(u, scope)) for u in uses if u.ready(self.state, scope))

    def _at(self, seat: int, visit: float, location: Location) -> list[Sortie]:
        judge, means, ranged = self.judge, self.means(seat), self.ranged(seat)
        for enemy in location.enemies:
            if enemy not in self._needs:
                self._needs[enemy] = tallies.of_needs(fights.needs(self.state, enemy))
        bills, chosen = means.against(location, self._needs), means.board.targets
        open_to = [e for e in bills if e in chosen or not self._spoken_for(seat, e)]
        if chosen and seat != judge.seat:
            open_to = [enemy for enemy in open_to if enemy in chosen]
        prizes = {enemy: self._prize(seat, location, enemy) for enemy in open_to}
        found = []
        for targets in (*combinations(open_to, 1), *combinations(open_to, 2)):
            extras = {bills[enemy][1] for enemy in targets}
            balance = means.held + sum(extras) - sum([bills[enemy][0] for enemy in targets])
            slays = targets[-1] not in location.column
            if not slays and not covers(balance + _WITHIN_HELP + WILD * bool(chosen)):
                continue
            relief = judge.relief(location, len(targets))
            worth = visit + relief + self._seal(seat, location, targets)
            worth += sum([prizes[enemy] + 0.3 * (enemy in chosen) for enemy in targets])
            behind = self._behind(location, targets, ranged)
            shared = 0.0 if location.old_ones else 0.7 * relief
            found.append(Sortie(worth, location, targets, balance, behind, shared, slays))
        return found

    @cached_property
    def _claims(self) -> dict[str, int]:
        boards = self.state.investigators
        claims = {e: seat for seat, board in enumerate(boards) for e in board.targets}
        for seat, board in enumerate(boards):
            claims |= {a.removeprefix("claim:"): seat for a in board.asks if a.startswith("claim:")}
        return claims

    def _spoken_for(self, seat: int, enemy: str) -> bool:
        return self._claims.get(enemy, seat) != seat

    def _behind(self, location: Location, targets: tuple[str, ...], ranged: bool) -> frozenset[str]:
        enemies = location.enemies
        last = max(map(enemies.index, targets))
        if not last or (ranged and last < len(location.column)):
            return _NOBODY
        return frozenset(enemies[:last]).difference(targets)

    def _prize(self, seat: int, location: Location, enemy: str) -> float:
        judge, card = self.judge, self.state.pack.enemies[enemy]
        if enemy in location.column:
            worth = judge.pressure + judge.trophy(seat, card.sect)
        else:
            worth = judge.slaying(location) - judge.insanity(seat)
        for ability in card.abilities:
            if isinstance(ability, Trigger) and ability.topic == "you defeat an enemy":
                scope = Scope(card.key, seat, it=enemy, there=location.id)
                worth += judge.worth(ability.do, scope)
            else:
                worth += 0.2  # Whatever it does to the table ends with it.
        return worth

    def _seal(self, seat: int, location: Location, targets: tuple[str, ...]) -> float:
        """Of being there to seal it, counting the Trophies that are about to be won."""
        if location.seal_holder != seat or location.sealed or location.old_ones:
            return 0.0
        cultists, doomed = self.state.pack.cultists, {*self._claims, *targets}
        won = sum(cultists[e].sect == location.symbol for e in doomed if e in cultists)
        if won < self.judge.lacking[location.symbol]:
            return 0.0
        return self.judge.sealing(seat, location, len(set(location.column) - doomed))
