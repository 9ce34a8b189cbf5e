"""A look at a deck, at a table."""

import msgspec
import pytest

from eldertable.tables.commands import lobby
from eldertable.tables.records import replays
from eldertable.tables.records.verification import verify
from tests.games.death_may_die.stories import pack_with
from tests.tables.sitting import make_move, seen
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
