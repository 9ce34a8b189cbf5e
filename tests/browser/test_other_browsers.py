"""A short game of each title in Firefox and in WebKit, which is Safari's engine, by real clicks.

Each test leaves screenshots in its temporary folder.
"""

import math
import time
from urllib.parse import urljoin

import pytest

from tests.browser import other_browsers
from tests.browser.other_browsers import until
from tests.browser.visitors import BETWEEN_TAPS
from tests.server.running import Caller

# Players, options, and a seed with which always taking the first move ends the game soon.
SHORT_GAMES = {
    "cthulhu-dice": (2, {}, "cthulhu-dice 2"),
    "dont-mess": (4, {}, "dont-mess 4"),
    "death-may-die": (2, {"mode": "hard"}, "death-may-die 0"),
    "cultistorm": (2, {}, "cultistorm 0"),
}
SAME_SPOT = 10
ANIMATED_MOVES = 2
"""The rest are played at instant speed, since with no GPU every frame is costly."""

RECORD_FAULTS = """() => {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI));
}"""

# The middle of the first match that a click would reach.
SPOT = """(selector, text) => {
    for (const element of document.querySelectorAll(selector)) {
        const name = element.getAttribute("aria-label") ?? element.textContent;
        if (!name.includes(text)) continue;
        element.scrollIntoView({ block: "nearest", behavior: "instant" });
        const { left, top, width, height } = element.getBoundingClientRect();
        const spot = [Math.round(left + width / 2), Math.round(top + height / 2)];
        if (element.contains(document.elementFromPoint(...spot))) return spot;
    }
}"""

# Paints the back of each card on the table red, and gives a spot on each.
MARK_CARDS = """() => [...document.querySelectorAll("[data-move] .card-back")].map((back) => {
    back.style.background = "red";
    const { left, top, width, height } = back.getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 4)];
})"""

STANDING = """() => {
    if (document.querySelector("dialog.result")) return "finished";
    return document.querySelector('.status[data-asked="true"]')?.dataset.prompt;
}"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other_browser(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


class Player:
    def __init__(self, browser):
        self.browser = browser
        self.clicked, self.clicked_at = (0, 0), 0

    def visit(self, url, **settings):
        assert not self.browser.evaluate("() => window.faults")
        self.browser.go(urljoin(url, "/rules/cthulhu-dice"))
        stored = {f"eldertable:{name}": value for name, value in settings.items()}
        self.browser.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        self.browser.go(url)
        self.browser.evaluate(RECORD_FAULTS)

    def shows(self, selector):
        return self.browser.evaluate("(selector) => !!document.querySelector(selector)", selector)

    def spot(self, selector, text=""):
        return self.browser.evaluate(SPOT, selector, text)

    def click(self, selector, text=""):
        spots = [None]

        def at_rest():
            spots.append(self.spot(selector, text))
            return spots[-1] == spots[-2] and spots[-1]

        spot = until(at_rest, f"Nothing to click: {selector} {text}")
        if math.dist(spot, self.clicked) < SAME_SPOT:
            time.sleep(max(0, self.clicked_at + BETWEEN_TAPS - time.monotonic()))
        self.browser.click(*spot)
        self.clicked, self.clicked_at = spot, time.monotonic()

    def standing(self):
        """The id of the question on screen, or "finished"."""
        return self.browser.evaluate(STANDING)

    def play(self, move):
        """By touching its piece if it has one, and otherwise from the list."""
        question = self.standing()
        piece = f'[data-move="{move}"][aria-disabled="false"]'
        if self.spot(piece):
            self.click(piece)
        else:
            self.click("button", "Moves")
        listed = f'dialog [data-key="{move}"]'

        def answered():
            for control in [(listed,), ("dialog button", "Do it anyway")]:
                if self.spot(*control):
                    self.click(*control)
            return self.standing() != question

        until(answered, f"The page did not play {move}.")


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_short_game(other_browser, server, seed_dice, tmp_path, game):
    players, options, seed = SHORT_GAMES[game]
    seed_dice(seed)
    host, ada = Caller.host(server, game, players, options=options), Player(other_browser)
    table = server.base_url.join(f"/t/{host.code}")
    ada.visit(f"{table}#token={host.token}", speed="normal", motion="device")
    # The lobby's picture moves the button when it arrives.
    until(lambda: ada.shows(".cover > *"), "The lobby has no picture.")
    ada.click("button", "Begin the game")
    if host.get()["cooperative"]:
        ada.click(".story button", "Skip" if game == "death-may-die" else "To the table")

    moves = 0
    while until(ada.standing, "Nobody is asked.") != "finished":
        if moves in (0, ANIMATED_MOVES):
            other_browser.screenshot().save(tmp_path / f"move-{moves}.png")
        if moves == ANIMATED_MOVES:
            ada.visit(str(table), speed="instant", motion="reduced")
            until(ada.standing, "The table did not come back.")
        ada.play(host.first_move()["move"])
        moves += 1

    other_browser.screenshot().save(tmp_path / "result.png")
    assert host.get()["status"] == "over"
    assert moves >= ANIMATED_MOVES
    assert other_browser.evaluate("() => faults") == []


def test_cards_are_painted_in_their_rows(other_browser, server):
    host, ada = Caller.host(server, "dont-mess", 4), Player(other_browser)
    host.post("/start")
    table = server.base_url.join(f"/t/{host.code}")
    ada.visit(f"{table}#token={host.token}", speed="instant", motion="reduced")
    until(ada.standing, "Nobody is asked.")

    spots = other_browser.evaluate(MARK_CARDS)

    def all_red():
        page = other_browser.screenshot().convert("RGB")
        return all(red > 2 * green for red, green, _ in map(page.getpixel, map(tuple, spots)))

    assert len(spots) >= 15
    until(all_red, "The cards are not painted where they lie.")
