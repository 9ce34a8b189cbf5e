"""Who is called what, and who sits where, as people leave, return and stand in for each other."""

from contextlib import suppress
from random import Random

import pytest

from eldertable.server.feed import Feed
from eldertable.tables.commands import lobby, people, play, players, recovery
from eldertable.tables.commands.names import rename
from eldertable.tables.errors import Forbidden, Refusal, WrongState
from eldertable.tables.views import table_views
from eldertable.tables.views.schemas import ChatLine
from tests.tables.sitting import (
    ADA,
    BEN,
    names,
    open_lobby,
    play_out,
    registry_in,
    seen,
    started,
    watching,
)
from tests.tables.test_people import notes

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]

CY = 2


def guests(table):
    return [guest.name for guest in seen(table).people]


def speakers(table):
    return [line.name for line in table_views.lines(table, None) if isinstance(line, ChatLine)]


async def back_to_the_lobby(table):
    await play_out(table)
    score = seen(table).series
    await table.apply(lobby.rematch, ADA, lobby=True)
    return score


async def test_a_kept_seat_is_taken_back_in_the_lobby_with_the_series_score(registry):
    table = await started(registry, "dont-mess", 4, guests=["Ben"])
    await table.apply(people.seat_bot, ADA, 1)
    score = await back_to_the_lobby(table)
    assert any(score.scores)

    await table.apply(people.take_seat, BEN, 1)
    assert (seen(table, BEN).seats, seen(table).series) == ([1], score)

    await table.apply(people.free_seat, ADA, 1)
    assert not any(seen(table).series.scores)
    await table.apply(people.take_seat, BEN, 1)
    await table.apply(rename, BEN, "Benedict")
    await table.apply(lobby.start, ADA)
    assert seen(table).series == score


async def test_a_newcomer_replaces_a_bot_that_only_filled_in(registry):
    table = await started(registry, players=4, guests=["Ben"], bots=["standard"])
    await table.apply(people.seat_bot, ADA, 1)
    await back_to_the_lobby(table)
    assert [player.open for player in seen(table).players] == [False, False, True, False]

    await table.apply(lobby.join, "Cy", "Cy")

    assert names(table)[:3] == ["Ada", "Ben", "Cy"]
    with pytest.raises(WrongState, match="full"):
        await table.apply(lobby.join, "Di", "Di")


@pytest.mark.parametrize(("typed", "next_game"), [("Cy", "Cy"), ("Ben", "Ben")])
async def test_a_leavers_seat_takes_its_new_players_name_in_the_next_game(
    registry, typed, next_game
):
    table = await started(registry, guests=["Ben"])
    await table.apply(people.remove, BEN, BEN)
    await table.apply(lobby.watch, typed, "newcomer")
    await table.apply(people.hand_seat, ADA, 1, CY)
    await play_out(table)
    assert names(table) == ["Ada", "Ben"]

    await table.apply(lobby.rematch, ADA, lobby=False)

    assert names(table) == guests(table) == ["Ada", next_game]


async def test_someone_who_leaves_the_lobby_and_rejoins_has_the_same_name(registry):
    table = await open_lobby(registry, guests=["Ben"])
    await table.apply(people.remove, BEN, BEN)

    await table.apply(lobby.join, "Ben", "again")

    assert names(table) == guests(table) == ["Ada", "Ben"]


async def test_a_known_player_who_leaves_a_game_returns_as_the_same_person(registry):
    table = await open_lobby(registry, "dont-mess", 4)
    await table.apply(players.enter, lobby.join, "Ben", "Ben", "cookie")
    await table.apply(lobby.start, ADA)
    await table.apply(people.remove, BEN, BEN)

    await table.apply(players.enter, lobby.watch, "Ben", "again", "cookie")

    assert (guests(table), table.state.seating.identify("again")) == (["Ada", "Ben"], BEN)
    assert [BEN in player.takers for player in seen(table).players] == [False, True, False, False]


async def test_a_new_name_is_logged_and_is_no_lookalike(tmp_path):
    async with registry_in(tmp_path) as registry:
        table = await open_lobby(registry, guests=["Ben"])
        await table.apply(play.chat, BEN, "Hello")
        await table.apply(rename, BEN, "BEN")
        await table.apply(rename, BEN, "\N{CYRILLIC CAPITAL LETTER A}da")

    async with registry_in(tmp_path) as registry:
        table = await registry.find(table.code)
        assert names(table) == guests(table) == ["Ada", "\N{CYRILLIC CAPITAL LETTER A}da 2"]
        assert (notes(table)[0], speakers(table)) == ("Ben is now called BEN.", ["Ben"])


async def test_a_seat_follows_a_new_name_only_with_the_next_game(registry):
    table = await started(registry, guests=["Ben"])
    for name in ("Bo", "Ben", "Bo"):
        await table.apply(rename, BEN, name)
    await table.apply(rename, ADA, "Ben")
    await table.apply(play.chat, BEN, "Hello", 1)
    assert (names(table), guests(table), speakers(table)) == (
        ["Ada", "Ben"],
        ["Ben 2", "Bo"],
        ["Bo"],
    )

    await back_to_the_lobby(table)

    assert names(table) == ["Ben 2", "Bo"]


async def test_a_person_can_change_their_name_ten_times_in_a_game(registry):
    table = await open_lobby(registry)
    for letter in "ABCDEFGHJK":
        await table.apply(rename, ADA, letter)

    with pytest.raises(WrongState, match="10 changes of name"):
        await table.apply(rename, ADA, "Ada")


async def test_whoever_shares_a_device_speaks_under_their_own_name(registry):
    table = await open_lobby(registry, players=4, guests=["Ben"])
    await table.apply(people.take_seat, ADA, 2, "Cy")
    await table.apply(people.take_seat, ADA, 3)
    await table.apply(rename, ADA, "Cyril", 2)

    for seat in (None, 0, 2, 3):
        await table.apply(play.chat, ADA, "Hello", seat)
    table.ping(ADA, "die", 2)

    assert speakers(table) == ["Ada", "Ada", "Cyril", "Ada"]
    assert table.presence.pings[0][1].name == "Cyril"
    with pytest.raises(Forbidden):
        await table.apply(play.chat, ADA, "Hello", 1)


async def test_someone_who_is_unseated_is_told_until_they_sit_again(registry):
    table = await open_lobby(registry, guests=["Ben"])
    await table.apply(people.free_seat, ADA, 1)
    assert seen(table, BEN).unseated_by == "Ada"

    await table.apply(people.take_seat, BEN, 1)
    await table.apply(people.free_seat, BEN, 1)

    assert seen(table, BEN).unseated_by is None


async def test_the_table_counts_down_to_a_takeover_only_while_the_host_is_away(registry):
    table = await open_lobby(registry, guests=["Ben"])
    with watching(table, ADA):
        assert Feed(table, BEN, curtain=False).next_update().takeover_in is None

    assert 0 < Feed(table, BEN, curtain=False).next_update().takeover_in <= 60


@pytest.mark.parametrize("seed", range(2))
async def test_no_two_seats_or_people_share_a_name_whatever_people_do(registry, seed):
    rng, table = Random(seed), await open_lobby(registry, players=3)
    for step in range(300):
        seating, token = table.state.seating, f"token {step}"
        present = [number for number, one in enumerate(seating.people) if one.token_hash]
        person, seat, name = rng.choice(present), rng.randrange(3), rng.choice(["Ada", "Ben", "Cy"])
        command, *arguments = rng.choice(
            [
                (players.enter, rng.choice([lobby.join, lobby.watch]), name, token, name),
                (rename, person, name, rng.choice([None, seat])),
                (rename, person, name),
                (people.take_seat, person, seat, rng.choice([None, name])),
                (people.free_seat, ADA, seat),
                (people.seat_bot, ADA, seat),
                (people.hand_seat, ADA, seat, person),
                (people.remove, ADA, person),
                (recovery.new_link, seat, token),
                (lobby.start, ADA),
            ]
        )
        with suppress(Refusal):
            await table.apply(command, *arguments)
        if step % 50 == 49 and table.state.game_state:
            await back_to_the_lobby(table)

        for listed in list(filter(None, names(table))), guests(table):
            assert len(set(listed)) == len(listed)
