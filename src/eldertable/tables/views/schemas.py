"""What a table shows to one caller. The client's types are generated from these."""

from typing import Any

from msgspec import Struct

from eldertable.kernel.options import Option
from eldertable.kernel.plugins.credits import Credit
from eldertable.kernel.plugins.outline import Outline
from eldertable.kernel.rules import Standings
from eldertable.kernel.trial import Until
from eldertable.packs.mixing.mixes import Mix
from eldertable.tables.model.entries import Status
from eldertable.tables.model.house_rules import Aid, HouseRules
from eldertable.tables.model.state import HandoverRequest


class Player(Struct):
    """Who sits in a seat. A free seat has no name."""

    seat: int
    name: str | None
    bot: str | None
    host: bool
    person: int | None
    kept_for: int | None
    """The person for whom its bot is standing in."""
    shared: bool
    takers: list[int] | None
    """The people who may be handed it. None if anyone may."""
    open: bool
    """Anyone may sit down in it: in the lobby it is free, or its bot only fills in."""


class Guest(Struct):
    """Someone with a token, seated or not."""

    id: int
    name: str
    connected: bool


class AskedSeat(Struct):
    """Someone says that they are this person, and have lost their token."""

    id: int
    person: int
    number: str
    """The asker is shown it too."""
    agreed: tuple[int, ...]
    awaited: list[int]
    """Those whose agreement would help. Not all of them may be needed."""


class Rewind(Struct):
    """A proposal to go back to just before the log's line of this version."""

    version: int
    agreed: tuple[int, ...]
    awaited: list[int]


class AdjustmentControl(Struct):
    id: str
    label: str
    current: str | None
    """None for something that is done rather than set."""
    choices: list[tuple[str, str]]
    """Each value, with its label."""


class AdjustableSubject(Struct):
    """An investigator, a piece or a deck."""

    group: str
    name: str
    controls: list[AdjustmentControl]


class AdjustmentVote(Struct):
    id: int
    change: str
    agreed: tuple[int, ...]
    awaited: list[int]


class ByHandCard(Struct):
    """A card that waits for the players to carry it out."""

    prompt: str
    seat: int
    """Who is to say that it is done."""
    cause: str
    text: str
    move: str


class AdjustingView(Struct):
    at_once: bool
    """The caller's adjustments need nobody's agreement now."""
    vote: AdjustmentVote | None
    by_hand: list[ByHandCard]


class ChoosableDie(Struct):
    id: str
    name: str
    faces: list[str]
    chosen: list[str]
    """What the next dice of this kind will show. After those, they roll."""
    note: str


class SandboxView(Struct):
    card: str
    name: str
    hint: str
    button: str
    """The label for playing the card. Empty if there is nothing to play."""
    dice: list[ChoosableDie]
    left_out: tuple[str, ...]
    """The names of the draft's cards that were too broken to play."""


class PastGame(Struct):
    game_number: int
    winners: tuple[str, ...]
    text: str


class Preview(Struct):
    """What a move will do, as far as the next question, die or draw."""

    events: tuple[Any, ...]
    until: Until
    text: str


class Move(Struct, omit_defaults=True):
    key: str
    label: str
    warning: str | None = None
    """Present when the move is sure to lose the game or eliminate the player."""
    preview: Preview | None = None
    """Present in a prompt, and in what could be drafted next."""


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
    commands: list[Move]
    """Runs of several moves that can be sent as one, their keys joined by spaces."""
    barred: dict[str, str]
    """Keys that are not legal now, each with the reason."""
    offered_by: tuple[str, ...]
    """For an optional reaction, the cards that the seat could ask not to be offered again."""


class SeatDrafts(Struct):
    """One seat's plan, which is not yet part of the game."""

    seat: int
    moves: list[Move]
    next: list[Move]
    """What could be added to it. Empty for a seat that is not the caller's."""
    ready_move: str
    """The move that ends the seat's planning. Send it with the commit."""
    can_commit: bool
    """False while a question or a teammate's draft holds up its first move."""


class Committed(Struct):
    version: int
    left: list[str]
    """The moves of a plan that were not made, in order. The drafts among them stay drafted."""


class Awaited(Struct):
    seat: int
    task: str
    """Ends the sentence "Waiting for Ada to ..."."""
    seconds_left: float | None = None
    """On the turn clock, if it is running."""


class Outcome(Struct):
    winners: tuple[int, ...]
    ending: str
    text: str
    credits: list[Credit] = []
    """Who did what, by seat. A lesson and a stopped game have none."""
    adjustments: int = 0
    """How many changes the players made by hand."""


class TableView(Struct):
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
    past_games: list[PastGame]
    cooperative: bool
    people: list[Guest]
    person: int | None
    """The caller's id among the `people`."""
    host_id: int
    house_rules: HouseRules
    locked: bool
    clock: int
    """These two repeat the `house_rules` of the same names."""
    aids: dict[Aid, bool]
    """The kinds of advice that the game has, and whether the host allows each."""
    muted: tuple[str, ...]
    """The cards whose optional reactions `seat` is not asked about."""
    seed_hash: str | None
    no_undo: str | None
    """Why the caller cannot take a move back. None if they can."""
    rewind: Rewind | None
    handover: HandoverRequest | None
    seat_requests: list[AskedSeat]
    unseated_by: str | None
    """The name of whoever took the caller's last seat in this lobby."""
    companions: list[int]
    """The caller's seats that are played by other people at the same device."""
    curtain: bool
    """The caller's device is shared by people who have secrets from each other."""
    adjusting: AdjustingView | None = None
    """None unless a co-op is being played."""
    sandbox: SandboxView | None = None
    mix: Mix | None = None
    """What the table's pack has from the shelf."""


class EventLine(Struct, tag_field="kind", tag="event", omit_defaults=True):
    version: int
    text: str
    """Empty where a later line of the same version tells of it too."""
    cause: str
    """The id of the rule or card behind it."""
    event: Any
    outline: Outline | None = None
    """Its place among the log's headings and rows. Absent for a detail of the line before."""


class ChatLine(Struct, tag_field="kind", tag="chat"):
    version: int
    name: str
    text: str


class NoteLine(Struct, tag_field="kind", tag="note"):
    """About the table rather than the game: an undo, a change of seats, a late move."""

    version: int
    text: str


Line = EventLine | ChatLine | NoteLine
