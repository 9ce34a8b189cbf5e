import pytest

import eldertable
from eldertable.kernel.chance import Seeded
from eldertable.tables.bots.stand_in import late_move
from eldertable.tables.commands import lobby, people, play
from eldertable.tables.errors import Forbidden, Invalid, Unauthenticated, WrongState
from eldertable.tables.model import house_rules
from eldertable.tables.views import table_views
from tests.games.death_may_die.stories import pack_with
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

CY = 2


def notes(table):
    return [
        line.text for line in table_views.lines(table, None) if type(line).__name__ == "NoteLine"
    ]


async def test_the_table_shows_who_is_connected(registry):
    table = await started(registry, guests=["Ben"])

    with watching(table, ADA) as changed:
        changed.clear()
        with watching(table, BEN):
            assert changed.is_set()
            assert [guest.connected for guest in seen(table).people] == [True, True]
        assert [guest.connected for guest in seen(table).people] == [True, False]


async def test_a_seat_goes_to_a_bot_and_back(registry):
    table = await started(registry, "dont-mess", 4, guests=["Ben", "Cy", "Di"])
    with pytest.raises(Forbidden):
        await table.apply(people.seat_bot, CY, BEN, "standard")

    await table.apply(people.seat_bot, ADA, BEN, "standard")
    assert (seen(table, BEN).seats, seen(table).players[BEN].bot) == ([], "standard")
    with pytest.raises(WrongState, match="host can hand you a seat"):
        await table.apply(people.take_seat, CY, BEN)

    await table.apply(people.take_seat, BEN, BEN)
    assert seen(table, BEN).seats == [BEN]
    assert notes(table) == ["A bot now plays for Ben.", "Ben is back."]


async def test_a_bot_plays_on_for_a_player_who_leaves(registry):
    table = await started(registry, guests=["Ben"])

    await table.apply(people.seat_bot, ADA, ADA, "standard")

    await until(lambda: seen(table, BEN).prompts or table.state.status == "over")


async def test_a_newcomer_is_handed_a_seat(registry):
    table = await started(registry, guests=["Ben"])
    await table.apply(lobby.watch, "Cy", "Cy")
    with pytest.raises(Forbidden):
        await table.apply(people.hand_seat, CY, ADA, CY)
    with pytest.raises(Invalid, match="no such person"):
        await table.apply(people.hand_seat, ADA, ADA, 9)

    await table.apply(people.hand_seat, ADA, ADA, CY)

    assert (seen(table, ADA).seats, notes(table)) == ([], ["Cy now plays for Ada."])
    await make_move(table, CY)


async def test_someone_who_is_removed_loses_their_token_and_their_seat(registry):
    table = await started(registry, guests=["Ben"])
    with pytest.raises(Forbidden):
        await table.apply(people.remove, BEN, ADA)
    with pytest.raises(WrongState, match="Pass on hosting"):
        await table.apply(people.remove, ADA, ADA)

    await table.apply(people.remove, ADA, BEN)

    assert seen(table).players[BEN].bot == "standard"
    assert [guest.name for guest in seen(table).people] == ["Ada"]
    with pytest.raises(Unauthenticated):
        table.state.seating.identify("Ben")


async def test_a_locked_table_lets_nobody_new_in(registry):
    table = await open_lobby(registry)
    await table.apply(lobby.set_house_rules, ADA, {"locked": True})
    for enter in (lobby.join, lobby.watch):
        with pytest.raises(WrongState, match="locked"):
            await table.apply(enter, "Ben", "Ben")

    await table.apply(lobby.set_house_rules, ADA, {"locked": False})

    await table.apply(lobby.join, "Ben", "Ben")
    assert seen(table, BEN).seats == [1]


async def test_hosting_is_passed_on_or_taken_from_an_absent_host(registry, monkeypatch):
    table = await started(registry, guests=["Ben"])
    with pytest.raises(WrongState, match="away for 60 seconds"):
        await table.apply(people.pass_hosting, BEN, BEN)
    monkeypatch.setattr(people, "HOST_GRACE_SECONDS", 0.001)
    await until(lambda: table.presence.seconds_away(ADA) > 0.001)
    with watching(table, ADA), pytest.raises(WrongState):
        await table.apply(people.pass_hosting, BEN, BEN)
    await until(lambda: table.presence.seconds_away(ADA) > 0.001)

    await table.apply(people.pass_hosting, BEN, BEN)
    assert seen(table, BEN).host

    await table.apply(people.pass_hosting, BEN, ADA)
    assert seen(table).host


async def test_a_coop_seat_is_shared_only_by_its_holder(registry):
    table = await started(registry, "cultistorm", 2, guests=["Ben"])
    [bens] = seen(table, BEN).prompts
    with pytest.raises(Forbidden):
        await table.apply(people.set_preferences, ADA, BEN, True, None)

    await table.apply(people.set_preferences, BEN, BEN, True, None)

    assert seen(table).seats == [ADA, BEN]
    await table.apply(play.move, ADA, bens.id, bens.moves[0].key)
    with pytest.raises(Forbidden, match="Only its holder"):
        await table.apply(people.set_preferences, ADA, BEN, False, None)


async def test_rivals_cannot_share_a_seat(registry):
    table = await started(registry, guests=["Ben"])

    with pytest.raises(WrongState, match="only in a cooperative game"):
        await table.apply(people.set_preferences, BEN, BEN, True, None)


async def test_a_teammate_takes_over_a_bots_seat_and_gives_it_back(registry):
    table = await started(registry, "cultistorm", 2, bots=["standard"])

    await table.apply(people.take_seat, ADA, 1)
    assert seen(table).seats == [0, 1]

    await table.apply(people.seat_bot, ADA, 1, "standard")
    assert seen(table).seats == [0]


async def test_the_clock_moves_for_a_late_player_but_only_while_someone_is_there(
    registry, monkeypatch
):
    table = await started(registry, guests=["Ben"])
    with pytest.raises(Invalid, match="from 10 to 1209600 seconds"):
        await table.apply(lobby.set_house_rules, ADA, {"clock": 1})
    monkeypatch.setattr(house_rules, "CLOCK_SECONDS", [1])
    version = (await table.apply(lobby.set_house_rules, ADA, {"clock": 1})).version
    assert seen(table).waiting[0].seconds_left is None

    with watching(table, BEN):
        assert 0 < seen(table).waiting[0].seconds_left <= 1
        await until(lambda: table.version > version)

    assert notes(table)[-1] == "The clock ran out, so a bot moves for Ada."
    assert (seen(table).seats, table.deadlines) == ([ADA], {})


def test_a_late_move_is_the_same_whatever_the_seats_role_and_hand():
    state = eldertable.load("dont-mess", players=5).new(seed=1)
    roles = set()
    for turn in range(7):
        seat, moves = state.waiting[0], set()
        for world in range(8):
            other = state.copy()
            other.position.chance = Seeded.of(world)
            other.game.rules.redeal(other.position, None)
            roles.add(other.position.roles[seat])
            moves.add(late_move(other, seat, seed=turn))
        [move] = moves
        state.play(seat, move)
        if state.result:
            break
    assert roles == {"investigator", "cultist"}


async def test_a_muted_reaction_is_declined_without_asking_until_it_is_unmuted(tmp_path):
    nagging = "{when: you enter a space, optional: yes, do: {gain_actions: 1}}"
    pack = pack_with(episode=f"{{abilities: {nagging}}}")
    async with registry_in(tmp_path, packs=[pack]) as registry:
        table = await started(registry, "death-may-die", 2, guests=["Ben"])
        person = table.state.game_state.position.active

        async def step():
            moves = [move.key for move in seen(table, person).prompts[0].moves]
            await make_move(table, person, next(move for move in moves if move.startswith("run:")))

        await step()
        cards = seen(table, person).prompts[0].offered_by
        await table.apply(people.set_preferences, person, person, None, cards)
        await until(lambda: seen(table, person).prompts[0].kind == "running")
        assert seen(table, person).muted == cards != ()

        await table.apply(people.set_preferences, person, person, None, [])
        await step()
        await until(lambda: not table.is_busy and registry._stand_ins[table.code].task.done())
        assert seen(table, person).prompts[0].kind == "offer"
