"""Who must agree before someone who has lost their token is believed."""

from collections.abc import Collection

from eldertable.tables.model.state import SeatRequest, TableState


def deciders(table_state: TableState) -> set[int]:
    """The host, and everyone who holds a seat or has one kept for them."""
    seating = table_state.seating
    return {seating.host, *(seat.owner for seat in seating.seats if seat.owner is not None)}


def awaited(
    table_state: TableState, request: SeatRequest, connected: Collection[int | None]
) -> set[int] | None:
    """Those whose agreement would help. None once enough have agreed."""
    holder, agreed, host = request.person, set(request.agreed), table_state.seating.host
    if holder in agreed:
        return None
    if holder in connected:
        return {holder}
    others = deciders(table_state) - {holder}
    granters = others if holder == host else {host}
    enough, missing = bool(granters & agreed), set() if granters & agreed else set(granters)
    if table_state.hides_roles:
        # Only the others can tell the player from a rival in a second browser.
        missing |= others.intersection(connected) - agreed
        if len(others & agreed) < min(2, len(others)):
            missing |= others - agreed
    return None if enough and not missing else missing
