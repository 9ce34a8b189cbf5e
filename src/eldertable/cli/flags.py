"""The server's settings as flags, each with an environment variable behind it."""

import os
import sys
from collections.abc import Callable
from dataclasses import MISSING, fields
from difflib import get_close_matches
from inspect import Parameter, Signature
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from eldertable.kernel.errors import quoted
from eldertable.server.config import PREFIX, Settings, flag

Data = Annotated[
    Path | None,
    Option(metavar="DIR", envvar="ELDERTABLE_DATA", help="The data folder, as given to `serve`."),
]
Database = Annotated[
    str | None,
    Option(metavar="URL", envvar="ELDERTABLE_DATABASE", help="The database, as given to `serve`."),
]


def takes_settings(command: Callable[[Settings], None]) -> Callable[..., None]:
    """Typer reads a command's flags from its signature, so this makes one from the fields."""

    def run(**given: Any) -> None:
        _warn_of_misspellings()
        command(Settings(**{name: value for name, value in given.items() if value is not None}))

    parameters = [
        Parameter(
            setting.name,
            Parameter.KEYWORD_ONLY,
            annotation=setting.type,
            default=Option(
                None if setting.default is MISSING else setting.default,
                flag(setting.name),
                envvar=PREFIX + setting.name.upper(),
                **setting.metadata,
            ),
        )
        for setting in fields(Settings)
    ]
    run.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    run.__name__, run.__doc__ = command.__name__, command.__doc__
    return run


def _warn_of_misspellings() -> None:
    """A misspelt password would otherwise leave a server open without a word."""
    known = [setting.name.upper() for setting in fields(Settings)]
    for variable in os.environ:
        name = variable.removeprefix(PREFIX)
        if name != variable and name not in known:
            for meant in get_close_matches(name, known, n=1, cutoff=0.8):
                print(f"{quoted(variable)} is no setting. Is it {PREFIX}{meant}?", file=sys.stderr)
