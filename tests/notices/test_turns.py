"""One notice for a turn, held back while its player is looking."""

import pytest

from eldertable.storage.database import in_folder
from eldertable.tables.commands import lobby, play, undo
from eldertable.tables.commands.people import take_seat
from tests.notices.telling import Telling, telling_in
from tests.tables.sitting import ADA, BEN, make_move, open_lobby, registry_at, watching

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]


def awaited(table):
    return table.state.game_state.waiting


async def play_one(table):
    """The first awaited person makes the last of their moves, which in a co-op is to pass."""
    id, prompt = next(iter(table.state.awaited(bots=False).items()))
    person = table.state.seating.seats[prompt.question.seat].person
    await table.apply(play.move, person, id, prompt.moves[-1])


async def play_until(table, condition):
    while not condition():
        await play_one(table)


async def bens_turn(telling, *arguments, **more):
    table = await telling.game(*arguments, **more)
    await play_until(table, lambda: awaited(table) == [BEN])
    return table


async def test_a_notice_names_the_game_and_links_to_the_table(telling):
    table = await telling.game()
    assert await telling.topics() == []

    await play_until(table, lambda: awaited(table) == [BEN])

    [call] = await telling.settled()
    link = f"https://club.example/games/t/{table.code}"
    assert call.json == {
        "topic": "Ben",
        "title": "Your turn in Cthulhu Dice",
        "message": f"Table {table.code} is waiting for Ben.\n{link}",
    }
    assert (call.path, call.headers["X-Click"]) == ("/", link)


@pytest.mark.parametrize(
    ("game", "guests"), [("death-may-die", ["Ben"]), ("dont-mess", ["Ben", "Cy", "Di"])]
)
async def test_each_turn_has_its_own_notice(telling, game, guests):
    table = await bens_turn(telling, game, players=len(guests) + 1, guests=guests)
    await telling.settled()

    await play_until(table, lambda: awaited(table) == [ADA])
    await play_until(table, lambda: awaited(table) == [BEN])

    assert await telling.topics() == ["Ben", "Ben"]


async def test_the_questions_of_one_turn_share_a_notice(telling):
    table = await bens_turn(telling, "death-may-die")
    await telling.settled()

    for _ in range(2):
        await make_move(table, BEN)
        await table.apply(play.chat, ADA, "Go on")
        assert awaited(table) == [BEN]
        assert await telling.topics() == ["Ben"]


@pytest.mark.parametrize(("stays", "notices"), [(True, 1), (False, 2)])
async def test_after_a_teammates_reaction_only_a_player_who_left_is_told_again(
    telling, stays, notices
):
    table = await telling.game("death-may-die", told=["Ada"])
    while awaited(table) == [BEN]:
        await make_move(table, BEN)
    await telling.settled()

    with watching(table, ADA):
        while awaited(table) == [ADA]:
            await make_move(table, ADA)
        if stays:
            await make_move(table, BEN)
    if not stays:
        await make_move(table, BEN)

    assert (awaited(table), len(await telling.topics())) == ([ADA], notices)


def phase(table):
    return table.state.game_state.position.round, table.state.game_state.position.phase


async def test_a_phase_played_together_tells_each_player_once(telling):
    table = await telling.game("cultistorm", told=[])
    await play_until(table, lambda: phase(table) == (2, "preparation"))
    for name in ("Ada", "Ben"):
        await telling.subscribe(table, name)

    for _ in range(9):
        assert sorted(await telling.topics()) == ["Ada", "Ben"]
        await play_one(table)
    assert awaited(table) == [BEN]

    # Ben's move begins the next phase, so the game never stops waiting for him.
    await play_one(table)
    assert (phase(table), awaited(table)) == ((2, "investigator"), [ADA, BEN])
    assert sorted(await telling.topics()) == ["Ada", "Ada", "Ben", "Ben"]


async def test_two_seats_on_one_device_get_one_notice(telling):
    table = await open_lobby(telling.registry, "cultistorm")
    await table.apply(take_seat, ADA, 1, "Cy")
    await telling.subscribe(table, "Ada")

    await table.apply(lobby.start, ADA)

    assert (awaited(table), await telling.topics()) == ([0, 1], ["Ada"])


async def undone_turn(telling):
    """Ben was told of his turn to declare, and then Ada took her declaration back."""
    table = await bens_turn(telling, "dont-mess", players=4, guests=["Ben", "Cy", "Di"])
    assert await telling.topics() == ["Ben"]
    await table.apply(undo.undo, ADA)
    return table


async def test_a_move_that_is_undone_and_made_again_brings_no_second_notice(telling):
    table = await undone_turn(telling)

    await make_move(table, ADA)

    assert (awaited(table), await telling.topics()) == ([BEN], ["Ben"])


async def test_whoever_came_and_found_their_turn_undone_is_told_when_it_returns(telling):
    table = await undone_turn(telling)
    with watching(table, BEN):
        pass

    await make_move(table, ADA)

    assert await telling.topics() == ["Ben", "Ben"]


async def test_undoing_ones_own_move_brings_no_second_notice(telling):
    table = await bens_turn(telling, "dont-mess", players=4, guests=["Ben", "Cy", "Di"])
    await telling.settled()

    with watching(table, BEN):
        await make_move(table, BEN)
        await table.apply(undo.undo, BEN)

    assert (awaited(table), await telling.topics()) == ([BEN], ["Ben"])


async def test_the_turn_that_a_rewind_returns_to_is_told_anew(telling):
    table = await bens_turn(telling, "death-may-die")
    await telling.settled()
    version = await make_move(table, BEN)
    await play_until(table, lambda: awaited(table) == [ADA])

    for person in (BEN, ADA):
        await table.apply(undo.agree_to_rewind, person, version)

    assert (awaited(table), await telling.topics()) == ([BEN], ["Ben", "Ben"])


async def test_it_waits_while_the_player_looks_and_goes_when_they_leave(telling):
    table = await telling.game(told=["Ada", "Ben"])
    await telling.settled()
    with watching(table, BEN):
        await play_until(table, lambda: awaited(table) == [BEN])
        # This later notice shows that Ben's has been passed over.
        await telling.game(told=["Ada"])
        assert await telling.topics(due=1) == ["Ada", "Ada"]

    assert await telling.topics() == ["Ada", "Ada", "Ben"]


async def test_whoever_moves_before_leaving_is_not_told(telling):
    table = await telling.game()
    with watching(table, BEN):
        await play_until(table, lambda: awaited(table) == [BEN])
        await play_until(table, lambda: awaited(table) == [ADA])

    assert await telling.topics() == []


async def test_a_page_in_the_background_is_not_at_the_table_but_another_in_front_is(telling):
    table = await telling.game()
    with table.watched(BEN, lambda: None, away=True), watching(table, BEN) as phone:
        await play_until(table, lambda: awaited(table) == [BEN])
        await telling.game(told=["Ada"])
        assert await telling.topics(due=1) == ["Ada"]

        table.presence.set_away(phone.set, True)

        assert await telling.topics() == ["Ada", "Ben"]


async def test_a_restart_neither_loses_nor_repeats_a_notice(tmp_path, service):
    async with registry_at(in_folder(tmp_path)) as registry:
        await bens_turn(Telling(registry, service))
    assert service.calls == []

    for _ in range(2):
        async with telling_in(tmp_path, service) as telling:
            assert await telling.topics() == ["Ben"]


async def test_a_deleted_table_takes_its_notices_along(telling):
    table = await telling.game()
    with watching(table, BEN):
        await play_until(table, lambda: awaited(table) == [BEN])
        await table.apply(lobby.delete, ADA)

    assert await telling.topics() == []
