"""A game as numbers, for programs that learn: one row for what a seat knows, one list of actions.

Both are fixed before the game begins. Seats count from the observer, who is 0, so that one policy
can play them all.
"""

import warnings
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any

from eldertable.kernel.naming import tag
from eldertable.kernel.steps import Question

if TYPE_CHECKING:
    from eldertable.kernel.game import Game
    from eldertable.kernel.state import Observation

MOST = 255
"""Every number is a count or a flag, and stops here."""

Axis = Iterable[Hashable]
Layout = Mapping[str, Sequence[Axis]]
"""The parts of an observation in order, each with the labels along its axes."""


class Sheet(defaultdict[tuple[Hashable, ...], int]):
    """The numbers that are not 0, by part and labels. One with a label of None is left out."""

    def count(self, *where: Hashable, each: Iterable[Hashable]) -> None:
        for label in each:
            self[*where, label] += 1

    def note(self, *where: Hashable, fields: Iterable[str], of: object) -> None:
        for field in fields:
            self[*where, field] = getattr(of, field) or 0


class Encoding(ABC):
    """It reads only an observation's view, history and question, so it cannot tell a secret."""

    def __init__(
        self, game: "Game", layout: Layout, actions: Iterable[str], others: int = 0
    ) -> None:
        """`others` is how many actions are set aside for moves that no list can foresee."""
        self.players = game.players
        asked = (
            step for step in game.rules.steps if issubclass(step, Question) and self.meets(step)
        )
        self._questions = {q: tag(q.__name__) for q in asked if q.moves is not Question.moves}
        layout = {"question": [sorted(self._questions.values())], **layout}
        self.layout = {
            part: tuple(tuple(dict.fromkeys(axis)) for axis in axes)
            for part, axes in layout.items()
        }
        cells = ((part, *at) for part, axes in self.layout.items() for at in product(*axes))
        self._cells = {cell: index for index, cell in enumerate(cells)}
        self.size = len(self._cells)
        self._named = {name: index for index, name in enumerate(dict.fromkeys(actions))}
        self.actions = (*self._named, *(f"other:{n + 1}" for n in range(others)))

    def meets(self, question: type[Question[Any]]) -> bool:
        """Whether a program can be asked it in this game. No other has a cell."""
        return not question.by_hand

    @abstractmethod
    def write(self, seen: "Observation", sheet: Sheet) -> None:
        """Fill in every part of the game's layout."""

    @abstractmethod
    def names(self, seen: "Observation") -> Iterable[str]:
        """The name of the action for each of the seat's moves."""

    def numbers(self, seen: "Observation") -> bytearray:
        sheet = Sheet(int)
        if seen.prompt:
            sheet["question", self._questions[type(seen.prompt.question)]] = 1
        self.write(seen, sheet)
        row = bytearray(self.size)
        for cell, number in sheet.items():
            if number > 0 and None not in cell:
                row[self._cells[cell]] = min(number, MOST)
        return row

    def legal(self, seen: "Observation") -> dict[int, str]:
        """The seat's moves, by their actions."""
        legal: dict[int, str] = {}
        others = iter(range(len(self._named), len(self.actions)))
        for move, name in zip(seen.moves, self.names(seen), strict=True):
            action = self._named.get(name)
            if action is None or action in legal:
                action = next(others, None)
            if action is None:
                warnings.warn("A question has more moves than there are actions.", stacklevel=2)
            else:
                legal[action] = move
        return legal

    def after(self, seen: "Observation", seat: int | None) -> int | None:
        """How many places after the observer a seat is."""
        return None if seat is None else (seat - seen.seat) % self.players


def spelled(*words: str | Iterable[object]) -> list[str]:
    """Every action with one choice for each word: `spelled("hit", "a b".split(), (1, 2))`."""
    choices = ([word] if isinstance(word, str) else word for word in words)
    return [":".join(map(str, chosen)) for chosen in product(*choices)]


def ahead(places: Iterable[int]) -> list[str]:
    """What actions call the seats that are so many places after one's own."""
    return [f"+{place}" for place in places]
