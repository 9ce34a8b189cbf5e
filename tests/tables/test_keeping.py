"""What leaves memory, what expires and what is kept."""

import asyncio
import gc
import weakref

import pytest

from eldertable.tables import log, showing
from eldertable.tables.keeping import Keeping
from eldertable.tables.refusals import NoSuchTable, NotYours
from tests.tables.scramble import pack_of
from tests.tables.sitting import (
    ADA,
    BEN,
    hall_in,
    lobby,
    play,
    play_out,
    seen,
    started,
    until,
    watching,
)

pytestmark = pytest.mark.anyio

DAY = 86400


async def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    async with hall_in(tmp_path, keeping=Keeping(idle_minutes=0)) as hall:
        idle, watched = [await started(hall, guests=["Ben"]) for _ in range(2)]
        code, sight, idle = idle.code, seen(idle), weakref.ref(idle)

        with watching(watched, None):
            await hall.tidy()
        await asyncio.sleep(0)
        gc.collect()

        assert (idle(), list(hall.tables)) == (None, [watched.code])
        assert seen(await hall.find(code)) == sight
        assert await play(await hall.find(code), ADA) == 4


async def test_a_table_in_use_stays_in_memory(hall):
    table = await lobby(hall)

    await hall.tidy()

    assert await hall.find(table.code) is table


@pytest.mark.parametrize(("game_days", "games_stay"), [(None, True), (31, True), (29, False)])
async def test_lobbies_expire_and_games_only_if_the_host_chose(
    tmp_path, sql, game_days, games_stay
):
    async with hall_in(tmp_path, keeping=Keeping(0, 24, game_days)) as hall:
        _abandoned, attended = await lobby(hall), await lobby(hall)
        playing, over, between = [await started(hall, "scramble", guests=["Ben"]) for _ in range(3)]
        await play_out(over)
        await play_out(between)
        await between.rematch(ADA, lobby=True)
        sql("UPDATE tables SET changed = changed - ?", 30 * DAY)
        fresh = await lobby(hall)

        with watching(attended, ADA):
            await hall.tidy()

    kept = {(t.code,) for t in [attended, fresh, *([playing, over, between] * games_stay)]}
    assert set(sql("SELECT code FROM tables")) == set(sql("SELECT code FROM entries")) == kept


async def test_a_pack_expires_only_if_no_table_has_it(hall, sql):
    async def table_with(*cards):
        return await hall.create("scramble", 2, {}, [], "Ada", "Ada", pack_of(*cards))

    await table_with("a", "b")
    await (await table_with("c", "d")).delete(ADA)
    sql("UPDATE packs SET used = used - ?", 2 * DAY)
    await (await table_with("e", "f")).delete(ADA)

    await hall.tidy()

    assert set(sql("SELECT content FROM packs")) == {(b'["a", "b"]',), (b'["e", "f"]',)}


async def test_only_the_host_deletes_a_table(hall, sql):
    table = await started(hall, guests=["Ben"])
    with pytest.raises(NotYours):
        await table.delete(BEN)

    with watching(table, None) as changed:
        await table.delete(ADA)
        await until(changed.is_set)

    assert sql("SELECT * FROM entries") == []
    for attempt in (hall.find(table.code), table.chat(ADA, "Hello?")):
        with pytest.raises(NoSuchTable):
            await attempt


async def test_memory_holds_only_the_latest_chat(tmp_path, sql, monkeypatch):
    monkeypatch.setattr(log, "LINES_KEPT", 3)

    def chat(table):
        return [line.text for line in showing.lines(table, None) if hasattr(line, "name")]

    async with hall_in(tmp_path) as hall:
        table = await started(hall, guests=["Ben"])
        story = len(showing.lines(table, None))
        for line in "abcdefgh":
            await table.chat(ADA, line)
    async with hall_in(tmp_path) as hall:
        resumed = await hall.find(table.code)

    assert (chat(table), chat(resumed)) == (list("efgh"), list("fgh"))
    assert len(showing.lines(table, None)) == story + 4
    assert sql("SELECT count(*) FROM entries WHERE kind = 'chat'") == [(8,)]
