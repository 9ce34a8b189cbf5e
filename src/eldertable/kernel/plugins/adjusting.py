"""Changing a game by hand: what a game lets the players set, and how it stages one card."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from eldertable.kernel.events import Event
from eldertable.kernel.options import Options
from eldertable.kernel.steps import P, Question

RULE = "adjusting"
"""The cause of all that an adjustment does."""


class Adjusted(Event, frozen=True):
    """What the rules then make of it follows as their own events."""

    rule = RULE
    seat: int
    """A seat of whoever proposed it."""
    change: str


@dataclass(frozen=True)
class Control:
    """One thing that can be set, or done, in one position."""

    id: str
    label: str
    choices: Mapping[str, str]
    """The label of each value. Neither may tell of anything hidden."""
    apply: Callable[[Any], object]
    """Takes one of the values, and changes the position for which the control was made."""
    current: str | None = None
    """None for something that is done rather than set."""

    def allows(self, value: str) -> bool:
        return value in self.choices and value != self.current


def number(
    id: str,
    label: str,
    current: int,
    values: Iterable[int],
    apply: Callable[[int], object],
    notes: Mapping[int, str] | None = None,
) -> Control:
    """`notes` say what the rules make of some values."""
    notes = notes or {}
    choices = {
        str(n): f"{n} ({notes[n]})" if n in notes else str(n) for n in sorted({*values, current})
    }
    return Control(id, label, choices, lambda value: apply(int(value)), str(current))


def switch(id: str, label: str, on: bool, apply: Callable[[bool], object]) -> Control:
    choices = {"no": "No", "yes": "Yes"}
    return Control(id, label, choices, lambda value: apply(value == "yes"), "yes" if on else "no")


def deeds(id: str, label: str, offered: Mapping[str, tuple[str, Callable[[], object]]]) -> Control:
    """Each value has its label, and what it does."""
    choices = {value: words for value, (words, _) in offered.items()}
    return Control(id, label, choices, lambda value: offered[value][1]())


@dataclass(frozen=True)
class Subject:
    """An investigator, a piece or a deck, with its controls."""

    group: str
    name: str
    controls: Sequence[Control]

    def describe(self, control: Control, value: str) -> str:
        change = f"{self.name}: {control.label}"
        if control.current is None:
            return f"{change}: {control.choices[value]}"
        return f"{change}, from {control.choices[control.current]} to {control.choices[value]}"


@dataclass(frozen=True)
class DieKind:
    id: str
    name: str
    faces: tuple[str | None, ...]
    """Exactly what the rules hand to chance when they roll it."""
    labels: Mapping[str | None, str]
    note: str = ""
    """For an author who chooses its faces: what to do about those that are rolled already."""


Change = tuple[str, str]
"""A control's id, and a value for it."""


@dataclass(frozen=True)
class Staging:
    """How a sandbox shows one card. A change that the position does not allow is left out."""

    hint: str
    """Where the card is, and how to see it work."""
    prepare: Sequence[Change] = ()
    """Made as the sandbox opens."""
    button: str = ""
    play: Sequence[Change] = ()
    """Made by the button, as often as the author likes."""


@dataclass(frozen=True, kw_only=True)
class Adjusting(Generic[P]):
    subjects: Callable[[P], Iterable[Subject]]
    carry_out: Callable[[P, Callable[[], object]], None]
    """Makes a change, and pushes whatever the rules check after one."""
    count: Callable[[P], int]
    """How many adjustments the game has had."""

    # For sandboxes. A card is given by its key.
    dice: Callable[[P], Sequence[DieKind]]
    table_for: Callable[[Any, str], tuple[int, Options]]
    """From a pack: the player count and the options with which the card is in the game."""
    arrange: Callable[[P, str], None]
    """Changes what chance laid out, before the first step runs."""
    preamble: tuple[type[Question[Any]], ...]
    """The opening's questions, which a sandbox answers itself."""
    staging: Callable[[P, str], Staging]
