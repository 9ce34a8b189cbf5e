"""The command by which people change their names."""

from eldertable.tables.commands import Context, Transition, Unchanged
from eldertable.tables.model.seats import naming


def rename(
    table: Context, person: int, name: str, seat: int | None = None
) -> Transition | Unchanged:
    """The seat is that of someone who shares the person's device."""
    before, playing = table.state.seating, table.state.game_state is not None
    old = naming.speaker(before, person, seat)
    if seat is not None and seat in naming.companions(before, person):
        table.state.check_lobby()
        seating = naming.rename_companion(before, seat, name, table.limits)
    else:
        seating = naming.rename_person(before, person, name, table.limits, playing=playing)
    if seating == before:
        return Unchanged(table.version)
    note = f"{old} is now called {naming.speaker(seating, person, seat)}."
    # Whoever agreed to a handover did so for the names as they were.
    table_state = table.state.with_new_names(seating).with_setup(handover=None)
    logged_seat = next(iter(seating.seats_of(person)), None) if playing else None
    return Transition("name", table_state, person, seat=logged_seat, note=note)
