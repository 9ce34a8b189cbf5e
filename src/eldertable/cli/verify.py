"""`eldertable verify`."""

from pathlib import Path
from typing import Annotated

import typer

from eldertable.cli.printing import printable


def verify(
    record: Annotated[Path, typer.Argument(help="A finished game, as its table gave it.")],
) -> None:
    """Check a record's dice and shuffles against the hash that its table showed."""
    from eldertable.tables.errors import Invalid
    from eldertable.tables.records import record_files, verification

    try:
        with record.open("rb") as file:
            read = record_files.read(file.read(record_files.SIZE_LIMIT + 1))
        verdict = verification.verify(read)
    except OSError as error:
        raise ValueError(f"{record} cannot be read: {error.strerror}.") from None
    except Invalid as refusal:
        raise ValueError(str(refusal)) from None
    print(f"All {verdict.draws:,} draws come from the seed whose hash is {read.seed_hash}.")
    print("Compare that with the hash that the table showed before the first move.")
    if verdict.differs_at:
        print(
            f"It was made by {printable(read.made_by)}, and this version plays frame "
            f"{verdict.differs_at} otherwise. From there on, only the draws were checked."
        )
    if read.rewinds:
        print(f"Rewinds that the table agreed to: {read.rewinds}.")
    if any(frame.kind == "adjust" for frame in read.frames):
        print("The players adjusted the game by hand.")
