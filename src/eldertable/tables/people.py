"""People come and go: who holds which seat, who hosts, and the table's house rules."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from eldertable import games
from eldertable.tables.refusals import Invalid, NotNow, NotYours
from eldertable.tables.scene import checking
from eldertable.tables.seating import Person, Seat, Seating
from eldertable.tables.sights import Aid
from eldertable.tables.table import Table, one_at_a_time

HOST_GRACE_SECONDS = 60
CLOCK_SECONDS = range(10, 3601)

Reseating = Callable[[Seating], tuple[Seating, str | None]]
"""Gives the new seating, and what the log should say of it during a game."""


@one_at_a_time
async def _change(table: Table, person: int, change: Reseating) -> int:
    seating, note = change(table.scene.seating)
    scene = table.scene.with_seating(seating)
    return await table.commit("setup", scene, person, note=note if scene.state else None)


def _handed(seating: Seating, seat: int, person: int) -> tuple[Seating, str]:
    """A seat keeps its name for the whole game, because the log already speaks of it."""
    held, name = seating.seats[seat], seating.person(person).name
    note = f"{name} is back." if name == held.name else f"{name} now plays for {held.name}."
    taken = Seat(held.name, person, level=held.bot or held.level, muted=held.muted)
    return seating.with_seat(seat, taken), note


def _minded(seating: Seating, seat: int, level: str) -> Seating:
    held = seating.seat(seat)
    kept_for = held.kept_for if held.bot else held.person
    return seating.with_seat(seat, Seat(held.name, bot=level, kept_for=kept_for, muted=held.muted))


async def take_seat(table: Table, person: int, seat: int, name: str | None = None) -> int:
    """A free seat in the lobby. In play, one's own from its bot, or in a co-op any bot's."""

    def change(seating: Seating) -> tuple[Seating, str | None]:
        held = seating.seat(seat)
        if table.scene.state is None:
            return seating.with_seat_taken(person, seat, name), None
        if name is not None:
            raise NotNow("A seat keeps its name once the game has begun.")
        teammate = table.scene.game.rules.cooperative and person in seating.players()
        if not held.bot or not (held.kept_for == person or teammate):
            raise NotNow("The game has already begun. The host can hand you a seat.")
        return _handed(seating, seat, person)

    return await _change(table, person, change)


async def free_seat(table: Table, person: int, seat: int) -> int:
    def change(seating: Seating) -> tuple[Seating, None]:
        table.scene.check_lobby()
        return seating.with_seat_freed(person, seat), None

    return await _change(table, person, change)


async def seat_bot(table: Table, person: int, seat: int, wanted: str | None = None) -> int:
    """The host's to do. In play, a player may also leave their own seat to a bot."""

    def change(seating: Seating) -> tuple[Seating, str | None]:
        if table.scene.state is None or seating.seat(seat).person != person:
            seating.check_host(person, "seat a bot")
        held = seating.seat(seat)
        level = (held.bot or held.level) if wanted is None else wanted
        with checking():
            games.check_level(level)
        if table.scene.state is None:
            return seating.with_bot(seat, level), None
        return _minded(seating, seat, level), f"A bot now plays for {seating.seats[seat].name}."

    return await _change(table, person, change)


async def hand_seat(table: Table, person: int, seat: int, to: int) -> int:
    def change(seating: Seating) -> tuple[Seating, str | None]:
        if seating.seat(seat).person != person:
            seating.check_host(person, "hand on a seat that is not their own")
        seating.person(to)
        if table.scene.state is None:
            return seating.with_seat(seat, Seat()).with_seat_taken(to, seat), None
        return _handed(seating, seat, to)

    return await _change(table, person, change)


async def set_wishes(
    table: Table, person: int, seat: int, shared: bool | None, muted: Sequence[str] | None
) -> int:
    def change(seating: Seating) -> tuple[Seating, str | None]:
        seating.check_holder(person, seat)
        held, note = seating.seats[seat], None
        if shared is not None and shared != held.shared:
            if held.person != person:
                raise NotYours(f"Only its holder can share seat {seat}.")
            if not table.scene.game.rules.cooperative:
                raise NotNow("Seats can be shared only in a cooperative game.")
            held = replace(held, shared=shared)
            note = f"{held.name}'s seat is {'now' if shared else 'no longer'} shared."
        if muted is not None:
            held = replace(held, muted=tuple(dict.fromkeys(muted)))
        return seating.with_seat(seat, held), note

    return await _change(table, person, change)


async def remove(table: Table, person: int, leaver: int) -> int:
    """Their token stops working. In play, bots take their seats."""

    def change(seating: Seating) -> tuple[Seating, str]:
        if leaver != person:
            seating.check_host(person, "remove someone")
        name = seating.person(leaver).name
        if leaver == seating.host:
            raise NotNow("Pass on hosting before you leave.")
        for number, held in enumerate(seating.seats):
            if leaver in (held.person, held.kept_for):
                bot = Seat(held.name, bot=held.bot or held.level)
                seating = seating.with_seat(number, bot if table.scene.state else Seat())
        people = [Person(name, "") if n == leaver else p for n, p in enumerate(seating.people)]
        return replace(seating, people=tuple(people)), f"{name} has left the table."

    return await _change(table, person, change)


async def pass_hosting(table: Table, person: int, to: int) -> int:
    """The host's to give. If the host has been away for a while, any player may take it."""

    def change(seating: Seating) -> tuple[Seating, str]:
        name, host = seating.person(to).name, seating.host
        if person != host and (to != person or person not in seating.players()):
            seating.check_host(person, "pass on hosting")
        if person != host and table.seconds_away(host) < HOST_GRACE_SECONDS:
            wait = f"has been away for {HOST_GRACE_SECONDS} seconds"
            raise NotNow(f"You can take over once {seating.people[host].name} {wait}.")
        return replace(seating, host=to), f"{name} is now the host."

    return await _change(table, person, change)


@one_at_a_time
async def set_house_rules(
    table: Table,
    person: int,
    locked: bool | None,
    clock: int | None,
    aids: Mapping[Aid, bool] | None = None,
) -> int:
    scene, notes = table.scene, []
    scene.seating.check_host(person, "change the house rules")
    if clock and clock not in CLOCK_SECONDS:
        limits = f"from {CLOCK_SECONDS[0]} to {CLOCK_SECONDS[-1]} seconds"
        raise Invalid(f"The clock is 0 for none, or {limits}.")
    if locked is not None and locked != scene.seating.locked:
        scene = scene.with_seating(replace(scene.seating, locked=locked))
        notes.append(f"The table is {'locked' if locked else 'open again'}.")
    if clock is not None and clock != scene.setup.clock:
        scene = scene.having(clock=clock)
        notes.append(f"Each question now has {clock} seconds." if clock else "The clock is off.")
    for aid, on in (aids or {}).items():
        if aid not in scene.aids():
            raise Invalid(f"{scene.game.rules.title} has no {aid}.")
        if on != scene.aids()[aid]:
            scene = scene.having(aids_off=tuple(sorted({*scene.setup.aids_off} ^ {aid})))
            notes.append(f"The host switches the {aid} {'on' if on else 'off'}.")
    note = " ".join(notes) if notes and scene.state else None
    return await table.commit("setup", scene, person, note=note)
