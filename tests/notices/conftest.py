import pytest
from apprise.plugins.discord import NotifyDiscord

from eldertable.notices import notifier
from tests.notices.stand_ins import standing_in
from tests.notices.telling import telling_in
from tests.tables.conftest import anyio_backend, same_dice  # noqa: F401


@pytest.fixture(autouse=True)
def service(monkeypatch):
    with standing_in() as service:
        monkeypatch.setattr(NotifyDiscord, "notify_url", f"{service.url}/webhooks")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield service


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    for name in ("POLL_SECONDS", "SETTLE_SECONDS", "AWAY_SECONDS"):
        monkeypatch.setattr(notifier, name, 0.005)
    monkeypatch.setattr(notifier, "RETRY_SECONDS", (0.01, 0.01))


@pytest.fixture
async def telling(tmp_path, service):
    async with telling_in(tmp_path, service) as telling:
        yield telling
