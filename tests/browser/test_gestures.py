"""Double taps, Undo while things move, and a log that keeps up."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller

# As an iPhone reports every click, however quickly they follow one another.
NO_CLICK_COUNT = "Object.defineProperty(UIEvent.prototype, 'detail', { get: () => %d })"
FROM_THE_END = "log => log.scrollHeight - log.scrollTop - log.clientHeight"


class Finger:
    """Real touches, which state their own time, so that a busy machine cannot pull them apart."""

    def __init__(self, person):
        self._screen = person.context.new_cdp_session(person.page)
        self._time = time.time()

    def tap(self, spot, after=0.2):
        self._time += after
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._time}
            self._screen.send("Input.dispatchTouchEvent", touch)


def middle(piece, right=0):
    piece.scroll_into_view_if_needed()
    box = piece.bounding_box()
    return {"x": box["x"] + box["width"] / 2 + right, "y": box["y"] + box["height"] / 2}


def iphone(visitor, count=1):
    ada = visitor("Ada", **SMALL_PHONE)
    ada.context.add_init_script(NO_CLICK_COUNT % count)
    return ada


def declaring(server):
    """Nobody else moves, so Ada's remarks can all be taken back."""
    host = Caller.host(server, "dont-mess", 4)
    for name in ("Ben", "Cy", "Di"):
        host.guest(name)
    host.post("/start")
    return host


def notes(caller):
    return [line["text"] for line in caller.get("/log") if line["kind"] == "note"]


@pytest.mark.parametrize("count", [0, 1])
def test_a_double_tap_on_undo_takes_back_one_move(visitor, server, count):
    host = declaring(server)
    for remark in ("accuse:1", "accuse:2", "accuse:3"):
        host.post("/talk", seat=0, remark=remark)
    ada = iphone(visitor, count)
    ada.resume(host)
    finger, undone = Finger(ada), ada.page.locator(".log-note")

    finger.tap(middle(ada.button("Undo")))
    expect(undone).to_have_count(1)
    finger.tap(middle(ada.button("Undo"), right=6))
    host.post("/chat", text="Was that all?")

    expect(ada.log).to_contain_text("Was that all?")
    assert notes(host) == ["Ada takes back a move."]
    finger.tap(middle(ada.button("Undo")), after=0.6)
    expect(undone).to_have_count(2)
    ada.button("Undo").press("Enter")
    expect(undone).to_have_count(3)


def test_a_double_tap_does_not_answer_the_next_question(visitor):
    ada = iphone(visitor)
    ada.go("/learn/cthulhu-dice")
    finger, coach = Finger(ada), ada.page.locator(".coach")

    finger.tap(middle(ada.button("Go on")))
    finger.tap(middle(ada.button("Do it for me")))

    ada.button("More").press("Enter")
    ada.button("How to play").press("Enter")
    expect(ada.dialog).to_be_visible()
    expect(coach).to_have_attribute("data-cue", "move")
    expect(coach).to_contain_text("Touch Wilbur")


def test_a_dialog_that_opens_under_the_finger_does_not_hear_the_second_tap(visitor, server):
    ada = iphone(visitor)
    ada.resume(declaring(server))
    finger, talk = Finger(ada), ada.button("Talk")
    first, second = middle(talk), middle(talk, right=-20)
    heard = "addEventListener('click', () => window.clicks = (window.clicks ?? 0) + 1)"
    ada.page.evaluate(heard)

    finger.tap(first)
    expect(ada.dialog).to_be_visible()
    finger.tap(second)
    finger.tap(middle(ada.dialog.get_by_role("heading").first), after=0.6)

    ada.page.wait_for_function("() => window.clicks >= 2")
    assert ada.page.evaluate("clicks") == 2
    expect(ada.dialog).to_be_visible()


def test_quick_taps_on_neighbours_all_count(visitor):
    ada = iphone(visitor)
    ada.go("/learn/dont-mess")
    for _ in range(2):
        ada.button("Go on").press("Enter")
    finger = Finger(ada)
    claims = ada.page.get_by_role("group", name="Elder Signs that you claim")
    one, two = (claims.get_by_label(number, exact=True) for number in "12")
    gap = middle(two)["x"] - middle(one)["x"]

    finger.tap(middle(one, right=gap / 2 - 15))
    expect(one).to_be_checked()
    finger.tap(middle(two, right=15 - gap / 2))

    expect(two).to_be_checked()


def test_a_button_that_repeats_hears_every_tap(visitor, server):
    host = Caller.host(server)
    host.post("/seats", seat=1)
    host.post("/start")
    host.play_out()
    ada = iphone(visitor)
    ada.go(f"/replay/{host.code}/1")
    finger = Finger(ada)

    for _ in range(3):
        finger.tap(middle(ada.button("Step on")))

    expect(ada.page.get_by_role("slider")).to_have_value("3")


def test_the_log_follows_a_fast_game_until_its_reader_scrolls_back(visitor, server):
    host = Caller.host(server, "cultistorm", 3, bots=["standard"] * 2)
    host.post("/start")
    ada = visitor("Ada")
    ada.resume(host)
    log = ada.page.get_by_role("log")

    host.play_out()

    expect(ada.dialog).to_be_visible()
    expect(log.locator(".log-entries > *").last).to_be_in_viewport()
    ada.button("Close").click()
    log.press("Home")
    ada.page.wait_for_function("log => log.scrollTop === 0", arg=log.element_handle())
    host.post("/chat", text="Again?")
    expect(log).to_contain_text("Again?")
    expect(log.locator(".log-entries > *").first).to_be_in_viewport()
    log.press("End")
    ada.page.wait_for_function(f"log => ({FROM_THE_END})(log) < 2", arg=log.element_handle())
    host.post("/chat", text="Gladly. " * 30)
    expect(log.get_by_text("Gladly.")).to_be_in_viewport(ratio=1)
