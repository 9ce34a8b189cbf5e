"""What lets a client recover from a lost answer or a dead socket."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.running import NEW, Caller, check, serving


def send(caller, route, key, **body):
    headers = {"Idempotency-Key": key}
    if caller.token:
        headers["Authorization"] = f"Bearer {caller.token}"
    url = f"/api/tables/{caller.code}{route}"
    return caller.server.post(url, json=body or None, headers=headers)


def chat_of(caller):
    return [line["text"] for line in caller.get("/log") if line["kind"] == "chat"]


@pytest.fixture
def key():
    return str(uuid4())


def test_tries_that_arrive_together_say_a_line_once(ada, key):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: send(ada, "/chat", key, text="Iä").json(), range(4)))

    assert answers == [{"version": 2}] * 4
    assert chat_of(ada) == ["Iä"]


def test_another_key_text_or_sender_is_another_request(ada, key):
    ben = ada.guest("Ben")

    send(ada, "/chat", key, text="Yes")
    send(ada, "/chat", str(uuid4()), text="Yes")
    send(ada, "/chat", key, text="No")
    send(ben, "/chat", key, text="Yes")

    assert chat_of(ada) == ["Yes", "Yes", "No", "Yes"]


def test_opening_joining_and_starting_again_get_their_first_answers(server, key):
    opened = [server.post("/api/tables", json=NEW, headers={"Idempotency-Key": key}) for _ in "12"]
    ada = Caller(server, opened[0].json()["code"], opened[0].json()["token"])
    joined = [send(ada.spectator(), "/join", key, name="Ben") for _ in "12"]
    started = [send(ada, "/start", key) for _ in "12"]

    for first, second in (opened, joined, started):
        assert (second.status_code, second.json()) == (200, first.json())
    assert [person["name"] for person in ada.get()["people"]] == ["Ada", "Ben"]


def test_an_answer_is_not_given_to_someone_with_other_cookies(server, key):
    def token_for(cookie):
        headers = {"Idempotency-Key": key, "Cookie": cookie}
        return server.post("/api/tables", json=NEW, headers=headers).json()["token"]

    assert token_for("who=ada") == token_for("who=ada") != token_for("who=ben")


def test_a_refusal_is_not_remembered(ada, key):
    ada.post("/start")
    assert send(ada, "/rematch", key).status_code == 409
    ada.play_out()

    assert [send(ada, "/rematch", key).status_code for _ in "12"] == [200, 200]
    assert ada.get()["game_number"] == 2


def test_a_key_that_could_be_guessed_is_refused(ada):
    check(send(ada, "/chat", "1", text="Iä"), 422, "32 to 128 random letters")
    assert chat_of(ada) == []


def test_a_line_and_a_plan_are_applied_once_across_a_restart(tmp_path, key):
    def speak_and_commit(ada):
        said = send(ada, "/chat", key, text="Ready")
        committed = send(ada, "/drafts/commit", key, seat=0, last="pass")
        return said.json()["version"], committed.json()["version"]

    with serving(tmp_path) as server:
        ada = Caller.host(server, "cultistorm")
        ben = ada.guest("Ben")
        ada.post("/start")
        while not ada.get()["drafts"]:
            for player in (ada, ben):
                if not player.get()["drafts"] and (move := player.first_move()):
                    player.post("/moves", **move)
        first = speak_and_commit(ada)
    with serving(tmp_path) as ada.server:
        assert speak_and_commit(ada) == first
        assert (chat_of(ada), ada.get()["version"]) == (["Ready"], first[1])


def test_a_heartbeat_is_answered_for_players_and_spectators(ada):
    for caller in (ada, ada.spectator()):
        with caller.socket() as socket:
            assert socket.hear()["type"] == "update"
            socket.say(type="heartbeat")
            pushes = iter(socket.hear, None)
            assert next(p for p in pushes if p["type"] != "update") == {"type": "heartbeat"}


def test_a_page_says_what_it_shows_and_gets_no_answer(ada):
    with ada.socket() as socket:
        version = socket.hear()["table"]["version"]
        for shown in (version, version, version + 100, -1):
            socket.say(type="shown", version=shown)
        socket.say(type="heartbeat")
        pushes = iter(socket.hear, None)
        assert next(p for p in pushes if p["type"] != "update") == {"type": "heartbeat"}


def test_a_client_that_reconnects_takes_the_place_of_its_dead_socket(tmp_path):
    with serving(tmp_path, "--max-token-sockets=2", limited=True) as server, ExitStack() as stack:
        ada = Caller.host(server)

        def connect(client):
            socket = stack.enter_context(ada.socket(hello=False))
            socket.say(token=ada.token, client=client * 16)
            return socket, socket.hear()

        connect("a")
        flaps = [connect("b") for _ in range(10)]
        _, third = connect("c")

        assert [push["type"] for _, push in flaps] == ["update"] * 10
        with pytest.raises(ConnectionClosed):
            flaps[0][0].hear()
        assert third["detail"] == (
            "One person can have a table open in at most 2 places. "
            "Close it in another tab or on another device."
        )
