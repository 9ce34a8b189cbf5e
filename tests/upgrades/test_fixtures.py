"""What each release wrote must open, and play on, for ever."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

import eldertable
from eldertable import games
from eldertable.tables.commands import lobby
from eldertable.tables.records import record_files, replays, verification
from eldertable.tables.views import table_views
from tests.server.devices import Device
from tests.server.running import Caller, serving
from tests.tables.sitting import ADA, registry_in
from tests.upgrades.make_fixtures import FIXTURES, play_on

TITLES = {"cthulhu-dice", "dont-mess", "death-may-die", "cultistorm"}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=sorted({"0.1.0", *(file.stem for file in FIXTURES.glob("*.zip"))}))
def release(request, tmp_path):
    shutil.unpack_archive(FIXTURES / f"{request.param}.zip", tmp_path)
    return tmp_path


def finish(state):
    rng = random.Random(1)
    while state.result is None:
        state.play(seat := state.waiting[0], rng.choice(state.moves(seat)))
    assert state.result.ending in state.game.rules.endings


@pytest.mark.anyio
async def test_its_tables_play_on(release):
    listed = json.loads((release / "tables.json").read_text())
    stages = {(title, status) for title in TITLES for status in ("lobby", "playing", "over")}
    assert {(title, status) for title, status, _ in listed.values()} == stages

    async with registry_in(release) as registry:
        for code, (title, status, version) in listed.items():
            table = await registry.find(code)
            table_view = table_views.table_view(table, table.state.seating.identify("Ada"), 0)
            assert (table_view.game, table_view.status, table_view.version) == (
                title,
                status,
                version,
            )
            assert table_views.lines(table, 0)[0].text == "Iä! Is everyone here?"
            if status == "lobby":
                assert (await table.apply(lobby.start, ADA)).version == version + 1
            else:
                await play_on(table, "random")
                record = await record_files.of_table(table, 1)
                assert next(record.states())[1].game.id == title
                assert verification.verify(record).draws > 0


def test_its_database_is_copied_first_and_its_tokens_work_and_can_be_claimed(release):
    def contents(file):
        with closing(sqlite3.connect(file)) as database:
            return list(database.iterdump())

    listed = json.loads((release / "tables.json").read_text())
    before = contents(release / "tables.sqlite3")

    with serving(release) as server:
        laptop = Device(server, "Ada")
        for code in listed:
            ada = Caller(server, code, "Ada")
            laptop.claim(ada).raise_for_status()
            assert ada.get()["seat"] == laptop.get(f"/tables/{code}")["seat"] == 0
        tables, results = laptop.games("tables"), laptop.games("results")

    [copy] = release.glob("tables-*.sqlite3")
    assert contents(copy) == before
    finished = {code for code, (_, status, _) in listed.items() if status == "over"}
    assert {result["code"] for result in results} == finished
    assert {table["code"] for table in tables} == listed.keys() - finished


@pytest.mark.parametrize("title", sorted(TITLES))
def test_its_saves_play_on(release, title):
    finish(eldertable.loads((release / f"{title}.save.json").read_bytes()))


@pytest.mark.parametrize("title", sorted(TITLES))
def test_its_records_replay_and_verify(release, title):
    record = record_files.read((release / f"{title}.record.json").read_bytes())

    assert len(replays.of_record(record).frames) == len(record.frames)
    assert verification.verify(record).draws > 0


def test_its_pack_plays(release):
    pack = games.read_pack(release / "pack")

    finish(games.load(pack.game, None, {}, pack).new(seed=1))
