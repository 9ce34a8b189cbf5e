"""Who is at a table, and where they sit. A change makes a new value, to be stored before use."""

from hashlib import sha256
from secrets import choice, token_urlsafe
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from eldertable.tables.errors import Forbidden, Invalid, Unauthenticated, WrongState
from eldertable.tables.limits import Limits
from eldertable.tables.model.seats.typed_text import distinct, tidy

MOST_VISITORS = 1000
"""A table remembers everyone who ever came, so it takes only this many besides its spectators."""

REVOKED_KEPT = 5
REPLACED = "A new link was made for your seat, so this one no longer works."
UNKNOWN = "This table does not know your token. Join it, or watch without one."

BOT_NAMES = (
    "Akeley", "Angell", "Armitage", "Asenath", "Carter", "Danforth", "Dyer", "Gilman",
    "Keziah", "Lavinia", "Legrasse", "Peaslee", "Pickman", "Wilmarth", "Zadok", "Zann",
)  # fmt: skip


def new_token() -> str:
    return token_urlsafe(24)


def hash_of(token: str) -> str:
    # A token is 192 random bits, so a slow or salted hash would add nothing.
    return sha256(token.encode(errors="replace")).hexdigest()


class Person(Struct, frozen=True, omit_defaults=True):
    name: str
    token_hash: str
    """Empty for someone who was removed."""
    player_ids: tuple[str, ...] = ()
    """The players whose cookie stands for the token. Mostly one, and none for a program."""
    revoked: tuple[str, ...] = ()
    """The hashes of their latest tokens that were replaced, so that a refusal can say why."""
    unseated_by: str | None = None
    """The name of whoever took their last seat in this lobby."""
    single_use: bool = False
    """Their token was made to get them back in, so only one browser can trade it for the seat."""
    removed: bool = False
    """The host sent them away, in this game or its lobby."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """Held by a person or by a bot. A free seat has no name."""

    name: str | None = None
    person: int | None = None
    bot: str | None = None
    kept_for: int | None = None
    """The person for whom a bot is standing in."""
    level: str = "standard"
    """Of the bot that comes when its holder leaves: the one that they took over from, if any."""
    shared: bool = False
    """Its holder lets every other player act for it."""
    muted: tuple[str, ...] = ()
    """Cards whose optional reactions are declined without asking."""
    earlier_holders: tuple[int, ...] = ()
    """The people who have held it in this game, and given it up."""
    borrowed: bool = False
    """Its name is not its owner's. A seat keeps its name for a whole game."""
    filler: bool = False
    """Its bot is there only for want of a person, and gives way to one in the lobby."""

    @property
    def owner(self) -> int | None:
        """Its holder, or else the person for whom it is kept."""
        return self.kept_for if self.person is None else self.person

    @property
    def witnesses(self) -> tuple[int, ...]:
        """The people who have been shown its secrets in this game."""
        if self.person is None or self.person in self.earlier_holders:
            return self.earlier_holders
        return (*self.earlier_holders, self.person)


class Seating(Struct, frozen=True):
    """A person is known by their place in `people`, which never changes."""

    seats: tuple[Seat, ...]
    people: tuple[Person, ...] = ()
    host: int = 0

    def identify(self, token: str, refusal: str = UNKNOWN) -> int:
        hashed = hash_of(token)
        for number, person in enumerate(self.people):
            if person.token_hash == hashed:
                return number
        if any(hashed in person.revoked for person in self.people):
            raise Unauthenticated(REPLACED)
        raise Unauthenticated(refusal)

    def names(self) -> list[str]:
        return [seat.name or "" for seat in self.seats]

    def players(self) -> list[int]:
        """The people who hold a seat."""
        return sorted({seat.person for seat in self.seats if seat.person is not None})

    def seats_of(self, person: int | None) -> list[int]:
        """The person's own seats, and then those that others share with them."""
        if person is None:
            return []
        own = [number for number, seat in enumerate(self.seats) if seat.person == person]
        shared = [n for n, seat in enumerate(self.seats) if seat.shared and n not in own]
        return own + shared if own else []

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.seats)

    def on_device(self, person: int | None) -> list[int]:
        """Whoever gives up a seat may still be in the room, so such seats count too."""
        if person is None:
            return []
        return [at for at, seat in enumerate(self.seats) if person in (seat.owner, *seat.witnesses)]

    def with_notices_cleared(self) -> Self:
        return replace(self, people=tuple(replace(one, unseated_by=None) for one in self.people))

    def with_removals_forgotten(self) -> Self:
        return replace(self, people=tuple(replace(one, removed=False) for one in self.people))

    def without_earlier_holders(self) -> Self:
        return replace(self, seats=tuple(replace(seat, earlier_holders=()) for seat in self.seats))

    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.name is None]

    def open_seats(self) -> list[int]:
        """Those that a newcomer can take in the lobby, the free ones first."""
        return self.free_seats() + [n for n, seat in enumerate(self.seats) if seat.filler]

    def check_holder(self, person: int | None, seat: int) -> None:
        self.seat(seat)
        if person is None:
            raise Unauthenticated(f"Only its holder may use seat {seat}. Send your token.")
        if seat not in self.seats_of(person):
            raise Forbidden(f"Seat {seat} is not yours.")

    def check_host(self, person: int, action: str) -> None:
        if person != self.host:
            raise Forbidden(f"Only the host, {self.people[self.host].name}, can {action}.")

    def with_player(
        self, name: str, token: str, limits: Limits, returning: int | None = None
    ) -> Self:
        free = self.open_seats()
        if not free:
            raise WrongState(f"This table is full: all {len(self.seats)} seats are taken.")
        # A bot that took over from a leaver still has their name.
        name = tidy(name, "A name", limits.name)
        seat = next((n for n in free if self.seats[n].name == name), free[0])
        seating = self.with_seat(seat, Seat()).with_person(name, token, limits, returning)
        return seating.with_seat_taken(seating.identify(token), seat, limits)

    def with_spectator(
        self, name: str, token: str, limits: Limits, returning: int | None = None
    ) -> Self:
        seated = {seat.person for seat in self.seats} - {None}
        limits.check_spectators(
            sum(bool(person.token_hash) for person in self.people) - len(seated)
        )
        return self.with_person(name, token, limits, returning)

    def with_token(self, number: int, token_hash: str) -> Self:
        """Every earlier way to be this person stops working."""
        old = self.people[number]
        revoked = (*old.revoked, old.token_hash)[-REVOKED_KEPT:]
        new = Person(old.name, token_hash, revoked=revoked, single_use=True)
        return self.with_changed(number, new)

    def with_changed(self, number: int, person: Person) -> Self:
        return replace(self, people=(*self.people[:number], person, *self.people[number + 1 :]))

    def with_seat_taken(
        self, person: int, seat: int, limits: Limits, name: str | None = None
    ) -> Self:
        """The name is that of someone who shares the person's device."""
        held = self.seat(seat)
        if held.kept_for == person and name is None:
            return self.with_seat(seat, Seat(held.name, person, muted=held.muted))
        if not held.filler:
            self._check_free(seat)
        seating = self.with_seat(seat, Seat())
        seating = seating.with_changed(person, replace(self.people[person], unseated_by=None))
        name = self.people[person].name if name is None else tidy(name, "A name", limits.name)
        name = distinct(name, seating.names_in_use(apart_from=person), limits.name)
        return seating.with_seat(seat, Seat(name, person=person))

    def with_bot(self, seat: int, level: str, limits: Limits, *, filler: bool = False) -> Self:
        if self.seat(seat).bot:
            return self.with_seat(seat, replace(self.seats[seat], bot=level, filler=False))
        self._check_free(seat)
        taken = self.names_in_use()
        name = choice([name for name in BOT_NAMES if name not in taken] or BOT_NAMES)
        return self.with_seat(
            seat, Seat(distinct(name, taken, limits.name), bot=level, filler=filler)
        )

    def resize(self, players: int) -> Self:
        """Free seats go first, then bots, and last those that are kept. Nobody is unseated."""
        bots = [number for number, seat in enumerate(self.seats) if seat.bot]
        spare = sorted(bots, key=lambda n: self.seats[n].kept_for is None) + self.free_seats()
        held = len(self.seats) - len(spare)
        if players < held:
            raise WrongState(f"People hold {held} seats. Free some before going down to {players}.")
        gone = spare[players - held :]
        seats = tuple(seat for number, seat in enumerate(self.seats) if number not in gone)
        return replace(self, seats=seats + (Seat(),) * (players - len(seats)))

    def with_person(
        self, name: str, token: str, limits: Limits, returning: int | None = None
    ) -> Self:
        """Someone who left and is known again is the same person, whose name is free for them."""
        name, taken = tidy(name, "A name", limits.name), self.names_in_use()
        if returning is not None:
            old = self.people[returning]
            if any(seat.name == old.name and seat.filler for seat in self.seats):
                taken.remove(old.name)
            name = distinct(name, taken, limits.name)
            return self.with_changed(returning, Person(name, hash_of(token), revoked=old.revoked))
        if len(self.people) >= (most := MOST_VISITORS + limits.spectators):
            raise WrongState(f"{most:,} people have come to this table, which is the limit.")
        person = Person(distinct(name, taken, limits.name), hash_of(token))
        return replace(self, people=(*self.people, person))

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def names_in_use(self, apart_from: int | None = None) -> list[str]:
        people = [p.name for n, p in enumerate(self.people) if p.token_hash and n != apart_from]
        return people + [seat.name for seat in self.seats if seat.name]

    def seat(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise Invalid(f"There is no such seat: they run from 0 to {len(self.seats) - 1}.")
        return self.seats[number]

    def person(self, number: int) -> Person:
        if number not in range(len(self.people)) or not self.people[number].token_hash:
            raise Invalid("There is no such person at this table.")
        return self.people[number]

    def _check_free(self, number: int) -> None:
        if name := self.seat(number).name:
            raise WrongState(f"{name} already has that seat.")
