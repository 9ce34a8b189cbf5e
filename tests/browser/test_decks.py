"""Looking at cards on a phone, and who else gets to see them."""

import re

from playwright.sync_api import expect

from tests.browser.fit import misfits
from tests.browser.test_cultistorm_by_touch import table_with
from tests.browser.visitors import SMALL_PHONE

AT_ONCE = {**SMALL_PHONE, "speed": "instant"}

SECOND_SIGHT = """
format: 1
game: death-may-die
name: Second Sight
modes:
  name: Gifted
  text: Gaze into <b>tomorrow</b>.
  setup:
    - {look_at: mythos deck, cards: 3, bury: 1, reorder: yes}
    - {store: top of discovery deck}
    - {keep_one_of: 2, from: discovery deck}
"""

SHIFTING_STREETS = """
format: 1
game: cultistorm
name: Shifting Streets
numbers: {activation_slots: 5}
modes:
  name: Dreaming
  setup:
    - {look_at_terror: 1}
    - {activate: each location}
    - {swap: a random location, with: a location}
    - {deactivate: a random location}
    - {keep_one_of: 2, from: your deck}
"""


def on_phone(visitor, caller, name):
    person = visitor(name, **AT_ONCE)
    person.resume(caller)
    return person


def names(person):
    return person.dialog.locator(".face-name").all_inner_texts()


def test_on_a_shared_phone_only_the_looker_sees_and_sorts_the_cards(visitor, server):
    host = table_with(server, SECOND_SIGHT, 2)
    host.post("/seats", seat=1)
    host.post("/start")
    while (prompt := host.get()["prompts"][0])["kind"] == "choose-partner":
        host.post("/moves", prompt=prompt["id"], move=prompt["moves"][0]["key"])
    seat = prompt["seat"]
    hand = [one["card"] for one in host.get(f"?seat={seat}")["view"]["decks"]["hands"][seat]]
    cards = [host.get("/components")["cards"][key]["name"] for key in hand]
    ada = on_phone(visitor, host, "Ada")

    expect(ada.dialog).to_contain_text("Pass the device")
    updates = str([message for message in ada.received if "table" in message])
    assert not any(word in updates for word in (*hand, *cards))
    ada.tap(ada.dialog.get_by_role("button", name="I am"))
    expect(ada.dialog).to_have_text([re.compile("Only you see this")])
    assert names(ada) == cards
    ada.assert_usable()

    ada.tap(ada.button("To the bottom").first)
    ada.tap(ada.button("Put on top").last)
    expect(ada.dialog).to_contain_text("Keep one card")
    ada.assert_usable()
    ada.tap(ada.button("Close"))
    assert misfits(ada.page) == []
    ada.tap(ada.page.locator(".decks-button"))
    ada.tap(ada.button("Keep this").first)

    bo = on_phone(visitor, host.spectator(), "Bo")
    bo.tap(bo.page.locator(".decks-button"))
    expect(bo.dialog.locator(".face-down")).to_have_count(3)
    expect(bo.dialog.get_by_role("heading", name="Stored with")).to_be_visible()
    bo.assert_usable()
    bo.tap(bo.button("Close"))
    bo.tap(bo.tool("How to play"))
    bo.page.get_by_role("searchbox").fill("Gifted")
    expect(bo.page.locator(".found-cards")).to_contain_text(
        "Gaze into <b>tomorrow</b>.As played Setup: Look at the top 3 cards"
    )


def test_a_terror_card_is_secret_until_it_is_shown_and_locations_change_places(visitor, server):
    host = table_with(server, SHIFTING_STREETS, 2)
    friend = host.guest("Bo")
    host.post("/start")
    for player in (host, friend):
        player.post("/moves", **player.first_move())
    ada = on_phone(visitor, host, "Ada")

    ada.tap(ada.page.locator('.option[data-move="look:3"]'))
    expect(ada.dialog).to_contain_text("Terror card 3 is")
    [terror] = names(ada)
    ada.assert_usable()
    assert [slot.get("card") for slot in friend.get()["view"]["circle"]] == [None] * 6
    ada.tap(ada.dialog.get_by_role("button", name="Show everyone"))
    expect(ada.dialog).to_contain_text("Everyone sees this")
    ada.tap(ada.dialog.get_by_role("button", name="Put it back"))
    ada.tap(ada.page.locator('.option[data-move^="pick:"]').first)
    expect(ada.dialog).to_contain_text("Keep one card")
    expect(ada.log).to_contain_text(re.compile("Swaps .* is dormant", re.S))
    ada.assert_usable()
    ada.tap(ada.button("Keep this").last)

    ada.tap(ada.page.locator(".decks-button"))
    assert names(ada)[0] == terror
    ada.assert_usable()
    ada.tap(ada.button("Close"))
    assert misfits(ada.page) == []
