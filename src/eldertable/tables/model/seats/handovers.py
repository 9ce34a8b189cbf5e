"""Who may be handed a seat in play, and who must agree first."""

from collections.abc import Callable

from eldertable.kernel.errors import listing
from eldertable.tables.errors import WrongState
from eldertable.tables.model.seats.seating import Seating
from eldertable.tables.model.state import TableState


def opening_note(table_state: TableState) -> str | None:
    """A game's first note: whose device plays a seat with another name."""
    if not table_state.has_secrets:
        return None
    seating, notes = table_state.seating, []
    for person in seating.players():
        name = seating.people[person].name
        seats = [seating.names()[seat] for seat in seating.seats_of(person)]
        if seats != [name]:
            notes.append(f"{name}'s device plays for {listing(seats, 'and')}.")
    return " ".join(notes) or None


def check_taker(table_state: TableState, seat: int, person: int) -> None:
    if table_state.hides_roles and (reason := _why_not(table_state.seating, seat, person)):
        raise WrongState(reason)


def takers(table_state: TableState, seat: int) -> list[int] | None:
    """Those who may be handed the seat. None if anyone may."""
    if not table_state.hides_roles:
        return None
    seating = table_state.seating
    present = [number for number, person in enumerate(seating.people) if person.token_hash]
    return [person for person in present if not _why_not(seating, seat, person)]


def _why_not(seating: Seating, seat: int, person: int) -> str | None:
    held, name = seating.seats[seat], seating.people[person].name
    if person in held.witnesses:
        return None
    if any(person in other.witnesses for other in seating.seats):
        return f"{name} has seen another seat's secrets, and so cannot play this one in this game."
    if held.kept_for == person:
        return None
    if any(other.kept_for == person for other in seating.seats):
        return f"A bot is keeping another seat for {name}."
    for other in seating.seats:
        # Whoever has left can come back under a new name.
        if other is not held and any(not seating.people[n].token_hash for n in other.witnesses):
            return (
                f"Someone who has seen {other.name}'s secrets has left, and could be back under "
                "any name. So a newcomer cannot play this seat until the next game."
            )
    return None


def must_agree(
    table_state: TableState, seat: int, to: int | None, is_connected: Callable[[int | None], bool]
) -> set[int]:
    """Who must agree before the seat goes to that person, or for None to a bot."""
    held = table_state.seating.seats[seat]
    if to == held.owner or (to is None and held.bot):
        return set()
    owner = {held.owner} if held.owner is not None and is_connected(held.owner) else set()
    reveals = table_state.hides_roles and to is not None and to not in held.witnesses
    if reveals and owner.isdisjoint(held.witnesses):
        # Only the players can tell a newcomer from the host in a second browser.
        return owner.union(filter(is_connected, table_state.seating.players()))
    return owner
