"""What a game tells the lab about one game between bots. The lab counts these over many."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from eldertable.kernel.events import Event


class Finding(Struct, frozen=True):
    label: str
    """Findings with the same label are counted together."""
    times: int = 1
    """0 if it could have happened and did not."""
    when: int | None = None
    """The turn or round in which it first happened."""
    leads: bool = False
    """The report opens with it, so its label is a clause: "The ritual was disrupted"."""

    @classmethod
    def at(cls, label: str, when: int | None, leads: bool = False) -> "Finding":
        """Something that happened then, or never."""
        return cls(label, int(when is not None), when, leads)


class Topic(Struct, frozen=True):
    """One table of the report."""

    heading: str
    kind: Literal["checklist", "funnel", "causes", "omissions"]
    """A `checklist` or a `funnel` lists all that could have happened, and a funnel's last finding
    is its goal. `causes` list only what did happen, and are ranked. `omissions` are a
    checklist of what the figures leave out, which the opening names."""
    findings: tuple[Finding, ...]
    note: str = ""
    lead: str = ""
    """How the report's opening brings in the commonest cause, or names the funnel."""
    among: str = "games"
    """The games that have this topic."""


def causes(labels: Iterable[str] | Counter[str]) -> tuple[Finding, ...]:
    return tuple(Finding(label, times) for label, times in Counter(labels).items())


class Observer:
    """Watches one game, from the position that it is given. It changes nothing."""

    def __init__(self, position: Any) -> None:
        self.position = position

    def look(self, position: Any) -> None:
        """Called after each move, for what the events alone cannot tell."""
        self.position = position

    def topics(self, events: Sequence[Event]) -> Iterator[Topic]:
        """Called when the game is over, with all that happened."""
        raise NotImplementedError
