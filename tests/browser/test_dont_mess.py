import json

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, next_asked, play_out
from tests.server.running import Caller

TITLE = "Don't Mess with Cthulhu"


def declare_or_pick(player):
    (player.button("Declare") if player.button("Declare").count() else player.lit.last).click()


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
        expect(one.page.locator(".board")).not_to_contain_text("Cultist")
        expect(one.page.locator(".board")).not_to_contain_text("Investigator")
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


def test_a_shared_device_changes_seat_behind_a_curtain(visitor, server):
    host = Caller.host(server, "dont-mess", players=4)
    for seat in (1, 2, 3):
        host.post("/seats", seat=seat)
    host.post("/start")
    if host.get()["waiting"][0]["seat"] == 0:
        host.post("/moves", **host.first_move())
    table = host.get()
    seat = table["waiting"][0]["seat"]
    name = table["players"][seat]["name"]
    ada = visitor("Ada")
    ada.resume(host)

    expect(ada.dialog).to_contain_text(f"Pass the device to {name}")
    assert secrets_heard(ada) == {0}
    ada.button(f"I am {name}").click()

    expect(ada.status).to_have_text(f"{name}: Declare your hand, truthfully or not.")
    assert host.get(f"?seat={seat}")["view"]["players"][seat]["role"].title() in peek(ada)
    ada.button("Declare").click()
    expect(ada.dialog).to_contain_text("Pass the device to")
