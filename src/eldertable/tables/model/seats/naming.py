"""What people and their seats are called, when names change or seats change hands."""

import re

from msgspec.structs import replace

from eldertable.tables.limits import Limits
from eldertable.tables.model.seats.seating import Seat, Seating
from eldertable.tables.model.seats.typed_text import distinct, tidy


def _is_numbered(name: str | None, base: str) -> bool:
    """As "Ada 2" is of "Ada"."""
    return bool(re.fullmatch(rf"{re.escape(base)} \d+", name or ""))


def companions(seating: Seating, person: int | None) -> list[int]:
    """The seats of the people who share this person's device, under names of their own."""
    if person is None:
        return []
    own = seating.people[person].name
    return [
        number
        for number, seat in enumerate(seating.seats)
        if seat.person == person and not seat.borrowed
        if seat.name != own and not _is_numbered(seat.name, own)
    ]


def speaker(seating: Seating, person: int, seat: int | None) -> str:
    """Who is at the person's device while it shows that seat."""
    if seat is None:
        return seating.people[person].name
    seating.check_holder(person, seat)
    shares_device = seat in companions(seating, person)
    return seating.names()[seat] if shares_device else seating.people[person].name


def rename_person(
    seating: Seating, person: int, name: str, limits: Limits, *, playing: bool
) -> Seating:
    """Their seats follow, though in play only with the next game."""
    old = seating.people[person]
    own = [
        number
        for number, seat in enumerate(seating.seats)
        if seat.owner == person and (seat.name == old.name or _is_numbered(seat.name, old.name))
    ]
    others = seating
    for number, seat in enumerate(seating.seats):
        if number in own or (playing and seat.owner == person and seat.borrowed):
            others = others.with_seat(number, Seat())
    taken = others.names_in_use(apart_from=person)
    name = distinct(tidy(name, "A name", limits.name), taken, limits.name)
    if name == old.name:
        return seating
    seating = seating.with_changed(person, replace(old, name=name))
    if not playing:
        return _named_after_owners(seating, own, limits)
    for number in own:
        seating = seating.with_seat(number, replace(seating.seats[number], borrowed=True))
    return seating


def rename_companion(seating: Seating, seat: int, name: str, limits: Limits) -> Seating:
    held = seating.seats[seat]
    taken = seating.with_seat(seat, Seat()).names_in_use()
    name = distinct(tidy(name, "A name", limits.name), taken, limits.name)
    return seating.with_seat(seat, replace(held, name=name))


def with_owners_names(seating: Seating, limits: Limits) -> Seating:
    """Between games, whoever has no seat in their own name gives it to those that they play."""
    own = {(number, person.name) for number, person in enumerate(seating.people)}
    settled = {seat.owner for seat in seating.seats if (seat.owner, seat.name) in own}
    borrowed = [
        number
        for number, seat in enumerate(seating.seats)
        if seat.borrowed and seat.owner not in settled
    ]
    for number in borrowed:
        seating = _without_number(seating, number)
    return _named_after_owners(seating, borrowed, limits)


def _without_number(seating: Seating, seat: int) -> Seating:
    """Whoever came as "Ben 2" only because the seat was called Ben is Ben again."""
    held = seating.seats[seat]
    if held.owner is None or held.name in seating.with_seat(seat, Seat()).names_in_use():
        return seating
    owner = seating.people[held.owner]
    if held.name and _is_numbered(owner.name, held.name) and owner.name not in seating.names():
        return seating.with_changed(held.owner, replace(owner, name=held.name))
    return seating


def _named_after_owners(seating: Seating, seats: list[int], limits: Limits) -> Seating:
    for number in seats:
        seating = seating.with_seat(number, replace(seating.seats[number], name=None))
    for number in seats:
        held = seating.seats[number]
        assert held.owner is not None
        taken = seating.names_in_use(apart_from=held.owner)
        name = distinct(seating.people[held.owner].name, taken, limits.name)
        seating = seating.with_seat(number, replace(held, name=name, borrowed=False))
    return seating
