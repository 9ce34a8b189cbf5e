"""Choosing notices over HTTP, as a player and as the owner."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.notices.stand_ins import TOPIC, WEBHOOK, Subscriber, serving_with, standing_in
from tests.server.owning import client_at, eventually, signed_in
from tests.server.running import Caller, check

NOTICES, SERVICES = "/api/player/notices", "/api/owner/notices"
NTFY = {"service": "ntfy", "address": TOPIC}
DISCORD = {"service": "discord", "address": WEBHOOK}


@contextmanager
def player_at(server, caller=None):
    with client_at(server) as player:
        player.headers["X-Player"] = "1"
        player.post("/api/player", json={}).raise_for_status()
        if caller:
            claim = f"/api/tables/{caller.code}/claim"
            player.post(claim, json={"token": caller.token}).raise_for_status()
        yield player


def destinations(player):
    return player.get(NOTICES).raise_for_status().json()["destinations"]


def add(player, body):
    """The destination, once its test is over."""
    player.post(NOTICES, json=body).raise_for_status()
    eventually(lambda: not any(one["testing"] for one in destinations(player)))
    return next(one for one in destinations(player) if one["service"] == body["service"])


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with standing_in() as service:
        flags = f"--ntfy={service.url}", "--discord", "--web-push"
        with serving_with(service, tmp_path_factory.mktemp("data"), *flags) as server:
            yield server, service


@pytest.fixture
def server(shared):
    return shared[0]


@pytest.fixture
def service(shared):
    shared[1].calls.clear()
    return shared[1]


def test_nothing_is_allowed_until_the_owner_says_so_and_their_choice_lasts(tmp_path, service):
    with serving_with(service, tmp_path) as server, player_at(server) as player:
        allowed = player.get(NOTICES).json()["allowed"]
        assert allowed == {"ntfy": None, "discord": False, "push": False}
        check(player.post(NOTICES, json=DISCORD), 403, "Ask whoever runs it")
        check(player.patch(SERVICES, json={"discord": True}), 403, "only for whoever runs")
        with signed_in(server, tmp_path) as owner:
            check(owner.patch(SERVICES, json={"ntfy": "json://a"}), 422, "no path or password")
            owner.patch(SERVICES, json={"ntfy": service.url}).raise_for_status()
        assert add(player, NTFY)["problem"] is None
        cookies = dict(player.cookies)

    with (
        serving_with(service, tmp_path, "--discord") as server,
        signed_in(server, tmp_path) as owner,
    ):
        allowed = owner.get(SERVICES).json()["allowed"]
        assert allowed == {"ntfy": service.url, "discord": True, "push": False}
        check(owner.patch(SERVICES, json={"discord": False}), 409, "set by a flag")
        owner.patch(SERVICES, json={"ntfy": None}).raise_for_status()
        server.cookies, server.headers["X-Player"] = cookies, "1"
        assert "no longer sends" in destinations(server)[0]["problem"]
    assert len(service.calls) == 1


def test_a_destination_is_tested_replaced_and_switched_off(server, service):
    with player_at(server) as player:
        add(player, NTFY)
        second = add(player, NTFY | {"address": f"{TOPIC}-2"})
        assert destinations(player) == [second]

        player.post(f"{NOTICES}/{second['id']}/test").raise_for_status()
        assert service.wait_for(3).json["topic"] == f"{TOPIC}-2"

        assert player.delete(f"{NOTICES}/{second['id']}").json()["destinations"] == []


def test_a_webhook_is_never_sent_back_and_is_nobody_elses_to_use(server, service):
    with player_at(server) as ada, player_at(server) as ben:
        route = f"{NOTICES}/{add(ada, DISCORD)['id']}"

        assert "nobody-guesses" not in ada.get(NOTICES).text
        assert destinations(ben) == []
        check(ben.post(f"{route}/test"), 409, "switched off")
        ben.delete(route)
        check(server.get(NOTICES), 401, "cookie")
        assert (len(destinations(ada)), len(service.calls)) == (1, 1)


def test_a_socket_holds_a_notice_back_until_it_says_that_it_is_away(server, service):
    ada = Caller.host(server)
    ada.guest("Ben")
    with player_at(server, ada) as player, player_at(server) as other, ada.socket() as socket:
        socket.hear()
        add(player, NTFY)
        ada.post("/start")
        add(other, NTFY)
        assert len(service.calls) == 2

        socket.say(type="attention", away=True)

        assert service.wait_for(3).headers["X-Click"] == f"{server.base_url}/t/{ada.code}"


def test_a_subscription_follows_its_browser_to_another_player(server, service):
    body = {"service": "push", "address": f"{service.url}/push/a", **Subscriber().keys}
    with player_at(server) as ada, player_at(server) as ben:
        assert add(ada, body)["this_device"]

        add(ben, body)

        assert destinations(ada) == []


def test_a_device_that_is_signed_out_gets_no_more_pushes(server, service):
    body = {"service": "push", "address": f"{service.url}/push/lost", **Subscriber().keys}
    with player_at(server) as laptop, client_at(server) as phone:
        url = laptop.post("/api/player/link", json={}).json()["url"]
        phone.headers["X-Player"] = "1"
        phone.post("/api/player/devices", json={"link": url.split("link=")[1]}).raise_for_status()
        add(phone, body)
        assert [one["this_device"] for one in destinations(laptop)] == [False]

        laptop.delete("/api/player/devices").raise_for_status()

        assert destinations(laptop) == []


def test_tests_are_bounded_and_a_hanging_one_delays_no_shutdown_nor_reaches_the_log(tmp_path):
    flags = "--discord", "--notice-tests-per-minute=2", "--log-level=debug"
    with (
        standing_in() as service,
        (tmp_path / "log").open("w") as log,
        serving_with(service, tmp_path, *flags, limited=True, stderr=log) as server,
        player_at(server) as player,
    ):
        service.status = 404
        webhook = add(player, DISCORD)
        assert "Does the webhook still exist?" in webhook["problem"]
        service.hangs_on = "webhooks"
        player.post(f"{NOTICES}/{webhook['id']}/test").raise_for_status()
        service.wait_for(2)
        check(player.post(NOTICES, json=DISCORD), 429, "2 test notices")

        server.process.terminate()

        assert server.process.wait(20) == 0
    written = (tmp_path / "log").read_text()
    assert "not delivered" in written
    assert "nobody-guesses" not in written
    assert "Traceback" not in written


def test_starting_imports_no_library_that_only_notices_need():
    program = "import sys, eldertable.server.serving; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()

    assert "eldertable.notices.notifier" in loaded
    assert not {"apprise", "requests", "Cryptodome"} & set(loaded)
