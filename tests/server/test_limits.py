"""Past a limit the answer is a refusal that names it, and a host can move each one."""

import os
from contextlib import ExitStack
from itertools import count
from socket import create_connection

import httpx
import pytest
from websockets import ConnectionClosed

from eldertable.server.app import create_app, uvicorn_config
from eldertable.server.config import Settings
from eldertable.server.invitations import Addresses
from eldertable.server.middleware import rates
from eldertable.server.middleware.rates import RateLimit, TooMany
from tests.server.running import NEW, Caller, check, serving
from tests.tables.sitting import registry_in

FLAGS = (
    *("--proxy=127.0.0.1", "--max-name=8", "--max-chat=12", "--max-request-kb=1"),
    *("--max-record-mb=1", "--max-spectators=3", "--max-uploads=2", "--max-sockets=2"),
    *("--moves-per-second=5", "--joins-per-minute=4", "--lookups-per-minute=6"),
    *("--files-per-minute=3", "--wrong-codes-per-minute=2", "--edits-per-minute=2"),
    *("--connections-per-minute=8", "--max-token-sockets=3"),
)
_addresses = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    environment = os.environ | {"ELDERTABLE_TABLES_PER_MINUTE": "2", "ELDERTABLE_MAX_CHAT": "99"}
    with serving(tmp_path_factory.mktemp("data"), *FLAGS, limited=True, env=environment) as server:
        yield server


def change_address(server, address=None):
    """From now on, requests come by way of a proxy from someone who has asked for nothing yet."""
    server.headers["X-Forwarded-For"] = address or next(_addresses)
    return server


@pytest.fixture
def server(strict):
    return change_address(strict)


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_the_usual_limits_hold_whatever_address_a_caller_claims(tmp_path, anyio_backend):
    async with registry_in(tmp_path) as registry:
        config = uvicorn_config(create_app(registry, Addresses(), Settings()), Settings())
        config.load()
        transport = httpx.ASGITransport(config.loaded_app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as server:
            opened = [await change_address(server).post("/api/tables", json=NEW) for _ in range(61)]
            guessed = [await change_address(server).get("/api/tables/AEIOUY") for _ in range(61)]

    assert [answer.status_code for answer in opened] == [200] * 60 + [429]
    assert [answer.status_code for answer in guessed] == [404] * 60 + [429]
    check(opened[-1], 429, "One address can open at most 60 new tables a minute. Try again in")
    assert 0 < int(opened[-1].headers["Retry-After"]) <= 60


def test_only_tables_that_open_are_counted_and_each_address_has_its_own(server):
    for bad in ({"game": "chess"}, {"players": "two"}, {"name": ""}):
        assert server.post("/api/tables", json=NEW | bad).status_code == 422
    Caller.host(server)
    Caller.host(server)

    check(server.post("/api/tables", json=NEW), 429, "at most 2 new tables")
    Caller.host(change_address(server))


def test_the_editor_has_an_allowance_that_takes_nothing_from_play(server):
    asked = [server.get("/api/editor/cultistorm/start/nowhere") for _ in range(3)]

    assert [answer.status_code for answer in asked] == [422, 422, 429]
    check(asked[-1], 429, "ask the editor at most 2 questions a minute")
    assert Caller.host(server).get()["seat"] == 0


@pytest.mark.parametrize("address", ["2001:db8::{}", "198.51.100.{}, 203.0.113.9"])
def test_neither_a_fresh_ipv6_address_nor_a_forged_hop_starts_the_count_again(server, address):
    answers = [
        change_address(server, address.format(n)).post("/api/tables", json=NEW) for n in "123"
    ]

    assert [answer.status_code for answer in answers] == [200, 200, 429]


def test_a_guesser_cannot_tell_a_right_code_and_cannot_shut_out_a_player(server, ada):
    wrong = Caller(server, "AEIOUY")
    assert wrong.ask("GET").status_code == 404
    with wrong.socket() as socket:
        assert socket.hear()["status"] == 404

    for guess in (wrong, wrong.spectator("x"), ada.spectator(), ada.spectator("x")):
        check(guess.ask("GET"), 429, "at most 2 wrong codes a minute")
        with guess.socket() as socket:
            assert socket.hear()["status"] == 429
    assert ada.get()["name"] == "Ada"


def test_a_token_has_one_allowance_for_sockets_and_requests_alike(ada):
    ben, answers = ada.guest("Ben"), []
    with ada.socket() as socket:
        socket.hear()
        while not answers or answers[-1].status_code != 429:
            assert len(answers) < 50
            for _ in range(5):
                socket.say(type="move", prompt="1.1", move="roll")
            statuses = {socket.hear()["status"] for _ in range(5)}
            answers.append(ada.ask("POST", "/undo"))

    assert statuses <= {409, 429}
    check(answers[-1], 429, "at most 5 moves and other changes a second. Try again in a second.")
    ben.post("/chat", text="Slow down")


def test_a_flood_of_refused_messages_closes_the_socket(ada):
    with ada.socket() as socket:
        socket.hear()
        for _ in range(1000):
            socket.say(type="look", seat=1)
        refusals = [socket.hear() for _ in range(1001)]
        with pytest.raises(ConnectionClosed) as closed:
            socket.hear()

    assert {refusal["status"] for refusal in refusals[:-1]} == {403, 429}
    assert (refusals[-1]["detail"], closed.value.rcvd.code) == (
        "1,000 messages in a row were refused.",
        4429,
    )


def test_sizes_are_the_hosts_and_a_flag_outranks_the_environment(server, ada):
    check(ada.ask("POST", "/join", {"name": "Nyarlathotep"}), 422, "at most 8 characters")
    check(ada.ask("POST", "/chat", {"text": "x" * 13}), 422, "at most 12 characters")
    check(ada.ask("POST", "/chat", {"text": "x" * 1024}), 413, "at most 1 KB")
    check(server.post("/api/replays", content=b" " * 1_000_001), 413, "at most 1 MB")
    with ada.socket() as socket:
        socket.hear()
        socket.connection.send(" " * 1025)
        assert "at most 1 KB" in socket.hear()["detail"]


def test_spectators_and_joins(ada):
    for name in ("Ben", "Cy", "Di"):
        ada.guest(name, "/watch")

    check(ada.ask("POST", "/watch", {"name": "Ed"}), 409, "already has 3 spectators")
    check(ada.ask("POST", "/join", {"name": "Ed"}), 429, "join tables at most 4 times a minute")


@pytest.mark.parametrize(
    ("routes", "cause"),
    [
        (["/hint", "/odds", "/log", "/odds", "/invitation", "/log"], "at most 6 look-ups"),
        (["/record", "/replay", "/review"], "at most 3 records, replays, reviews and uploads"),
    ],
)
def test_costly_answers_share_an_allowance(ada, routes, cause):
    assert 429 not in [ada.ask("GET", route).status_code for route in routes]

    check(ada.ask("GET", routes[-1]), 429, cause)


def test_sockets_at_once(ada):
    with ada.socket() as first, ada.socket() as second:
        assert first.hear()["type"] == second.hear()["type"] == "update"
        with ada.socket(hello=False) as third:
            assert "at most 2 sockets open" in third.hear()["detail"]


def test_one_token_has_few_sockets_whatever_their_addresses(server, ada):
    ben = ada.guest("Ben")
    with ExitStack() as stack:

        def first_push(caller):
            change_address(server)
            return stack.enter_context(caller.socket()).hear()

        assert [first_push(ada)["type"] for _ in range(3)] == ["update"] * 3
        assert "open in at most 3 places" in first_push(ada)["detail"]
        assert first_push(ben)["type"] == "update"


def test_a_table_limits_its_sockets_even_without_the_limits_for_a_token(tmp_path):
    with (
        serving(tmp_path, "--max-spectators=1", "--max-token-sockets=1") as server,
        ExitStack() as stack,
    ):
        ada = Caller.host(server)
        pushes = [stack.enter_context(ada.socket()).hear() for _ in range(12)]

    assert [push["type"] for push in pushes] == ["update"] * 11 + ["refused"]
    assert "A table can have at most 11 sockets open." in pushes[-1]["detail"]


def test_odds_hints_and_logs_cannot_stop_a_player_from_reconnecting(ada):
    for route in ("/odds", "/hint", "/log") * 2:
        ada.ask("GET", route)
    check(ada.ask("GET", "/odds"), 429, "at most 6 look-ups")

    assert ada.ask("GET", "/components").status_code == 200
    with ada.socket() as socket:
        assert socket.hear()["type"] == "update"


def test_turning_from_seat_to_seat_cannot_stop_a_player_from_reconnecting(ada):
    with ada.socket() as socket:
        socket.hear()
        for _ in range(4):
            socket.say(type="look", seat=0)
            assert socket.hear()["type"] == "update"
    for _ in range(6):
        ada.get("/components")

    with ada.socket() as socket:
        assert socket.hear()["type"] == "update"


def test_one_who_reloads_too_often_shuts_out_nobody_else_at_their_address(ada):
    ben = ada.guest("Ben")
    for caller in (ben, ada.spectator()):
        for _ in range(8):
            caller.get("/components")
        with caller.socket() as socket:
            assert "load a table at most 8 times a minute" in socket.hear()["detail"]

    assert ada.ask("GET", "/components").status_code == 200


@pytest.mark.anyio
@pytest.mark.parametrize("anyio_backend", ["asyncio"])
async def test_pings_are_limited_for_a_token_and_for_a_table(tmp_path, anyio_backend, monkeypatch):
    monkeypatch.setattr(rates, "monotonic", lambda: 0)
    async with registry_in(tmp_path) as registry:
        transport = httpx.ASGITransport(create_app(registry, Addresses(), Settings()))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as server:
            ada = (await server.post("/api/tables", json=NEW | {"players": 3})).json()
            path = f"/api/tables/{ada['code']}"
            ben, cy = [(await server.post(f"{path}/join", json={"name": n})).json() for n in "BC"]
            answers = [
                await server.post(
                    f"{path}/ping",
                    json={"thing": "die"},
                    headers={"Authorization": f"Bearer {who['token']}"},
                )
                for who in [ada] * 4 + [ben] * 3 + [cy]
            ]

    assert [answer.status_code for answer in answers] == [200, 200, 200, 429, 200, 200, 200, 429]
    check(answers[3], 429, "One player can ping 3 times a second.")
    check(answers[7], 429, "A table takes 6 pings a second.")


def test_uploads_at_once(server):
    def begin_upload():
        connection = stack.enter_context(create_connection(("127.0.0.1", server.base_url.port), 30))
        connection.sendall(
            b"POST /api/replays HTTP/1.1\r\nHost: localhost\r\n"
            b"Content-Length: 9\r\nExpect: 100-continue\r\n"
            b"X-Forwarded-For: %s\r\n\r\n" % server.headers["X-Forwarded-For"].encode()
        )
        assert connection.recv(999).startswith(b"HTTP/1.1 100")

    with ExitStack() as stack:
        begin_upload()
        check(server.post("/api/replays"), 429, "uploads at once from one address is 1.")
        change_address(server)
        begin_upload()
        check(change_address(server).post("/api/replays"), 429, "takes at most 2 uploads at once")


def test_an_allowance_comes_back_and_old_callers_are_forgotten(monkeypatch):
    now = 0
    monkeypatch.setattr(rates, "monotonic", lambda: now)
    rate = RateLimit(2, 60, "At most {}.")
    for caller in ("Ada", "Ada", "Ben"):
        rate.spend(caller)

    now = 59.5
    with pytest.raises(TooMany, match=r"^At most 2\. Try again in a second\.$"):
        rate.spend("Ada")
    now = 60
    rate.spend("Ada")

    assert list(rate.windows) == ["Ada"]
