"""Positions as JSON, and back."""

from codecs import BOM_UTF8
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Union

import msgspec
from msgspec import Struct

from eldertable.kernel.chance import Keyed, Loaded, Seeded
from eldertable.kernel.events import Event, GameOver, History
from eldertable.kernel.position import Position, Result
from eldertable.kernel.steps import Prompt, Question

if TYPE_CHECKING:
    from eldertable.kernel.game import Game
    from eldertable.kernel.rules import Rules

FORMAT = 1

Pieces = TypeVar("Pieces")
AnyStep = TypeVar("AnyStep")
AnyEvent = TypeVar("AnyEvent")


class _Version(Struct):
    format: int


class Heading(_Version):
    """Which game a save belongs to."""

    game: str
    players: int
    options: dict[str, Any]
    pack_digest: str | None = None
    pack: msgspec.Raw = msgspec.Raw(b"null")
    """A snapshot leaves the pack out, because the database keeps each pack once."""


class _SavedPrompt(Struct, Generic[AnyStep]):
    """Moves are not saved: they are worked out again, so that a rule fix reaches old games."""

    id: int
    question: AnyStep
    rest: tuple[AnyStep, ...]


class _Save(Heading, Generic[Pieces, AnyStep, AnyEvent], kw_only=True):
    pieces: Pieces
    prompts: list[_SavedPrompt[AnyStep]]
    afterwards: tuple[AnyStep, ...] | None
    asked: int
    chance: Seeded | Keyed | Loaded
    result: Result | None
    history: list[AnyEvent]


def dump(game: "Game", position: Position, *, with_history: bool) -> bytes:
    """Without its history and pack a save is a snapshot, which does not grow with the game."""
    save: _Save[Any, Any, Any] = _Save(
        format=FORMAT,
        game=game.id,
        players=game.players,
        options=dict(game.options),
        pack_digest=game.pack.digest if game.pack else None,
        pack=msgspec.Raw(game.pack.json if game.pack and with_history else b"null"),
        pieces=pieces_of(game, position),
        prompts=[_SavedPrompt(p.id, p.question, p.rest) for p in position.prompts],
        afterwards=position.afterwards,
        asked=position.asked,
        chance=position.chance,  # type: ignore[arg-type]
        result=position.result,
        history=position.history.events() if with_history else [],
    )
    return msgspec.json.encode(save)


def pieces_of(game: "Game", position: Position) -> dict[str, Any]:
    return {name: getattr(position, name) for name in piece_names(game.rules)}


def piece_names(rules: "Rules[Any]") -> tuple[str, ...]:
    return _pieces_type(rules).__struct_fields__


def load(text: str | bytes, open_game: Callable[[Heading], "Game"]) -> tuple["Game", Position]:
    if not isinstance(text, str | bytes):
        raise ValueError(f"A saved game is JSON text, not {type(text).__name__}.")
    try:
        # Windows editors put a byte order mark in front.
        text = (text.encode() if isinstance(text, str) else text).removeprefix(BOM_UTF8)
        version = msgspec.json.decode(text, type=_Version).format
        if version != FORMAT:
            raise ValueError(
                f"This saved game has format {version}, and this Elder Table reads format "
                f"{FORMAT}. Upgrade Elder Table to open it."
            )
        game = open_game(msgspec.json.decode(text, type=Heading))
        return game, _restore(game, _decoder(game.rules).decode(text))
    except (msgspec.DecodeError, UnicodeError, LookupError, RecursionError) as error:
        raise ValueError(f"This is not a saved game, or it is damaged: {error}.") from error


def load_events(rules: "Rules[Any]", text: bytes) -> list[Event]:
    return _event_decoder(rules).decode(text)


def _restore(game: "Game", save: _Save[Struct, Any, Any]) -> Position:
    position: Position = game.rules.position(
        **msgspec.structs.asdict(save.pieces),
        chance=save.chance,
        pack=game.pack,
        afterwards=save.afterwards,
        asked=save.asked,
        result=save.result,
        history=History(save.history),
    )
    for saved in save.prompts:
        question = saved.question
        if not isinstance(question, Question) or question.seat not in range(game.players):
            raise LookupError(f"prompt {saved.id} asks nobody")
        position.prompts += (Prompt(saved.id, question, question.moves(position), saved.rest),)
    if position.result is None and not any(prompt.moves for prompt in position.prompts):
        raise LookupError("nobody has a move")
    game.rules.view(position, None)  # Pieces that name what is not there fail now, not in play.
    return position


@cache
def _pieces_type(rules: "Rules[Any]") -> type[Struct]:
    """The fields that a game adds to `Position`, but for those that are derived.

    Those have a name that begins with `_`. One that rules read gets it by `field(name=...)`.
    A field that is added after a release needs a default.
    """
    return msgspec.defstruct(
        "Pieces",
        [
            (f.name, f.type, msgspec.field(default=f.default, default_factory=f.default_factory))  # type: ignore[call-overload]
            for f in msgspec.structs.fields(rules.position)
            if f.name not in Position.__struct_fields__ and not f.encode_name.startswith("_")
        ],
        kw_only=True,
    )


def any_event(rules: "Rules[Any]") -> Any:
    """The union of a game's event types."""
    return Union[(GameOver, *rules.events)]


@cache
def _decoder(rules: "Rules[Any]") -> msgspec.json.Decoder[_Save[Struct, Any, Any]]:
    pieces, step, event = _pieces_type(rules), Union[rules.steps], any_event(rules)  # noqa: UP007
    return msgspec.json.Decoder(_Save[pieces, step, event])  # type: ignore[valid-type]


@cache
def _event_decoder(rules: "Rules[Any]") -> msgspec.json.Decoder[list[Event]]:
    return msgspec.json.Decoder(list[any_event(rules)])  # type: ignore[misc]
