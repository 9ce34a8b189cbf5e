"""Death May Die is one screen in every state: on phones, a laptop and a television."""

import random
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.fit import SCREENS, assert_fits, misfits, misfits_on_each_screen
from tests.browser.visitors import SMALL_PHONE
from tests.games.death_may_die.stories import PACK
from tests.server.running import Caller

GAME = "death-may-die"
AT_ONCE = {**SMALL_PHONE, "speed": "instant"}

# Nine enemies and five investigators in the first of seven rooms, and many wordy actions.
MOB = """
name: Mob
disrupted_when: no relic
start: Counting House
spaces:
  - name: Counting House
    at: [0, 0]
    to: Quay
    holds: [cultist, cultist, cultist, cultist, cultist, cultist, cultist, cultist, ghoul]
  - {name: Quay, at: [1, 0], to: Slip, gate: red}
  - {name: Slip, at: [2, 0], to: Mole}
  - {name: Mole, at: [3, 0], to: Light, gate: [blue, yellow]}
  - {name: Light, at: [4, 0], size: [3, 1], holds: relic}
monsters: {name: Ghoul, health: 30, dice: {black: 1}, figures: 2}
tokens: {name: Relic, count: 1}
actions:
  - {name: Countermand the Harbourmaster, do: {stress: 1}}
  - {name: Read the Tide Tables Backwards, do: {stress: 1}}
  - {name: Ring Every Bell, do: {stress: 1}}
mythos: {name: Silence, copies: 8}
"""
MODES = """
modes:
  - {name: Normal}
  - name: Frenzied
    abilities:
      - {bonus: green dice, amount: 13, on: attacks}
      - {bonus: successes, amount: 2, on: attacks}
      - {bonus: hit all, amount: all}
      - {bonus: carry}
"""

MAP_SHARE = """() => {
    const area = (selector) => {
        const { width, height } = document.querySelector(selector).getBoundingClientRect();
        return width * height;
    };
    return area(".floorplan") / area(".board");
}"""

UNDER_THE_ZOOM_BUTTON = """() => {
    const [piece, zoom] = [".piece", ".zoom"].map((one) => document.querySelector(one));
    const [from, to] = [piece, zoom].map((one) => one.getBoundingClientRect());
    piece.style.transform = `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
    piece.dispatchEvent(new Event("transitionend", { bubbles: true }));
}"""
ZOOM_HIDES_NO_PIECE = """() => {
    const { left, right, top, bottom } = document.querySelector(".zoom").getBoundingClientRect();
    return [...document.querySelectorAll(".piece")].map((one) => one.getBoundingClientRect()).every(
        (at) => at.right <= left || at.left >= right || at.bottom <= top || at.top >= bottom);
}"""


@pytest.fixture(scope="module")
def harbour(tmp_path_factory, serving_seeded):
    folder = tmp_path_factory.mktemp("harbour")
    shutil.copytree(PACK, folder / "pack")
    (folder / "pack/episodes/mob.yaml").write_text(MOB, encoding="utf-8")
    with (folder / "pack/pack.yaml").open("a", encoding="utf-8") as contents:
        contents.write(f"\n{MODES}\n")
    with serving_seeded(folder / "data", f"--pack={folder / 'pack'}") as server:
        yield server


def on_every_seat(server, players, **options):
    host = Caller.host(server, GAME, players, options=options)
    for seat in range(1, players):
        host.post("/seats", seat=seat)
    host.post("/start")
    return host


def questions(host):
    """Each question of a game that is played at random, but with a taste for fights."""
    chance = random.Random(1)
    while prompts := host.get()["prompts"]:
        yield prompts[0]
        keys = [move["key"] for move in prompts[0]["moves"]]
        liked = [key for key in keys if key.startswith(("attack", "keep"))]
        host.post("/moves", prompt=prompts[0]["id"], move=chance.choice(liked or keys))


def play_until(host, kind):
    return next(prompt for prompt in questions(host) if prompt["kind"] == kind)


def seated(visitor, host, **settings):
    ada = visitor("Ada", at=host.server, **settings)
    ada.resume(host)
    expect(ada.page.locator(".death-may-die")).to_be_visible()
    return ada


def assert_all_in_sight(player, asking=".status-now"):
    assert misfits_on_each_screen(player.page) == {}
    for part in (asking, ".threat", ".goal", ".floorplan", ".dock"):
        expect(player.page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert player.page.locator(".floorplan").bounding_box()["height"] >= 80


def test_each_kind_of_question_fits_and_so_does_the_end(visitor, server):
    host = on_every_seat(server, 3, episode="drowned-bells", elder_one="cthulhu", mode="hard")
    ada, seen = seated(visitor, host, **AT_ONCE), set()

    for prompt in questions(host):
        if prompt["kind"] not in seen:
            seen.add(prompt["kind"])
            expect(ada.page.locator(".status")).to_have_attribute("data-prompt", prompt["id"])
            assert_all_in_sight(ada)

    assert seen >= {"act", "running", "reroll", "fight", "decide", "level-up"}
    ada.tap(ada.button("See the table"))
    assert_fits(ada)

    ada.go(f"/replay/{host.code}/1")
    expect(ada.page.locator(".floorplan")).to_be_visible()
    assert misfits_on_each_screen(ada.page) == {}


def test_the_lesson_fits(visitor):
    ada = visitor("Ada", **AT_ONCE)
    ada.go(f"/learn/{GAME}")
    for words in ("You are Odile", "nearest way to lose", "three actions", "Second action"):
        expect(ada.page.locator(".coach")).to_contain_text(words)
        ada.tap(ada.page.locator(".coach button"))

    expect(ada.button("Keep")).to_be_visible()
    assert_all_in_sight(ada, asking=".coach")


def test_the_map_has_most_of_a_phone_and_the_rest_is_a_tap_away(visitor, server):
    host = on_every_seat(server, 5, episode="sleepwalkers", elder_one="cthulhu")
    play_until(host, "act")
    ada = seated(visitor, host, **SMALL_PHONE)
    assert ada.page.evaluate(MAP_SHARE) > 0.6
    assert_fits(ada)
    expect(ada.page.locator(".beyond").first).to_be_visible()

    sheets = {
        ".in-play": "next threshold at 4",
        ".teammates": "Ada 5",
        ".foe": "Not yet summoned",
        ".goal": "Lead by the Hand",
    }
    for opener, words in sheets.items():
        ada.tap(ada.page.locator(opener))
        sheet = ada.page.locator('[data-sheet="open"]')
        expect(sheet).to_contain_text(words)
        assert misfits(ada.page) == []
        ada.assert_usable()
        ada.tap(sheet.get_by_role("button", name="Close", exact=True))

    ada.tap(ada.button("Show the whole map"))
    expect(ada.page.locator(".beyond")).to_have_count(0)
    expect(ada.page.locator(".world")).to_be_in_viewport(ratio=0.99)
    assert misfits(ada.page) == []

    ada.tap(ada.tool("Hint"))
    expect(ada.page.locator("[data-highlight]")).to_be_visible()
    assert_all_in_sight(ada)

    assert not ada.page.evaluate(f"({UNDER_THE_ZOOM_BUTTON})(), ({ZOOM_HIDES_NO_PIECE})()")
    ada.page.wait_for_function(ZOOM_HIDES_NO_PIECE)


def test_a_laptop_shows_the_whole_map_even_during_a_roll(visitor, server):
    host = on_every_seat(server, 2, episode="lot-thirteen", elder_one="cthulhu")
    play_until(host, "reroll")
    ada = seated(visitor, host, **SCREENS["laptop"])

    expect(ada.button("Keep")).to_be_visible()
    expect(ada.page.locator(".world")).to_be_in_viewport(ratio=0.99)
    assert misfits(ada.page) == []


def test_a_crowd_with_sixteen_dice_and_wordy_actions_fits(visitor, harbour):
    host = on_every_seat(harbour, 5, episode="mob", mode="frenzied")
    play_until(host, "act")
    ada = seated(visitor, host, **AT_ONCE)
    ghoul = ada.page.locator('[data-piece="ghoul-1"]')
    assert_all_in_sight(ada)
    assert ghoul.bounding_box()["width"] >= 43

    ada.tap(ghoul)

    expect(ada.button("Keep")).to_be_visible()
    dice = host.get()["view"]["roll"]["dice"]
    assert len(dice) == 16
    expect(ada.page.locator(".die")).to_have_count(len({tuple(die.values()) for die in dice}))
    assert_all_in_sight(ada)
    ada.assert_usable()

    ada.answer(lambda _: ada.tap(ada.button("Keep")))
    asked = play_until(host, "hit-more")
    expect(ada.page.locator(".status")).to_have_attribute("data-prompt", asked["id"])
    assert_all_in_sight(ada)
    ada.tap(ada.button("All 10 choices…"))
    ada.answer(lambda _: ada.tap(ada.dialog.get_by_role("button", name="Also hit Cultist 8")))
    assert "cultist-8" in host.get()["view"]["targets"]


def test_a_finger_on_a_figure_that_is_too_small_brings_it_closer(visitor, harbour):
    host = on_every_seat(harbour, 2, episode="mob")
    asked = play_until(host, "act")
    ada = seated(visitor, host, **SMALL_PHONE)
    ghoul = ada.page.locator('[data-piece="ghoul-1"]')
    ada.tap(ada.button("Show the whole map"))
    expect(ada.button("Zoom in")).to_be_visible()
    assert ghoul.bounding_box()["width"] < 30

    ada.tap(ghoul)

    ada.page.wait_for_function("one => one.offsetWidth >= 43", arg=ghoul.element_handle())
    assert host.get()["prompts"][0]["id"] == asked["id"]
    ada.tap(ghoul)
    expect(ada.page.locator(".roll-title")).to_contain_text("attacks Ghoul 1")


def test_a_card_that_is_held_up_shows_its_rules_beside_the_map(visitor, server):
    host = on_every_seat(server, 2, episode="drowned-bells", elder_one="cthulhu")
    play_until(host, "act")
    watcher = seated(visitor, host.spectator(), **SMALL_PHONE)
    assert_fits(watcher)

    host.post("/moves", prompt=host.get()["prompts"][0]["id"], move="end-actions")

    card = watcher.page.get_by_role("region", name="The card in play")
    expect(card.locator(".rules-text").first).to_be_in_viewport(ratio=1)
    expect(watcher.page.locator(".floorplan")).to_be_in_viewport()


def test_a_television_has_the_board_and_a_phone_its_own_hand(visitor, server):
    host = on_every_seat(server, 5, episode="drowned-bells", elder_one="cthulhu")
    play_until(host, "act")
    television = visitor("Television", 1280, height=720)
    television.go(f"/t/{host.code}?screen")
    ada = seated(visitor, host, **AT_ONCE)
    expect(ada.page.locator(".investigator-board")).to_be_visible()
    expect(ada.page.locator(".floorplan")).to_have_count(0)
    assert misfits(ada.page) == []
    ada.assert_usable()

    ada.tap(ada.button("Run"))
    ada.answer(lambda _: ada.tap(ada.page.get_by_role("button", name="Almonry with Cultist")))
    view = host.get()["view"]
    assert view["investigators"][view["active"]]["space"] == "almonry"
    ada.answer(lambda _: ada.tap(ada.button("Attack")))

    expect(television.page.locator(".die")).to_have_count(len(host.get()["view"]["roll"]["dice"]))
    ada.tap(ada.button("Map"))
    expect(ada.page.locator(".floorplan")).to_be_visible()
    play_until(host, "decide")
    expect(television.page.get_by_role("region", name="The card in play")).to_be_visible()
    for width, height in ((1280, 720), (1920, 1080)):
        television.page.set_viewport_size({"width": width, "height": height})
        for part in television.page.locator(".world, .plate, .spotlight").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert misfits(television.page) == []
    television.assert_usable()
