"""Empty questions at a live table, bots' pauses, and clocks that wait for the page."""

import time
from unittest.mock import Mock

import pytest

from eldertable.bots import Bot
from eldertable.tables.bots import manners, turns
from eldertable.tables.commands import lobby, play
from eldertable.tables.model import shortcuts
from eldertable.tables.records import record_files, verification
from tests.tables.sitting import (
    ADA,
    BEN,
    make_move,
    open_lobby,
    registry_in,
    seen,
    started,
    until,
    watching,
)

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]


async def play_well(table):
    """People play as standard bots do, in the order of their seats."""
    while table.state.status != "over":
        state = table.state.game_state
        assert not any(shortcuts.obvious_answer(state, seat) for seat in state.waiting)
        seat = state.waiting[0]
        id = next(iter(table.state.awaited(bots=False)))
        await table.apply(play.move, seat, id, Bot("standard", 0).choose(state.seen_by(seat)))
    return await record_files.of_table(table, None)


async def test_a_roll_that_is_kept_unasked_is_one_entry_and_is_logged(registry):
    table = await started(registry, "death-may-die", guests=["Ben"])

    record = await play_well(table)

    kinds = [
        {event["type"] for event in frame.events}
        for frame in record.frames
        if frame.words and frame.words.startswith(("attack:", "face:"))
    ]
    assert sum({"dice-rolled", "roll-kept"} <= kind for kind in kinds) >= 3
    assert verification.verify(record).differs_at is None


@pytest.mark.parametrize("shortened", [True, False])
async def test_a_record_verifies_whether_or_not_people_stayed_ready(
    registry, monkeypatch, shortened
):
    table = await started(registry, "cultistorm", guests=["Ben"])
    kept = []

    def keep_ready(before, state, seats, keep=shortcuts.keep_ready):
        waiting = state.waiting
        keep(before, state if shortened else (state := state.copy()), seats)
        kept.append(state.waiting != waiting)

    with monkeypatch.context() as patch:
        patch.setattr(shortcuts, "keep_ready", keep_ready)
        record = await play_well(table)

    assert any(kept)
    assert verification.verify(record).differs_at is None


async def test_a_clock_starts_when_the_page_shows_the_question(registry, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    table = await open_lobby(registry, guests=["Ben"])
    await table.apply(lobby.set_house_rules, ADA, {"clock": 20})

    def left():
        return [round(awaited.seconds_left) for awaited in seen(table).waiting]

    with watching(table, ADA) as page, watching(table, BEN):
        table.mark_shown(page.set, table.version)
        await table.apply(lobby.start, ADA)
        assert left() == [20 + 30]

        now += 7
        page.clear()
        table.mark_shown(page.set, table.version)
        assert (left(), page.is_set()) == ([20], True)

        now += 5
        await table.apply(play.chat, BEN, "Hurry")
        table.mark_shown(page.set, table.version)
        assert left() == [15]

        while seen(table).prompts:
            await make_move(table, ADA)
        assert left() == [20]  # Ben's socket says nothing of what it shows.


async def test_bots_wait_for_a_person_to_choose_from_when_they_see_the_question(
    tmp_path, monkeypatch
):
    people_go_first = Mock(wraps=manners.people_go_first)
    monkeypatch.setattr(manners, "people_go_first", people_go_first)
    async with registry_in(tmp_path, bot_pause=0.002) as registry:
        table = await open_lobby(registry, "scramble")
        with watching(table, ADA) as page:
            table.mark_shown(page.set, table.version)
            await table.apply(lobby.start, ADA)
            await until(lambda: people_go_first.call_count > 5 * turns.PATIENCE)
            assert seen(table).view.held == [None, None]

            table.mark_shown(page.set, table.version)

            await until(lambda: seen(table).view.held == [None, "idol"])


async def test_a_bot_thinks_during_its_pause(tmp_path, monkeypatch):
    thought = Mock(wraps=turns.choose_command)
    monkeypatch.setattr(turns, "choose_command", thought)
    async with registry_in(tmp_path, bot_pause=3600) as registry:
        table = await open_lobby(registry, "death-may-die")
        with watching(table, ADA):
            await table.apply(lobby.start, ADA)
            while table.state.awaited(bots=False):
                await make_move(table, ADA, seen(table).prompts[0].moves[-1].key)
            version = table.version

            await until(lambda: thought.called)

            assert table.version == version
