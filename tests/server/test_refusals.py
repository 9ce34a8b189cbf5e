"""Bad input gets its status and a sentence that names the cause, and changes nothing."""

import pytest

from tests.server.running import NEW, Caller, check


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "There is no game 'chess'. Choose"),
        ({"players": 10**12}, "takes 2 to 6 players"),
        ({"players": "2"}, "The field 'players' is wrong: input should be a valid integer."),
        ({"options": {"die": "d20"}}, "die must be 'rulebook' or 'retail', not 'd20'"),
        ({"options": {"pack": "my-pack"}}, "There is no option 'pack'"),
        ({"pack": "my-pack"}, "There is no field 'pack'."),
        ({"bots": ["genius"]}, "There is no bot 'genius'"),
        ({"bots": ["random"] * 2}, "the bots can have at most 1"),
        ({"name": ""}, "A name cannot be empty."),
    ],
)
def test_a_bad_new_table(server, change, cause):
    check(server.post("/api/tables", json=NEW | change), 422, cause)


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"{", 422, "That is not valid JSON."),
        (b'"\xff"', 422, "That is not valid JSON."),
        (b"[" * 60_000, 422, "That is not valid JSON."),
        (b"", 422, "Send a JSON object."),
        (b"[]", 422, "Send a JSON object."),
        (b"{}", 422, "The field 'game' is missing."),
        (b'{"game": "\\ud800", "players": 2, "name": "Ada"}', 422, "There is no game"),
        (b" " * 65_537, 413, "at most 64 KB"),
        ([b" " * 40_000] * 2, 413, "at most 64 KB"),
    ],
    ids=["cut", "latin", "deep", "empty", "list", "bare", "surrogate", "large", "chunked"],
)
def test_a_malformed_body(server, content, status, cause):
    headers = {"Content-Type": "application/json"}
    check(server.post("/api/tables", content=content, headers=headers), status, cause)


def test_a_form_in_place_of_json(server):
    check(server.post("/api/tables", data=NEW), 422, "Content-Type: application/json")


@pytest.mark.parametrize("code", ["AEIOUY", "%00", "ünd", "x" * 500])
def test_an_unknown_code(server, code):
    check(Caller(server, code).ask("GET"), 404, "There is no table with the code")


def test_an_address_too_long_for_an_invitation(ada):
    headers = {"Host": "x" * 4000 + ".localhost"}
    invitation = ada.server.get(f"/api/tables/{ada.code}/invitation", headers=headers)
    check(invitation, 403, "does not answer to")


def test_an_unknown_route(server):
    check(server.get("/api/chairs"), 404, "There is nothing to GET at '/api/chairs'.")
    check(server.delete("/api/games"), 405, "There is nothing to DELETE at '/api/games'.")


@pytest.mark.parametrize(
    ("who", "request_", "body", "status", "cause"),
    [
        ("nobody", "POST /join", {"name": "Cy"}, 409, "This table is full"),
        ("nobody", "POST /start", None, 401, "needs a token"),
        ("nobody", "POST /chat", {"text": "Hi"}, 401, "needs a token"),
        ("stranger", "GET ", None, 401, "does not know your token"),
        ("ben", "POST /start", None, 403, "Only the host, Ada, can start"),
        ("ben", "PATCH ", {"players": 3}, 403, "Only the host"),
        ("ben", "PUT /seats/0/bot", {"bot": "random"}, 403, "Only the host"),
        ("ben", "DELETE /seats/0", None, 403, "Only the host"),
        ("ben", "POST /seats", {"seat": 0}, 409, "Ada already has that seat"),
        ("ben", "POST /seats", {"seat": -1}, 422, "they run from 0 to 1"),
        ("ben", "POST /chat", {"text": "x" * 501}, 422, "at most 500 characters"),
        ("ada", "DELETE /seats/two", None, 422, "The field 'seat' is wrong"),
        ("ada", "PATCH ", {"players": 7}, 422, "takes 2 to 6 players"),
        ("ada", "PATCH ", {"players": 3, "options": {"cultists": 2}}, 422, "cultists must be 1"),
        ("ada", "POST /moves", {"prompt": "1.1", "move": "roll"}, 409, "has not begun"),
        ("ada", "POST /rematch", None, 409, "until the game is over"),
    ],
)
def test_in_the_lobby(ada, who, request_, body, status, cause):
    refuse(ada, ada.guest("Ben"), who, request_, body, status, cause)


@pytest.mark.parametrize(
    ("who", "request_", "body", "status", "cause"),
    [
        ("nobody", "POST /moves", {}, 401, "needs a token"),
        ("ben", "POST /moves", {}, 403, "That question is for Ada"),
        ("ada", "POST /moves", {"move": "flee"}, 422, "'flee' is not a legal move now"),
        ("ada", "POST /moves", {"prompt": "1.99"}, 409, "That question is not open"),
        ("ada", "POST /moves", {"prompt": "\0"}, 409, "That question is not open"),
        ("nobody", "GET ?seat=0", None, 401, "Send your token"),
        ("ben", "GET ?seat=0", None, 403, "Seat 0 is not yours"),
        ("ben", "GET /log?seat=0", None, 403, "Seat 0 is not yours"),
        ("ben", "GET /board?seat=0", None, 403, "Seat 0 is not yours"),
        ("ben", "POST /talk", {"seat": 0, "remark": "boo"}, 403, "Seat 0 is not yours"),
        ("ben", "POST /talk", {"seat": 1, "remark": "boo"}, 422, "is not table talk"),
        ("nobody", "POST /join", {"name": "Cy"}, 409, "already begun"),
        ("ada", "POST /start", None, 409, "already begun"),
        ("ada", "DELETE /seats/1", None, 409, "already begun"),
        ("ada", "PATCH ", {"options": {"die": "retail"}}, 409, "already begun"),
        ("ada", "POST /rematch", None, 409, "until the game is over"),
        ("ben", "POST /rematch", None, 403, "Only the host"),
    ],
)
def test_in_the_game(ada, ben, who, request_, body, status, cause):
    if request_ == "POST /moves":
        body = ada.first_move() | body
    refuse(ada, ben, who, request_, body, status, cause)


def refuse(ada, ben, who, request, body, status, cause):
    callers = {"ada": ada, "ben": ben, "nobody": ada.spectator(), "stranger": ada.spectator("x")}
    before = ada.get(), ada.get("/log")

    check(callers[who].ask(*request.split(" "), body), status, cause)

    assert (ada.get(), ada.get("/log")) == before
