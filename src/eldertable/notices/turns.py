"""Whether a player has yet to hear of the turn that waits for them."""

from itertools import takewhile

from eldertable.storage.notices import Notice, Told
from eldertable.tables.model.log import GameChange
from eldertable.tables.table import Table


def told_now(table: Table, now: float) -> Told:
    setup = table.state.setup
    return Told(now, table.version, setup.game_number, setup.rewinds)


def is_news(table: Table, person: int, notice: Notice) -> bool:
    """False where an undo or a teammate's reaction only interrupted a turn that they know of."""
    told, setup, presence = notice.told, table.state.setup, table.presence
    if told is None or (told.game_number, told.rewinds) != (setup.game_number, setup.rewinds):
        return True
    changes = (item for item in reversed(table.log) if isinstance(item, GameChange))
    since = list(takewhile(lambda change: change.version > told.version, changes))
    seats = [number for number, seat in enumerate(setup.seating.seats) if seat.person == person]
    moved = any(change.seat in seats and change.kind == "move" for change in since)
    next_turn = any(event.begins_turn for change in since for event in change.events)
    # Only in a co-op does a turn go on after someone else's move.
    if moved and (next_turn or not table.state.game.rules.cooperative):
        return True
    looked = presence.last_looked(person)
    if looked is None:
        return moved or presence.known_since > told.time
    # If they came after the notice and left while it was not their move, they no longer expect it.
    return looked < notice.began and (moved or looked > told.time)
