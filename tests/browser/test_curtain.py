"""Every slip at a shared device, and every grab for a seat: by touch, at the default speed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_dont_mess import declare_or_pick, roles_named, secrets_heard
from tests.browser.test_game_night import notice, row
from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller

NAMES = ["Ada", "Ben", "Cy", "Di"]

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
KEEP_SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(window.cutOff ? `${url}/nowhere` : url);
        window.socket = this;
    }
}"""

# Notes whether one could peek, at each redraw from the first sight of a turned card.
WATCH_THE_PEEK = """() => {
    window.peekWhileMoving = new Set();
    const shows = (selector) => document.querySelector(selector) !== null;
    new MutationObserver(() => {
        if (shows(".candles .spent")) peekWhileMoving.add(shows(".peek"));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def phone_of(visitor, caller):
    phone = visitor(caller.get()["name"], **SMALL_PHONE)
    phone.context.add_init_script(KEEP_SOCKETS)
    phone.resume(caller)
    return phone


def table_of(server, sharing):
    """So many players share Ada's device. Returns the caller of each seat."""
    ada = Caller.host(server, "dont-mess", 4)
    for seat in range(1, sharing):
        ada.post("/seats", seat=seat, name=NAMES[seat])
    callers = [ada] * sharing + [ada.guest(name) for name in NAMES[sharing:]]
    ada.post("/start")
    return callers


def awaited(callers):
    return callers[0].get()["waiting"][0]["seat"]


def move(callers):
    caller = callers[awaited(callers)]
    caller.post("/moves", **caller.first_move())


def move_until(callers, seat):
    while awaited(callers) != seat:
        move(callers)


def peek_button(phone):
    return phone.page.get_by_role("button", name="Hold to peek")


def peek(phone):
    """What is shown while a finger is on the button."""
    box, finger = peek_button(phone).bounding_box(), phone.context.new_cdp_session(phone.page)
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [at]})
    words = phone.page.locator(".slip").inner_text()
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return words


def say_i_am(phone, name):
    phone.tap(phone.button(f"I am {name}"))
    expect(phone.dialog).to_have_count(0)
    expect(peek_button(phone)).to_contain_text(f"{name}\u2019s role and hand")


def pick_up(phone, name):
    phone.tap(phone.page.get_by_role("navigation", name="Your seats").get_by_title(name))
    say_i_am(phone, name)


def assert_only_a_spectators(page):
    expect(page.locator(".status .tag")).to_have_text("Watching")
    expect(page.locator(".peek, .slip, .claim-form, .suggestion, .hint-tool")).to_have_count(0)
    expect(page.locator("[aria-keyshortcuts=M]")).to_have_count(0)
    expect(roles_named(page)).to_have_count(0)


@pytest.fixture
def bens_turn_is_far(visitor, server):
    """Ada and Ben share a phone, which Ben holds while Cy is awaited elsewhere."""
    callers = table_of(server, sharing=2)
    move_until(callers, 2)
    phone = phone_of(visitor, callers[0])
    assert_only_a_spectators(phone.page)
    assert secrets_heard(phone) == set()
    pick_up(phone, "Ben")
    phone.received.clear()
    return phone, callers


def test_the_device_goes_round_and_no_slip_lifts_the_curtain(visitor, server):
    callers = table_of(server, sharing=4)
    first = awaited(callers)
    name, following = NAMES[first], NAMES[(first + 1) % 4]
    phone = phone_of(visitor, callers[0])
    expect(phone.dialog).to_contain_text(f"Pass the device to {name}")
    assert secrets_heard(phone) == set()
    phone.assert_usable()

    say_i_am(phone, name)
    # Until a peek: not on the board, nor in the status line, a sheet or what is read aloud.
    expect(phone.log).to_contain_text("is dealt a secret role")
    one_role = re.compile("(Cultist|Investigator)(?!s)")
    expect(phone.page.locator(".play")).not_to_contain_text(one_role)
    role = callers[0].get(f"?seat={first}")["view"]["players"][first]["role"]
    assert peek(phone).split()[:2] == [name, role.title()]
    peek_button(phone).press("Enter")
    phone.tap(phone.button("Declare"))

    expect(phone.dialog).to_contain_text(f"Pass the device to {following}")
    phone.page.touchscreen.tap(5, 5)
    for _ in range(3):
        phone.page.keyboard.press("Escape")
    expect(phone.button(f"I am {following}")).to_be_visible()
    assert_only_a_spectators(phone.page)

    phone.tap(phone.button("Just show the table"))
    expect(phone.dialog).to_have_count(0)
    assert_only_a_spectators(phone.page)
    expect(phone.log).not_to_contain_text("secret role")
    assert secrets_heard(phone) == {first}
    pick_up(phone, following)


def test_four_players_finish_a_game_on_one_phone(visitor, server):
    callers = table_of(server, sharing=4)
    phone = visitor("Ada", **SMALL_PHONE | {"speed": "instant"})
    phone.resume(callers[0])

    holder = None
    while (table := callers[0].get())["status"] != "over":
        [prompt] = table["prompts"]
        if prompt["seat"] != holder:
            holder = prompt["seat"]
            phone.button(f"I am {NAMES[holder]}").click()
        expect(phone.page.locator(".status")).to_have_attribute("data-prompt", prompt["id"])
        phone.answer(declare_or_pick)
        phone.page.wait_for_selector('dialog, .status[data-asked="true"]')

    expect(phone.dialog).to_contain_text(table["result"]["text"])


def test_a_seat_closes_once_it_has_moved(visitor, server):
    callers = table_of(server, sharing=2)
    move_until(callers, 1)
    phone = phone_of(visitor, callers[0])
    say_i_am(phone, "Ben")

    phone.tap(phone.button("Declare"))

    expect(notice(phone, "Secrets are hidden.")).to_be_visible()
    assert_only_a_spectators(phone.page)


def test_a_seat_is_closed_while_its_move_is_acted_out(visitor, server):
    callers = table_of(server, sharing=4)
    for _ in NAMES:
        move(callers)
    name = NAMES[awaited(callers)]
    phone = phone_of(visitor, callers[0])
    say_i_am(phone, name)
    phone.page.evaluate(WATCH_THE_PEEK)

    phone.tap(phone.lit.last)

    expect(phone.dialog).to_be_visible()
    assert phone.page.evaluate("[...peekWhileMoving]") == [False]


def test_a_seat_stays_open_through_table_talk(visitor, server):
    callers = table_of(server, sharing=2)
    move_until(callers, 1)
    phone = phone_of(visitor, callers[0])
    say_i_am(phone, "Ben")

    callers[2].post("/talk", seat=2, remark="accuse:1")

    expect(phone.log).to_contain_text("Cy accuses Ben")
    expect(phone.button("Declare")).to_be_visible()


def reload(phone, callers):
    phone.page.reload()


def go_home_and_back(phone, callers):
    phone.tap(phone.button("More"))
    phone.tap(phone.page.get_by_role("link", name="Home"))
    expect(phone.page.locator(".your-tables")).to_be_visible()
    phone.page.go_back()


def leave_the_site_and_come_back(phone, callers):
    phone.go("/healthz")
    phone.page.go_back()


def hide_the_tab(phone, callers):
    phone.page.evaluate(SET_HIDDEN, True)
    assert_only_a_spectators(phone.page)
    phone.page.evaluate(SET_HIDDEN, False)


def lose_the_connection(phone, callers):
    phone.page.evaluate("window.cutOff = true; socket.close()")
    expect(phone.page.get_by_text("The connection is lost.")).to_be_visible()
    assert_only_a_spectators(phone.page)
    phone.page.evaluate("window.cutOff = false")
    expect(phone.page.get_by_text("The connection is lost.")).to_have_count(0)


def hide_my_secrets(phone, callers):
    expect(notice(phone, "Ben\u2019s seat is open.")).to_be_visible()
    phone.tap(phone.button("Hide my secrets"))


def lose_a_seat(phone, callers):
    callers[0].ask("PUT", "/seats/0/bot", {}).raise_for_status()


@pytest.mark.parametrize(
    "slip",
    [
        reload,
        go_home_and_back,
        leave_the_site_and_come_back,
        hide_the_tab,
        lose_the_connection,
        hide_my_secrets,
        lose_a_seat,
    ],
)
def test_after_any_doubt_the_page_is_a_spectators(bens_turn_is_far, slip):
    phone, callers = bens_turn_is_far

    slip(phone, callers)

    assert_only_a_spectators(phone.page)
    assert secrets_heard(phone) == set()
    pick_up(phone, "Ben")


def test_a_seat_that_is_gained_closes_the_one_that_was_open(bens_turn_is_far):
    phone, callers = bens_turn_is_far
    lose_a_seat(phone, callers)
    assert_only_a_spectators(phone.page)
    pick_up(phone, "Ben")

    callers[0].post("/seats", seat=0)

    assert_only_a_spectators(phone.page)


def test_a_second_tab_opens_on_no_seat(bens_turn_is_far):
    phone, _ = bens_turn_is_far
    tab = phone.context.new_page()

    tab.goto(phone.page.url)

    assert_only_a_spectators(tab)
    assert secrets_heard(phone) == set()


def test_what_was_left_open_closes_with_the_seat(visitor, server):
    callers = table_of(server, sharing=2)
    move_until(callers, 1)
    phone = phone_of(visitor, callers[0])
    say_i_am(phone, "Ben")
    phone.tap(phone.button("Hint"))
    expect(phone.button("Do it")).to_be_visible()
    phone.tap(phone.button("Moves"))
    phone.tap(phone.button("The board in words"))
    phone.tap(phone.button("Peek at Ben\u2019s secrets"))
    expect(phone.dialog).to_contain_text("You were dealt")

    hide_the_tab(phone, callers)

    expect(phone.button("I am Ben")).to_be_visible()
    assert "You were dealt" not in phone.page.content()
    assert_only_a_spectators(phone.page)


def test_play_again_opens_on_no_seat(bens_turn_is_far):
    phone, callers = bens_turn_is_far
    while callers[0].get()["status"] != "over":
        move(callers)
    # A new socket skips the animations of all those moves.
    phone.page.reload()
    phone.tap(phone.button("See the table"))
    bens = phone.page.get_by_role("navigation", name="Your seats").get_by_title("Ben")
    phone.tap(bens)
    expect(bens).to_have_attribute("aria-pressed", "true")
    phone.tap(phone.button("Result"))
    phone.received.clear()

    phone.tap(phone.button("Play again"))

    expect(phone.log).to_contain_text("Round 1")
    expect(phone.page.locator(".unmasked")).to_have_count(0)
    assert_only_a_spectators(phone.page)
    assert secrets_heard(phone) == set()


def test_the_host_is_offered_no_second_role_and_a_player_who_is_here_is_asked(visitor, server):
    callers = table_of(server, sharing=1)
    callers[0].guest("Eve", "/watch")
    ada, ben = phone_of(visitor, callers[0]), phone_of(visitor, callers[1])
    ada.tap(ada.button("More"))
    ada.tap(ada.button("Players"))

    def pick(action):
        ada.tap(ada.button("More for Ben"))
        expect(row(ada, "Ben")).not_to_contain_text(re.compile("Play it myself|Hand to Cy"))
        ada.tap(row(ada, "Ben").get_by_role("button", name=action, exact=True))

    pick("Seat a bot")
    expect(ada.dialog).to_contain_text("Waiting for Ben to agree that a bot plays for Ben.")
    expect(notice(ben, "Ada asks to hand your seat to a bot.")).to_be_visible()
    ben.tap(ben.button("Refuse"))
    expect(ada.log).to_contain_text("Ben does not agree")
    assert callers[1].get()["seats"] == [1]

    pick("Hand to Eve")
    expect(notice(ben, "Eve would see its secrets")).to_be_visible()
    ben.assert_usable()
    ben.tap(ben.button("Agree"))
    expect(ada.log).to_contain_text("Eve now plays for Ben.")
    assert_only_a_spectators(ben.page)


def test_a_player_cannot_open_another_players_link(visitor, server):
    callers = table_of(server, sharing=1)
    ada = phone_of(visitor, callers[0])

    ada.go(f"/t/{callers[0].code}#token={callers[1].token}")

    expect(ada.dialog).to_contain_text("the link would show you another player's secrets")
    expect(ada.button("Use the link")).to_have_count(0)
    assert secrets_heard(ada) == {0}
