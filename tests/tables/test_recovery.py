import pytest

from eldertable.server.feed import Feed
from eldertable.tables.commands import lobby, people, play, recovery
from eldertable.tables.errors import Forbidden, Invalid, Unauthenticated, WrongState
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

CY, DI = 2, 3


def seen_with(table, token):
    return seen(table, table.state.seating.identify(token))


async def test_a_new_link_ends_the_old_token_and_its_socket(registry):
    table = await started(registry, "dont-mess", 4, guests=["Ben"])
    socket = Feed(table, BEN, curtain=False)

    await table.apply(recovery.new_link, 1, "new")

    assert (seen_with(table, "new").name, seen_with(table, "new").seats) == ("Ben", [1])
    with pytest.raises(Unauthenticated, match="A new link was made"):
        table.state.seating.identify("Ben")
    with pytest.raises(Unauthenticated, match="A new link was made"):
        socket.next_update()
    with pytest.raises(Invalid, match="no such seat"):
        await table.apply(recovery.new_link, 4, "other")


async def test_a_new_link_brings_all_of_a_persons_seats_and_their_hosting(registry):
    table = await open_lobby(registry)
    await table.apply(people.take_seat, ADA, 1, "Cy")

    await table.apply(recovery.new_link, 1, "new")

    assert (seen_with(table, "new").seats, seen_with(table, "new").host) == ([0, 1], True)
    assert notes(table) == ["The server's owner has made a new link for Ada and Cy."]


async def test_a_new_link_to_a_free_seat_seats_a_new_person(registry):
    table = await open_lobby(registry)

    await table.apply(recovery.new_link, 1, "new")

    assert (names(table), seen_with(table, "new").seats) == (["Ada", "Player 2"], [1])


@pytest.mark.parametrize("seat", [1, 2], ids=["kept", "a bot's own"])
async def test_a_bot_plays_on_until_the_new_link_is_used(registry, seat):
    table = await started(registry, "dont-mess", 4, guests=["Ben"])
    await table.apply(people.seat_bot, BEN, 1)

    await table.apply(recovery.new_link, seat, "new")
    shown = seen_with(table, "new")
    assert (shown.seats, shown.name) == ([], names(table)[seat])

    await table.apply(people.take_seat, shown.person, seat)
    assert seen_with(table, "new").seats == [seat]


async def test_the_note_of_a_new_link_outlasts_chat_games_and_restarts(tmp_path):
    note = "The server's owner has made a new link for Ben."
    async with registry_in(tmp_path) as registry:
        table = await open_lobby(registry, guests=["Ben"])
        await table.apply(recovery.new_link, 1, "new")
        await table.apply(lobby.start, ADA)
        for _ in range(402):
            await table.apply(play.chat, ADA, "Look away")
        await play_out(table)
        await table.apply(lobby.rematch, ADA, lobby=True)
        assert notes(table) == [note]

    async with registry_in(tmp_path) as registry:
        assert notes(await registry.find(table.code)) == [note]


async def ask(table, seat, asker=None, token="new"):
    return (await table.apply(recovery.ask_for_seat, asker, seat, token)).version


def awaited(table):
    return [request.awaited for request in seen(table, None).seat_requests]


async def test_the_host_grants_an_old_seat_at_a_locked_table(registry):
    table = await started(registry, players=3, guests=["Ben", "Cy"])
    await table.apply(lobby.set_house_rules, ADA, {"locked": True})
    request = await ask(table, 1)

    await table.apply(recovery.grant_seat, CY, request)
    with pytest.raises(Unauthenticated):
        seen_with(table, "new")
    await table.apply(recovery.grant_seat, ADA, request)

    assert (seen_with(table, "new").name, seen_with(table, "new").seats) == ("Ben", [1])
    assert notes(table)[-1] == "Ben's seat has gone to a new device. Ada and Cy agreed."
    assert awaited(table) == []
    with pytest.raises(Unauthenticated, match="A new link was made"):
        seen_with(table, "Ben")


async def test_any_player_but_no_spectator_grants_the_hosts_seat(registry):
    table = await open_lobby(registry, guests=["Ben"])
    await table.apply(lobby.watch, "Cy", "Cy")
    request = await ask(table, 0)
    with pytest.raises(Forbidden):
        await table.apply(recovery.grant_seat, CY, request)

    await table.apply(recovery.grant_seat, BEN, request)

    assert seen_with(table, "new").host


async def test_a_connected_holder_decides_alone(registry):
    table = await started(registry, guests=["Ben"])
    with watching(table, BEN):
        request = await ask(table, 1)
        await table.apply(recovery.grant_seat, ADA, request)
        assert awaited(table) == [[BEN]]

        await table.apply(recovery.refuse_seat, BEN, request)
        assert (awaited(table), seen_with(table, "Ben").seats) == ([], [1])

        await table.apply(recovery.grant_seat, BEN, await ask(table, 1, token="newer"))
    assert seen_with(table, "newer").seats == [1]
    with pytest.raises(Unauthenticated):
        seen_with(table, "new")


async def test_the_host_alone_cannot_get_at_a_hidden_role(registry):
    table = await started(registry, "dont-mess", 4, guests=["Ben", "Cy", "Di"])
    with pytest.raises(WrongState, match="Ada already has a part"):
        await ask(table, 1, asker=ADA)
    request = await ask(table, 1)

    await table.apply(recovery.grant_seat, ADA, request)
    assert awaited(table) == [[CY, DI]]
    with watching(table, DI):
        await table.apply(recovery.grant_seat, CY, request)
        assert awaited(table) == [[DI]]
        await table.apply(recovery.grant_seat, DI, request)

    assert seen_with(table, "new").seats == [1]


async def test_a_solo_player_is_told_whom_to_ask(registry):
    table = await started(registry)

    with pytest.raises(WrongState, match=f"eldertable tables link {table.code} --seat 0"):
        await ask(table, 0)
    with pytest.raises(WrongState, match="nobody's"):
        await ask(table, 1)


async def test_the_name_under_which_someone_waited_goes_with_the_grant(registry):
    table = await started(registry, guests=["Ben"])
    await table.apply(lobby.watch, "Ben", "second")

    await table.apply(recovery.grant_seat, ADA, await ask(table, 1, asker=2))

    assert [guest.name for guest in seen(table).people] == ["Ada", "Ben"]


async def test_requests_are_few_and_end_with_withdrawal_or_removal(registry):
    table = await started(registry, guests=["Ben"])
    for number in range(8):
        request = await ask(table, 1, token=f"token {number}")
    with pytest.raises(WrongState, match="8 requests"):
        await ask(table, 1)
    assert len({asked.number for asked in seen(table).seat_requests}) == 8

    await table.apply(recovery.withdraw_request, "token 0")
    assert len(awaited(table)) == 7

    await table.apply(people.remove, ADA, BEN)
    with pytest.raises(WrongState, match="no longer asked for"):
        await table.apply(recovery.grant_seat, ADA, request)
