"""The opening, the moments and the result of a co-op."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import misfits_on_each_screen
from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller

# The starter boxes, with difficulties that bring their moments on at once.
PACKS = {
    "death-may-die": """
modes:
  - {name: Normal}
  - {name: Shaken, setup: {lose_sanity: 4}}
""",
    "cultistorm": """
story: <b>Nobody</b> came to the harvest supper.
modes: {name: Normal, setup: [{awaken: 1}, {terror: 6}]}
numbers: {terror_slots: 3, activation_slots: [], final_act_gems: 2}
final_acts: {name: Closing Time, rounds: 1}
terrors: [{name: Hush, gems: 9, effect: {heal: 1}}, {name: Lull, gems: 9, effect: {heal: 1}}]
""",
}
VOICES = """{
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { name: "Far", lang: "en-GB", localService: false, default: true },
        { name: "Near", lang: "en-GB", localService: true },
    ];
    speechSynthesis.speak = ({ voice, text }) => said.push([voice.name, text.split(".")[0]]);
    speechSynthesis.cancel = () => said.push("hushed");
}"""
BELLS = {"episode": "drowned-bells", "elder_one": "cthulhu"}


@pytest.fixture(scope="module")
def eventful(tmp_path_factory, serving_seeded):
    folder = tmp_path_factory.mktemp("eventful")
    for game, cards in PACKS.items():
        (folder / game).mkdir()
        contents = f"format: 1\ngame: {game}\nname: Eventful\n{cards}"
        (folder / game / "pack.yaml").write_text(contents, encoding="utf-8")
    with serving_seeded(folder / "data", *(f"--pack={folder / game}" for game in PACKS)) as server:
        yield server


def begin(visitor, server, game, **options):
    host = Caller.host(server, game, options=options)
    host.post("/seats", seat=1)
    ada = visitor("Ada", at=server, **SMALL_PHONE)
    ada.context.add_init_script(VOICES)
    ada.go(f"/t/{host.code}#token={host.token}")
    ada.tap(ada.button("Begin the game"))
    return host, ada, ada.page.locator("dialog.story")


def test_an_episode_opens_once_and_can_be_read_again_and_aloud(visitor, eventful):
    host, ada, story = begin(visitor, eventful, "death-may-die", **BELLS)

    expect(story).to_contain_text("Destroy all four Bells.")
    version = host.get()["version"]
    ada.tap(story)
    expect(story).to_contain_text("Once the ritual is disrupted, kill Cthulhu.")
    ada.tap(story)
    expect(ada.page.locator('.status[data-asked="true"]')).to_be_visible()
    assert host.get()["version"] == version

    ada.page.reload()
    ada.tap(ada.button("More"))
    expect(story).to_have_count(0)
    ada.tap(ada.button("Story"))
    ada.tap(ada.button("Read aloud"))
    assert misfits_on_each_screen(ada.page) == {}
    ada.assert_usable()
    ada.page.keyboard.press("Escape")
    ada.page.wait_for_function("() => said.length === 2")
    assert ada.page.evaluate("said") == [["Near", "The Drowned Bells"], "hushed"]


def test_an_insanity_is_a_moment_that_goes_by_itself(visitor, eventful):
    _, ada, story = begin(visitor, eventful, "death-may-die", mode="shaken", **BELLS)

    ada.tap(story.get_by_role("button", name="Skip"))

    expect(story).to_contain_text("Insanity strikes")
    expect(story).to_have_count(0)


def test_a_pack_s_words_stay_text_and_a_final_act_without_any_gets_some(visitor, eventful):
    host, ada, story = begin(visitor, eventful, "cultistorm")
    expect(story).to_contain_text("<b>Nobody</b> came to the harvest supper.")
    ada.tap(story)

    while (move := host.first_move()) and host.get()["view"]["phase"] == "setup":
        host.post("/moves", **move)

    expect(story).to_contain_text("A Great Old One awakens")
    ada.tap(story)
    expect(story).to_contain_text("Every clock in town strikes a different hour.")
    host.play_out()
    ada.page.reload()

    result = ada.page.locator("dialog.result")
    expect(result).to_contain_text(host.get()["result"]["text"])
    expect(result).to_contain_text("The morning train stops where Saltmarrow was")
    expect(result.get_by_role("list", name="Who did what").locator(".artwork")).to_have_count(2)
    assert misfits_on_each_screen(ada.page) == {}
    ada.assert_usable()

    ada.tap(ada.button("Play again"))
    expect(story).to_contain_text("harvest supper")
