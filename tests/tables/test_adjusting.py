"""Adjusting at a table: who must agree, and what is stored."""

import msgspec
import pytest

from eldertable.cli.verify import verify as verify_file
from eldertable.storage.listing import list_tables
from eldertable.tables.commands import adjusting, lobby, sandboxes, undo
from eldertable.tables.errors import Forbidden, Invalid, NoSuchTable, WrongState
from eldertable.tables.model.state import Sandbox
from eldertable.tables.records import record_files, replays
from eldertable.tables.records.verification import verify
from eldertable.tables.retention import RetentionPolicy
from eldertable.tables.views import table_views
from tests.games.death_may_die.stories import pack_with
from tests.tables.sitting import ADA, BEN, make_move, registry_in, seen, started, until

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]

SETUP_BY_HAND = "{setup: [{by_hand: Take a wound.}, {by_hand: Take another.}]}"


def house(episode="{}"):
    return [pack_with("{}", episode, "{}", None, None, None)]


def board(table, seat=0):
    return table.state.game_state.position.investigators[seat]


def log(table):
    return [line.text for line in table_views.lines(table, 0)]


async def agree(table, person):
    await table.apply(adjusting.agree, person, seen(table, person).adjusting.vote.id)


async def say_done(table):
    [card] = seen(table).adjusting.by_hand
    await make_move(table, table.state.seating.seats[card.seat].person, card.move)


async def test_a_change_waits_for_everyone_survives_a_restart_and_can_be_undone(tmp_path):
    async with registry_in(tmp_path, packs=house()) as registry:
        table = await started(registry, "death-may-die", guests=["Ben"])
        await table.apply(adjusting.propose, ADA, "0:wounds", "2")

        assert (board(table).wounds, seen(table).adjusting.vote.awaited) == (0, [BEN])

    async with registry_in(tmp_path) as registry:
        table = await registry.find(table.code)
        await agree(table, BEN)

    async with registry_in(tmp_path) as registry:
        table = await registry.find(table.code)
        assert board(table).wounds == 2
        assert "Ada adjusts the game. Di: Wounds, from 0 to 2." in log(table)

        await table.apply(undo.undo, ADA)

        assert (board(table).wounds, table.state.game_state.position.adjustments) == (0, 0)


async def test_one_refusal_drops_it_and_a_spectator_has_no_say(tmp_path):
    async with registry_in(tmp_path, packs=house()) as registry:
        table = await started(registry, "death-may-die", guests=["Ben"])
        await table.apply(lobby.watch, "Cy", "Cy")
        await table.apply(adjusting.propose, ADA, "0:wounds", "2")
        id = seen(table).adjusting.vote.id

        with pytest.raises(Forbidden):
            await table.apply(adjusting.agree, 2, id)
        await table.apply(adjusting.refuse, BEN)

        with pytest.raises(WrongState, match="no longer open"):
            await table.apply(adjusting.agree, BEN, id)
        assert board(table).wounds == 0


async def test_a_proposal_that_the_game_has_overtaken_is_dropped(tmp_path):
    async with registry_in(tmp_path, packs=house()) as registry:
        table = await started(registry, "death-may-die", guests=["Ben"])
        [seat] = table.state.game_state.waiting
        await table.apply(adjusting.propose, ADA, f"{seat}:space", "tower")
        await make_move(table, seat, "run:study")

        await agree(table, BEN)

        assert board(table, seat).space == "study"
        assert log(table)[-1] == "The game has moved on, so the proposed adjustment is dropped."


async def test_agreeing_once_covers_one_card_and_no_more(tmp_path):
    async with registry_in(tmp_path, packs=house(SETUP_BY_HAND)) as registry:
        table = await started(registry, "death-may-die", guests=["Ben"])
        assert "“Take a wound.”" in seen(table, None).adjusting.by_hand[0].text

        await table.apply(adjusting.propose, ADA, "0:wounds", "1")
        await agree(table, BEN)
        await table.apply(adjusting.propose, BEN, "1:wounds", "1")
        assert board(table, 1).wounds == 1

        await say_done(table)
        await table.apply(adjusting.propose, BEN, "1:wounds", "2")
        assert board(table, 1).wounds == 1


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("death-may-die", [("0:sanity", "4"), ("summon:cultist", "hall"), ("track", "8")]),
        ("cultistorm", [("pool:add", "eye"), ("1:draw", "now"), ("0:insanity", "5")]),
    ],
)
async def test_an_adjusted_game_says_so_and_its_record_verifies(tmp_path, capsys, game, changes):
    async with registry_in(tmp_path, packs=house(SETUP_BY_HAND)) as registry:
        table = await started(registry, game, bots=["standard"])
        await make_move(table, ADA)
        await until(lambda: not table.state.awaited(bots=True))
        for change in changes:
            await table.apply(adjusting.propose, ADA, *change)
        record = await record_files.of_table(table, None)

    assert seen(table).result.text.endswith("The game was adjusted by hand 3 times.")
    assert replays.of_record(record).result == seen(table).result
    assert verify(record).differs_at is None
    (tmp_path / "record.json").write_bytes(msgspec.json.encode(record))
    verify_file(tmp_path / "record.json")
    assert "The players adjusted the game by hand." in capsys.readouterr().out

    last = record.frames[-1]
    record.frames[-1] = msgspec.structs.replace(last, words="0:stress=1")
    with pytest.raises(Invalid, match="does not follow"):
        verify(record)


async def test_the_small_games_refuse_it_and_real_tables_roll_their_own_dice(tmp_path):
    async with registry_in(tmp_path, packs=house()) as registry:
        dice, story = await started(registry), await started(registry, "death-may-die")

        with pytest.raises(WrongState, match="Only a cooperative game"):
            await dice.apply(adjusting.propose, ADA, "0:sanity", "1")
        with pytest.raises(WrongState, match="Only a sandbox"):
            await story.apply(sandboxes.choose_dice, ADA, "black", ["Success"])


async def test_a_sandbox_keeps_its_dice_starts_over_after_its_end_and_soon_goes(tmp_path):
    async with registry_in(tmp_path, packs=house()) as registry:
        table = await registry.create("death-may-die", 2, {}, (), "Author", "Author")
        await table.apply(sandboxes.begin, Sandbox("sleeper/mythos/omen", "Omen"))
        await table.apply(sandboxes.choose_dice, ADA, "black", ["Tentacle"])
        real = await registry.create("death-may-die", 2, {}, (), "Ada", "Ada")
        listed = list_tables(registry.store.engine)
        assert ([one.code for one in listed.tables], listed.total) == ([real.code], 1)

    async with registry_in(tmp_path, retention=RetentionPolicy(idle_minutes=0)) as registry:
        table = await registry.find(table.code)
        assert (seen(table).seats, seen(table).sandbox.dice[0].chosen) == ([0, 1], ["Tentacle"])
        await table.apply(sandboxes.play_card, ADA)
        await table.apply(sandboxes.play_card, ADA)
        assert sum("draws" in line and "Omen" in line for line in log(table)) == 2

        await table.apply(adjusting.propose, ADA, "track", "8")
        with pytest.raises(WrongState, match="keeps no record"):
            await record_files.of_table(table, None)
        await table.apply(sandboxes.start_over, ADA)
        assert (table.state.status, seen(table).view.track) == ("playing", 1)

        await registry.tidy()
        with pytest.raises(NoSuchTable):
            await registry.find(table.code)
