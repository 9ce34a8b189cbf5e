"""What happened and why, and the log of it that copies share."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from eldertable.kernel.naming import tag


class Event(Struct, frozen=True, gc=False, tag_field="type", tag=tag):
    """Something that happened, as data. Words are made from it at the edge."""

    rule: ClassVar[str]
    begins_turn: ClassVar[bool] = False
    """A new turn, round or phase: whoever is awaited after it is asked afresh."""

    @property
    def cause(self) -> str:
        """The id of the rule or card behind the event."""
        return self.rule

    def visible_to(self, seat: int | None) -> bool:
        return True


class Secret(Event, frozen=True):
    """An event that only one seat sees."""

    seat: int

    def visible_to(self, seat: int | None) -> bool:
        return seat == self.seat


class GameOver(Event, frozen=True):
    rule = "winning"
    winners: tuple[int, ...]
    ending: str


class History(Struct, frozen=True):
    """A link in an append-only chain, so a long game costs no more to copy than a short one."""

    latest: Sequence[Event] = ()
    earlier: "History | None" = None
    known_to: int | None = None
    """Set where a sample begins: what came before is cut down to what this seat saw."""

    def events(self) -> list[Event]:
        """Everything, oldest first."""
        newest_first: list[Event] = []
        witnesses: set[int] = set()
        link: History | None = self
        while link is not None:
            if link.known_to is not None:
                witnesses.add(link.known_to)
            batch: Sequence[Event] = link.latest
            for seat in witnesses:
                batch = [event for event in batch if event.visible_to(seat)]
            newest_first += reversed(batch)
            link = link.earlier
        return newest_first[::-1]
