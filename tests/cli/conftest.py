import io
from typing import NamedTuple

import pytest

from eldertable.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Run `eldertable` with these words, and this typed in."""

    def run(words, typed=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8"))
        with pytest.raises(SystemExit) as ending:
            main(words.split(" "))
        return Outcome(ending.value.code, *capsys.readouterr())

    return run
