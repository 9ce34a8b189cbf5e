"""An event's place in the log's outline: headings, and under them one row for each action."""

from typing import Literal

from msgspec import Struct


class Mark(Struct, frozen=True, gc=False, omit_defaults=True):
    """A result, shown as a symbol. A row adds up the amounts of marks that are otherwise equal."""

    symbol: str
    name: str = ""
    """What it stands for, without the amount. Empty if the event's sentence says it."""
    amount: int | None = None
    text: str = ""
    """A word or two to show beside the symbol."""
    who: str = ""
    """Whom it befell."""


class ShownDie(Struct, frozen=True, gc=False, omit_defaults=True):
    face: str
    name: str
    colour: str = ""


class Outline(Struct, frozen=True, gc=False, omit_defaults=True):
    """It is made from one command's events, so an action that takes several is joined by topic."""

    role: Literal["heading", "subheading", "action", "step", "detail"] = "detail"
    """A `heading` is a turn or a round, and a `subheading` a phase. An `action` begins a row. So
    does a `step`, unless it `joins` the last row, which it retitles if it has its `name`. A
    `detail` belongs to the row that it `joins`, or else to that of the event before it."""
    who: str = ""
    """Who acts: the id of a piece or a card, or in a game without characters a seat's number."""
    name: str = ""
    """What they are called. With the `title` after it, it makes the row's line."""
    title: str = ""
    """Empty if the event's sentence will do. A detail with one begins a row if it joins none, or
    if both it and that row have dice."""
    topics: tuple[str, ...] = ()
    """By these, later events under the same heading can join its row."""
    joins: str = ""
    dice: tuple[ShownDie, ...] = ()
    replaces_die: int | None = None
    """The place among the row's dice that its one die takes. Otherwise its dice are added."""
    marks: tuple[Mark, ...] = ()
    is_answer: bool = False
    """It answers a player's request, so a page shows it even where the log is out of sight."""
