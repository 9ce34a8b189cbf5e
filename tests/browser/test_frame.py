"""The screen around every board: its tools, sheets and dialogs, in play, a lesson and a replay."""

from playwright.sync_api import expect

from tests.browser.fit import SCREENS, assert_fits, misfits
from tests.server.running import Caller

PHONE = SCREENS["small-phone"]
ASKED = '.status[data-asked="true"]'


def seated(visitor, server, game="cthulhu-dice", players=3):
    host = Caller.host(server, game, players)
    host.post("/start")
    ada = visitor("Ada", **PHONE)
    ada.resume(host)
    expect(ada.page.locator(ASKED)).to_be_visible()
    return host, ada


def test_the_check_finds_each_kind_of_misfit(visitor, server):
    _, ada = seated(visitor, server)
    assert misfits(ada.page) == []

    ada.page.evaluate("""() => {
        const add = (tag, text, style) => document.querySelector(".board").append(Object.assign(
            document.createElement(tag), {textContent: text, style: `position:absolute;${style}`}));
        add("i", "tiny", "top: 0; font-size: 9px");
        add("i", "clipped", "top: 20px; width: 20px; overflow: hidden; white-space: nowrap");
        add("i", "broken", "top: 50px; width: 30px");
        add("i", "hidden", "top: 100px");
        add("u", "", "top: 100px; width: 50px; height: 30px; background: red");
        add("button", "go", "top: 140px; width: 30px; height: 20px");
        add("u", "", "top: 100%; width: 5px; height: 60px");
    }""")

    assert set(misfits(ada.page)) >= {
        'i. "tiny" is set in 9.0 px',
        'i. "clipped" is cut',
        'i. "broken" breaks "broken"',
        'i. "hidden" is covered',
        'button. "go" is 30 by 20 px',
        "board overflows by 60 px",
    }


def test_a_tap_beside_a_sheet_only_closes_it_and_a_typed_line_waits_in_it(visitor, server):
    _, ada = seated(visitor, server)
    question, chat = ada.prompt(), ada.page.get_by_placeholder("Say something")
    expect(chat).to_be_hidden()

    ada.tap(ada.button("Log"))
    chat.fill("Half a thou")
    assert misfits(ada.page) == []
    ada.tap(ada.button("More"))
    expect(chat).to_be_hidden()
    assert misfits(ada.page) == []
    victim = ada.lit.first.bounding_box()
    ada.page.touchscreen.tap(victim["x"] + 40, victim["y"] + 20)

    expect(ada.button("Settings")).to_be_hidden()
    assert ada.prompt() == question
    ada.tap(ada.button("Log"))
    expect(chat).to_have_value("Half a thou")
    ada.page.keyboard.press("Escape")
    expect(ada.button("Log")).to_be_focused()


def test_the_hint_and_every_dialog_fit(visitor, server):
    _, ada = seated(visitor, server)
    ada.button("Hint").click()
    expect(ada.button("Do it")).to_be_visible()
    assert_fits(ada)

    for name in ["Moves", "Players", "Invite", "How to play", "Settings"]:
        ada.tool(name).click()
        expect(ada.dialog).to_be_visible()
        assert_fits(ada)
        ada.page.keyboard.press("Escape")
        expect(ada.page.locator('[data-sheet="open"]')).to_have_count(0)

    ada.tool("Settings").click()
    ada.dialog.get_by_role("button", name="Close").click()
    expect(ada.button("More")).to_be_focused()
    expect(ada.button("Settings")).to_be_hidden()


def test_a_lesson_and_a_replay_fit(visitor, server):
    host, ada = seated(visitor, server, "dont-mess", 5)
    ada.go("/learn/dont-mess")
    expect(ada.button("Go on")).to_be_visible()
    assert_fits(ada)

    host.play_out()
    ada.go(f"/replay/{host.code}/1")
    expect(ada.page.locator(".scrubber")).to_be_visible()
    assert_fits(ada)
