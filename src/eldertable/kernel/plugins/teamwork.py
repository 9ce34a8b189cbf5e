"""How a co-op's bots get on with the people at their table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from eldertable.kernel.steps import P

Drafted = Sequence[tuple[int, str]]
"""Each drafted move with its seat, oldest first."""


class Response(NamedTuple):
    """One step of an answer to a request."""

    seat: int
    kind: Literal["move", "talk"]
    words: str


@dataclass(frozen=True, kw_only=True)
class Teamwork(Generic[P]):
    """Requests and answers are table talk, so they are in the history and in records.

    Whatever makes a bot speak is handed a spectator's sample, and so can give nothing away.
    """

    has_requests: Callable[[P], bool]
    """A quick test of whether `respond` could have anything to do."""
    respond: Callable[[P, Drafted, Sequence[int]], Response | None]
    """The next thing that one of these seats does or says about a request. A table asks again
    after every change, before any bot's own move."""
    request_for: Callable[[P, Drafted, int, str], str | None]
    """The table talk that a seat means by pointing at a piece."""
    announce: Callable[[P, int, str], str | None]
    """What a bot tells the people before it makes this move. Mostly nothing."""
    reserve: Callable[[P, Drafted, int], Sequence[str]]
    """The table talk that bots take a person to have made, so as to leave them a good move."""
