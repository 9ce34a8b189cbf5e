"""What is wrong with a pack, and where."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

Trail = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

MOST_SHOWN = 50


class Place(NamedTuple):
    file: str
    line: int | None = None


class Problem(NamedTuple):
    place: Place
    cause: str

    def __str__(self) -> str:
        file, line = self.place
        text = f"{file}, line {line}: {self.cause}" if line else f"{file}: {self.cause}"
        # A file's name is its author's text, and this goes to a terminal.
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
    return BrokenPack([Problem(Place(file, line), cause)])


def did_you_mean(written: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence to add to a problem, or nothing if no known word is close."""
    close = get_close_matches(written[:80].lower(), sorted(known), n=1, cutoff=likeness)
    return f" Did you mean {close[0]!r}?" if close else ""
