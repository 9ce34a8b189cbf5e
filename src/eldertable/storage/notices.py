"""Where players want notices, and which are due. Each function runs inside one transaction."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Literal

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from eldertable.storage.schema import destinations, notices, player_tables, push_key, tables
from eldertable.tables.errors import WrongState
from eldertable.tables.model.entries import Change
from eldertable.tables.model.summaries import Summary

MOST_DESTINATIONS = 10
BURST, PACE_SECONDS = 30, 120.0
"""A destination gets so many notices at once, and then one in so many seconds."""

_BEGIN_TURN = sa.text(
    "INSERT INTO notices (destination, code, began, due, tries) "
    "SELECT id, :code, :time, :time, 0 FROM destinations WHERE player = :player "
    "ON CONFLICT (destination, code) DO UPDATE SET began = :time, due = :time, tries = 0"
)


class Destination(Struct, frozen=True):
    id: str
    player: str
    service: Literal["ntfy", "discord", "push"]
    address: str
    """A secret: a topic's URL, a webhook's id and token, or a push endpoint."""
    site: str
    """The address at which the player reached this server."""
    device: str | None = None
    """For push: the hash of the device's key."""
    keys: bytes | None = None
    """For push: what a message is encrypted with."""
    problem: str | None = None
    """Why the latest notice did not arrive."""
    testing_until: float = 0.0
    """While a test is on its way: when to stop expecting its outcome."""

    def __repr__(self) -> str:
        return f"Destination({self.id})"


class Told(Struct, frozen=True):
    """When a notice was sent, and how far its table had come."""

    time: float
    version: int
    game_number: int
    rewinds: int


class Notice(Struct, frozen=True):
    """Of the latest turn at one table."""

    destination: Destination
    code: str
    began: float
    due: float
    tries: int
    told: Told | None
    """The last one from this table that arrived."""


_DESTINATION = [destinations.c[name] for name in Destination.__struct_fields__]
_ORDER = destinations.c.service, destinations.c.id


def begin_turns(connection: sa.Connection, changes: Sequence[Change]) -> None:
    """In the moves' own transaction, so that no crash can lose a notice."""
    rows = [
        {"code": change.entry.code, "time": change.entry.time, "player": player}
        for change in changes
        for player in change.turns
    ]
    if rows:
        connection.execute(_BEGIN_TURN, rows)


def destinations_of(connection: sa.Connection, player: str) -> list[Destination]:
    query = sa.select(*_DESTINATION).filter_by(player=player).order_by(*_ORDER)
    return [Destination(*row) for row in connection.execute(query)]


def add(connection: sa.Connection, new: Destination, now: float) -> None:
    """It replaces the player's last of that kind. Turns that already wait for them are due."""
    same = sa.and_(
        destinations.c.player == new.player,
        destinations.c.service == new.service,
        destinations.c.device == new.device,
    )
    if new.device:
        same |= destinations.c.address == new.address  # The browser has changed hands.
    _delete(connection, same)
    if len(destinations_of(connection, new.player)) >= MOST_DESTINATIONS:
        raise WrongState(f"Notices can go to {MOST_DESTINATIONS} places. Switch one off first.")
    connection.execute(destinations.insert(), msgspec.structs.asdict(new) | {"paced_until": now})
    seated = sa.select(tables.c.code, tables.c.summary, player_tables.c.person).join(player_tables)
    playing = seated.where(player_tables.c.player == new.player, tables.c.status == "playing")
    for code, summary, person in connection.execute(playing).all():
        if summary and person in msgspec.json.decode(summary, type=Summary).awaited:
            row = {"destination": new.id, "code": code, "began": now, "due": now, "tries": 0}
            connection.execute(notices.insert(), row)


def remove(connection: sa.Connection, id: str) -> None:
    _delete(connection, destinations.c.id == id)


def _delete(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    ids = sa.select(destinations.c.id).where(which)
    connection.execute(notices.delete().where(notices.c.destination.in_(ids)))
    connection.execute(destinations.delete().where(which))


def due(
    connection: sa.Connection, services: Collection[str], now: float, begun_by: float
) -> list[Notice]:
    """The oldest first. Those past their destination's rate stay due, and come later."""
    own = notices.c.code, notices.c.began, notices.c.due, notices.c.tries, notices.c.told
    query = (
        sa.select(*own, *_DESTINATION)
        .join_from(notices, destinations, notices.c.destination == destinations.c.id)
        .where(notices.c.due <= now, notices.c.began <= begun_by)
        .where(destinations.c.service.in_(services))
        .where(destinations.c.paced_until <= now + (BURST - 1) * PACE_SECONDS)
        .order_by(notices.c.due)
    )
    return [
        Notice(Destination(*rest), code, began, due, tries, _told(told))
        for code, began, due, tries, told, *rest in connection.execute(query)
    ]


def _told(json: bytes | None) -> Told | None:
    """A damaged cell costs at most a second notice, and must not stop everyone's."""
    with suppress(msgspec.DecodeError, TypeError):
        return msgspec.json.decode(json or b"null", type=Told | None)
    return None


def claim(connection: sa.Connection, notice: Notice, now: float, until: float) -> bool:
    """False if another server was first, or a later turn has begun."""
    unclaimed = _of_turn(notice).where(notices.c.due == notice.due)
    if not connection.execute(unclaimed.values(due=until, tries=notice.tries + 1)).rowcount:
        return False
    paced = destinations.c.paced_until
    later = sa.case((paced > now, paced), else_=now) + PACE_SECONDS
    connection.execute(_of_destination(notice.destination.id).values(paced_until=later))
    return True


def reschedule(connection: sa.Connection, notice: Notice, due: float | None) -> None:
    """None is never. It leaves a later turn's notice alone."""
    connection.execute(_of_turn(notice).values(due=due))


def mark_sent(connection: sa.Connection, notice: Notice, told: Told) -> None:
    reschedule(connection, notice, None)
    connection.execute(_of_table(notice).values(told=msgspec.json.encode(told)))
    connection.execute(_of_destination(notice.destination.id).values(problem=None))


def mark_failed(connection: sa.Connection, notice: Notice, problem: str, due: float | None) -> None:
    reschedule(connection, notice, due)
    connection.execute(_of_destination(notice.destination.id).values(problem=problem))


def begin_test(connection: sa.Connection, destination: str, now: float, until: float) -> bool:
    """False if one is already on its way."""
    idle = _of_destination(destination).where(destinations.c.testing_until <= now)
    return bool(connection.execute(idle.values(testing_until=until)).rowcount)


def end_test(connection: sa.Connection, destination: str, problem: str | None) -> None:
    connection.execute(_of_destination(destination).values(problem=problem, testing_until=0))


def signing_key(connection: sa.Connection, fresh: str) -> str:
    """The stored key. If there is none, `fresh` becomes it."""
    keep = "INSERT INTO push_key (id, pem) VALUES (1, :pem) ON CONFLICT DO NOTHING"
    connection.execute(sa.text(keep), {"pem": fresh})
    return str(connection.scalar(sa.select(push_key.c.pem)))


def _of_destination(id: str) -> sa.Update:
    return destinations.update().filter_by(id=id)


def _of_table(notice: Notice) -> sa.Update:
    return notices.update().filter_by(destination=notice.destination.id, code=notice.code)


def _of_turn(notice: Notice) -> sa.Update:
    return _of_table(notice).filter_by(began=notice.began)
