"""A record laid out for watching: every frame, from every point of view."""

from typing import Any

import msgspec
from msgspec import Struct

from eldertable.kernel.by_hand import adjustments
from eldertable.kernel.plugins.outline import Outline
from eldertable.kernel.position import Result
from eldertable.kernel.state import State
from eldertable.tables.errors import Invalid
from eldertable.tables.model.edits import Edit, diff
from eldertable.tables.model.state import ending_of
from eldertable.tables.records import record_files
from eldertable.tables.records.record_files import FinishedGame, Frame, Record
from eldertable.tables.views.components import linked_components
from eldertable.tables.views.schemas import Awaited, Outcome

# A small record must not unfold into a large replay. True ones stay far within this.
_SPARE_BYTES, _MOST_GROWTH = 1_000_000, 40
_STOPPED = Result((), "stopped")


class ReplayLine(Struct, omit_defaults=True):
    text: str
    cause: str
    event: Any
    seen_by: list[int] | None
    """None if it is public."""
    outline: Outline | None = None


class ReplayViews(Struct):
    """The game at one frame, from every point of view."""

    views: list[Any]
    """The different views, each once."""
    boards: list[list[str]]
    """Each of them in words."""
    view_of: list[int]
    """Places in `views`: for each seat, then for a spectator, and last with everything shown."""


class ReplayFrame(Struct):
    seat: int | None
    """Who acted."""
    note: str | None
    lines: list[ReplayLine]
    waiting: list[Awaited]
    edits: list[Edit]
    """They turn the `views`, `boards` and `view_of` of the frame before into this frame's."""


class Replay(Struct):
    game: str
    title: str
    names: list[str]
    options: dict[str, Any]
    components: Any
    seed_hash: str
    result: Outcome
    frames: list[ReplayFrame]


def json_of_game(game: FinishedGame) -> bytes:
    return msgspec.json.encode(of_record(game.record(), link_pictures=True))


def json_of_upload(data: bytes, size_limit: int) -> bytes:
    return msgspec.json.encode(of_record(record_files.read(data, size_limit)))


def of_record(record: Record, *, link_pictures: bool = False) -> Replay:
    """Pictures can be linked only if this server stores the record's pack."""
    record_files.check_whole(record)
    try:
        result = record.last_state().result
        if result is None and not record.stopped:
            raise ValueError("its game does not end")
        frames, last = _frames(record, result or _STOPPED)
        game, ending = last.game, record.stopped or ""
        deeds = []
        if result:
            wording = game.wording(record.names)
            ending = ending_of(last, wording, record.rewinds)
            deeds = wording.credits(last.position)
        result = result or _STOPPED
        return Replay(
            game=game.id,
            title=game.rules.title,
            names=record.names,
            options=dict(game.options),
            components=linked_components(game) if link_pictures else game.components(),
            seed_hash=record.seed_hash,
            result=Outcome(result.winners, result.ending, ending, deeds, adjustments.count(last)),
            frames=frames,
        )
    except MemoryError:
        raise
    except Exception as error:
        # A checksum can be forged, so a record may hold anything that has the right shape.
        raise Invalid(f"This record cannot be shown: {str(error).rstrip('.')}.") from error


def _frames(record: Record, result: Result) -> tuple[list[ReplayFrame], State]:
    """Also returns the last state."""
    room = _SPARE_BYTES + _MOST_GROWTH * len(msgspec.json.encode(record.frames))
    frames, before = [], None
    for frame, state in record.states():
        position, wording = state.position, state.game.wording(record.names)
        lines = _lines(frame, state, record.names)
        prompts = filter(None, map(position.prompt_for, state.waiting))
        waiting = [Awaited(p.question.seat, wording.task(position, p.question)) for p in prompts]
        views = _views(state, record.names, result)
        frames.append(ReplayFrame(frame.seat, frame.note, lines, waiting, diff(before, views)))
        before = views
        room -= len(msgspec.json.encode(frames[-1]))
        if room < 0:
            raise ValueError("its frames unfold into more than any game does")
    return frames, state


def _lines(frame: Frame, state: State, names: list[str]) -> list[ReplayLine]:
    events = state.position.history.latest[: len(frame.events) - frame.asides]
    lines = []
    for event, text, outline in state.game.wording(names).told(events):
        seats = [seat for seat in range(len(names)) if event.visible_to(seat)]
        seen_by = None if event.visible_to(None) else seats
        lines.append(ReplayLine(text, event.cause, event, seen_by, outline))
    return lines


def _views(state: State, names: list[str], result: Result) -> ReplayViews:
    rules, position, wording = state.game.rules, state.position, state.game.wording(names)
    boards: dict[bytes, list[str]] = {}

    def view_of(seat: int | None) -> int:
        view = rules.view(position, seat)
        if (encoded := msgspec.json.encode(view)) not in boards:
            boards[encoded] = wording.board(view)
        return list(boards).index(encoded)

    if rules.cooperative and not position.has_secrets:
        places = [view_of(None)] * (len(names) + 2)
    else:
        places = [view_of(seat) for seat in (*range(len(names)), None)]
        position.result = result  # A view of a finished game keeps no secret.
        places.append(view_of(None))
    return ReplayViews([msgspec.Raw(view) for view in boards], list(boards.values()), places)
