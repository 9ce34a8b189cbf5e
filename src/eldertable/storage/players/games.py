"""A player's tables and results. Each function runs inside one transaction."""

from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from eldertable.storage.schema import entries, player_tables, results, tables
from eldertable.tables.model.entries import Status
from eldertable.tables.model.summaries import Outcome, ResultDetails, Summary


class OwnTable(Struct):
    code: str
    game: str
    status: Status
    names: list[str]
    seated: bool
    awaited: bool
    """The table waits for the player's move, or for their consent."""
    changed: float
    """In seconds since 1970."""
    removed: bool
    """The host has removed the player. The table stays listed until its game is over."""


class OwnResult(Struct):
    code: str
    game_number: int
    game: str
    time: float
    outcome: Outcome
    details: ResultDetails
    has_table: bool
    """False once its table is deleted, and its replay with it."""


class Tally(Struct):
    game: str
    played: int
    won: int


class OwnGames(Struct):
    tables: list[OwnTable]
    """The unfinished ones: first those that wait for the player, then the latest."""
    results: list[OwnResult]
    """The latest first."""
    tallies: list[Tally]


def of_player(connection: sa.Connection, player: str, most_results: int) -> OwnGames:
    won = sa.func.count().filter(results.c.outcome == "won")
    tallies = sa.select(results.c.game, sa.func.count(), won).where(results.c.player == player)
    rows = connection.execute(tallies.group_by(results.c.game).order_by(results.c.game))
    return OwnGames(
        sorted(_unfinished(connection, player), key=lambda one: (not one.awaited, -one.changed)),
        _latest_results(connection, player, most_results),
        [Tally(*row) for row in rows],
    )


def _unfinished(connection: sa.Connection, player: str) -> list[OwnTable]:
    query = sa.select(tables, player_tables.c.person).join(player_tables)
    found = []
    for row in connection.execute(
        query.where(player_tables.c.player == player, tables.c.status != "over")
    ):
        try:
            summary = msgspec.json.decode(row.summary, type=Summary)
        except (msgspec.DecodeError, TypeError):
            summary = Summary([], [], [])  # One damaged table must not hide the others.
        seated, awaited = row.person in summary.seated, row.person in summary.awaited
        facts = summary.names, seated, awaited, row.changed, row.person in summary.removed
        found.append(OwnTable(row.code, row.game, row.status, *facts))
    return found


def _latest_results(connection: sa.Connection, player: str, most: int) -> list[OwnResult]:
    has_table = sa.exists().where(tables.c.code == results.c.code).label("has_table")
    query = sa.select(results, has_table).where(results.c.player == player)
    decode = msgspec.json.Decoder(ResultDetails).decode
    return [
        OwnResult(r.code, r.game_number, r.game, r.time, r.outcome, decode(r.details), r.has_table)
        for r in connection.execute(query.order_by(results.c.time.desc()).limit(most))
    ]


def codes_of(connection: sa.Connection, player: str) -> Sequence[str]:
    query = sa.select(player_tables.c.code).where(player_tables.c.player == player)
    return connection.scalars(query).all()


def seated_together(connection: sa.Connection, one: str, other: str) -> str | None:
    """An unfinished table at which the two players have different seats."""

    def seats(player: str) -> set[str]:
        return {table.code for table in _unfinished(connection, player) if table.seated}

    for code in sorted(seats(one) & seats(other)):
        both = player_tables.c.code == code, player_tables.c.player.in_((one, other))
        if len(set(connection.scalars(sa.select(player_tables.c.person).where(*both)))) > 1:
            return code
    return None


def unrecorded(connection: sa.Connection, player: str, code: str) -> Sequence[Any]:
    """The number and last move of each game at a table for which the player has no result."""
    recorded = sa.select(results.c.game_number).filter_by(player=player, code=code)
    number = entries.c.game_number
    query = sa.select(number, sa.func.max(entries.c.version)).where(
        entries.c.code == code, entries.c.snapshot.is_not(None), number.not_in(recorded)
    )
    return connection.execute(query.group_by(number)).all()
