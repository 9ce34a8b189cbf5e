"""Everyone is told while a television shows the table."""

import pytest

from eldertable.server.feed import Feed
from tests.tables.sitting import ADA, open_lobby, registry_in

pytestmark = pytest.mark.anyio


async def test_a_player_hears_of_a_television_coming_and_going(tmp_path):
    async with registry_in(tmp_path) as registry:
        table = await open_lobby(registry)
        ada = Feed(table, ADA, curtain=False)
        assert ada.next_update().television is False

        def screen():
            pass

        with table.watched(None, screen):
            table.presence.set_television(screen, True)
            assert ada.next_update().television is True

        assert ada.next_update().television is False
