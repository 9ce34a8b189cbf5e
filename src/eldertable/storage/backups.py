"""A backup is one SQLite file, whichever database it came from and whichever it goes into."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from eldertable.storage import database
from eldertable.storage.database import explain_errors, in_file, name_of, open_database
from eldertable.storage.schema import REVISION, metadata, site, tables

_ROWS_AT_ONCE = 100


def back_up(address: str | sa.URL, file: Path) -> int:
    """Copy a database as it is at one moment. Servers may be using it. Return the table count."""
    if file.exists():
        raise ValueError(f"{file} already exists. Choose another name.")
    if not file.parent.is_dir():
        raise ValueError(f"There is no folder {file.parent}.")
    source = database.engine_for(address)
    if source.name == "sqlite" and not Path(name_of(source)).is_file():
        raise ValueError(f"There is no file {name_of(source)}.")
    with ExitStack() as stack:
        stack.callback(source.dispose)
        stack.enter_context(explain_errors(source, "copied"))
        reading = stack.enter_context(source.connect())
        if source.name != "sqlite":
            reading.execution_options(isolation_level="REPEATABLE READ")
        revision = database.revision_of(reading)
        if revision is None:
            raise ValueError(f"The database {name_of(source)} holds no games of Elder Table's.")
        if revision != REVISION and source.name != "sqlite":
            raise ValueError(
                f"The database {name_of(source)} is from an older Elder Table. Back it up with "
                "that version, or with pg_dump."
            )
        with database.atomic_file(file) as unfinished:
            if source.name == "sqlite":
                database.copy_sqlite(source, unfinished)
            else:
                with open_database(in_file(unfinished)) as target, target.begin() as writing:
                    _copy(reading, writing)
            return _verify(unfinished)


def restore(file: Path, address: str | sa.URL) -> int:
    """Fill a database that has no tables, in one transaction. Return the table count."""
    with TemporaryDirectory() as folder:
        # By way of a copy, because an old backup has to be migrated, and must stay as it is.
        copy = Path(folder, "backup.sqlite3")
        count = back_up(in_file(file), copy)
        with (
            open_database(in_file(copy)) as source,
            open_database(address) as target,
            explain_errors(target, "filled"),
            source.connect() as reading,
            target.begin() as writing,
        ):
            if any(_count(writing, table) for table in metadata.sorted_tables if table is not site):
                raise ValueError(
                    f"The database {name_of(target)} is not empty. Restore into a new one."
                )
            _copy(reading, writing)
    return count


def _copy(reading: sa.Connection, writing: sa.Connection) -> None:
    database.lift_timeouts(reading)
    database.lift_timeouts(writing)
    writing.execute(site.delete())  # The browsers' cookies are named after the original's.
    for table in metadata.sorted_tables:
        # Cast, so that a damaged cell of the wrong type does not stop the whole copy.
        query = sa.select(*(sa.cast(column, column.type) for column in table.c))
        rows = reading.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.partitions():
            writing.execute(table.insert(), [row._asdict() for row in some])


def _verify(file: Path) -> int:
    engine = database.engine_for(in_file(file))
    try:
        with engine.connect() as connection:
            if (verdict := connection.scalar(sa.text("PRAGMA quick_check"))) != "ok":
                raise ValueError(f"The copy is damaged: {verdict}.")
            return _count(connection, tables)
    finally:
        engine.dispose()


def _count(connection: sa.Connection, table: sa.Table) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(table)) or 0
