"""Opening the database: its folder, its lock and its migrations."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from sqlite3 import Connection as SqliteConnection

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.exc import SQLAlchemyError

from eldertable.tables.schema import REVISION

MIGRATIONS = Path(__file__).with_name("migrations")


def in_folder(folder: Path) -> sa.URL:
    """The SQLite file in a data folder, which is made if it is missing."""
    try:
        # Private, because the file holds every hand and every future roll.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        cause = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise OSError(
            f"The data folder {folder} cannot be made: {cause}. Choose another with --data."
        ) from error
    return sa.URL.create("sqlite", database=str(folder / "tables.sqlite3"))


@contextmanager
def opened(address: str | sa.URL) -> Iterator[sa.Engine]:
    """An engine on an up-to-date database. What goes wrong is raised as a sentence."""
    try:
        engine = sa.create_engine(address, hide_parameters=True)
    except ImportError as error:
        raise ValueError(f"That database needs the Python package {error.name}.") from error
    except (SQLAlchemyError, ValueError) as error:
        raise ValueError("The database must be an SQLAlchemy URL, like sqlite:///my.db.") from error
    with ExitStack() as stack:
        name = str(engine.url)
        if engine.name == "sqlite":
            name = engine.url.database or ":memory:"
            if name == ":memory:":
                raise ValueError("An SQLite database needs a file, like sqlite:///my.db.")
            stack.callback(_lock(Path(name)).release)
            sa.event.listen(engine, "connect", _prepare_sqlite)
            sa.event.listen(engine, "begin", lambda link: link.exec_driver_sql("BEGIN"))
        stack.callback(engine.dispose)
        try:
            with engine.begin() as connection:
                _migrate(connection, name)
        except SQLAlchemyError as error:
            raise OSError(f"The database {name} cannot be opened: {cause_of(error)}.") from error
        yield engine


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


def _lock(file: Path) -> FileLock:
    lock = FileLock(f"{file}.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise OSError(
            f"Another Elder Table is using {file.parent}. Stop it, or choose another data "
            "folder with --data."
        ) from None
    except OSError as error:
        raise OSError(
            f"The data folder {file.parent} cannot be written to: {error.strerror}. "
            "Choose another with --data."
        ) from error
    return lock


def _prepare_sqlite(connection: SqliteConnection, _record: object) -> None:
    # We say BEGIN ourselves: the driver would leave a migration outside any transaction.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: sa.Connection, name: str) -> None:
    revision = ""
    if sa.inspect(connection).has_table("alembic_version"):
        revision = connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or ""
    if revision > REVISION:
        raise ValueError(f"The database {name} is from a newer Elder Table. Upgrade to open it.")
    if revision < REVISION:
        # Imported here because most launches do not need it, and it is slow to import.
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, REVISION)
