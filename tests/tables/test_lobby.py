import asyncio

import pytest

from eldertable.tables.commands import lobby, people
from eldertable.tables.errors import Forbidden, Invalid, WrongState
from eldertable.tables.model.seats.seating import BOT_NAMES
from tests.tables.sitting import ADA, BEN, names, open_lobby, play_out, seen, started

pytestmark = pytest.mark.anyio


async def test_guests_take_the_first_free_seats_and_bots_the_last(registry):
    table = await open_lobby(registry, players=4, guests=["Ben"], bots=["random"])

    assert names(table)[:3] == ["Ada", "Ben", None]
    assert [player.bot for player in seen(table).players] == [None, None, None, "random"]


async def test_starting_fills_free_seats_with_standard_bots(registry):
    table = await started(registry, "dont-mess", 8)

    assert [player.bot for player in seen(table).players] == [None] + ["standard"] * 7
    assert len(set(names(table)[1:]) & set(BOT_NAMES)) == 7


async def test_people_with_one_name_are_told_apart(registry):
    table = await open_lobby(registry, players=6, guests=["ada", "Ada ", "x" * 40, "X" * 40])
    await table.apply(people.take_seat, ADA, 5)

    assert names(table) == ["Ada", "ada 2", "Ada 3", "x" * 40, "X" * 38 + " 2", "Ada 4"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("<b>'; DROP TABLE entries; --", "<b>'; DROP TABLE entries; --"),
        ("👩\u200d🔬 مريم", "👩\u200d🔬 مريم"),
    ],
)
async def test_a_name_stays_text(registry, typed, shown):
    assert names(await open_lobby(registry, guests=[typed])) == ["Ada", shown]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ", "cannot be empty"),
        ("\u200b", "cannot be empty"),
        ("x" * 41, "at most 40 characters"),
        ("\x1b[2J", "control characters"),
        ("\u202eAda", "control characters"),
        ("\ud800", "control characters"),
    ],
)
async def test_a_bad_name_is_refused(registry, name, reason):
    table = await open_lobby(registry)

    with pytest.raises(Invalid, match=reason):
        await table.apply(lobby.join, name, "token")
    assert names(table) == ["Ada", None]


async def test_of_two_who_reach_for_the_last_seat_one_gets_it(registry):
    table = await open_lobby(registry)

    ben, cy = await asyncio.gather(
        table.apply(lobby.join, "Ben", "Ben"),
        table.apply(lobby.join, "Cy", "Cy"),
        return_exceptions=True,
    )

    assert (ben.version, names(table)) == (2, ["Ada", "Ben"])
    assert str(cy) == "This table is full: all 2 seats are taken."


async def test_a_guest_frees_only_their_own_seat_and_the_host_any(registry):
    table = await open_lobby(registry, players=3, guests=["Ben", "Cy"])

    with pytest.raises(Forbidden, match="Only the host, Ada"):
        await table.apply(people.free_seat, BEN, 2)
    await table.apply(people.free_seat, BEN, 1)
    await table.apply(people.free_seat, ADA, 2)
    await table.apply(people.take_seat, BEN, 2)

    assert names(table) == ["Ada", None, "Ben"]


async def test_a_bot_can_change_level_but_cannot_unseat_a_person(registry):
    table = await open_lobby(registry, players=3, guests=["Ben"], bots=["random"])

    await table.apply(people.seat_bot, ADA, 2, "standard")
    with pytest.raises(WrongState, match="Ben already has that seat"):
        await table.apply(people.seat_bot, ADA, 1, "standard")

    assert [player.bot for player in seen(table).players] == [None, None, "standard"]


async def test_a_smaller_table_loses_free_seats_then_bots_but_never_people(registry):
    table = await open_lobby(registry, players=6, guests=["Ben"], bots=["random"])
    await table.apply(people.take_seat, BEN, 4)
    bot = names(table)[5]

    await table.apply(lobby.configure, ADA, 4, {})
    assert names(table) == ["Ada", "Ben", "Ben 2", bot]
    await table.apply(lobby.configure, ADA, 3, {})
    assert names(table) == ["Ada", "Ben", "Ben 2"]
    with pytest.raises(WrongState, match="People hold 3 seats"):
        await table.apply(lobby.configure, ADA, 2, {})


async def test_a_new_player_count_drops_the_choices_that_no_longer_apply(registry):
    dice = await open_lobby(registry, options={"die": "retail", "cultists": 3})
    hats = await open_lobby(registry, "scramble", 3, options={"hat-0": "fez", "hat-2": "fez"})

    await dice.apply(lobby.configure, ADA, 3, {"first": 2})
    await hats.apply(lobby.configure, ADA, 2, {})

    assert seen(dice).options == {"die": "retail", "cultists": 1, "first": 2}
    assert seen(hats).options == {"site": "crypt", "hat-0": "fez", "hat-1": "none"}


async def test_the_201st_spectator_is_refused_but_a_player_is_not(registry):
    table = await open_lobby(registry)
    for number in range(200):
        await table.apply(lobby.watch, f"Guest {number}", str(number))

    with pytest.raises(WrongState, match="200 spectators"):
        await table.apply(lobby.watch, "Late", "late")
    await table.apply(lobby.join, "Ben", "Ben")
    assert names(table) == ["Ada", "Ben"]


async def test_a_rematch_keeps_the_score_until_the_seats_change(registry):
    table = await started(registry, guests=["Ben"])

    def games_scored():
        return sum(seen(table).series.scores) + seen(table).series.others["Cthulhu"]

    await play_out(table)
    starter = (*seen(table).result.winners, 1)[0]
    await table.apply(lobby.rematch, ADA, lobby=False)
    assert (seen(table).game_number, seen(table).options["first"]) == (2, starter)

    await play_out(table)
    await table.apply(lobby.rematch, ADA, lobby=True)
    await table.apply(lobby.configure, ADA, None, {"die": "retail"})
    assert (seen(table).status, seen(table).view, games_scored()) == ("lobby", None, 2)

    await table.apply(people.free_seat, BEN, 1)
    assert games_scored() == 0


async def test_the_game_after_a_series_begins_a_new_one(registry):
    table = await started(registry, "dont-mess", 4, guests=["Ben", "Cy", "Di"])
    await play_out(table)
    while not seen(table).series.champions:
        await table.apply(lobby.rematch, ADA, lobby=False)
        await play_out(table)
    assert max(seen(table).series.scores) == 3

    await table.apply(lobby.rematch, ADA, lobby=False)

    assert seen(table).series.scores == (0, 0, 0, 0)


async def test_a_guest_picks_their_own_investigator_and_nothing_else(registry):
    table = await open_lobby(registry, "cultistorm", guests=["Ben"])
    wanted = table.state.game.offered[-1].choices[1].value

    await table.apply(lobby.configure, BEN, None, {"investigator_1": wanted})

    assert seen(table).options["investigator_1"] == wanted
    for players, options in [(None, {"investigator_0": "random"}), (3, {"investigator_1": wanted})]:
        with pytest.raises(Forbidden):
            await table.apply(lobby.configure, BEN, players, options)
