"""Lessons, and the rules reference."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE
from tests.server.running import Caller


def follow_the_coach(ada):
    """Touch whatever is marked, to the end of the lesson."""
    page = ada.page
    for _ in range(60):
        # Moves on which the coach is silent, such as a Run's later steps, follow by themselves.
        cue = page.locator('.coach[data-watching="false"]').get_attribute("data-cue")
        if cue is None:
            return
        if cue == "read":
            ada.button("Go on").press("Enter")
        elif page.locator(".composer").count():
            ada.choose("Elder Signs that you claim", "1")
            ada.button("Declare").click()
        else:
            page.locator("[data-beacon]").press("Enter")
    pytest.fail("The lesson does not end.")


def test_a_first_game_leads_to_a_real_one(visitor):
    ada = visitor("Ada", PHONE)
    ada.go("/")
    card = ada.page.get_by_role("article", name="Cthulhu Dice")
    card.get_by_role("link", name="Learn by playing").click()
    ada.button("Go on").click()
    expect(ada.page.locator("[data-beacon]")).to_have_attribute("data-move", "curse:1")

    ada.page.locator('[data-move="curse:2"]').click()

    expect(ada.page.locator(".coach-hint")).to_contain_text("For now: Curse Wilbur")
    expect(ada.page.get_by_role("log")).to_contain_text("All is quiet")
    ada.assert_usable()

    ada.button("Do it for me").click()
    expect(ada.page.get_by_role("log")).to_contain_text("Newcomer rolls the Yellow Sign.")
    follow_the_coach(ada)
    ada.assert_usable()
    ada.button("Play with bots").click()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.button("Open a table").click()
    expect(ada.button("Begin the game")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "last_line"),
    [
        ("dont-mess", "The Investigators win."),
        ("death-may-die", "The investigators win!"),
        ("cultistorm", "The Investigators win!"),
    ],
)
def test_every_move_of_a_lesson_is_marked_on_the_board(visitor, game, last_line):
    ada = visitor("Ada", DESKTOP, reduced_motion="reduce")
    ada.go(f"/rules/{game}")
    ada.page.get_by_role("link", name="Learn by playing").click()

    follow_the_coach(ada)

    expect(ada.page.locator(".log-event").last).to_contain_text(last_line)


def test_a_game_with_no_lesson_says_so(server):
    for route in ("lesson", "components"):
        answer = server.get(f"/api/games/chess/{route}")
        assert answer.status_code == 404
        assert f"/api/games/chess/{route}" in answer.json()["detail"]


def test_the_reference_is_one_tap_from_the_table_and_from_a_refusal(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 3)
    host.post("/start")
    ada = visitor("Ada", PHONE)
    ada.resume(host)
    headings = ada.dialog.locator(".rules h2")

    ada.button("How to play").click()
    expect(ada.dialog.get_by_text("The Victim rolls back.")).to_be_in_viewport()
    ada.assert_usable()
    ada.dialog.get_by_role("searchbox").fill("TENTACLES")
    expect(headings.first).to_contain_text("Tentacle")
    ada.dialog.get_by_role("searchbox").fill("<zebra>")
    expect(headings).to_have_count(0)
    expect(ada.dialog.get_by_role("status")).to_have_text("Nothing has those words.")
    ada.button("Close").click()

    ada.page.locator('[data-move="curse:0"]').click(force=True)
    refusal = ada.page.locator(".tooltip").inner_text()
    ada.button("See the rule").click()
    expect(ada.dialog.locator("blockquote")).to_have_text(refusal)
    expect(ada.dialog.locator("#turn")).to_be_in_viewport()
    ada.button("Close").click()

    ada.page.locator('[data-move="curse:1"]').click()
    ada.page.get_by_role("log").get_by_text("Ada curses").first.click()
    ada.button("Search all the rules").click()
    expect(ada.dialog.get_by_role("searchbox")).to_be_visible()


@pytest.mark.parametrize("game", ["death-may-die", "cultistorm"])
def test_the_reference_finds_a_card_by_its_name(visitor, server, game):
    cards = server.get(f"/api/games/{game}/components").json()["cards"].values()
    card = next(card for card in cards if card["rules"] and " " in card["name"])
    ada = visitor("Ada", PHONE)
    ada.go(f"/rules/{game}")

    ada.page.get_by_role("searchbox").fill(card["name"])

    found = ada.page.get_by_role("list", name="Cards").get_by_role("listitem").first
    expect(found).to_contain_text(card["rules"][0]["text"])
    ada.assert_usable()
    ada.page.get_by_role("link", name="How to win").click()
    expect(ada.page.locator("#winning")).to_be_in_viewport()
