"""Every table in brief. It takes no lock and loads no game, so it is safe beside a server."""

import logging

import sqlalchemy as sa
from msgspec import Struct

from eldertable import games
from eldertable.storage import queries
from eldertable.storage.schema import tables
from eldertable.tables.model import setups
from eldertable.tables.model.seats.seating import Seating

logger = logging.getLogger(__name__)


class SeatSummary(Struct):
    seat: int
    name: str | None
    """None for a free seat."""
    bot: bool
    host: bool


class TableSummary(Struct):
    code: str
    game: str
    title: str
    status: str
    """`lobby`, `playing`, `over`, or `damaged` if its seats cannot be read."""
    changed: float
    """In seconds since 1970."""
    seats: list[SeatSummary]


class TableListing(Struct):
    tables: list[TableSummary]
    """The latest to change comes first."""
    total: int


def list_tables(
    engine: sa.Engine, code: str = "", limit: int | None = None, skip: int = 0
) -> TableListing:
    """The tables whose codes begin with `code`, less the editor's sandboxes."""
    column = tables.c
    # Only a sandbox leaves its lobby without counting a game.
    is_sandbox = (column.game_number == 0) & column.status.in_(("playing", "over"))
    wanted = column.code.startswith(code.upper(), autoescape=True) & ~is_sandbox
    changed = sa.cast(column.changed, sa.Double).label("changed")
    query = sa.select(column.code, column.game, column.status, column.version, changed)
    query = query.where(wanted).order_by(column.changed.desc(), column.code)
    with engine.connect() as connection:
        total = connection.scalar(sa.select(sa.func.count()).where(wanted)) or 0
        rows = connection.execute(query.limit(limit).offset(skip)).all()
        return TableListing([_summary(connection, *row) for row in rows], total)


def _summary(
    connection: sa.Connection, code: str, game: str, status: str, version: int, changed: float
) -> TableSummary:
    written = queries.setups(connection, code, version)
    try:
        title, seats = games.find(game).title, _seats(setups.decode(written).seating)
    except Exception:
        # It is listed all the same, so that it can be deleted.
        logger.warning("Table %s is damaged.", code)
        return TableSummary(code, str(game), str(game), "damaged", changed, [])
    return TableSummary(code, game, title, status, changed, seats)


def _seats(seating: Seating) -> list[SeatSummary]:
    return [
        SeatSummary(number, seat.name, seat.bot is not None, seat.owner == seating.host)
        for number, seat in enumerate(seating.seats)
    ]
