import time

import pytest

from eldertable.tables import registry as registries
from eldertable.tables.commands import lobby, play
from eldertable.tables.model.clocks import in_words
from eldertable.tables.retention import RetentionPolicy
from tests.tables.sitting import ADA, BEN, make_move, open_lobby, registry_in, seen, until
from tests.tables.test_people import notes

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]

HOUR, DAY = 3600, 86400
LATE = "The clock ran out, so a bot moves for Ada."


@pytest.fixture
def skip_to(monkeypatch):
    """Sets the time of day, in seconds from the test's start."""
    start = time.time()

    def skip(seconds):
        monkeypatch.setattr(time, "time", lambda: start + seconds)

    skip(0)
    return skip


async def with_a_day_to_move(registry, game="cthulhu-dice"):
    table = await open_lobby(registry, game, guests=["Ben"])
    await table.apply(lobby.set_house_rules, ADA, {"clock": DAY})
    await table.apply(lobby.start, ADA)
    return table


def hours_left(table):
    return [round(awaited.seconds_left / HOUR) for awaited in seen(table).waiting]


async def test_a_long_clock_runs_with_nobody_there_and_through_a_restart(tmp_path, skip_to):
    async with registry_in(tmp_path) as registry:
        table = await with_a_day_to_move(registry)
        skip_to(4 * HOUR)
        await table.apply(play.chat, BEN, "Your move")
    skip_to(10 * HOUR)

    async with registry_in(tmp_path) as registry:
        table = await registry.find(table.code)
        assert hours_left(table) == [14]

        await make_move(table, ADA)
        assert hours_left(table) == [24]
        await table.apply(lobby.set_house_rules, ADA, {"clock": 3 * DAY})
        assert (hours_left(table), notes(table)) == ([72], ["Each question now has 3 days."])
        await table.apply(lobby.set_house_rules, ADA, {"clock": 0})
        assert seen(table).waiting[0].seconds_left is None


async def test_a_deadline_that_passed_while_the_server_was_off_costs_one_turn(tmp_path, skip_to):
    async with registry_in(tmp_path) as registry:
        code = (await with_a_day_to_move(registry)).code
    skip_to(9 * DAY)

    async with registry_in(tmp_path) as registry:
        await until(lambda: code in registry.tables and notes(registry.tables[code]))
        table = registry.tables[code]
        await until(lambda: hours_left(table) == [24])

        assert (set(notes(table)), table.state.game_state.waiting) == ({LATE}, [BEN])


async def test_a_long_clock_that_runs_out_costs_the_whole_turn_and_no_more(tmp_path, skip_to):
    async with registry_in(tmp_path) as registry:
        table = await with_a_day_to_move(registry, "death-may-die")
        [first] = table.state.game_state.waiting
    skip_to(9 * DAY)

    async with registry_in(tmp_path) as registry:
        table = await registry.find(table.code)
        await until(lambda: hours_left(table) == [24])

        assert table.state.game_state.waiting == [1 - first]
        assert len(notes(table)) >= 3


async def test_a_table_that_left_memory_comes_back_for_its_deadline(tmp_path, skip_to, monkeypatch):
    monkeypatch.setattr(registries, "CLOCK_CHECK_SECONDS", 0.01)
    async with registry_in(tmp_path, retention=RetentionPolicy(idle_minutes=0)) as registry:
        table = await with_a_day_to_move(registry)
        await until(lambda: not table.is_busy)
        await registry.tidy()
        assert not registry.tables

        skip_to(DAY)

        await until(lambda: any(LATE in notes(table) for table in registry.tables.values()))


def test_a_clock_is_worded_in_fitting_units():
    assert [in_words(seconds) for seconds in (90, 300, 3600, 129600)] == [
        "90 seconds",
        "5 minutes",
        "1 hour",
        "1 day and 12 hours",
    ]
