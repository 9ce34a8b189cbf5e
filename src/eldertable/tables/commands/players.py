"""Commands that tie a table's people to players."""

from collections.abc import Callable

from msgspec.structs import replace

from eldertable.tables.commands import Context, Transition
from eldertable.tables.errors import Forbidden, Unauthenticated, WrongState
from eldertable.tables.model.seats.players import person_of, tie, untie
from eldertable.tables.model.state import TableState

WRONG_LINK = "This link gives no seat at this table. It may have been cut short: copy all of it."
USED_LINK = (
    "This link has been used. On the device that used it, choose Invite and then My other device. "
    "If that was not you, ask for a new link."
)


def enter(
    table: Context,
    command: Callable[[Context, str, str, int | None], Transition],
    name: str,
    token: str,
    player: str | None,
) -> Transition:
    """Join or watch, as a player if there is one."""
    seating = table.state.seating
    if (person := person_of(seating, player)) is not None:
        raise WrongState(f"You are already at this table, as {seating.people[person].name}.")
    left = (number for number, one in enumerate(seating.people) if player in one.player_ids)
    entered = command(table, name, token, next(left, None))
    newcomer = entered.state.seating.identify(token)
    return replace(entered, state=_tied(entered.state, newcomer, player))


def claim(table: Context, token: str, player: str, *, switch: bool) -> Transition:
    """Make the player the token's person. Only with `switch` do they give up being another."""
    seating = table.state.seating
    person, former = seating.identify(token, WRONG_LINK), person_of(seating, player)
    holder = seating.people[person]
    if holder.single_use and holder.player_ids and former != person:
        raise Unauthenticated(USED_LINK)
    if former not in (None, person):
        name = seating.people[former].name
        if _would_learn_secrets(table.state, former):
            raise Forbidden(
                f"You are in this game as {name}, and the link would show you another player's "
                "secrets. Open it on that player's own device."
            )
        if not switch:
            raise WrongState(f"You are already at this table, as {name}.")
    # A full table must not lock its own people out, but switching to and fro has its limit.
    return Transition("setup", _tied(table.state, person, player), person, essential=former is None)


def inherit(table: Context, former: str, player: str) -> Transition:
    """Give a player the place of one who is merged into them, unless they have a better one."""
    seating = table.state.seating
    places = [
        one for one in (person_of(seating, player), person_of(seating, former)) if one is not None
    ]
    seated = {seat.owner for seat in seating.seats}
    best = max(places, key=lambda one: (one in seated, one == seating.host), default=None)
    table_state = table.state if best is None else _tied(table.state, best, player)
    return Transition("setup", table_state, None, essential=True)


def forget(table: Context, player: str) -> Transition:
    table_state = table.state.with_seating(untie(table.state.seating, player))
    return Transition("setup", table_state, None, essential=True)


def _would_learn_secrets(table_state: TableState, person: int) -> bool:
    seats = table_state.seating.seats
    return table_state.hides_roles and any(person in seat.witnesses for seat in seats)


def _tied(table_state: TableState, person: int, player: str | None) -> TableState:
    return table_state.with_seating(tie(table_state.seating, person, player))
