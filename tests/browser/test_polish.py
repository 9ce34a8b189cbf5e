"""Small comforts that cross the games."""

from playwright.sync_api import expect

from tests.browser.test_replays import finished
from tests.server.running import Caller


def test_one_undo_takes_back_a_whole_run(visitor, server):
    host = Caller.host(server, "death-may-die")
    host.post("/seats", seat=1)
    host.post("/start")
    before = host.get()["view"]
    ada = visitor("Ada")
    ada.resume(host)
    ada.page.locator(".room", has_text="Run here: 2 spaces").first.locator(".room-name").click()
    expect(ada.status).to_contain_text("You have 2 actions left.")

    ada.button("Undo").click()

    expect(ada.status).to_contain_text("You have 3 actions left.")
    assert host.get()["view"] == before


def test_lessons_and_replays_answer_to_the_keys(visitor, server):
    host = finished(server, "cthulhu-dice", 3)
    ada = visitor("Ada")
    for path in (f"/replay/{host.code}/1", "/learn/cthulhu-dice"):
        ada.go(path)
        ada.page.get_by_role("button", name="Read the board in words").press("Enter")
        expect(ada.dialog.get_by_role("listitem").filter(has_text="Sanity").first).to_be_visible()
        ada.page.keyboard.press("Escape")

    ada.page.keyboard.press("m")
    expect(ada.dialog.get_by_role("button", name="The board in words")).to_be_visible()
