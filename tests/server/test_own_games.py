"""A player's tables and results."""

from tests.server.devices import Device
from tests.server.running import Caller


def standing(device):
    return [(one["code"], one["status"], one["awaited"]) for one in device.games("tables")]


def test_tables_that_wait_come_first_and_then_the_latest(server):
    laptop, phone = Device(server, "Ada"), Device(server, "Ben")
    ada = laptop.host()
    phone.join(ada.code)
    ada.post("/start")
    earlier, later = laptop.host().code, laptop.host().code
    lobbies = [(later, "lobby", False), (earlier, "lobby", False)]

    assert standing(laptop) == [(ada.code, "playing", True), *lobbies]
    assert standing(phone) == [(ada.code, "playing", False)]
    assert phone.games("tables")[0]["names"] == ["Ada", "Ben"]

    while move := ada.first_move():
        ada.post("/moves", **move)
    assert standing(phone) == [(ada.code, "playing", True)]


def test_a_table_waits_for_whoever_must_agree_to_something(server):
    laptop = Device(server, "Ada")
    ada = laptop.host()
    ada.guest("Ben")

    ada.spectator().post("/seat-requests", seat=1)

    assert standing(laptop) == [(ada.code, "lobby", True)]


def test_a_result_outlasts_a_rematch_leaving_and_its_table(server):
    ada, phone, onlooker = Caller.host(server), Device(server, "Ben"), Device(server, "Cy")
    ben = phone.join(ada.code)
    onlooker.join(ada.code, "watch")
    ada.post("/start")
    ada.ask("PUT", "/seats/0/bot", {}).raise_for_status()
    ben.play_out()
    over = ben.get()
    ada.post("/rematch", lobby=True)
    ben.ask("DELETE", "/people/1").raise_for_status()

    [result] = phone.games("results")
    won = [seat in over["result"]["winners"] for seat in (0, 1)]
    assert result["details"] == {
        "options": over["options"],
        "ending": over["result"]["ending"],
        "text": over["result"]["text"],
        "seats": [
            {"name": "Ada", "bot": "standard", "won": won[0], "own": False},
            {"name": "Ben", "bot": None, "won": won[1], "own": True},
        ],
        "adjustments": 0,
    }
    assert (result["outcome"], result["has_table"]) == ("won" if won[1] else "lost", True)
    assert phone.games("tallies") == [{"game": "cthulhu-dice", "played": 1, "won": won[1]}]
    assert (phone.games("tables"), onlooker.games("results")) == ([], [])

    ada.ask("DELETE").raise_for_status()
    assert phone.games("results") == [result | {"has_table": False}]


def test_a_claimed_seat_brings_the_results_that_it_would_have_had(server):
    laptop, phone = Device(server, "Ada"), Device(server, "Ada")
    ada = laptop.host()
    for beginning in ("/start", "/rematch"):
        ada.post(beginning)
        ada.play_out()

    phone.claim(ada).raise_for_status()
    phone.claim(ada).raise_for_status()

    assert [result["game_number"] for result in phone.games("results")] == [2, 1]
    assert phone.games("results") == laptop.games("results")


def test_someone_who_is_removed_is_told_until_that_game_is_over(server):
    laptop, phone, tablet = Device(server, "Ada"), Device(server, "Ben"), Device(server, "Cy")
    ada = laptop.host(players=3)
    phone.join(ada.code)
    cy = tablet.join(ada.code)
    ada.post("/start")

    ada.ask("DELETE", "/people/1").raise_for_status()
    cy.ask("DELETE", "/people/2").raise_for_status()

    assert [(one["removed"], one["seated"]) for one in phone.games("tables")] == [(True, False)]
    assert (phone.seats(ada.code), tablet.games("tables")) == ([], [])
    ada.play_out()
    ada.post("/rematch", lobby=True)
    assert (phone.games("tables"), phone.games("results")) == ([], [])
