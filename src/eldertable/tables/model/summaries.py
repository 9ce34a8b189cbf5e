"""What is stored with each change, so that a player's home page need not open any table."""

from typing import Any, Literal

from msgspec import Struct

Outcome = Literal["won", "lost", "shared"]
"""`shared` is for a device whose seats were on both sides."""


class Summary(Struct, frozen=True):
    names: list[str]
    seated: list[int]
    """The people who hold a seat, or for whom one is kept."""
    awaited: list[int]
    """The people whose move or consent is awaited."""
    removed: list[int] = []


class Participant(Struct, frozen=True):
    name: str
    bot: str | None
    """The level of the bot that held the seat at the end."""
    won: bool
    own: bool
    """The player's own seat, as against a companion's."""


class ResultDetails(Struct, frozen=True):
    options: dict[str, Any]
    ending: str
    """The rules' name for how it ended."""
    text: str
    seats: list[Participant]
    adjustments: int = 0
    """How many changes the players made by hand."""


class GameResult(Struct, frozen=True):
    """A finished game, as one player had it. It outlasts its table."""

    player: str
    code: str
    game_number: int
    game: str
    time: float
    outcome: Outcome
    details: ResultDetails
