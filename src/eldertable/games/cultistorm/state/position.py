"""The whole game at one moment.

A deck is the cards that are left in it and a draw picks one at random, which no player can tell
from a shuffle. A face-down Terror card is picked in the same way when it flips. So nothing is
hidden but the `placed` cards that an Investigator has looked at.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from eldertable.games.cultistorm.cards.box import Box
from eldertable.games.cultistorm.cards.models import Item
from eldertable.games.cultistorm.cards.moments import PROHIBITIONS
from eldertable.games.cultistorm.cards.symbols import Symbol
from eldertable.games.cultistorm.state import events, uses
from eldertable.games.cultistorm.state.in_play import InPlay
from eldertable.games.cultistorm.state.pieces import (
    Face,
    Investigator,
    Lasting,
    Location,
    Slot,
    Unreadied,
    without,
)
from eldertable.kernel.position import Outline
from eldertable.packs.language.play import CardPosition, Reaction, Scope

Phase = Literal["setup", "cultist", "terror", "preparation", "investigator", "combat", "sealing"]

DICE = 8
INSANE_AT = 5
THRESHOLDS = {2: 13, 3: 11, 4: 12, 5: 13}
_NOWHERE = Scope("", 0)
_CANNOT = {action: f"cannot {action}" for action in PROHIBITIONS}


class CultistormPosition(CardPosition, kw_only=True):
    if TYPE_CHECKING:
        pack: Box

    mode: str
    terror_first: bool
    idle_terror: bool
    sects: tuple[str, ...]

    investigators: list[Investigator]
    locations: list[Location]
    cultist_marker: int = 0
    cultist_deck: list[str]
    cultist_discards: tuple[str, ...] = ()
    item_deck: list[str]
    item_discards: tuple[str, ...] = ()
    items_removed: tuple[str, ...] = ()
    pool: tuple[Face, ...] = ()
    lasting: tuple[Lasting, ...] = ()

    circle: tuple[Slot, ...]
    """The Terror cards. The Final Act lies after the last of them."""
    final_crystals: int = 0
    terror_marker: int = 0
    terror_deck: list[str]
    terror_discards: tuple[str, ...] = ()
    terror_shuffles: int = 0
    terror_due: int = 0
    terror_sources: tuple[str, ...] = ()
    """The rule or card behind each step that is due."""
    terror_moving: bool = False
    terror_card: str | None = None
    """The one that is face up and resolving."""
    final_act: str | None = None
    last_round: int | None = None

    round: int = 0
    lead: int = 0
    phase: Phase = "setup"
    fighting_at: str | None = None
    interruptions: int = 0
    """Terror steps and Final Acts under way. Nobody begins an action until they are done."""

    _in_play: InPlay | None = None

    # The table.

    @property
    def seats(self) -> range:
        return range(len(self.investigators))

    @property
    def counted_players(self) -> int:
        """The number of players, with two counted as three."""
        return max(3, len(self.investigators))

    @property
    def threshold(self) -> int:
        return THRESHOLDS[len(self.investigators)]

    @property
    def is_last_round(self) -> bool:
        return self.last_round is not None and self.round >= self.last_round

    @property
    def cultists(self) -> int:
        return sum([len(location.column) for location in self.locations])

    @property
    def dice_in_supply(self) -> int:
        return DICE - len(self.pool) - sum([len(board.dice) for board in self.investigators])

    def trophies_in_supply(self, symbol: Symbol) -> int:
        out = 0
        for location in self.locations:
            if location.symbol == symbol:
                out += location.trophies
        for board in self.investigators:
            out += board.trophies.count(symbol)
            if board.knowledge:
                out += (*board.knowledge, *board.knowledge[1:]).count(symbol)
        return self.pack.numbers.trophies - out

    def outline(self) -> Outline:
        team = tuple(self.pack.investigators[one.id].name for one in self.investigators)
        return Outline(self.round, "round", characters=team)

    def clockwise(self) -> list[int]:
        """The seats, from the lead player."""
        return [*range(self.lead, len(self.investigators)), *range(self.lead)]

    def location(self, id: str | None) -> Location:
        for location in self.locations:
            if location.id == id:
                return location
        raise LookupError(f"{id} is not a Location in play")

    def location_of(self, seat: int) -> Location:
        return self.location(self.investigators[seat].location)

    def enemy_location(self, enemy: str) -> Location | None:
        """Where a Cultist or a Great Old One is, if it is in play."""
        for location in self.locations:
            if enemy in location.column or (location.old_ones and enemy in location.enemies):
                return location
        return None

    def seats_at(self, location: str | None) -> list[int]:
        return [seat for seat, board in enumerate(self.investigators) if board.location == location]

    def unready(self, *seats: int, reason: Unreadied = "change") -> None:
        """Someone who is given something new to decide is no longer ready."""
        for seat in seats:
            board = self.investigators[seat]
            if board.ready and self.phase == "investigator":
                board.ready, board.unreadied = False, reason

    def unready_at(self, location: Location) -> None:
        if self.phase == "investigator":
            self.unready(*self.seats_at(location.id))

    # Abilities.

    @property
    def in_play(self) -> InPlay:
        if self._in_play is None:
            self._in_play = InPlay(self)
        return self._in_play

    def ability_indexes(self) -> Sequence[InPlay]:
        return [self.in_play]

    def abilities_changed(self) -> None:
        """Call when a card with abilities comes into force, leaves it or changes hands."""
        self._in_play = None

    def enemy_changed(self, enemy: str) -> None:
        if enemy in self.pack.ability_order:
            self.abilities_changed()

    def has_abilities(self, topic: str) -> bool:
        """Whether any ability in force is on the topic. Mostly none is, which saves work."""
        return topic in (self._in_play or self.in_play).topics

    def scope_for(self, source: str, seat: int, it: str | None = None) -> Scope:
        there = self.place_of(it, _NOWHERE) if it else None
        return Scope(source, seat, None, it, there)

    def bonus(self, name: str, seat: int, it: str | None = None) -> int:
        in_play = self._in_play or self.in_play
        return in_play.bonus(self, name, seat, it) if name in in_play.topics else 0

    def cannot(self, action: str, seat: int, it: str | None = None) -> str | None:
        """The key of a card that forbids it, if one does."""
        topic = _CANNOT[action]
        if topic not in (self._in_play or self.in_play).topics:
            return None
        found = self.in_play.applying(self, topic, self.scope_for(topic, seat, it))
        return found[0][1].source if found else None

    def lose_item(self, seat: int, item: str, *, for_good: bool = False) -> None:
        board = self.investigators[seat]
        board.items = without(board.items, item)
        uses.transfer(self, item, seat, uses.TABLE, board.items.count(item))
        if for_good:
            self.items_removed += (item,)
        else:
            self.item_discards += (item,)
        self.abilities_changed()
        self.emit(events.ItemLost(item, board.id, for_good))

    def use_up(self, seat: int, item: str) -> None:
        card = self.pack.items[item]
        if card.used_up:
            self.lose_item(seat, item, for_good=card.duration == "remove")

    # What the effect language asks.

    def leader(self) -> int:
        return self.lead

    def seat_of(self, thing: str) -> int | None:
        for seat, board in enumerate(self.investigators):
            if board.id == thing:
                return seat
        return None

    def place_of(self, thing: str | None, scope: Scope) -> str | None:
        if thing is None or thing in self.pack.locations:
            return thing
        for board in self.investigators:
            if board.id == thing:
                return board.location
        location = self.enemy_location(thing)
        return location.id if location else scope.there if thing == scope.it else None

    def reactions(self, window: str, scope: Scope) -> Sequence[Reaction]:
        in_play = self._in_play or self.in_play
        return in_play.reactions(self, window, scope) if window in in_play.topics else ()

    def in_force(self, scope: Scope, ability: str) -> bool:
        item = self._printed_on(scope, ability)
        return not item or item.key in self.investigators[scope.you].items

    def owner_of_use(self, scope: Scope, ability: str) -> str:
        return uses.next_use_owner(self, self.pack.abilities[ability], scope.you)

    def ability_used(self, scope: Scope, ability: str) -> None:
        if item := self._printed_on(scope, ability):
            self.use_up(scope.you, item.key)

    def _printed_on(self, scope: Scope, ability: str) -> Item | None:
        """The Item that has the ability. One of a lasting effect outlives the Item that made it."""
        item = self.pack.items.get(scope.source)
        return item if item and any(own.address == ability for own in item.abilities) else None
