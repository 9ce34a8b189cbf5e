"""A bot's turn as it is acted out: its beats, its effects, and the ways to skip it."""

import gzip

import pytest
from playwright.sync_api import expect

from eldertable.games import catalogue
from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller

# What the status line says and where the board begins, and which properties the effects animate.
WATCH = """() => {
    const status = document.querySelector(".status");
    window.seen = { captions: [], tops: [], cut: [], effects: [], properties: [] };
    const note = (list, value) => seen[list].includes(value) || seen[list].push(value);
    new MutationObserver(() => {
        if (status.dataset.acting !== "true") return;
        const now = status.querySelector(".status-now");
        note("captions", now.textContent.trim());
        note("tops", status.getBoundingClientRect().bottom);
        if (now.scrollWidth > now.clientWidth) note("cut", now.textContent);
    }).observe(status, { subtree: true, childList: true, characterData: true });
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (this.closest(".effects")) {
            note("effects", this.className);
            for (const property in frames) note("properties", property);
        }
        return animate.call(this, frames, timing);
    };
}"""


def play_until_asked(host, turn, phase):
    while True:
        table = host.get()
        assert table["view"]["turn"] <= turn
        if not table["prompts"]:
            continue
        if (table["view"]["turn"], table["view"]["phase"]) == (turn, phase):
            return
        host.post("/moves", **host.first_move())


@pytest.fixture
def watching_a_bot(visitor, serving_seeded, seed_dice, tmp_path):
    """Ada's page has yet to act out the end of her first turn, and then the bot's."""

    def watch(prepare="", **settings):
        ada = visitor("Ada", at=server, **SMALL_PHONE, **settings)
        ada.resume(host)
        expect(ada.page.locator('.status[data-asked="true"]')).to_be_visible()
        ada.page.evaluate(WATCH)
        ada.page.evaluate(prepare)
        play_until_asked(host, 3, "actions")
        return ada, host

    seed_dice("acting 4")
    # A server of its own, since only a seed's first game is this one.
    with serving_seeded(tmp_path) as server:
        host = Caller.host(server, "death-may-die", 2)
        host.post("/start")
        play_until_asked(host, 1, "investigate")
        yield watch


def expect_the_present(ada, host):
    prompt = host.get()["prompts"][0]["id"]
    expect(ada.page.locator(".status")).to_have_attribute("data-prompt", prompt, timeout=40_000)


def test_each_action_is_named_in_a_line_that_keeps_its_height(watching_a_bot):
    ada, host = watching_a_bot()

    expect_the_present(ada, host)

    seen = ada.page.evaluate("seen")
    outlines = [line.get("outline", {}) for line in host.get("/log")]
    turn = next(at for at, one in enumerate(outlines) if one.get("title", "").startswith("Turn 2"))
    actions = [
        f"{one.get('name', '')} {one['title']}".strip()
        for one in outlines[turn:]
        if one.get("role") in ("heading", "action") and "title" in one
    ]
    assert len(actions) > 3
    for action in actions:
        assert any(caption.startswith(action) for caption in seen["captions"]), action
    assert (len(seen["tops"]), seen["cut"]) == (1, [])
    assert {"effect-blade", "effect-number"} <= set(seen["effects"])
    assert set(seen["properties"]) == {"opacity", "transform"}


def test_with_reduced_motion_a_blow_shows_and_nothing_travels(watching_a_bot):
    ada, _ = watching_a_bot(reduced_motion="reduce")

    ada.page.wait_for_function("() => seen.effects.includes('effect-number')")

    assert ada.page.evaluate("seen.properties") == ["opacity"]


def test_a_turn_is_played_out_where_no_piece_can_be_seen(watching_a_bot):
    hide = "document.querySelector('.board').style.display = 'none'"
    ada, host = watching_a_bot(hide)

    expect_the_present(ada, host)

    assert ada.page.evaluate("seen.effects") == []


@pytest.mark.parametrize("way", ["button", "key", "board"])
def test_a_skip_brings_the_question_at_once_and_makes_no_move(watching_a_bot, way):
    ada, host = watching_a_bot()
    version = host.get()["version"]
    ada.page.wait_for_function("() => seen.captions.some(words => words.startsWith('Turn 2'))")

    if way == "button":
        ada.tap(ada.button("Skip"))
    elif way == "key":
        ada.page.keyboard.press("s")
    else:
        ada.tap(ada.page.locator(".board"), force=True)

    expect_the_present(ada, host)
    assert not any("Turn 3" in caption for caption in ada.page.evaluate("seen.captions"))
    expect(ada.button("Skip")).to_have_count(0)
    assert host.get()["version"] == version


def test_a_press_meant_to_skip_is_no_move_when_the_question_comes_under_it(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 2)
    ben = host.guest("Ben")
    host.post("/start")
    first, second = (host, ben) if host.first_move() else (ben, host)
    while not second.first_move():
        first.post("/moves", **first.first_move())
    page = (ada := visitor("Ada", speed="normal")).page
    ada.resume(second)
    while not (move := second.first_move())["move"].startswith("curse"):
        second.post("/moves", **move)
    version = second.get()["version"]
    expect(ada.button("Skip")).to_be_attached()

    page.locator(f'[data-move="{move["move"]}"]').hover(force=True)
    page.mouse.down()
    expect_the_present(ada, second)
    expect(page.locator(".effects")).to_have_css("pointer-events", "none")
    page.mouse.up()
    second.post("/chat", text="Not yet")

    expect(page.get_by_role("log")).to_contain_text("Not yet")
    assert [sent for sent in ada.sent if sent.get("type") == "move"] == []
    assert second.get()["version"] == version + 1


@pytest.mark.parametrize("game", catalogue())
def test_a_game_weighs_less_than_a_megabyte_and_a_half(visitor, server, game):
    host = Caller.host(server, game, catalogue()[game].players[-1])
    host.post("/start")
    ada, loaded = visitor("Ada"), []
    ada.page.on("response", lambda response: loaded.append(response))

    ada.resume(host)

    ada.page.wait_for_load_state("networkidle")
    assert any("/assets/" in response.url for response in loaded)
    assert sum(len(gzip.compress(response.body())) for response in loaded) < 1_500_000
