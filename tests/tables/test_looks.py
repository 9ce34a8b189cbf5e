"""A look at a deck, at a table."""

import msgspec
import pytest

from eldertable.tables.commands import lobby, people, play
from eldertable.tables.records import replays
from eldertable.tables.records.verification import verify
from eldertable.tables.views.table_views import table_view
from tests.games.death_may_die.stories import pack_with
from tests.tables.sitting import ADA, BEN, make_move, seen
from tests.tables.test_records import finish, reread, views_at

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]

PEEK = """
abilities: {use: {look_at: discovery deck, cards: 2}}
advance: {take_wounds: 9}
"""


async def test_only_the_looker_is_sent_the_cards_until_the_replay(registry):
    pack = pack_with(episode=PEEK)
    table = await registry.create("death-may-die", 2, {}, (), "Ada", "Ada", pack)
    await table.apply(lobby.join, "Ben", "Ben")
    await table.apply(lobby.start, 0)
    [seat] = table.state.game_state.waiting
    [look] = [move for move in table.state.game_state.moves(seat) if move.startswith("use:")]

    await make_move(table, seat, look)

    shown = [msgspec.json.encode(seen(table, who)) for who in (seat, 1 - seat, None)]
    assert [b"/discovery/" in one for one in shown] == [True, False, False]
    assert seen(table, seat).no_undo
    record = reread(await finish(table, rewind=False, undoing=False))
    assert verify(record).differs_at is None
    looking = views_at(replays.of_record(record), 1)
    cards = [view["decks"]["hands"][seat][0]["card"] for view in looking]
    assert [bool(card) for card in cards[:3]] == [seat == 0, seat == 1, False]


async def test_a_shared_device_is_curtained_for_its_own_looks_and_hides_buried_cards(registry):
    everyone_buries = "setup: {as: each investigator, do: {look_at: mythos deck, may_bury: 1}}"
    pack = pack_with(episode=everyone_buries, elder_one="mythos: {name: Hum, copies: 4}")
    table = await registry.create("death-may-die", 3, {}, (), "Ada", "Ada", pack)
    await table.apply(lobby.join, "Ben", "Ben")
    await table.apply(people.take_seat, ADA, 2)
    await table.apply(lobby.start, ADA)

    curtained = {}
    for _ in range(3):
        [(id, prompt)] = table.state.prompts().items()
        seat = prompt.question.seat
        curtained[seat] = seen(table).curtain
        await table.apply(play.move, BEN if seat == 1 else ADA, id, "bury:1")

    assert curtained == {0: True, 1: False, 2: True}
    assert not seen(table).curtain
    assert [known_at_the_bottom(table_view(table, ADA, seat)) for seat in (0, 2)] == [0, 0]
    assert known_at_the_bottom(table_view(table, BEN, 1)) == 1


def known_at_the_bottom(shown):
    [pile] = msgspec.json.decode(shown.view)["decks"]["piles"]
    return sum(bool(one["card"]) for one in pile["bottom"])
