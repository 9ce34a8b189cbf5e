"""Lessons, and the rules reference."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, SMALL_PHONE
from tests.server.running import Caller

# A spot on the piece for a finger, once its middle and its corners are on the screen, clipped by
# nothing and under no bar. Figures may stand on it, so the spot is where there is most room.
IN_FULL_VIEW = """() => {
    const piece = document.querySelector("[data-highlight]");
    if (!piece) return null;
    const scrolls = [...document.querySelectorAll("*")].map((e) => e.scrollTop + e.scrollLeft);
    const gliding = window.scrolls !== String(scrolls);
    window.scrolls = String(scrolls);
    if (gliding) return null;
    const { left, top, width, height } = piece.getBoundingClientRect();
    const stack = ({ x, y }) => document.elementsFromPoint(left + x, top + y);
    const isBar = (one) => /sticky|fixed/.test(getComputedStyle(one).position);
    const shows = (spot) => {
        const depth = stack(spot).findIndex((one) => piece.contains(one));
        return depth >= 0 && !stack(spot).slice(0, depth).some(isBar);
    };
    const parts = [0.5, 0.85, 0.15];
    const spots = parts.flatMap((x) => parts.map((y) => ({ x: x * width, y: y * height })));
    const free = ({ x, y }) => [[-12, 0], [12, 0], [0, -12], [0, 12]].every(
        ([right, down]) => piece.contains(stack({ x: x + right, y: y + down })[0]));
    const { x, y } = spots.find(free) ?? spots[0];
    return spots.every(shows) && { x: left + x, y: top + y };
}"""

LAST_LINES = {
    "cthulhu-dice": "Newcomer is the last one sane",
    "dont-mess": "The Investigators win.",
    "death-may-die": "The investigators win!",
    "cultistorm": "The Investigators win!",
}


class Learner:
    """Follows a lesson, on a page whose clock the test can put forward."""

    def __init__(self, person, server, game, *, by_touch):
        self.person, self.page = person, person.page
        self.point = self.page.touchscreen.tap if by_touch else self.page.mouse.click
        frames = server.get(f"/api/games/{game}/lesson").json()["frames"]
        self.cues = {step: frame["cue"] for step, frame in enumerate(frames) if frame["cue"]}
        self.coach = self.page.locator(".coach")
        self.page.clock.install()
        person.go(f"/rules/{game}")
        self.page.get_by_role("link", name="Learn by playing").click()

    def watch(self):
        """Let the other seats play, and return the step at which the coach speaks next."""
        for _ in range(500):
            if self.coach.get_attribute("data-watching") == "false":
                return int(self.coach.get_attribute("data-shown"))
            self.page.clock.run_for(700)
        pytest.fail("The coach never speaks again.")

    def dawdle(self):
        """Ten minutes pass, in steps, so that whatever a timer begins can go on."""
        for _ in range(3):
            self.page.clock.fast_forward("03:20")

    def see_the_mark(self):
        return self.page.wait_for_function(IN_FULL_VIEW).json_value()

    def touch(self, piece):
        expect(piece).to_be_in_viewport(ratio=1)
        # A deliberate tap, and not the second half of the one before.
        self.page.clock.run_for(600)
        box = piece.bounding_box()
        self.point(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def obey(self, cue):
        if cue["action"] == "read":
            if cue["marks_threats"]:
                self.see_the_mark()
                expect(self.page.locator("[data-highlight]")).to_have_class("threat")
            self.touch(self.person.button("Go on"))
            return
        if cue["move"].startswith("declare:"):
            self.see_the_mark()
            claims = self.page.get_by_role("group", name="Elder Signs that you claim")
            self.touch(claims.get_by_label("1", exact=True))
            self.touch(self.person.button("Declare"))
            return
        # A touch may open a sheet or a menu, or pick a card up, and then the mark moves on.
        asking = self.page.locator(f'.coach[data-cue][data-shown="{self.watch()}"]')
        for _ in range(3):
            # By its place on the screen, since Playwright would scroll to an element by itself.
            self.point(**self.see_the_mark())
            self.page.clock.run_for(600)
            if not asking.count():
                return
        pytest.fail(f"Touching the mark does not play {cue['move']}.")

    def follow(self, steps):
        for step in steps:
            self.watch()
            self.dawdle()
            expect(self.coach).to_have_attribute("data-shown", str(step))
            expect(self.coach).to_have_attribute("data-cue", self.cues[step]["action"])
            expect(self.coach.get_by_role("status")).to_have_text(self.cues[step]["coach"])
            self.obey(self.cues[step])
            expect(self.page.locator(f'.coach[data-cue][data-shown="{step}"]')).to_have_count(0)
        return self.watch()

    def log(self):
        return self.page.locator(".log-heading, .log-event").all_text_contents()


@pytest.mark.parametrize("game", LAST_LINES)
def test_a_lesson_on_a_phone_waits_marks_each_piece_and_survives_a_reload(visitor, server, game):
    ada = visitor("Ada", **SMALL_PHONE)
    learner = Learner(ada, server, game, by_touch=True)
    steps = list(learner.cues)
    half = len(steps) // 2

    assert learner.follow(steps[:half]) == steps[half]
    log = learner.log()
    ada.page.reload()

    assert learner.watch() == steps[half]
    assert learner.log() == log
    learner.follow(steps[half:])
    assert LAST_LINES[game] in learner.log()[-1]
    expect(ada.button("Play with bots")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", ["death-may-die", "cultistorm"])
def test_a_lesson_marks_each_piece_on_a_laptop(visitor, server, game):
    learner = Learner(visitor("Ada", DESKTOP), server, game, by_touch=False)

    learner.follow(learner.cues)

    assert LAST_LINES[game] in learner.log()[-1]


def test_a_lesson_starts_again_even_while_a_card_is_held_up(visitor, server):
    ada = visitor("Ada", **SMALL_PHONE)
    learner = Learner(ada, server, "death-may-die", by_touch=True)
    steps = list(learner.cues)
    drawing = [cue["move"] for cue in learner.cues.values()].index("continue")
    learner.follow(steps[:drawing])
    learner.obey(learner.cues[steps[drawing]])
    expect(ada.page.locator(".spotlight")).to_contain_text("Footsteps")

    ada.tap(ada.button("Start again"))
    ada.tap(ada.button("Back to the beginning"))

    expect(learner.coach).to_have_attribute("data-shown", "0")
    assert ada.page.locator(".spotlight").count() == 0
    assert learner.follow(steps[:1]) == 1
    assert len(learner.log()) == 2


def test_a_first_game_leads_to_a_real_one(visitor, server):
    ada = visitor("Ada", PHONE)
    learner = Learner(ada, server, "cthulhu-dice", by_touch=False)
    ada.button("Go on").click()
    expect(ada.page.locator("[data-highlight]")).to_have_attribute("data-move", "curse:1")

    ada.page.locator('[data-move="curse:2"]').click()

    expect(ada.page.locator(".coach-hint")).to_contain_text("For now: Curse Wilbur")
    expect(ada.log).to_contain_text("All is quiet")
    ada.assert_usable()

    ada.button("Do it for me").press("Enter")
    expect(ada.log).to_contain_text("Newcomer rolls the Yellow Sign.")
    learner.follow(list(learner.cues)[2:])
    ada.assert_usable()
    ada.button("Play with bots").click()
    ada.page.get_by_label("Your name").fill("Ada")
    ada.button("Open a table").click()
    expect(ada.button("Begin the game")).to_be_visible()

    ada.go("/")
    card = ada.page.get_by_role("article", name="Cthulhu Dice")
    card.get_by_role("link", name="Learn by playing").click()
    expect(learner.coach).to_have_attribute("data-shown", "0")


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

    ada.tool("How to play").click()
    expect(ada.dialog.get_by_text("The Victim rolls back.")).to_be_in_viewport()
    ada.assert_usable()
    ada.dialog.get_by_role("searchbox").fill("TENTACLES")
    expect(headings.first).to_contain_text("Tentacle")
    ada.dialog.get_by_role("searchbox").fill("<zebra>")
    expect(headings).to_have_count(0)
    expect(ada.dialog.get_by_role("status")).to_have_text("Nothing has those words.")
    ada.dialog.get_by_label("Close").click()

    ada.page.locator('[data-move="curse:0"]').click(force=True)
    refusal = ada.page.locator(".tooltip").inner_text()
    ada.button("See the rule").click()
    expect(ada.dialog.locator("blockquote")).to_have_text(refusal)
    expect(ada.dialog.locator("#turn")).to_be_in_viewport()
    ada.button("Close").click()

    ada.page.locator('[data-move="curse:1"]').click()
    ada.button("Log").click()
    ada.log.get_by_role("button", name="Ada curses").first.click()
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
