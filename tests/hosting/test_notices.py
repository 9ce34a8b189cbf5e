"""Notices, from several servers on one PostgreSQL."""

import pytest

from eldertable.tables.commands import lobby
from tests.notices.conftest import _quick, service  # noqa: F401
from tests.notices.telling import telling_at
from tests.tables.sitting import ADA, open_lobby, until, watching

pytestmark = pytest.mark.anyio


@pytest.fixture
async def servers(url, service):  # noqa: F811
    async with telling_at(url, service) as one, telling_at(url, service) as other:
        yield one, other


async def test_each_notice_is_sent_by_one_server(servers):
    for telling in servers * 5:
        await telling.game(told=["Ada"])

    assert await servers[0].topics() == ["Ada"] * 10
    assert await servers[0].notifier.push_key() == await servers[1].notifier.push_key()


async def test_a_player_who_looks_through_one_server_is_told_by_none_until_they_look_away(servers):
    one, other = servers
    here = await open_lobby(one.registry, guests=["Ben"])
    await one.subscribe(here, "Ada")
    there = await other.registry.find(here.code)
    with watching(there, ADA) as page:
        await until(lambda: here.presence.last_looked(ADA))
        await here.apply(lobby.start, ADA)
        await one.game("cultistorm")
        assert await one.topics(due=1) == ["Ben"]

        there.presence.set_away(page.set, True)

        assert await one.topics() == ["Ben", "Ada"]
