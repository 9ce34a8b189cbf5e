import json
import re

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, SMALL_PHONE, next_asked, play_out
from tests.server.running import Caller

TITLE = "Don't Mess with Cthulhu"


def declare_or_pick(player):
    (player.button("Declare") if player.button("Declare").count() else player.lit.last).click()


def roles_named(page):
    """On the board, apart from the line that says how the game is won."""
    named = page.locator(".board").get_by_text(re.compile("Cultist|Investigator"))
    return named.and_(page.locator(":not(.goal)"))


def peek(player):
    player.page.get_by_role("button", name="Hold to peek").hover()
    player.page.mouse.down()
    words = player.page.locator(".slip").inner_text()
    player.page.mouse.up()
    expect(player.page.locator(".slip")).to_have_count(0)
    return words


def objects(data):
    """Every JSON object within, however deep."""
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from objects(inner)


def secrets_heard(visitor):
    """The seats of whose role or hand a visitor heard before the game was over."""
    # Only the seed's hash is public.
    assert "seed" not in json.dumps(visitor.received).replace('"seed_hash":', "")
    seats, turned_over = set(), set()
    for message in visitor.received:
        if isinstance(message, dict) and message.get("table", {}).get("status") == "over":
            continue
        found = list(objects(message))
        for event in found:
            assert event.get("type") != "unmasked"
            if event.get("type") in ("role-dealt", "hand-dealt"):
                seats.add(event["seat"])
        for event in (line["event"] for line in found if "event" in line):
            if event["type"] == "round-began":
                number = event["round"]
            elif event["type"] == "revealed":
                turned_over.add((number, event["owner"], event["place"]))
        for view in (one for one in found if "rounds" in one):
            seats |= {seat for seat, player in enumerate(view["players"]) if player["role"]}
            for in_round, rows in enumerate(view["rounds"], 1):
                for seat, row in enumerate(rows):
                    seats |= {seat} if row["dealt"] else set()
                    known = {(in_round, seat, n) for n, card in enumerate(row["cards"]) if card}
                    assert known <= turned_over
    return seats


def test_friends_and_bots_play_to_the_end_and_hear_only_their_own_secrets(visitor, server):
    ada, ben, cy = visitor("Ada"), visitor("Ben", PHONE), visitor("Cy")
    code = ada.host(TITLE, players=4)
    ben.join(code)
    cy.join(code, "Just watch")
    ada.button("Begin the game").click()

    asked = next_asked([ada, ben])
    question = asked.prompt()
    asked.page.reload()
    expect(asked.status).to_have_text("Declare your hand, truthfully or not.")
    assert asked.prompt() == question
    for one in (ada, ben, cy):
        expect(roles_named(one.page)).to_have_count(0)
    peeked = [peek(ada), peek(ben)]

    play_out([ada, ben], declare_or_pick)

    table = Caller(server, code).get()
    expect(cy.dialog).to_contain_text(table["result"]["text"])
    assert [secrets_heard(one) for one in (ada, ben, cy)] == [{0}, {1}, set()]
    cy.button("See the table").click()
    for seat, name in enumerate(["Ada", "Ben"]):
        role = table["view"]["players"][seat]["role"].title()
        dealt = table["view"]["rounds"][0][seat]["dealt"]
        assert role in peeked[seat]
        assert f"Dealt {dealt['signs']} Elder Sign" in peeked[seat]
        assert ("and Cthulhu" in peeked[seat]) == dealt["cthulhu"]
        expect(cy.page.get_by_role("region", name=name)).to_contain_text(role)


def test_claims_and_accusations_show_beside_the_row(visitor, server):
    host = Caller.host(server, "dont-mess", players=4)
    guests = [host.guest(name) for name in ("Ben", "Cy", "Di")]
    host.post("/start")
    while not host.first_move():
        asked = next(guest for guest in guests if guest.first_move())
        asked.post("/moves", **asked.first_move())
    ada = visitor("Ada", PHONE)
    ada.resume(host)
    row = ada.page.get_by_role("region", name="Ada")

    ada.choose("Elder Signs that you claim", "2")
    ada.page.get_by_role("checkbox", name="Cthulhu").check()
    ada.button("Declare").click()
    expect(row).to_contain_text("Says 2")
    expect(row.get_by_role("img", name="Cthulhu")).to_be_visible()

    ada.button("Speak for yourself").click()
    ada.choose("Elder Signs that you claim", "1")
    ada.button("Change my claim").click()
    expect(row).to_contain_text("Now says 1")

    ada.button("Talk about Ben").click()
    ada.button("Accuse Ben").click()
    expect(
        ada.page.get_by_role("region", name="Ben").get_by_label("Accused by Ada")
    ).to_be_visible()


def test_who_lied_shows_a_lie_that_was_amended_or_retracted(visitor, server):
    host = Caller.host(server, "dont-mess", players=4)
    callers = [host, *(host.guest(name) for name in ("Ben", "Cy", "Di"))]
    host.post("/start")
    for _ in callers:
        seat = host.get()["waiting"][0]["seat"]
        dealt = callers[seat].get()["view"]["rounds"][0][seat]["dealt"]
        truth = f"{dealt['signs']}{'+cthulhu' * dealt['cthulhu']}"
        # Four players have only four Elder Signs.
        claim = "5" if seat < 2 else truth
        callers[seat].post("/moves", **callers[seat].first_move() | {"move": f"declare:{claim}"})
        if seat < 2:
            callers[seat].post("/talk", seat=seat, remark=[f"amend:{truth}", "retract"][seat])
    ada = visitor("Ada", **SMALL_PHONE)
    ada.resume(host)
    ada.tap(ada.button("Testimony"))
    expect(ada.dialog).to_contain_text("took it back")
    expect(ada.dialog).not_to_contain_text("A lie")

    while (table := host.get())["status"] != "over":
        asked = callers[table["waiting"][0]["seat"]]
        asked.post("/moves", **asked.first_move())
    ada.page.reload()
    ada.tap(ada.button("See the table"))
    ada.tap(ada.button("Who lied?"))

    first_round = ada.dialog.locator("tbody td:first-of-type")
    expect(first_round).to_have_count(4)
    assert [cell.get_by_text("A lie").count() for cell in first_round.all()] == [1, 1, 0, 0]
    reviewed = host.get("/review")["chart"]["ledgers"][0]["entries"]
    assert sorted(entry["seat"] for entry in reviewed if entry["honest"] is False) == [0, 1]
    ada.assert_usable()
