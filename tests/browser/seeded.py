"""The real program, with dice that depend only on the name of the test that is running."""

import os
from hashlib import sha256
from itertools import count
from pathlib import Path

from eldertable.cli import main
from eldertable.games.cthulhu_dice import advice
from eldertable.kernel.chance import Keyed

games_of = {}


def secret(cls):
    test = Path(os.environ["RUNNING_TEST_FILE"]).read_text(encoding="utf-8")
    number = next(games_of.setdefault(test, count()))
    return cls(sha256(f"{test} {number}".encode()).digest())


if __name__ == "__main__":
    Keyed.secret = classmethod(secret)
    advice._SLOW_FROM = 7  # Or the fullest table would be solved, for no test's sake.
    main()
