"""Everything that the rest of the program may know about one title."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct

from eldertable.kernel.chance import Chance, Seeded
from eldertable.kernel.content import PackFormat
from eldertable.kernel.events import Event
from eldertable.kernel.options import Option, Options
from eldertable.kernel.plugins.adjusting import Adjusting
from eldertable.kernel.plugins.advice import Advice
from eldertable.kernel.plugins.encoding import Encoding
from eldertable.kernel.plugins.lesson import Lesson
from eldertable.kernel.plugins.teamwork import Teamwork
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.position import Result
from eldertable.kernel.steps import P, Prompt, Question, Step

if TYPE_CHECKING:
    from eldertable.kernel.game import Game
    from eldertable.kernel.state import Observation

Strategy = Callable[["Observation", Seeded], str]
"""Picks a move. Any randomness comes from the source that it is handed."""


class Standings(Struct, frozen=True, kw_only=True):
    """The score of a series of games at one table."""

    unit: str
    """What is counted, as a heading."""
    scores: tuple[int, ...]
    others: dict[str, int] = {}
    """Scores that belong to no seat."""
    champions: tuple[int, ...] = ()
    """The winners of a series that has ended. The next game begins a new one."""
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Series:
    standings: Callable[[int, Sequence[Result]], Standings]
    """From the player count and the results so far."""
    next_options: Callable[["Game", Result], Options] = lambda game, result: game.options


@dataclass(frozen=True, kw_only=True)
class Talk(Generic[P]):
    """Structured table talk. It enters the history, so bots hear it, but it is not a move."""

    remarks: Callable[[P, int], tuple[str, ...]]
    say: Callable[[P, int, str], None]
    is_unlisted: Callable[[P, int, str], bool] = lambda position, seat, remark: False
    """Whether it is talk that no menu offers, such as a bot's answer, and can be made now."""


@dataclass(frozen=True, kw_only=True)
class Planning(Generic[P]):
    """Lets a table keep drafts: moves that everyone sees but that have not been made."""

    question: type[Question[P]]
    """The standing question whose moves may be drafted."""
    ready_move: str
    unready: Callable[[P, int], str | None]
    """The move that takes Ready back, if the seat is ready."""
    keep_ready: Callable[[P, P, int], None]
    """From the positions before and after a teammate's command. It makes the seat ready again in
    the second, unless the command gave it something new to decide."""
    draftable: Callable[[P, int], Sequence[str]]
    pencil: Callable[[P, int, str], None]
    """Makes a drafted move on a copy, leaving out all that would draw, roll or ask."""
    outlook: Callable[[P, Any], Struct | None]
    """What to show of such a copy, given its view."""
    has_chosen: Callable[[P, int], bool]
    """Whether a person has shown enough of a plan for bots to begin on theirs."""
    claim: Callable[[str], tuple[str, str] | None]
    """The table talk that tells bots of a draft, and the talk that takes it back."""


@dataclass(frozen=True, kw_only=True)
class GameTree(Generic[P]):
    """What it takes to lay a small game out as a tree, with a node for every roll and card."""

    outcomes: tuple[str | int, ...]
    """All that chance can pick or deal."""
    longest: Callable[[int], int]
    """The most moves in a game, from the player count."""
    shuffles: Callable[[P], Sequence[Sequence[str]]] = lambda position: ()
    """The order in which each shuffle so far must have left its cards."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Rules(Generic[P]):
    id: str
    title: str
    blurb: str
    minutes: int
    players: range
    usual_players: int
    endings: tuple[str, ...]
    cooperative: bool = False
    """No seat has a rival, so seats may be shared and the table may rewind."""
    options: Callable[..., Sequence[Option]]
    """From the player count, and then the pack if the game has packs."""
    check: Callable[["Game"], None] = lambda game: None
    """Raises `ValueError` if options that are each allowed do not go together."""
    packs: PackFormat | None = None

    position: type[P]
    steps: tuple[type[Step[Any]], ...]
    events: tuple[type[Event], ...]
    set_up: Callable[["Game", Chance], P]
    """Lays out the pieces and pushes the first step."""

    view: Callable[[P, int | None], Struct]
    """Builds up what a seat, or a spectator, sees. Once there is a result, it may show all."""
    same_view: bool = False
    """Unless the position `has_secrets`, all see what a spectator does, so one view serves."""
    hidden: Callable[[P], object] = lambda position: None
    """All that some seat cannot see. A move that changes it cannot be taken back."""
    components: Callable[["Game"], Struct] | None = None
    """What never changes and is no secret, such as maps and card texts. Views leave it out."""
    redeal: Callable[[P, int | None], None] = lambda position, seat: None
    """Deals afresh all that a seat cannot see. The outcome must not depend on the truth."""
    obvious_answer: Callable[["Rules[P]", P, Prompt], str | None] | None = None
    """A move that no other could better, which a table makes without asking. None if in doubt."""

    wording: type[Wording[P]]
    strategies: Mapping[str, Strategy]
    """The bots' levels beyond `random`."""
    advice: Advice[P] | None = None
    encoding: Callable[["Game"], Encoding] | None = None
    tree: GameTree[P] | None = None
    series: Series | None = None
    talk: Talk[P] | None = None
    planning: Planning[P] | None = None
    teamwork: Teamwork[P] | None = None
    adjusting: Adjusting[P] | None = None
    lesson: Lesson | None = None
