"""Checks that a record's dice and shuffles all came from the seed that its table promised."""

from itertools import pairwise
from typing import NamedTuple

import msgspec

from eldertable.kernel import commands, saving
from eldertable.kernel.by_hand import adjustments
from eldertable.kernel.chance import Keyed
from eldertable.kernel.events import Event
from eldertable.kernel.state import State
from eldertable.tables.errors import Invalid
from eldertable.tables.model import shortcuts
from eldertable.tables.model.state import engine, seed_hash
from eldertable.tables.records import record_files
from eldertable.tables.records.record_files import Frame, Record


class Verdict(NamedTuple):
    draws: int
    differs_at: int | None
    """The first frame that today's rules play otherwise than the version that made the record."""


def verify(record: Record) -> Verdict:
    """Raises `Invalid` with the first thing that is wrong."""
    if not record.seed_hash:
        raise Invalid("No table played this game, so there is no promised seed to check.")
    try:
        key = bytes.fromhex(record.seed)
    except ValueError:
        key = b""
    if len(key) != 32 or seed_hash(key) != record.seed_hash:
        raise Invalid("The seed does not match the hash that the table showed.")
    chance = Keyed(key)
    for number, frame in enumerate(record.frames, 1):
        for draw in frame.draws:
            expected = chance.counter, chance.below(max(1, draw.limit))
            chance.take_draws()
            if (draw.counter, draw.outcome) != expected:
                raise Invalid(f"Draw {expected[0]}, in frame {number}, is not what the seed gives.")
    differs_at = _first_difference(record, key)
    if differs_at and record.made_by == engine():
        raise Invalid(f"Frame {differs_at} does not follow from the seed and the moves before it.")
    record_files.check_whole(record)
    return Verdict(chance.counter, differs_at)


def _first_difference(record: Record, key: bytes) -> int | None:
    """Play the moves again, since a true draw could still have been reported as another die."""
    number, counter, past = 1, 0, []
    try:
        frames = list(record.states())
        first, state = frames[0]
        begun = state.game.begin(Keyed(key), _paused_for(state))
        if not _matches(begun, begun.position.history.events(), first, state):
            return number
        for (earlier, before), (frame, after) in pairwise(frames):
            number, counter = number + 1, counter + len(earlier.draws)
            past.append(_pieces(before))
            if frame.kind == "rewind":
                if _pieces(after) not in past:
                    return number
                continue
            # A table of version 0.1.0 took no shortcuts, and asked every question.
            ways = (True, False) if frame.kind in ("move", "skip", "adjust") else (False,)
            if not any(_follows(before, Keyed(key, counter), frame, after, way) for way in ways):
                return number
    except Exception:
        return number
    return None if frames[-1][1].result else number


def _paused_for(state: State) -> tuple[int, ...]:
    """A record does not say which seats people held, but a pause for one shows in the game."""
    questions = [prompt.question for prompt in state.position.prompts]
    return tuple(one.seat for one in questions if one.by_hand or one.pauses(state.position))


def _follows(before: State, chance: Keyed, frame: Frame, after: State, shortened: bool) -> bool:
    assert frame.seat is not None
    state, pause_for = before.copy(), _paused_for(after)
    state.position.chance = chance
    events: list[Event] = []
    if frame.words and frame.kind == "talk":
        events += state.say(frame.seat, frame.words)
    elif frame.words and frame.kind == "adjust":
        control, _, value = frame.words.partition("=")
        state, happened = adjustments.adjust(state, frame.seat, control, value, pause_for)
        events += happened
    elif frame.words:
        for move in commands.split(frame.words):
            events += state.play_pausing(frame.seat, move, pause_for)
    if shortened:
        events += shortcuts.answer_empty_questions(state, pause_for)
        shortcuts.keep_ready(before, state, set(state.waiting) - {frame.seat, *after.waiting})
    # What is left is the talk by which the table tells bots of drafts.
    for said in frame.events[len(events) :]:
        events += _repeat_remark(state, said)
    return _matches(state, events, frame, after)


def _repeat_remark(state: State, written: object) -> tuple[Event, ...]:
    for seat in range(state.game.players):
        for remark in state.remarks(seat):
            if _as_json(state.copy().say(seat, remark)) == [written]:
                return state.say(seat, remark)
    return ()


def _matches(state: State, events: list[Event], frame: Frame, stored: State) -> bool:
    chance = state.position.chance
    assert isinstance(chance, Keyed)
    same_events = _as_json(events) == frame.events and chance.take_draws() == frame.draws
    return same_events and _pieces(state) == _pieces(stored)


def _as_json(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))


def _pieces(state: State) -> object:
    """Prompts' ids are left out, since an undo renumbers them."""
    position = state.position
    asked = [(prompt.question, prompt.rest) for prompt in position.prompts]
    return _as_json((saving.pieces_of(state.game, position), asked, position.result))
