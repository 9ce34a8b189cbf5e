from playwright.sync_api import expect

from tests.browser.test_replays import shows
from tests.browser.visitors import PHONE
from tests.server.running import Caller


def test_odds_a_hint_the_hosts_switch_and_the_review_by_keyboard(visitor, server):
    host = Caller.host(server, players=3, bots=["expert", "standard"])
    host.post("/start")
    ada = visitor("Ada", PHONE)
    ada.resume(host)
    page, hint = ada.page, host.get("/hint")
    odds = page.get_by_role("region", name="Odds")

    page.keyboard.press("o")
    page.keyboard.press("h")

    chance = host.get("/odds")["prospects"][0]["figures"][0]["value"]
    expect(odds.get_by_role("listitem").first).to_have_text(f"Ada{chance:.0%} to win")
    expect(page.get_by_role("region", name="Hint")).to_contain_text(hint["reason"])
    expect(page.locator("[data-highlight]")).to_have_attribute("data-move", hint["move"])
    ada.assert_usable()
    ada.answer(lambda _: ada.button("Do it").click())
    expect(page.locator("[data-highlight]")).to_have_count(0)

    ada.tool("Players").click()
    ada.choose("Odds", "Off")
    expect(page.locator(".prospects")).to_have_count(0)

    ada.go("/healthz")
    host.play_out()
    review = host.get("/review")
    assert host.get("/record")["frames"][1]["words"] == hint["move"]
    ada.go(f"/t/{host.code}")
    page.get_by_role("link", name="Review the game").press("Enter")
    slider, moments = page.get_by_role("slider", name="Moment"), review["chart"]["moments"]
    slider.press("End")
    expect(page.locator(".course-reading")).to_contain_text(moments[-1]["story"])
    ada.assert_usable()
    last = len(review["turning_points"])
    ada.button(f"Replay turning point {last}").press("Enter")
    shows(ada, moments[review["turning_points"][-1]["moment"] - 1]["frame"])
