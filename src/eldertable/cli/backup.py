"""`eldertable backup` and `eldertable restore`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from eldertable.cli.flags import Data, Database
from eldertable.kernel.plugins.wording import count


def backup(
    file: Annotated[Path, Argument(help="A new file.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy every table into one file. It is safe while serving."""
    from eldertable.storage.backups import back_up
    from eldertable.storage.database import FILE, data_folder, in_file

    tables = back_up(database or in_file(data_folder(data) / FILE), file)
    print(f"{file} holds {count(tables, 'table')}. Keep it private: it shows every hand.")


def restore(
    file: Annotated[Path, Argument(help="A backup.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Put a backup's tables into a new data folder or an empty database."""
    from eldertable.storage import backups
    from eldertable.storage.database import data_folder, in_folder

    tables = backups.restore(file, database or in_folder(data_folder(data)))
    print(f"Restored {count(tables, 'table')}.")
