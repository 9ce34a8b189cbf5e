import pytest

from eldertable.server.feed import Feed
from eldertable.tables.commands import lobby, people, play, recovery
from eldertable.tables.errors import Invalid, Unauthenticated
from tests.tables.sitting import ADA, BEN, names, open_lobby, play_out, registry_in, seen, started
from tests.tables.test_people import notes

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]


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
