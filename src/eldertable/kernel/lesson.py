"""A guided first game: a script that the real rules play out."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from eldertable.kernel.options import Options

LEARNER = 0

Deed = Literal["move", "talk", "draft", "commit", "read"]


@dataclass(frozen=True, kw_only=True)
class Beat:
    deed: Deed
    seat: int = LEARNER
    keys: tuple[str, ...] = ()
    """The move or the remark, or the drafts that one touch adds."""
    coach: str = ""
    """Said beforehand. Without it, what the coach said last still stands."""
    rolls: tuple[object, ...] = ()
    """The outcome of each `Chance.pick` that follows, and the order after each shuffle."""
    touch: str = ""
    """The move whose piece is lit, where one touch makes several moves."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    names: tuple[str, ...]
    """One for each seat, the learner's first."""
    options: Options = field(default_factory=dict)
    pack: Path | None = None
    """Its own, so that changing the starter pack cannot break the script."""
    rolls: tuple[object, ...] = ()
    """For the set-up."""
    beats: tuple[Beat, ...]
    farewell: str


def read(coach: str) -> Beat:
    """The game waits while the learner reads."""
    return Beat(deed="read", coach=coach)


def you(move: str, coach: str = "", *rolls: object, touch: str = "") -> Beat:
    return Beat(deed="move", keys=(move,), coach=coach, rolls=rolls, touch=touch)


def draft(*moves: str, coach: str) -> Beat:
    return Beat(deed="draft", keys=moves, coach=coach)


def commit(coach: str, *rolls: object) -> Beat:
    return Beat(deed="commit", coach=coach, rolls=rolls)


def they(seat: int, move: str, *rolls: object) -> Beat:
    return Beat(deed="move", seat=seat, keys=(move,), rolls=rolls)


def they_say(seat: int, remark: str) -> Beat:
    return Beat(deed="talk", seat=seat, keys=(remark,))
