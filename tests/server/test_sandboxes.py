"""Trying one card of a draft."""

import pytest

from tests.server.devices import Device
from tests.server.running import Caller, check, serving

WHISPER = {"name": "Whisper", "effect": [{"stress": "2"}]}
BROKEN = {"name": "Scribble", "effect": [{"summon_a_pony": "1"}]}


@pytest.fixture
def draft(server):
    return server.get("/api/editor/death-may-die/start/template").json()


def try_card(server, draft, *trail):
    return server.post("/api/editor/sandboxes", json={"draft": draft, "trail": trail})


def author_of(server, response):
    seated = response.raise_for_status().json()
    return Caller(server, seated["code"], seated["token"])


def test_a_card_is_tried_without_the_broken_ones_beside_it(server, draft):
    draft["data"]["episodes"][0]["mythos"][:0] = [BROKEN, WHISPER]

    author = author_of(server, try_card(server, draft, "episodes", 0, "mythos", 1, "effect"))
    author.post("/sandbox/card")

    table = author.get()
    assert (table["sandbox"]["name"], table["sandbox"]["left_out"]) == ("Whisper", ["Scribble"])
    assert table["view"]["investigators"][0]["stress"] == 2


def test_a_broken_card_says_what_stops_it(server, draft):
    draft["data"]["episodes"][0]["mythos"].insert(0, BROKEN)

    check(try_card(server, draft, "episodes", 0, "mythos", 0), 422, "Scribble")
    check(try_card(server, draft, "name"), 422, "no card there")


def test_only_its_author_plays_in_it(server, draft):
    author = author_of(server, try_card(server, draft, "episodes", 0))
    watcher = author.guest("Ben", "/watch")

    check(watcher.ask("POST", "/sandbox/restart"), 403, "not your")
    check(author.ask("PUT", "/sandbox/dice", {"die": "black", "faces": ["Six"]}), 422, "no face")


def test_trying_a_card_gives_a_player_no_name(server, draft):
    laptop = Device(server)
    laptop.post("/player")

    laptop.claim(author_of(server, try_card(server, draft, "episodes", 0))).raise_for_status()

    assert not laptop.get("/player").get("name")


def test_sandboxes_have_an_allowance_of_their_own(tmp_path, draft):
    with serving(tmp_path, "--tables-per-minute", "1", limited=True) as server:
        try_card(server, draft, "episodes", 0).raise_for_status()

        check(try_card(server, draft, "episodes", 0), 429, "try at most 1")
        assert Caller.host(server).code
