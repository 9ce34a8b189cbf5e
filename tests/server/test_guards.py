"""A club's server on the open internet: who gets in, and what its host is told."""

import json
import os
import time
from contextlib import ExitStack
from hashlib import sha256
from select import select
from socket import create_connection

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets import ConnectionClosed, InvalidStatus

from eldertable.server.config import Settings
from eldertable.server.middleware.origins import Origins
from tests.server.running import NEW, Caller, check, serving

PASSWORD = "Iä: fhtagn"
CLUB = {
    "ELDERTABLE_PUBLIC_URL": "https://Den.example:443",
    "ELDERTABLE_ALLOW_HOST": "old.example, older.example",
    "ELDERTABLE_PASSWORD": PASSWORD,
    "ELDERTABLE_METRICS_TOKEN": "figures",
    "ELDERTABLE_LOG_FORMAT": "json",
    "ELDERTABLE_LOG_LEVEL": "debug",
    "ELDERTABLE_PROXY": "127.0.0.0/8",
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with (
        (folder / "log").open("w") as log,
        serving(folder, limited=True, env=os.environ | CLUB, stderr=log) as server,
    ):
        server.folder = folder
        yield server


@pytest.fixture
def member(club):
    seated = club.post("/api/tables", json=NEW, auth=("", PASSWORD)).raise_for_status().json()
    return Caller(club, seated["code"], seated["token"])


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.mark.parametrize(
    ("settings", "host", "origin", "reason"),
    [
        ({}, "127.0.0.1:1928", None, None),
        ({}, None, None, None),
        ({}, "LOCALHOST:5173", "http://localhost:5173", None),
        ({}, "[::1]:1928", "http://[::1]:1928", None),
        ({}, "rebound.example:1928", "http://rebound.example:1928", "does not answer to"),
        ({}, "127.0.0.1.rebound.example", None, "does not answer to"),
        ({}, "rebound.example/@localhost", None, "does not answer to"),
        ({}, "localhost/x", None, "does not answer to"),
        ({}, "localhost:x", None, "does not answer to"),
        ({}, "", None, "does not answer to"),
        ({}, "attic.local", None, "does not answer to"),
        ({}, "127.0.0.1:1928", "https://other.example", "cannot use this server"),
        ({}, "127.0.0.1:1928", "http://127.0.0.1:8000", "cannot use this server"),
        ({}, "127.0.0.1:1928", "null", "cannot use this server"),
        ({"lan": True}, "192.168.1.5:1928", "http://192.168.1.5:1928", None),
        ({"lan": True}, "attic.local:1928", "http://attic.local:1928", None),
        ({"lan": True}, "attic:1928", None, None),
        ({"lan": True}, "rebound.example", None, "does not answer to"),
        ({"public_url": "https://den.example:81"}, "den.example", "https://den.example:81", None),
        ({"public_url": "https://den.example"}, "127.0.0.1:1928", "https://den.example", None),
        ({"public_url": "https://höhle.example"}, "xn--hhle-5qa.example", None, None),
        ({"public_url": "https://den.example"}, "den.example", "https://x.den.example", "cannot"),
    ],
)  # fmt: skip
def test_whose_pages_may_use_the_server(settings, host, origin, reason):
    headers = [None if header is None else header.encode() for header in (host, origin)]

    found = Origins(Settings(**settings)).why_refused(*headers)

    assert found is None if reason is None else reason in found


def test_another_sites_page_can_neither_post_nor_listen(club, member):
    join, foreign = f"/api/tables/{member.code}/join", "https://other.example"

    check(club.post(join, json={"name": "Eve"}, headers={"Origin": foreign}), 403, foreign)
    check(club.get("/", headers={"Host": "other.example"}), 403, "--allow-host")
    with pytest.raises(InvalidStatus, match="403"), member.socket(origin=foreign):
        pass

    assert member.get()["version"] == 1
    with member.socket(origin="https://den.example") as socket:
        assert socket.hear()["type"] == "update"
    assert club.get("/api/games", headers={"Host": "older.example"}).is_success
    assert club.get("/readyz", headers={"Host": "balancer.example"}).is_success


def test_the_password_is_for_opening_a_table_and_not_for_joining(club, member, server):
    for route in (
        "/api/tables",
        "/api/replays",
        "/api/packs",
        "/api/editor/check",
        "/api/packs/tables?name=A&players=2",
    ):
        check(club.post(route, json=NEW), 403, "needs this server's password")
    for header in ("Basic ???", "Basic /w==", "Bearer OnBhc3M="):
        answer = club.post("/api/tables", json=NEW, headers={"Authorization": header})
        check(answer, 403, "needs this server's password")

    assert member.guest("Ben").get()["seat"] == 1
    assert [at.get("/api/server").json()["password"] for at in (club, server)] == [True, False]


def test_after_ten_wrong_passwords_the_right_one_tells_nothing(club):
    def guess(password):
        headers = {"X-Forwarded-For": "192.0.2.1"}
        return club.post("/api/tables", json=NEW, auth=("", password), headers=headers)

    for number in range(10):
        check(guess(f"hastur{number}"), 403, "That is not this server's password.")

    check(guess(PASSWORD), 429, "at most 10 wrong passwords a minute")


def test_secrets_reach_neither_the_log_nor_the_database(club, member):
    token = member.token
    with member.socket() as socket:
        socket.hear()
    member.get("/my-link")
    club.get(f"/api/tables/{token}?token={token}")
    club.get(f"/{token}/{token}")
    member.post("/chat", text="Done")

    def logged():
        lines = map(json.loads, (club.folder / "log").read_text().split("\n")[:-1])
        return [line for line in lines if line.get("route", "").endswith("/chat")]

    [line] = eventually(logged)
    assert (line["level"], line["status"], line["table"]) == ("info", 200, member.code)
    written = b"".join(file.read_bytes() for file in club.folder.iterdir() if file.is_file())
    assert len(token) == 32
    assert sha256(token.encode()).hexdigest().encode() in written
    assert token.lower().encode() not in written.lower()
    assert b"fhtagn" not in written


def test_metrics_count_what_happened(club, member):
    def read():
        text = club.get("/metrics", headers={"Authorization": "Bearer figures"}).text
        assert member.code not in text
        samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
        return {(s.name.removeprefix("eldertable_"), *s.labels.values()): s.value for s in samples}

    member.guest("Ben")
    member.post("/start")
    before = read()
    with member.socket() as socket:
        socket.hear()
        socket.say(type="move", prompt="none", move="none")
        assert socket.hear()["type"] == "refused"
        member.post("/moves", **member.first_move())
        after = read()

    moves = ("requests_total", "POST", "/api/tables/{code}/moves", "200")
    for figure in (moves, ("move_seconds_count",), ("changes_total", "move"), ("commits_total",)):
        assert after[figure] - before.get(figure, 0) == 1
    assert after["tables", "cthulhu-dice", "playing"] == 1
    assert after["sockets",] >= 1


def test_metrics_are_not_for_the_world(club, server):
    check(club.get("/metrics"), 401, "metrics token")
    check(club.get("/metrics", headers={"Authorization": "Bearer x"}), 403, "not the metrics token")
    check(server.get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"}), 403, "--metrics-token")

    assert "eldertable_sockets" in server.get("/metrics").text


def test_only_the_host_deletes_a_table_and_everyone_hears(ada, ben):
    check(ben.ask("DELETE"), 403, "Only the host, Ada, can delete")
    with ben.socket() as socket:
        socket.hear()

        ada.ask("DELETE").raise_for_status()

        assert "has been deleted" in socket.hear()["detail"]
        with pytest.raises(ConnectionClosed) as closed:
            socket.hear()
    assert closed.value.rcvd.code == 4404
    check(ada.ask("GET"), 404, "There is no table")


def test_a_large_request_is_refused_before_it_is_sent(server):
    requests = {
        b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\n"
        b"Content-Length: 999999\r\n\r\n": b"HTTP/1.1 413",
        b"GET / HTTP/1.1\r\nCookie: " + b"x" * 65_536: b"HTTP/1.1 400",
    }
    for request, status in requests.items():
        with create_connection(("127.0.0.1", server.base_url.port), 30) as connection:
            connection.sendall(request)
            assert connection.recv(12) == status


def test_a_reader_who_falls_behind_gets_fewer_updates_and_every_line(tmp_path):
    with serving(tmp_path, "--max-chat=60000", "--no-rate-limits") as server:
        ada = Caller.host(server, players=3)
        with ada.socket(max_queue=1, max_size=None) as slow:
            slow.hear()
            for _ in range(200):  # Far more than the network will hold.
                version = ada.post("/chat", text="x" * 60_000)["version"]

            updates = [slow.hear()]
            while updates[-1]["table"]["version"] < version:
                updates.append(slow.hear())

    assert len(updates) < 200
    assert sum(len(update["lines"]) for update in updates) == 200


def test_a_body_that_trickles_in_is_refused(tmp_path):
    with (
        serving(tmp_path, "--silence-seconds=0.5") as server,
        create_connection(("127.0.0.1", server.base_url.port), 60) as connection,
    ):
        connection.sendall(b"POST /api/replays HTTP/1.1\r\nHost: localhost\r\n")
        connection.sendall(b"Content-Length: 500\r\n\r\n")
        for _ in range(500):
            if select([connection], [], [], 0.1)[0]:
                break
            connection.sendall(b" ")

        assert connection.recv(12) == b"HTTP/1.1 408"


def test_the_silent_and_the_slow_are_dropped_and_play_goes_on(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        serving(tmp_path, "--silence-seconds=2", "--max-chat=60000", stderr=log) as server,
        ExitStack() as stack,
    ):
        ada = Caller.host(server, players=3)
        ben = ada.guest("Ben")
        ben.ask("DELETE", "/seats/1")
        ada.post("/start")
        ada.post("/chat", text="x" * 60_000)
        stalled = stack.enter_context(create_connection(("127.0.0.1", server.base_url.port), 60))
        stalled.sendall(
            b"POST /api/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        )
        mute = stack.enter_context(ada.socket(hello=False))
        deaf = stack.enter_context(ada.socket(max_queue=1, close_timeout=0))
        deaf.hear()
        for _ in range(120):  # Each brings the whole log: far more than the network will hold.
            deaf.say(type="look", seat=0)

        ada.play_out()

        eventually(lambda: not ben.get()["people"][0]["connected"])
        assert "first" in mute.hear()["detail"]
        assert stalled.makefile("rb").read().startswith(b"HTTP/1.1 408")
    assert (tmp_path / "log").read_text() == ""
