"""People who use the page as anyone would, and a record of all that reaches them."""

import json
import re
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

DESKTOP, PHONE = 1440, 360
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
PATIENCE = 20_000
SMALL_PHONE = {"width": PHONE, "height": 640, "has_touch": True, "speed": "normal"}
BETWEEN_TAPS = 0.5
"""In seconds. The page takes a quicker second tap on one spot for half of a double tap."""

# From within the page, because the browser forgets an answer's body when it navigates.
RECORD_ANSWERS = """{
    const unrecorded = fetch;
    window.inFlight = 0;
    window.fetch = async (...request) => {
        window.inFlight += 1;
        const response = await unrecorded(...request).finally(() => (window.inFlight -= 1));
        if (response.headers.get("Content-Type") !== "application/zip")
            record(await response.clone().json());
        return response;
    };
}"""

VIOLATIONS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
}"""

# Whether the page asks a question or shows the result, at its next frame.
STANDING = """async () => {
    const shows = (selector) => document.querySelector(selector) !== null;
    await new Promise(requestAnimationFrame);
    if (shows("dialog.result")) return "finished";
    if (shows('.status[data-asked="true"]')) return "asked";
}"""

expect.set_options(timeout=PATIENCE)


class Visitor:
    def __init__(self, browser, url, name, width, speed="instant", height=800, **settings):
        self.url, self.name = url, name
        self.received = []
        """Each socket message, and each answer of the interface, as parsed JSON."""
        self.sent = []
        """Each socket message and JSON request body that the page sent."""
        self.faults = []
        if speed == "instant":
            # With no GPU, flames and glows would keep a core busy.
            settings.setdefault("reduced_motion", "reduce")
        self.context = browser.new_context(viewport={"width": width, "height": height}, **settings)
        self._tapped_at = 0
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(f"localStorage['eldertable:speed'] ??= '{speed}'")
        self.context.expose_function("record", lambda answer: self.received.append(answer))
        self.context.add_init_script(RECORD_ANSWERS)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._logged)
        page.on("request", self._requested)
        page.on("websocket", self._connected)

    def _logged(self, message):
        # The browser also logs each refusal and lost connection, which some tests bring about.
        expected = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not expected:
            self.faults.append(message.text)

    def _requested(self, request):
        if request.headers.get("content-type") == "application/json" and request.post_data:
            self.sent.append(json.loads(request.post_data))
        self._check_host(request)

    def _check_host(self, request):
        if urlsplit(request.url).netloc != urlsplit(self.url).netloc:
            self.faults.append(f"A request to another host: {request.url}")

    def _connected(self, socket):
        self._check_host(socket)
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        socket.on("framereceived", lambda frame: self.received.append(json.loads(frame)))

    def go(self, path):
        self.page.goto(self.url + path)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tool(self, name):
        """A button of the frame, which on a phone may be behind More."""
        expect(self.page.locator(".play-tools, .bar")).to_be_visible()
        if not self.button(name).is_visible() and self.button("More").is_visible():
            self.button("More").click()
        return self.button(name)

    def tap(self, piece, **how):
        """One deliberate tap, which the page cannot take for part of the one before."""
        self.page.wait_for_timeout(1000 * max(0, self._tapped_at + BETWEEN_TAPS - time.monotonic()))
        piece.tap(**how)
        self._tapped_at = time.monotonic()

    def choose(self, option, choice):
        """Pick in the lobby or a dialog, and wait until it holds."""
        radio = self.page.get_by_role("group", name=option).get_by_label(choice, exact=True)
        radio.click()
        expect(radio).to_be_checked()

    def host(self, title, players):
        """Open a table from the home page, and return its code."""
        self.go("/")
        card = self.page.get_by_role("article", name=title)
        card.get_by_role("button", name="Play").click()
        self.page.get_by_label("Your name").fill(self.name)
        self.choose("Players", str(players))
        self.button("Open a table").click()
        expect(self.button("Begin the game")).to_be_visible()
        return re.search(r"/t/(\w+)", self.page.url)[1]

    def join(self, code, how="Take a seat"):
        self.go(f"/t/{code}")
        self.page.get_by_label("Your name").fill(self.name)
        self.button(how).click()
        expect(self.page.get_by_text("to begin.")).to_be_visible()

    def resume(self, caller):
        """Sit down at a table that a `Caller` set up over HTTP, by the seat's link."""
        self.go(f"/t/{caller.code}" + (f"#token={caller.token}" if caller.token else ""))
        expect(self.log).to_be_attached()

    @property
    def status(self):
        return self.page.locator(".status-now")

    @property
    def log(self):
        """On a phone it is in a sheet, which may be closed."""
        return self.page.locator("[role=log]")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")

    @property
    def confirmation(self):
        # Within the dialog, since naming every button of a long log is slow.
        return self.page.locator("dialog").get_by_role("button", name="Do it anyway", exact=True)

    @property
    def lit(self):
        """The pieces that can be touched now."""
        return self.page.locator('[data-move][aria-disabled="false"]')

    def prompt(self):
        """The id of the question on screen, or None."""
        return self.page.locator(".status").get_attribute("data-prompt")

    def finished(self):
        return self.page.locator("dialog.result").count() > 0

    def answer(self, act):
        """Answer the question on screen by calling `act(self)`, and confirm any warning."""
        question = self.page.locator(f'.status[data-prompt="{self.prompt()}"]')
        act(self)
        answered = self.page.locator("html").filter(has_not=question)
        expect(answered.or_(self.confirmation).first).to_be_attached()
        if self.confirmation.count():
            self.confirmation.click()
        expect(question).to_have_count(0)

    def assert_usable(self):
        """The page does not scroll sideways, and axe-core finds nothing."""
        overflow = "e => e.scrollWidth - e.clientWidth"
        for box in self.page.locator("html, dialog").all():
            assert box.evaluate(overflow) == 0
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        assert self.page.evaluate(VIOLATIONS) == []


def next_asked(players):
    """Wait for whoever is asked next. None once all of them see the result."""
    deadline = time.monotonic() + PATIENCE / 1000
    playing = list(players)
    while playing:
        assert time.monotonic() < deadline, "Nobody is asked."
        player = playing.pop(0)
        standing = player.page.evaluate(STANDING)
        if standing == "asked":
            return player
        if standing != "finished":
            playing.append(player)
    return None


def play_out(players, act):
    while player := next_asked(players):
        player.answer(act)
