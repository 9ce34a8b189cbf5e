"""What the shell does for any game."""

from playwright.sync_api import expect

from tests.browser.visitors import PHONE, SMALL_PHONE, play_out
from tests.server.running import Caller, serving

MARKUP = "<img src=x onerror=alert(1)> Zoë"


def test_the_host_arranges_the_lobby_and_a_guest_sees_it(visitor, server):
    ada, ben = visitor("Ada"), visitor("Ben", PHONE)
    code = ada.host("Cthulhu Dice", players=2)
    ben.go("/")
    ben.page.get_by_label("Table code").fill(f" {code.lower()} ")
    ben.button("Join a table").click()
    ben.page.get_by_label("Your name").fill("Ben")
    ben.button("Take a seat").dblclick()

    ada.choose("Players", "3")
    ada.choose("Die", "Retail")
    ada.choose("First Caster", "Ben")
    ada.button("Add bot").click()
    ada.page.get_by_label("Level of").select_option("Random")

    expect(ben.page.get_by_label("Seat 3", exact=True)).to_contain_text("Random bot")
    expect(ben.page.get_by_text("5 Yellow Signs and 1 Eye")).to_be_visible()
    expect(ben.page.get_by_label("Retail")).to_be_disabled()
    expect(ada.page.get_by_label("Link to this table")).to_have_value(f"{ada.url}/t/{code}")
    ada.button("Begin the game").click()
    expect(ben.status).to_have_text("Choose a Victim to curse.")


def test_the_button_that_begins_stays_where_it_first_appears(visitor, server):
    ada = visitor("Ada", 360)
    ada.context.add_init_script("""
        window.heights = new Set();
        new MutationObserver(function measure() {
            const button = document.querySelector(".lobby-head .button");
            if (button) heights.add(button.getBoundingClientRect().y);
            if (!window.watching) document.fonts.addEventListener("loadingdone", measure);
            window.watching = true;
        }).observe(document, { childList: true, subtree: true });
    """)

    ada.resume(Caller.host(server, "dont-mess", 4))

    expect(ada.page.locator(".facts")).to_be_visible()
    ada.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    heights = ada.page.evaluate("[...heights]")
    assert max(heights) - min(heights) < 3


def test_the_link_is_copied_without_the_clipboard_interface_of_https(visitor, server):
    ada = visitor("Ada")
    ada.context.add_init_script("delete Navigator.prototype.clipboard")
    host = Caller.host(server)
    ada.resume(host)

    ada.button("Copy").click()

    expect(ada.button("Copied")).to_be_visible()
    ada.page.get_by_role("textbox", name="Chat").press("ControlOrMeta+V")
    expect(ada.page.get_by_role("textbox", name="Chat")).to_have_value(ada.page.url)


def test_markup_in_names_and_chat_stays_text(visitor, server):
    host = Caller.host(server, name=MARKUP)
    host.guest("Ben")
    host.post("/start")
    zoe = visitor(MARKUP)
    zoe.resume(host)

    zoe.page.get_by_role("textbox", name="Chat").fill("<b>Iä!</b>")
    zoe.button("Send").click()
    zoe.lit.click()

    log = zoe.page.get_by_role("log")
    expect(log).to_contain_text(f"{MARKUP} <b>Iä!</b>")
    expect(log).to_contain_text(f"{MARKUP} curses Ben")
    expect(zoe.page.locator(".board")).to_contain_text(MARKUP)
    expect(zoe.page.locator("img")).to_have_count(0)


def test_a_double_click_makes_one_move(visitor, server):
    host = Caller.host(server)
    host.post("/seats", seat=1)
    host.post("/start")
    ada = visitor("Ada")
    ada.resume(host)
    version = host.get()["version"]

    ada.answer(lambda _: ada.lit.dblclick())
    # A slow second click, which arrives when the next question is already up.
    ada.lit.first.dispatch_event("click", {"detail": 2})
    ada.page.get_by_role("textbox", name="Chat").fill("Done")
    ada.button("Send").click()

    expect(ada.page.get_by_role("log")).to_contain_text("Done")
    assert host.get()["version"] == version + 2
    expect(ada.page.locator(".toast")).to_have_count(0)


def test_one_person_plays_two_seats_by_keyboard(visitor, server):
    host = Caller.host(server)
    host.post("/seats", seat=1)
    host.post("/start")
    ada = visitor("Ada", reduced_motion="reduce")
    ada.resume(host)

    def by_keyboard(_):
        ada.button("Moves").press("Enter")
        expect(ada.dialog).to_be_focused()
        for key in ("Tab", "Tab", "Enter"):
            ada.page.keyboard.press(key)

    play_out([ada], by_keyboard)

    expect(ada.dialog).to_contain_text(host.get()["result"]["text"])


def test_a_line_of_the_log_opens_its_rule(visitor, server):
    host = Caller.host(server)
    host.post("/start")
    host.post("/moves", **host.first_move())
    ada = visitor("Ada")
    ada.resume(host)

    ada.page.get_by_role("log").get_by_text("Ada curses").click()

    expect(ada.dialog.get_by_role("heading")).to_have_text("A turn")


def test_one_browser_sits_at_two_tables(visitor):
    ada = visitor("Ada")
    dice = ada.host("Cthulhu Dice", players=2)
    ada.button("Begin the game").click()
    expect(ada.lit).to_have_count(1)
    cards = ada.host("Don't Mess with Cthulhu", players=4)

    ada.go("/")

    expect(ada.page.get_by_role("link", name=cards)).to_contain_text("In the lobby")
    expect(ada.page.get_by_role("link", name=dice)).to_contain_text("Your move")
    ada.page.get_by_role("link", name=dice).click()
    expect(ada.status).to_have_text("Choose a Victim to curse.")


def test_the_page_reconnects_to_a_restarted_server(visitor, tmp_path):
    with serving(tmp_path) as first:
        host = Caller.host(first)
        host.post("/start")
        ada = visitor("Ada", at=first)
        ada.resume(host)
    expect(ada.page.get_by_text("Reconnecting")).to_be_visible()
    ada.lit.click()
    expect(ada.page.get_by_text("Still trying to send")).to_be_visible()
    assert ada.button("See the rule").count() == 0

    with serving(tmp_path, f"--port={first.base_url.port}"):
        expect(ada.page.get_by_text("Reconnecting")).to_have_count(0)
        expect(ada.page.get_by_role("log")).to_contain_text("Ada curses")


def test_a_tab_too_many_says_why_and_opens_once_another_closes(visitor, tmp_path):
    with serving(tmp_path, "--max-token-sockets=1", limited=True) as server:
        host = Caller.host(server)
        host.post("/start")
        ada = visitor("Ada", at=server, **SMALL_PHONE)
        ada.resume(host)
        second = ada.context.new_page()
        second.goto(ada.page.url)

        expect(second.get_by_role("alert")).to_have_count(1)
        expect(second.get_by_role("alert")).to_contain_text("a table open in at most 1")
        ada.page.close()
        expect(second.locator(".board")).to_be_visible()
        expect(second.get_by_text("a table open in at most 1")).to_have_count(0)


def test_a_wrong_code_or_token_is_no_dead_end(visitor, server):
    ada = visitor("Ada")
    reason = server.get("/api/tables/NOPE").json()["detail"]
    ada.go("/")
    ada.page.get_by_label("Table code").fill("nope")
    ada.button("Join a table").click()
    expect(ada.page.get_by_role("alert")).to_have_text(reason)

    ada.go("/t/NOPE")
    expect(ada.page.get_by_role("alert")).to_have_text(reason)

    ada.resume(Caller.host(server).spectator("forgotten"))
    expect(ada.dialog).to_contain_text("This link gives no seat at this table.")
    ada.button("Close").click()
    expect(ada.button("Take a seat")).to_be_visible()
