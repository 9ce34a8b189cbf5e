"""The Cultist Phase, and Cultists coming and going at any time."""

from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Symbol
from eldertable.games.cultistorm.rules import old_ones
from eldertable.games.cultistorm.rules.endings import lose
from eldertable.games.cultistorm.rules.terror import BeginFinalAct
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Location, without
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.steps import Step
from eldertable.packs.decks import order
from eldertable.packs.language.windows import announce

CULTIST_DECK = "cultist"
SUMMONING_COLUMN = 4
CULTIST_DIE: tuple[Symbol | None, ...] = (*SYMBOLS, None)


def open_to_cultists(location: Location) -> bool:
    return not location.ward and not location.old_ones


def draw(position: CultistormPosition) -> str | None:
    if not position.cultist_deck:
        position.cultist_deck, position.cultist_discards = list(position.cultist_discards), ()
    if not position.cultist_deck:
        return None
    return order.draw(position, CULTIST_DECK, position.cultist_deck)


class Appear(Step[CultistormPosition], frozen=True):
    source: str
    location: str

    @property
    def cause(self) -> str:
        return self.source

    def run(self, position: CultistormPosition) -> None:
        location = position.location(self.location)
        if not open_to_cultists(location):
            position.emit(events.CultistKeptOut(self.source, location.id, not location.old_ones))
            return
        cultist = draw(position)
        if cultist is None:
            return
        if not position.cultist_deck:
            position.then(BeginFinalAct())
        arrive(position, self.source, location, cultist)


def arrive(position: CultistormPosition, source: str, location: Location, cultist: str) -> None:
    location.column += (cultist,)
    position.enemy_changed(cultist)
    position.unready_at(location)
    position.emit(events.CultistAppeared(source, cultist, location.id))
    if position.cultists > position.threshold:
        lose(position, "cultists")
        return
    if position.has_abilities("a cultist appears"):
        announce(
            position,
            "a cultist appears",
            position.scope_for(source, position.lead, cultist),
        )
    _summon_if_due(position, location)


def _summon_if_due(position: CultistormPosition, location: Location) -> None:
    if len(location.column) == SUMMONING_COLUMN and not location.sealed:
        worshipped = position.pack.cultists[location.column[-1]].worships.id
        old_ones.summon_by_column(position, location, worshipped)


def lift(position: CultistormPosition, cultist: str) -> None:
    """Take a Cultist out of its column. The gap closes."""
    if location := position.enemy_location(cultist):
        location.column = without(location.column, cultist)
        old_ones.remove_from_play(position, cultist)
        position.unready_at(location)


def discard(position: CultistormPosition, cultist: str) -> None:
    lift(position, cultist)
    position.cultist_discards += (cultist,)


class Shift(Step[CultistormPosition], frozen=True):
    """Move a Cultist to the top of another column. Filling that column summons."""

    source: str
    cultist: str
    location: str

    def run(self, position: CultistormPosition) -> None:
        origin, location = position.enemy_location(self.cultist), position.location(self.location)
        if origin and origin is not location and open_to_cultists(location):
            lift(position, self.cultist)
            location.column += (self.cultist,)
            position.enemy_changed(self.cultist)
            position.unready_at(location)
            position.emit(events.CultistShifted(self.source, self.cultist, location.id, False))
            _summon_if_due(position, location)


def arrivals(position: CultistormPosition) -> dict[str, int]:
    """The Cultists that the marker would bring to each Location, were it to set out now."""
    marker = position.cultist_marker + 1
    path = [
        at for at in position.locations[marker:] + position.locations[:marker] if not at.old_ones
    ]
    coming = {at.id: 0 for at in position.locations}
    for at in (path * position.counted_players)[: position.counted_players]:
        coming[at.id] += not at.ward
    return coming


class MoveMarker(Step[CultistormPosition], frozen=True):
    """A warded Location uses up a step, and one with a Great Old One does not."""

    rule = "cultist-phase"

    def run(self, position: CultistormPosition) -> None:
        for step in range(1, len(position.locations) + 1):
            at = (position.cultist_marker + step) % len(position.locations)
            if not position.locations[at].old_ones:
                position.cultist_marker = at
                position.emit(events.MarkerMoved(position.locations[at].id))
                position.then(Appear(self.rule, position.locations[at].id))
                return


class RollCultistDice(Step[CultistormPosition], frozen=True):
    rule = "cultist-phase"

    def run(self, position: CultistormPosition) -> None:
        for location in position.locations:
            location.die = position.chance.pick(CULTIST_DIE)
        position.emit(
            events.CultistDiceRolled(tuple([location.die for location in position.locations]))
        )


def ward(position: CultistormPosition, source: str, location: Location, rounds: int) -> None:
    """With no ward token left, the one that would end soonest is moved."""
    others = [other for other in position.locations if other.ward and other is not location]
    if len(others) >= position.pack.numbers.wards:
        _unward(position, min(others, key=lambda other: other.ward))
    # The Cultist Phase that is under way is not one of the next.
    location.ward = max(location.ward, rounds + (position.phase == "cultist"))
    position.emit(events.Warded(source, location.id, location.ward))


def _unward(position: CultistormPosition, location: Location) -> None:
    location.ward = 0
    position.emit(events.Warded("wards", location.id, 0))


class WardsFade(Step[CultistormPosition], frozen=True):
    rule = "wards"

    def run(self, position: CultistormPosition) -> None:
        for location in position.locations:
            if location.ward == 1:
                _unward(position, location)
            elif location.ward:
                location.ward -= 1
