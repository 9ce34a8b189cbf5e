"""How large a pack may be. A host changes a limit with an environment variable."""

import os
from typing import NamedTuple

from eldertable.kernel.errors import quoted
from eldertable.packs.problems import BrokenPack, Place, Problem

MB = 1_000_000


class PastLimit(BrokenPack):
    """Reading stops here, where other problems let it go on."""


class Limit(NamedTuple):
    variable: str
    default: int
    rule: str
    ceiling: int = 10**9

    def most(self) -> int:
        written = os.environ.get(self.variable, "").strip() or str(self.default)
        if not (written.isdecimal() and len(written) < 12 and 0 < int(written) <= self.ceiling):
            raise ValueError(
                f"{self.variable} must be a whole number from 1 to {self.ceiling:,}, "
                f"not {quoted(written)}."
            )
        return int(written)

    def passed(self, place: Place) -> PastLimit:
        return PastLimit([Problem(place, self.rule.format(f"{self.most():,}"))])


SIZE = Limit("ELDERTABLE_PACK_MB", 20, "A pack holds at most {} MB, unpacked.", ceiling=1000)
PICTURES = Limit("ELDERTABLE_PACK_PICTURES_MB", 8, "A pack holds at most {} MB of pictures.")
FILES = Limit("ELDERTABLE_PACK_FILES", 2_000, "A pack holds at most {} files and sheets.")
CARDS = Limit("ELDERTABLE_PACK_CARDS", 5_000, "A pack holds at most {} cards.")
LIST = CARDS._replace(rule="A list holds at most {} cards or other values.")
VALUES = Limit("ELDERTABLE_PACK_VALUES", 120_000, "A pack holds at most {} values.")
# Any deeper, and Python's own stack would end first.
DEPTH = Limit("ELDERTABLE_PACK_DEPTH", 32, "A pack nests at most {} deep.", ceiling=100)


def scale() -> int:
    """The MB by which the time and memory for reading a pack are reckoned."""
    return max(SIZE.most(), SIZE.default)


class Allowance:
    """What is left of a limit that all of a pack's files share."""

    def __init__(self, limit: Limit, unit: int = 1) -> None:
        self._limit = limit
        self.left = limit.most() * unit

    def spend(self, amount: int, place: Place) -> None:
        self.left -= amount
        if self.left < 0:
            raise self._limit.passed(place)


def weigh(value: object, values: Allowance, room: int, place: Place) -> None:
    """Count a value and all in it, which may nest as deep as there is room."""
    if room < 0:
        raise DEPTH.passed(place)
    values.spend(1 + len(value) // 500 if isinstance(value, str) else 1, place)
    if isinstance(value, list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            weigh(part, values, room - 1, place)
