"""Themes, play by keyboard alone, and what a screen reader is given."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import next_asked, play_out
from tests.server.running import Caller

COLOURS = Path(__file__).parents[2] / "web/src/shell/colours.css"
MOST_TABS = 150
HEARD = """() => {
    const region = document.querySelector(".announcer");
    window.heard = [];
    new MutationObserver(() => heard.push(region.textContent)).observe(region, {childList: true});
}"""


def press(visitor, *keys):
    for key in keys:
        visitor.page.keyboard.press(key)


def tab_to(visitor, target, key="Tab"):
    expect(target.first).to_be_attached()
    for _ in range(MOST_TABS):
        if target.evaluate_all("all => all.includes(document.activeElement)"):
            return
        press(visitor, key)
    pytest.fail(f"{key} never reaches {target}.")


def activate(visitor, target, key="Tab"):
    tab_to(visitor, target, key)
    press(visitor, "Enter")


def assert_focus_is_kept(visitor):
    expect(visitor.page.locator(":focus-visible")).to_have_count(1)


def by_the_list(visitor, arrow="ArrowDown"):
    press(visitor, "m")
    expect(visitor.dialog).to_be_visible()
    press(visitor, arrow, "Enter")
    if visitor.confirmation.count():
        activate(visitor, visitor.confirmation)
    assert_focus_is_kept(visitor)


def begun(visitor, server, game, players):
    host = Caller.host(server, game, players)
    host.post("/start")
    ada = visitor("Ada")
    ada.resume(host)
    next_asked([ada])
    return ada, host


def events(host):
    return [line for line in host.get("/log") if line["kind"] == "event"]


def theme(visitor):
    return visitor.page.locator("html")


def luminance(colour):
    """As WCAG 2 defines it."""
    digits = colour if len(colour) == 6 else "".join(digit * 2 for digit in colour)
    parts = [byte / 255 for byte in bytes.fromhex(digits)]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


# axe-core passes over text on a gradient, which most panels have.
@pytest.mark.parametrize(
    ("selector", "least"),
    [(":root,", 4.5), (':root[data-theme="light"]', 4.5), (':root[data-theme="contrast"]', 7)],
)
def test_every_ink_reads_on_every_ground(selector, least):
    block = COLOURS.read_text(encoding="utf-8").split(selector)[1].split("}")[0]
    tokens = dict(re.findall(r"--([\w-]+): #(\w+);", block))
    inks = ["bone", "mist", "gold", "candle", "glow", "blood", *(f"seat-{n}" for n in range(8))]

    for ink in inks:
        for ground in ("night", "deep", "panel", "raised", "amber"):
            darker, lighter = sorted(luminance(tokens[name]) for name in (ink, ground))
            assert (lighter + 0.05) / (darker + 0.05) >= least, (ink, ground)


def test_the_theme_follows_the_device_only_when_asked_to(visitor):
    ada = visitor("Ada", color_scheme="light")
    ada.go("/")
    expect(theme(ada)).to_have_attribute("data-theme", "dark")

    ada.choose("Theme", "As my device")
    expect(theme(ada)).to_have_attribute("data-theme", "light")
    ada.assert_usable()
    ada.page.emulate_media(contrast="more")
    expect(theme(ada)).to_have_attribute("data-theme", "contrast")
    ada.assert_usable()

    ada.choose("Theme", "Light")
    ada.page.emulate_media(forced_colors="active")
    expect(theme(ada)).to_have_attribute("data-theme", "contrast")


def test_the_theme_is_there_before_the_client_has_loaded(visitor):
    ada = visitor("Ada")
    ada.go("/")
    ada.choose("Theme", "Light")
    ada.page.route("**/assets/*.js", lambda route: route.abort())

    ada.page.reload()

    expect(ada.page.locator("#app")).to_be_empty()
    expect(ada.page.locator("body")).to_have_css("background-color", "rgb(241, 234, 216)")


def test_a_whole_game_by_keyboard_alone(visitor):
    ada = visitor("Ada")
    ada.go("/")
    card = ada.page.get_by_role("article", name="Don't Mess with Cthulhu")
    activate(ada, card.get_by_role("button", name="Play"))
    tab_to(ada, ada.page.get_by_label("Your name"))
    ada.page.keyboard.type("Ada\n")
    activate(ada, ada.button("Begin the game"))
    next_asked([ada])
    assert_focus_is_kept(ada)

    ada.answer(lambda _: activate(ada, ada.button("Declare")))
    assert_focus_is_kept(ada)
    play_out([ada], by_the_list)

    activate(ada, ada.button("See the table"))
    expect(ada.dialog).to_have_count(0)
    assert_focus_is_kept(ada)


def test_a_curse_by_keyboard_on_the_board(visitor, server):
    ada, host = begun(visitor, server, "cthulhu-dice", 2)
    activate(ada, ada.button("Skip to the board"))
    before = len(events(host))

    ada.answer(lambda _: activate(ada, ada.lit))

    assert len(events(host)) > before
    assert_focus_is_kept(ada)


def test_a_turn_of_death_may_die_by_keyboard(visitor, server):
    ada, host = begun(visitor, server, "death-may-die", 2)

    def turns():
        return sum(line["event"]["type"] == "turn-began" for line in events(host))

    before = turns()
    while turns() == before and next_asked([ada]):
        ada.answer(lambda _: by_the_list(ada, "ArrowUp"))

    assert turns() > before
    assert_focus_is_kept(ada)


def test_a_cultistorm_plan_is_drafted_and_committed_from_the_list(visitor, server):
    ada, host = begun(visitor, server, "cultistorm", 2)
    while host.get()["prompts"][0]["kind"] != "act":
        ada.answer(by_the_list)
        next_asked([ada])
    drafted = ada.page.get_by_label("Drafted so far").get_by_role("listitem")
    go = ada.dialog.get_by_role("button", name=re.compile("^Draft: Move"))
    stood = host.get()["view"]["investigators"][0]["location"]

    press(ada, "m")
    activate(ada, go, "ArrowUp")
    expect(drafted).to_have_count(1)
    activate(ada, ada.button("Take back the last"), "Shift+Tab")
    expect(drafted).to_have_count(0)
    activate(ada, go)
    expect(drafted).to_have_count(1)
    assert host.get()["view"]["investigators"][0]["location"] == stood
    ada.answer(lambda _: activate(ada, ada.button("Commit the plan"), "Shift+Tab"))

    assert host.get()["view"]["investigators"][0]["location"] != stood
    assert_focus_is_kept(ada)


def test_letter_keys_stay_out_of_the_chat_and_can_be_turned_off(visitor, server):
    ada, _ = begun(visitor, server, "cthulhu-dice", 2)
    chat = ada.page.get_by_role("textbox", name="Chat")

    chat.press_sequentially("mob")
    expect(chat).to_have_value("mob")

    ada.button("Settings").click()
    ada.choose("Shortcut keys", "Off")
    press(ada, "Escape")
    expect(ada.button("Settings")).to_be_focused()
    press(ada, "m", "b", "Shift+Tab")
    expect(ada.dialog).to_have_count(0)


def test_a_flood_of_news_is_announced_in_few_messages_and_then_the_turn(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 2)
    ben = host.guest("Ben")
    host.post("/start")
    ada = visitor("Ada")
    ada.resume(host)
    region = ada.page.locator('.announcer[aria-live="polite"]')
    expect(region).to_have_text("Your move. Choose a Victim to curse.")
    ada.page.evaluate(HEARD)

    # Nothing behind a dialog can be heard, so the news waits.
    press(ada, "b")
    expect(ada.dialog).to_be_visible()
    for number in range(1, 11):
        ben.post("/chat", text=f"Number {number}.")
    host.post("/moves", **host.first_move())
    expect(ada.page.get_by_role("log", include_hidden=True)).to_contain_text("Ada curses")
    press(ada, "Escape")

    expect(region).to_contain_text("Ada curses")
    [message] = ada.page.evaluate("heard")
    assert re.match(r"\d+ earlier lines in the Chronicle\. .*Ben says: Number 10\. Ada", message)
    assert message.endswith(ada.status.text_content())
    expect(ada.page.get_by_role("log")).to_have_attribute("aria-live", "off")


def test_the_board_in_words_keeps_secrets_behind_a_peek(visitor, server):
    ada, host = begun(visitor, server, "dont-mess", 4)
    role = host.get()["view"]["players"][0]["role"].title()

    press(ada, "b")
    expect(ada.dialog).to_contain_text("Ada: [hidden]")
    expect(ada.dialog).not_to_contain_text("You were dealt")

    activate(ada, ada.button("Peek at my secrets"))
    expect(ada.dialog).to_contain_text(f"Ada ({role})")
    expect(ada.dialog).to_contain_text("You were dealt")
    press(ada, "Enter")
    expect(ada.dialog).not_to_contain_text("You were dealt")
