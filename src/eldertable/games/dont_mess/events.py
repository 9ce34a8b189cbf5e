"""What can happen in Don't Mess with Cthulhu."""

from eldertable.games.dont_mess.state import Card, Hand, Role, Stance
from eldertable.kernel.events import Event, Secret


class RoleDealt(Secret, frozen=True):
    rule = "roles"
    role: Role


class RoundBegan(Event, frozen=True):
    rule = "rounds"
    begins_turn = True
    round: int
    hand_size: int
    active: int


class HandDealt(Secret, frozen=True):
    rule = "rounds"
    hand: Hand


class Declared(Event, frozen=True):
    """A hand of None declines."""

    rule = "declaring"
    seat: int
    hand: Hand | None


class Revealed(Event, frozen=True):
    rule = "investigating"
    picker: int
    owner: int
    place: int
    card: Card


class Unmasked(Event, frozen=True):
    rule = "winning"
    roles: tuple[Role, ...]


class Amended(Event, frozen=True):
    """A hand of None takes the declaration back."""

    rule = "table-talk"
    seat: int
    hand: Hand | None


class StanceTaken(Event, frozen=True):
    rule = "table-talk"
    seat: int
    stance: Stance
    about: int


class Advised(Event, frozen=True):
    rule = "table-talk"
    seat: int
    row: int
