"""What a table shows to one caller. The client's types are generated from these."""

from typing import Any, Literal

from msgspec import Struct

from eldertable.kernel.options import Option
from eldertable.kernel.rules import Standings

Status = Literal["lobby", "playing", "over"]


class Player(Struct):
    """Who sits in a seat. A free seat has no name."""

    seat: int
    name: str | None
    bot: str | None
    host: bool


class Move(Struct, omit_defaults=True):
    key: str
    label: str
    warning: str | None = None
    """Present when the move is sure to lose the game or eliminate the player."""


class OpenPrompt(Struct):
    id: str
    seat: int
    kind: str
    """The question's stable name, such as `choose-eye`."""
    question: str
    cause: str
    """The id of the rule or card that asks."""
    optional: bool
    moves: list[Move]
    barred: dict[str, str]
    """Keys that are not legal now, each with the reason."""


class SeatDrafts(Struct):
    """One seat's plan, which is not yet part of the game."""

    seat: int
    moves: list[Move]
    next: list[Move]
    """What could be added to it. Empty for a seat that is not the caller's."""


class Awaited(Struct):
    seat: int
    task: str
    """Ends the sentence "Waiting for Ada to ..."."""


class Outcome(Struct):
    winners: tuple[int, ...]
    ending: str
    text: str


class Sight(Struct):
    """The table as one caller sees it."""

    code: str
    game: str
    title: str
    status: Status
    version: int
    game_number: int
    """Counts the games begun at this table."""
    players: list[Player]
    options: dict[str, Any]
    offered: list[Option]
    """The options that the lobby offers at this player count."""
    name: str | None
    """The caller's name. None without a token."""
    host: bool
    seats: list[int]
    """The caller's seats."""
    seat: int | None
    """The one that `view` and `remarks` belong to."""
    view: Any
    """None in the lobby."""
    prompts: list[OpenPrompt]
    remarks: list[Move]
    drafts: list[SeatDrafts]
    """Empty unless moves can be drafted now."""
    plan: Any
    """The game's outlook, with every draft taken as made. None if it has none to give."""
    waiting: list[Awaited]
    result: Outcome | None
    series: Standings | None


class EventLine(Struct, tag_field="kind", tag="event"):
    version: int
    text: str
    cause: str
    """The id of the rule or card behind it."""
    event: Any


class ChatLine(Struct, tag_field="kind", tag="chat"):
    version: int
    name: str
    text: str


Line = EventLine | ChatLine
