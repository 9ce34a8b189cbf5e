"""The Locations, and the Cultists and Great Old Ones at them."""

from collections.abc import Iterator
from functools import partial

from eldertable.games.cultistorm.adjusting import naming
from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Symbol
from eldertable.games.cultistorm.rules import combat, cultists, endings, old_ones, terror
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Location, OldOne, without
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.plugins.adjusting import RULE, Control, Subject, deeds, number, switch
from eldertable.packs.decks import order
from eldertable.packs.language.play import Scope


def subjects(position: CultistormPosition) -> Iterator[Subject]:
    names = naming.locations(position)
    for at in position.locations:
        yield Subject(
            "Locations", names[at.id], [*_location(position, at), *_arrivals(position, at)]
        )
    for at in position.locations:
        for id in at.enemies:
            name = f"{naming.enemies(position, [id])[id]} at {names[at.id]}"
            yield Subject("Enemies", name, [*_enemy(position, at, id)])


def _location(position: CultistormPosition, at: Location) -> Iterator[Control]:
    def activate(active: bool) -> None:
        at.active = active
        if active:
            terror.activate(position, RULE, at)

    def seal(sealed: bool) -> None:
        at.sealed = sealed
        if sealed:
            endings.seal(position, at)

    def hand_seal(seat: str) -> None:
        at.seal_holder = None if seat == naming.NONE else int(seat)

    def ward(rounds: int) -> None:
        at.ward = 0
        if rounds:
            cultists.ward(position, RULE, at, rounds)

    def turn_die(face: Symbol) -> None:
        at.die = face if face in SYMBOLS else None
        position.emit(events.CultistDieSet(RULE, at.id, at.die))

    yield switch(f"{at.id}:active", "Activated", at.active, activate)
    if not at.old_ones:
        yield switch(f"{at.id}:sealed", "Sealed", at.sealed, seal)
    if not at.sealed:
        most = min(position.counted_players, at.trophies + position.trophies_in_supply(at.symbol))
        place = partial(setattr, at, "trophies")
        yield number(f"{at.id}:trophies", "Trophies", at.trophies, range(most + 1), place)
        holders = {str(seat): naming.investigator(position, seat) for seat in position.seats}
        holder = naming.NONE if at.seal_holder is None else str(at.seal_holder)
        yield Control(
            f"{at.id}:seal", "Seal held by", {naming.NONE: "Nobody", **holders}, hand_seal, holder
        )
    yield number(f"{at.id}:ward", "Rounds of ward", at.ward, range(4), ward)
    faces = {naming.NONE: "Blank"} | {symbol: symbol.title() for symbol in SYMBOLS}
    yield Control(f"{at.id}:die", "Cultist die", faces, turn_die, at.die or naming.NONE)


def _arrivals(position: CultistormPosition, at: Location) -> Iterator[Control]:
    def bring(cultist: str) -> None:
        """It appears as if it had been drawn, but the deck's running out begins no Final Act."""
        if cultist in position.cultist_discards:
            position.cultist_discards = without(position.cultist_discards, cultist)
        else:
            deck = position.cultist_deck
            deck.remove(cultist if cultist in deck else position.chance.pick(deck))
            order.shuffle(position, cultists.CULTIST_DECK)
        cultists.arrive(position, RULE, at, cultist)

    if cultists.open_to_cultists(at):
        unseen = naming.enemies(position, (*_may_be_in_deck(position), *position.cultist_discards))
        yield Control(f"{at.id}:cultist", "Bring a Cultist", unseen, bring)
    if not at.sealed:
        asleep = (id for id in position.pack.old_ones if not position.enemy_location(id))
        awaken = partial(old_ones.summon_by_column, position, at)
        yield Control(f"{at.id}:awaken", "Awaken", naming.enemies(position, asleep), awaken)


def _may_be_in_deck(position: CultistormPosition) -> set[str]:
    """Nobody knows which Cultists a sect replaced, so those are offered too, for another card."""
    if not (position.cultist_deck and order.can_search(position, cultists.CULTIST_DECK)):
        return set()
    seen = {*position.cultist_discards}
    for at in position.locations:
        seen.update(at.column, *(one.eaten for one in at.old_ones))
    return {*position.cultist_deck, *position.pack.cultist_decks[len(position.seats)]} - seen


def _enemy(position: CultistormPosition, at: Location, id: str) -> Iterator[Control]:
    names, is_cultist = naming.locations(position), id in at.column
    open_to_it = [
        to.id
        for to in position.locations
        if to is at or (cultists.open_to_cultists(to) if is_cultist else not to.sealed)
    ]
    move = partial(_move_cultist if is_cultist else _move_old_one, position, at, id)
    yield Control(
        f"enemy:{id}:location", "Location", {to: names[to] for to in open_to_it}, move, at.id
    )
    offered: naming.Deeds = {
        "remove": ("Take it off the board", partial(_remove, position, at, id))
    }
    if is_cultist and id != at.column[0]:
        offered["bottom"] = "To the bottom of its column", partial(_expose, position, at, id)
    if not is_cultist and at.column:
        offered["devour"] = "It devours a Cultist", partial(old_ones.devour, position, RULE, at, id)
    for seat in position.seats:
        defeat = partial(combat.defeat, position, Scope(RULE, seat), id)
        offered[f"defeat:{seat}"] = f"Defeated by {naming.investigator(position, seat)}", defeat
    yield deeds(f"enemy:{id}:fate", "Fate", offered)


def _move_cultist(position: CultistormPosition, at: Location, id: str, to: str) -> None:
    position.then(cultists.Shift(RULE, id, to))


def _expose(position: CultistormPosition, at: Location, id: str) -> None:
    at.column = (id, *without(at.column, id))
    position.emit(events.CultistShifted(RULE, id, at.id, True))


def _lift_old_one(position: CultistormPosition, at: Location, id: str) -> OldOne:
    lifted = next(one for one in at.old_ones if one.id == id)
    at.old_ones = without(at.old_ones, lifted)
    old_ones.remove_from_play(position, id)
    return lifted


def _move_old_one(position: CultistormPosition, at: Location, id: str, to: str) -> None:
    position.location(to).old_ones += (OldOne(id, _lift_old_one(position, at, id).eaten),)


def _remove(position: CultistormPosition, at: Location, id: str) -> None:
    if id in at.column:
        cultists.discard(position, id)
        position.emit(events.CultistBanished(RULE, id))
    else:
        position.cultist_discards += _lift_old_one(position, at, id).eaten
