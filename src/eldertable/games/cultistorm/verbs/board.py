"""Verbs for Locations and what stands at them."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from eldertable.games.cultistorm.cards.changes import What
from eldertable.games.cultistorm.rules import combat, cultists, investigators, old_ones, terror
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Location, without
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.verbs.base import (
    AtLocations,
    Cultists,
    OldOnes,
    OnCultists,
    Places,
    locations,
    place_words,
)
from eldertable.kernel.plugins.wording import count
from eldertable.packs.language.amounts import Amount
from eldertable.packs.language.changes import Change
from eldertable.packs.language.effects import Chosen, Effect
from eldertable.packs.language.play import Scope, seats
from eldertable.packs.language.selectors import Investigators, Selector
from eldertable.packs.model import Positive, default


class Move(Effect):
    """Moves Investigators at no cost. It is not a Move action."""

    move: Investigators
    to: Places

    def targets(self) -> tuple[Selector, ...]:
        return (self.move, self.to.one())

    def possible(self, position: CultistormPosition, scope: Scope) -> bool:
        movers = seats(position, self.move.candidates(position, scope))
        for thing in self.to.candidates(position, scope):
            goal = position.place_of(thing, scope)
            for seat in movers:
                if goal and goal != position.investigators[seat].location:
                    return True
        return False

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        for location in locations(position, scope, chosen[1]):
            for seat in seats(position, chosen[0]):
                investigators.travel(position, scope.source, seat, location.id)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.LOCATION, 0, target=0),)

    def text(self) -> str:
        return self.move.does("move", f"to {place_words(self.to.one())}")


class Spawn(AtLocations):
    """Places new Cultists, unless a ward or a Great Old One keeps them out."""

    spawn: Amount
    at: Places

    takes_a_number = True

    def targets(self) -> tuple[Selector, ...]:
        return (self.at,)

    def apply_to(self, position: CultistormPosition, scope: Scope, location: Location) -> None:
        position.then(
            *[cultists.Appear(scope.source, location.id)] * self.spawn.value(position, scope)
        )

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.NEW_CULTISTS, 1, self.spawn, target=0),)

    def text(self) -> str:
        return "place " + self.spawn.words("new Cultist", then=f"at {place_words(self.at)}")


class Shift(OnCultists):
    """Moves Cultists to the top of another column, which can summon."""

    shift: Cultists
    to: Places

    def targets(self) -> tuple[Selector, ...]:
        return (self.shift, self.to.one())

    def eligible(self, position: CultistormPosition, scope: Scope, index: int) -> Sequence[str]:
        things = super().eligible(position, scope, index)
        if index:
            return things
        goals = super().eligible(position, scope, 1)
        if len(goals) != 1:
            return things  # With none, it is `to` that finds nothing.
        already_there = position.location(goals[0]).column
        return [cultist for cultist in things if cultist not in already_there]

    def eligible_after(
        self, position: CultistormPosition, scope: Scope, chosen: Chosen
    ) -> Sequence[str]:
        things = super().eligible_after(position, scope, chosen)
        if not chosen:
            return things
        origins = {position.place_of(cultist, scope) for cultist in chosen[0]}
        return [goal for goal in things if origins != {goal}]

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        position.then(
            *(cultists.Shift(scope.source, cultist, chosen[1][0]) for cultist in chosen[0])
        )

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.CULTISTS, 0, target=0),)

    def text(self) -> str:
        return f"move {self.shift.text()} to {place_words(self.to.one())}"


class Expose(OnCultists):
    """Moves Cultists to the bottom of their column, where melee reaches them."""

    expose: Cultists

    def targets(self) -> tuple[Selector, ...]:
        return (self.expose,)

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        for cultist in chosen[0]:
            if location := position.enemy_location(cultist):
                location.column = (cultist, *without(location.column, cultist))
                position.unready_at(location)
                position.emit(events.CultistShifted(scope.source, cultist, location.id, True))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.COLUMN_ORDER, 0, target=0),)

    def text(self) -> str:
        return f"move {self.expose.text()} to the bottom of its column"


class Banish(OnCultists):
    """Discards Cultists without a Trophy. It does not count as fighting."""

    banish: Cultists

    def targets(self) -> tuple[Selector, ...]:
        return (self.banish,)

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        for cultist in filter(position.enemy_location, chosen[0]):
            cultists.discard(position, cultist)
            position.emit(events.CultistBanished(scope.source, cultist))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.CULTISTS, -1, target=0),)

    def text(self) -> str:
        return f"discard {self.banish.text()} (it gives no Trophy)"


class Defeat(OnCultists):
    """Discards Cultists and gives their Trophies. It does not count as fighting."""

    defeat: Cultists

    def targets(self) -> tuple[Selector, ...]:
        return (self.defeat,)

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        for cultist in chosen[0]:
            combat.defeat(position, scope, cultist)

    def changes(self) -> tuple[Change, ...]:
        return Change(What.CULTISTS, -1, target=0), Change(What.CULTISTS_TROPHIES, 1, target=0)

    def text(self) -> str:
        return f"defeat {self.defeat.text()} without a fight"


class Awaken(Effect):
    """Summons a random Great Old One of the first or the second wave."""

    awaken: Annotated[int, Field(ge=1, le=2)]

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        old_ones.summon_at_random(position, scope.source, self.awaken)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.OLD_ONES, 1, id=str(self.awaken)),)

    def text(self) -> str:
        return f"summon a random Great Old One of the {('first', 'second')[self.awaken - 1]} wave"


class Feed(Effect):
    """Great Old Ones each devour their top Cultist."""

    feed: OldOnes

    def targets(self) -> tuple[Selector, ...]:
        return (self.feed,)

    def eligible(self, position: CultistormPosition, scope: Scope, index: int) -> Sequence[str]:
        found = super().eligible(position, scope, index)
        return [
            old_one for old_one in found if (at := position.enemy_location(old_one)) and at.column
        ]

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        for old_one in chosen[0]:
            location = position.enemy_location(old_one)
            if location and location.column and old_one not in location.column:
                old_ones.devour(position, scope.source, location, old_one)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.DEVOURED, 1, target=0),)

    def text(self) -> str:
        return f"{self.feed.text()} devours the top Cultist of its column"


class Ward(AtLocations):
    """Keeps new Cultists out of a Location for so many Cultist Phases."""

    ward: Places
    rounds: Positive = 1

    def targets(self) -> tuple[Selector, ...]:
        return (self.ward.one(),)

    def apply_to(self, position: CultistormPosition, scope: Scope, location: Location) -> None:
        cultists.ward(position, scope.source, location, self.rounds)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.WARDS, 1, target=0),)

    def text(self) -> str:
        phases = "Cultist Phase" if self.rounds == 1 else count(self.rounds, "Cultist Phase")
        return f"ward {place_words(self.ward.one())} for the next {phases}"


class Activate(AtLocations):
    """Places Shrines, so that the Locations' abilities work."""

    activate: Places

    def targets(self) -> tuple[Selector, ...]:
        return (self.activate,)

    def affects(self, position: CultistormPosition, location: Location) -> bool:
        return not location.active

    def apply_to(self, position: CultistormPosition, scope: Scope, location: Location) -> None:
        terror.activate(position, scope.source, location)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.SHRINES, 1, target=0),)

    def text(self) -> str:
        return f"activate {place_words(self.activate)}"


class Deactivate(AtLocations):
    """Puts Locations back to sleep: their Shrines go, and their abilities stop working until they
    are activated again."""

    deactivate: Places

    def targets(self) -> tuple[Selector, ...]:
        return (self.deactivate,)

    def affects(self, position: CultistormPosition, location: Location) -> bool:
        return location.active

    def apply_to(self, position: CultistormPosition, scope: Scope, location: Location) -> None:
        terror.deactivate(position, scope.source, location)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.SHRINES, -1, target=0),)

    def text(self) -> str:
        return f"remove the Shrine from {place_words(self.deactivate)}"


class Swap(Effect):
    """Two Location cards change places, each with its Shrine. All else stays where it is on the
    board: the symbol, the figures, the enemies, the Trophies and the seal."""

    swap: Places
    other: Places = Field(alias="with")

    def targets(self) -> tuple[Selector, ...]:
        return (self.swap.one(), self.other.one())

    def eligible(self, position: CultistormPosition, scope: Scope, index: int) -> Sequence[str]:
        own, others = (
            [at.id for at in locations(position, scope, selector.candidates(position, scope))]
            for selector in self.targets()[:: -1 if index else 1]
        )
        return [one for one in own if any(other != one for other in others)]

    def eligible_after(
        self, position: CultistormPosition, scope: Scope, chosen: Chosen
    ) -> Sequence[str]:
        things = super().eligible_after(position, scope, chosen)
        return [thing for thing in things if (thing,) not in chosen]

    def apply(self, position: CultistormPosition, scope: Scope, chosen: Chosen) -> None:
        one, other = (position.location(things[0]) for things in chosen)
        renamed: dict[str | None, str] = {one.id: other.id, other.id: one.id}
        position.emit(events.LocationsSwapped(scope.source, (one.id, other.id)))
        one.id, other.id, one.active, other.active = other.id, one.id, other.active, one.active
        for board in position.investigators:
            board.location = renamed.get(board.location, board.location)
        position.fighting_at = renamed.get(position.fighting_at, position.fighting_at)
        position.abilities_changed()
        position.unready(*position.seats)

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.LOCATION_CARDS, 0, target=0),)

    def text(self) -> str:
        one, other = map(place_words, self.targets())
        if other == "a Location":
            other = "another" if one == other else "another Location"
        return f"swap {one} with {other} (only the cards and their Shrines move)"


class Desecrate(AtLocations):
    """Returns placed Trophies to the supply."""

    desecrate: Places
    trophies: Amount = default("1")

    def targets(self) -> tuple[Selector, ...]:
        return (self.desecrate,)

    def affects(self, position: CultistormPosition, location: Location) -> bool:
        return location.trophies > 0

    def apply_to(self, position: CultistormPosition, scope: Scope, location: Location) -> None:
        if removed := min(location.trophies, self.trophies.value(position, scope)):
            location.trophies -= removed
            position.emit(events.TrophiesRemoved(scope.source, location.id, removed))

    def changes(self) -> tuple[Change, ...]:
        return (Change(What.PLACED_TROPHIES, -1, self.trophies, target=0),)

    def text(self) -> str:
        origin = f"from {place_words(self.desecrate)}"
        return f"remove {self.trophies.words('Trophy', 'Trophies', origin)}"
