"""What the ritual still asks for, worked back from its condition to what can be done now."""

from collections.abc import Iterable

from eldertable.games.death_may_die.bots.standard.goal_graph import (
    MANY,
    Requirement,
    Requirements,
    Resource,
    SameSpace,
    goal_graph_of,
)
from eldertable.games.death_may_die.bots.standard.kits import Kit
from eldertable.games.death_may_die.state.pieces import Token
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.games.death_may_die.verbs.targets import spaces
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.play import Scope
from eldertable.packs.language.terms import Noun

STEP = 7.0
"""The worth of one step toward the ritual: a token found, taken, delivered or destroyed."""
PER_SPACE = 1.8
_WASTE = 0.3
"""Spending what a step needs must cost less than the step gains."""
_FEW = 5
TEAM = ""
"""The key among `destinations` for the spaces where investigators must stand."""


class Needs:
    def __init__(self, position: DeathMayDiePosition, seat: int) -> None:
        self.position, self.goal_graph = position, goal_graph_of(position.pairing)
        self.scope = Scope(position.pairing.episode.key, seat)
        self.reach = position.graph.distance[position.investigators[seat].space]
        self.short: dict[tuple[Resource, int], int] = {}
        """How much more of each change is wanted. At 0 there is enough, but none to spare."""
        self.prices: dict[tuple[Resource, int], float] = {}
        """For the changes that the ritual itself counts."""
        self.destinations: dict[str, dict[str, int]] = {}
        """For a kind of token, how many are wanted in which spaces."""
        self.lures: dict[str, list[str]] = {}
        """For an enemy, the spaces that it should be led to."""
        self.kits: dict[str, Kit] = {}
        """By each kind of token in them."""
        if not position.disrupted:
            self._pursue(self.goal_graph.goal, 1, final=True)
        self.locked_out = bool(position.locked) and any(
            space not in self.reach for space in spaces(position, self.scope, self.sought())
        )
        if self.locked_out:
            locks = [
                token.kind
                for token in position.tokens.values()
                if token.bars and self.shuts_off(token)
            ]
            for kind in dict.fromkeys(locks):
                self._seek((Resource("lying", kind), -1), locks.count(kind))

    def wanted(self, changes: Iterable[tuple[Resource, int]]) -> bool:
        return any(map(self.short.get, changes))

    @property
    def takes_a_card(self) -> bool:
        return "card" in [resource.sort for resource, _ in self.short]

    def hopes_for_a_discovery(self) -> bool:
        """A card that is still in the deck takes a step, or gives what is needed for one."""
        abilities, deck = self.goal_graph.abilities, self.position.discovery_deck
        if self.goal_graph.discoveries.isdisjoint(self.short):
            return False
        return any(self.wanted(abilities[card].changes) for card in deck if card in abilities)

    def change(self, resource: Resource, by: float) -> float:
        """The worth of so much more, or less, of a resource."""
        if not self.short or not by:
            return 0.0
        sign = 1 if by > 0 else -1
        if short := self.short.get((resource, sign)):
            return self.prices.get((resource, sign), STEP) * min(abs(by), short)
        if (resource, -sign) in self.prices:
            return -self.prices[resource, -sign] * abs(by)
        useful = (resource, -sign) in self.short and resource.sort not in ("lying", "enemy")
        return -STEP * _WASTE * useful

    def shuts_off(self, lock: Token) -> bool:
        """It stands between the investigator and something that is wanted."""
        return self.locked_out and (lock.space in self.reach) != (lock.bars in self.reach)

    def sought(self) -> list[str]:
        """The pieces and spaces that have to be reached."""
        position = self.position
        if position.disrupted:
            return [position.elder_one]
        abilities = [
            ability_changes
            for ability_changes in self.goal_graph.abilities.values()
            if self.wanted(ability_changes.changes)
        ]
        things = [
            t
            for one in abilities
            for noun in one.landmarks
            for t in noun.find(position, self.scope)
        ]
        things += [home for destinations in self.destinations.values() for home in destinations]
        things += self.lures
        doomed = [
            resource.id for (resource, sign), short in self.short.items() if short and sign < 0
        ]
        return things + [
            id for id, p in (position.tokens | position.enemies).items() if p.kind in doomed
        ]

    def placement(self, kind: str, space: str, token: str | None = None) -> float:
        """What it is worth to have the token in a space: most at a home with room for it."""
        destinations = self.destinations.get(kind)
        if not destinations:
            return 0.0
        distance = self.position.graph.distance[space]
        gaps = (distance.get(home, 9) for home in destinations if self._has_room(kind, home, token))
        gap = min(gaps, default=None)
        return 0.0 if gap is None else -PER_SPACE * gap if gap else STEP

    def luring(self, enemy: str, space: str) -> float:
        """What it is worth to have the enemy in a space."""
        distance = self.position.graph.distance[space]
        gap = min((distance.get(home, 9) for home in self.lures.get(enemy, ())), default=None)
        return 0.0 if gap is None else -PER_SPACE * gap if gap else STEP

    def strays(self) -> dict[str, int]:
        """The tokens that are in the wrong hands, each with the seat that should carry it."""
        return {piece: kit.bearer for kit in self.kits.values() for piece in kit.strays}

    def at_destination(self, kind: str, space: str, token: str | None = None) -> bool:
        return space in self.destinations.get(kind, ()) and self._has_room(kind, space, token)

    def _has_room(self, kind: str, home: str, token: str | None) -> bool:
        if kind == TEAM:
            others = [s for s in self.position.clockwise() if s != self.scope.you]
            there = sum(self.position.investigators[s].space == home for s in others)
        else:
            there = sum(other != token for other in self.position.tokens_at(home, kind))
        return there < self.destinations[kind][home]

    def _pursue(self, guards: Requirements, times: int, final: bool = False) -> None:
        if self.position.pairing.tradable or len(guards) > 1:
            self._note_kit(guards)
        meetings = [guard for guard in guards if type(guard) is SameSpace]
        movers = {self._settle(meeting, guards): None for meeting in meetings}
        for kind in filter(None, movers):
            destinations = self.destinations[kind].items()
            short = sum(
                max(0, n - len(self.position.tokens_at(home, kind))) for home, n in destinations
            )
            if short > MANY / 2:
                short = max(times, self._count(Resource("lying", kind), 1))
            self._seek((Resource("placed", kind), 1), short)
        for want in guards:
            if type(want) is Requirement:
                amount = self._number(want.amount)
                have = self._count(want.resource, amount if want.used_up else 1)
                short = (amount * (times if want.used_up else 1) - have) * want.sign
                if final:
                    price = max(2.0, STEP * min(1, _FEW / max(amount, have, 1)))
                    self.prices[want.resource, want.sign] = price
                self._seek((want.resource, want.sign), max(0, short))

    def _seek(self, change: tuple[Resource, int], short: int) -> None:
        # Ways that go round in a circle must not ask for ever more.
        short = min(short, MANY)
        if short > self.short.get(change, -1):
            first, self.short[change] = not self.short.get(change), short
            for guards in self.goal_graph.requirements.get(change, ()) if short and first else ():
                self._pursue(guards, short)

    def _note_kit(self, guards: Requirements) -> None:
        wanted = {
            want.resource.id: self._number(want.amount)
            for want in guards
            if type(want) is Requirement and want.resource.sort == "carried" and want.sign > 0
        }
        tradable = self.position.pairing.tradable
        if len(wanted) > 1 or any(n > 1 and kind in tradable for kind, n in wanted.items()):
            kit = Kit(self.position, wanted, self.scope.you)
            self.kits = dict.fromkeys(wanted, kit) | self.kits

    def _spaces_of(self, noun: Noun) -> list[str]:
        return list(spaces(self.position, self.scope, noun.find(self.position, self.scope)))

    def _note_lures(self, prey: Noun, host: Noun, amount: int) -> None:
        """Of the enemies that would do, those that are nearest are led there."""
        position, homes = self.position, self._spaces_of(host)

        def gap(enemy: str) -> int:
            distance = position.graph.distance[position.enemies[enemy].space]
            return min(distance.get(home, MANY) for home in homes)

        figures = [one for one in prey.find(position, self.scope) if one in position.enemies]
        for enemy in sorted(figures, key=gap)[:amount] if homes else ():
            self.lures[enemy] = homes

    def _all_in_hand(self, guards: Requirements) -> bool:
        return not self.strays() and all(
            (self._count(want.resource, 1) - self._number(want.amount)) * want.sign >= 0
            for want in guards
            if type(want) is Requirement
        )

    def _settle(self, meeting: SameSpace, guards: Requirements) -> str | None:
        """Note where something must go, and return its kind if it is a token."""
        thing, host, amount = meeting.thing, meeting.host, self._number(meeting.amount)
        if thing.sort not in ("investigator", "enemy") and not self._movable(thing):
            thing, host, amount = host, thing, 1
        if thing.sort == "enemy":
            if host.sort in ("space", "token") and not self._movable(host):
                self._note_lures(thing, host, amount)
                return None
            thing, host, amount = host, thing, 1
        if thing.sort == "investigator":
            # Nobody waits at a post while there is still something to fetch.
            if not self._all_in_hand(guards):
                return None
            kind = TEAM
        elif self._movable(thing):
            kind = thing.id
        else:
            return None
        destinations = self.destinations.setdefault(kind, {})
        for space in self._spaces_of(host):
            destinations[space] = max(amount, destinations.get(space, 0))
        return kind

    def _movable(self, token: Noun) -> bool:
        ways = self.goal_graph.requirements
        return token.sort != "enemy" and (Resource("placed", token.id), 1) in ways

    def _number(self, amount: Amount | int) -> int:
        return amount if isinstance(amount, int) else amount.value(self.position, self.scope)

    def _count(self, resource: Resource, lot: int) -> int:
        """What is carried counts in whole lots, since one investigator must pay for each."""
        position, (sort, id) = self.position, resource
        if sort == "counter":
            return position.counters[id]
        if sort == "enemy":
            return sum([id in ("", enemy.kind) for enemy in position.enemies.values()])
        if sort == "card":
            return sum(held.card == id for held in position.investigators[self.scope.you].cards)
        if sort == "carried" and id in self.kits:
            return self.kits[id].within_reach(id)
        if sort == "carried":
            carriers = [token.carrier for token in position.tokens.values() if token.kind == id]
            loads = map(carriers.count, position.clockwise())
            return sum([load - load % max(1, lot) for load in loads])
        lying = [(key, t.space) for key, t in position.tokens.items() if t.kind == id and t.space]
        if id not in self.destinations:
            return len(lying)
        return sum([not self.at_destination(id, space, piece) for piece, space in lying])
