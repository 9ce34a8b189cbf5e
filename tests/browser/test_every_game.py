"""These run for each game in the catalogue that has a folder in the client."""

import gzip
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

import eldertable
from eldertable.games import catalogue
from eldertable.kernel.steps import Question
from tests.browser.visitors import DESKTOP, PHONE
from tests.server.running import Caller

FOLDERS = Path(__file__).parents[2] / "web/src/games"
GAMES = [game for game in catalogue() if (FOLDERS / game / "index.ts").exists()]
LONG_NAME = "W" * 40
DEVICES = {
    "light": {"color_scheme": "light", "contrast": "no-preference"},
    "contrast": {"color_scheme": "dark", "contrast": "more"},
}


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_table_fits_and_is_accessible(visitor, server, game, width):
    host = Caller.host(server, game, catalogue()[game].players[-1], name=LONG_NAME)
    ada = visitor("Ada", width)
    ada.resume(host)
    expect(ada.page.get_by_label("Link to this table")).to_be_visible()
    ada.assert_usable()

    ada.button("Begin the game").click()
    expect(ada.page.locator('.status[data-asked="true"]')).to_be_visible()
    ada.assert_usable()

    ada.go("/healthz")
    host.play_out()
    ada.go(f"/t/{host.code}")
    expect(ada.button("See the table")).to_be_visible()
    ada.assert_usable()
    ada.button("See the table").click()
    ada.assert_usable()


@pytest.mark.parametrize("game", GAMES)
def test_the_table_and_its_lists_are_accessible_in_the_other_themes(visitor, server, game):
    host = Caller.host(server, game, catalogue()[game].usual_players)
    host.post("/start")
    ada = visitor("Ada")
    ada.context.add_init_script("localStorage['eldertable:theme'] = 'device'")
    ada.resume(host)
    expect(ada.page.locator('.status[data-asked="true"]')).to_be_visible()

    for theme, device in DEVICES.items():
        ada.page.emulate_media(**device)
        expect(ada.page.locator("html")).to_have_attribute("data-theme", theme)
        ada.assert_usable()

    ada.page.emulate_media(**DEVICES["light"])
    ada.page.set_viewport_size({"width": PHONE, "height": 800})
    for key in "mb":
        ada.page.keyboard.press(key)
        expect(ada.dialog.get_by_role("listitem").first).to_be_visible()
        ada.assert_usable()
        ada.page.keyboard.press("Escape")


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_has_an_anchor_for_each_rule_that_is_named(visitor, game):
    rules = catalogue()[game]
    named = {kind.rule for kind in rules.events if hasattr(kind, "rule")}
    named |= {step.rule for step in rules.steps if issubclass(step, Question) and step.rule}
    if rules.packs is None:
        # With no cards, every cause is a rule.
        for seed in range(20):
            state, chance = eldertable.load(game).new(seed=seed), random.Random(seed)
            while state.result is None:
                seat = state.waiting[0]
                named |= {e.cause for e in state.play(seat, chance.choice(state.moves(seat)))}
    ada = visitor("Ada", PHONE)

    ada.go(f"/rules/{game}#winning")

    expect(ada.page.locator("#winning")).to_be_in_viewport()
    anchors = ada.page.locator(".rules section").evaluate_all("all => all.map(one => one.id)")
    assert named <= set(anchors)
    ada.assert_usable()


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_the_home_page_is_light_and_accessible(visitor, width):
    ada = visitor("Ada", width)
    loaded = []
    ada.page.on("response", lambda response: loaded.append(response))

    ada.go("/")

    expect(ada.page.locator(".game-card .cover > *")).to_have_count(len(GAMES))
    ada.page.evaluate("document.fonts.ready")
    assert sum(len(gzip.compress(response.body())) for response in loaded) < 300_000
    ada.assert_usable()
