"""What is wrong with a pack, and where."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from itertools import repeat
from typing import NamedTuple

Trail = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""
Diagnostics = Iterator[tuple[Trail, str]]
"""Errors or warnings: the trail of each, with a sentence for the author."""

MOST_SHOWN = 200
_MOST_COMPARED = 300
_FEW = 40
_guesses: ContextVar[Iterator[bool]] = ContextVar("guesses")


class Place(NamedTuple):
    file: str
    line: int | None = None
    sheet: str = ""
    cell: str = ""
    trail: Trail = ()
    """In a draft, which has no files."""

    def __str__(self) -> str:
        parts = {"sheet": self.sheet, "line": self.line, "cell": self.cell}
        return ", ".join([self.file, *(f"{what} {at}" for what, at in parts.items() if at)])

    def order(self) -> tuple[str, str, int, int, str]:
        """From the top of each file or sheet."""
        column = self.cell.rstrip("0123456789")
        row = self.line or int(self.cell[len(column) :] or 0)
        return self.file, self.sheet, row, len(column), column

    def refusal(self, cause: str) -> "BrokenPack":
        return BrokenPack([Problem(self, cause)])


class Problem(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.cause}")


def printable(text: str) -> str:
    """A file's name is its author's text, and may go to a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


class BrokenPack(ValueError):
    """The message has a line for each problem."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        lines = [str(problem) for problem in self.problems[:MOST_SHOWN]]
        if len(self.problems) > MOST_SHOWN:
            lines.append(f"These are the first {MOST_SHOWN} problems, and there are more.")
        super().__init__("\n".join(lines))

    def __reduce__(self) -> tuple[type["BrokenPack"], tuple[list[Problem]]]:
        return BrokenPack, (self.problems,)


def refusal(file: str, cause: str, line: int | None = None) -> BrokenPack:
    return Place(file, line).refusal(cause)


@contextmanager
def limit_suggestions() -> Iterator[None]:
    """Finding a close word is slow, and a pack can have far more errors than are ever shown."""
    before = _guesses.set(repeat(True, 5 * MOST_SHOWN))
    try:
        yield
    finally:
        _guesses.reset(before)


def closest(written: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The known word that is most like the written one, or nothing if none is close."""
    if not next(_guesses.get(repeat(True)), False):
        return ""
    written, words = written[:80].lower(), sorted(known)
    if len(words) > _MOST_COMPARED:
        # Comparing is slow, and a slip seldom spoils both ends of a word.
        ends = [w for w in words if w.startswith(written[:3]) or w.endswith(written[-3:])]
        words = sorted(ends, key=lambda word: abs(len(word) - len(written)))[:_FEW]
    return "".join(get_close_matches(written, words, n=1, cutoff=likeness))


def suggesting(guess: str) -> str:
    return f" Did you mean {guess!r}?" if guess else ""


def did_you_mean(written: str, known: Iterable[str]) -> str:
    """A sentence to add to a problem, or nothing if no known word is close."""
    return suggesting(closest(written, known))
