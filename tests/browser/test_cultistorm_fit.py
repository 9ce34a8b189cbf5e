"""Cultistorm is one screen in every state, on phones, a laptop and a television."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import misfits, misfits_on_each_screen
from tests.browser.test_cultistorm import at, finish_set_up, planning, rescue, winnable
from tests.browser.test_cultistorm_by_touch import CONVERTS, LAST_NIGHT, on_phone, table_with
from tests.browser.visitors import PHONE
from tests.server.running import Caller

CROWDED = """
format: 1
game: cultistorm
name: Standing Room
numbers: {activation_slots: 5}
modes:
  name: Generous
  abilities: {when: you move, do: {draw: 4}}
"""

STRIKING = """
format: 1
game: cultistorm
name: An Early Fright
numbers: {terror_slots: 2, activation_slots: [], final_act_gems: 9}
modes:
  name: Sudden
  setup: {terror: 6}
terrors:
  - {name: Lull, gems: 2, effect: {heal: 1}, flavour: &long "Nothing moves in the town,
      and nothing goes on not moving for so long that everyone begins to wish that it would."}
  - {name: Hush, gems: 2, effect: {heal: 1}, flavour: *long}
  - {name: Pause, gems: 2, effect: {heal: 1}, flavour: *long}
"""

# The whole town, and something with which to answer, each in sight without any scrolling.
IN_SIGHT = """() => {
    const reached = (one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const count = (selector) => [...document.querySelectorAll(selector)].filter(reached).length;
    return [
        count('.district, [data-wide="true"] .place-card'),
        count(".action-panel :is(.option, .decide .button)") > 0,
        count(".threat, .goal"),
    ];
}"""


def assert_fits(person):
    assert misfits_on_each_screen(person.page) == {}
    person.assert_usable()


def on_small_phone(visitor, caller):
    person = visitor("Ada", PHONE, height=640, has_touch=True)
    person.resume(caller)
    return person


def states_of(table):
    view = table["view"]
    return {
        *(prompt["kind"] for prompt in table["prompts"]),
        *("old-one" for place in view["locations"] if place["old_ones"]),
        *("full-lane" for place in view["locations"] if len(place["column"]) > 2),
    }


def test_each_kind_of_question_in_a_game_of_five_fits(visitor, server):
    host = Caller.host(server, "cultistorm", 5, bots=["standard"] * 4)
    host.post("/start")
    ada, seen = on_small_phone(visitor, host), set()
    wanted = {"choose-start", "activate", "act", "fight", "refill", "keep", "full-lane"}

    while not seen >= wanted:
        table = host.get()
        assert table["status"] != "over", f"The game never came to {wanted - seen}."
        if not (asked := [prompt for prompt in table["prompts"] if not prompt["optional"]]):
            ada.page.evaluate("new Promise(requestAnimationFrame)")
            continue
        if states_of(table) - seen:
            seen |= states_of(table)
            expect(at(ada, '.status[data-asked="true"]')).to_be_visible()
            expect(at(ada, ".action-panel :is(.option, .button)").first).to_be_visible()
            assert_fits(ada)
            assert ada.page.evaluate(IN_SIGHT) == [5, True, 2]
        # A bot's move may overtake the hint, and then the loop asks again.
        if (hint := host.ask("GET", "/hint")).is_success:
            host.ask("POST", "/moves", {"prompt": asked[0]["id"], "move": hint.json()["move"]})

    host.ask("PUT", "/seats/0/bot", {"bot": "random"}).raise_for_status()
    host.play_out()
    ada.button("See the table").click()
    assert_fits(ada)


def test_each_step_and_each_sheet_fits(visitor, server):
    host, _, table = planning(server, rescue)
    ada = on_small_phone(visitor, host)
    host.ask("PUT", "/drafts", {"seat": 0, "moves": moves_to_target(table, rescue(table)[0])})
    expect(at(ada, ".lender")).to_be_visible()

    for step in at(ada, "[data-step]").all():
        step.click()
        expect(step).to_have_attribute("aria-current", "step")
        assert misfits_on_each_screen(ada.page) == {}
    for opener in (".round-tally", ".terror-tally", ".more-actions", ".self", ".to-team"):
        at(ada, opener).click()
        expect(at(ada, '[data-sheet="open"]')).to_be_visible()
        assert_fits(ada)
        ada.page.keyboard.press("Escape")
    at(ada, ".held").first.click()
    expect(at(ada, ".allies")).to_be_visible()
    assert_fits(ada)


def moves_to_target(table, prospect):
    view, enemy = table["view"], prospect["enemy"]
    [lair] = [at["id"] for at in view["locations"] if enemy in [e["id"] for e in at["column"]]]
    going = [] if view["investigators"][0]["location"] == lair else [f"move:{lair}"]
    return [*going, f"target:{enemy}"]


def test_five_seats_on_one_device_fit_with_a_big_hand_under_a_hint(visitor, server):
    host = table_with(server, CROWDED, 5)
    for seat in range(1, 5):
        host.post("/seats", seat=seat)
    host.post("/start")
    finish_set_up([host])
    prompt = host.get()["prompts"][0]
    move = next(move["key"] for move in prompt["moves"] if move["key"].startswith("move:"))
    host.post("/moves", prompt=prompt["id"], move=move)
    ada = on_small_phone(visitor, host)

    expect(at(ada, ".held")).to_have_count(8)
    expect(at(ada, ".hand")).to_have_attribute("data-more", "right")
    at(ada, ".held").last.scroll_into_view_if_needed()
    expect(at(ada, ".hand")).to_have_attribute("data-more", "")
    ada.button("Hint").click()
    expect(at(ada, "[data-highlight]")).to_be_visible()
    assert_fits(ada)


def test_five_great_old_ones_fit(visitor, server):
    host = table_with(server, LAST_NIGHT, 2)
    guest = host.guest("Bo")
    host.post("/start")
    finish_set_up([host, guest])
    ada = on_small_phone(visitor, host)

    expect(at(ada, '.district[data-haunted="true"]')).to_have_count(5)
    assert_fits(ada)


def test_a_phone_turns_to_a_great_old_one_in_its_last_round(visitor, server):
    host = table_with(server, LAST_NIGHT.replace("repeat: 5", "repeat: 1"), 2)
    guest = host.guest("Bo")
    host.post("/start")
    finish_set_up([host, guest])
    table = host.get()
    places, [prompt] = table["view"]["locations"], table["prompts"]
    [lair] = [place["id"] for place in places if place["old_ones"]]
    going = [move["key"] for move in prompt["moves"] if move["key"].startswith("move:")]
    host.post("/moves", prompt=prompt["id"], move=next(k for k in going if k != f"move:{lair}"))

    ada = on_small_phone(visitor, host)

    expect(at(ada, ".threat")).to_contain_text("we lose after this round")
    expect(at(ada, ".lane")).to_have_attribute("data-location", lair)


def test_a_shown_card_leaves_the_town_in_view(visitor, server):
    host = table_with(server, STRIKING, 2)
    guest = host.guest("Bo")
    host.post("/start")
    ada = on_phone(visitor, host)
    ada.tap(at(ada, ".place-card[data-move]"))
    ada.page.clock.install()
    guest.post("/moves", **guest.first_move())

    expect(at(ada, ".spotlight")).to_be_visible()
    ada.page.clock.pause_at(ada.page.evaluate("Date.now() / 1000 + 0.5"))
    assert misfits(ada.page) == []
    expect(at(ada, ".districts")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720)])
def test_a_television_shows_the_town_the_team_and_the_terror(visitor, server, size):
    host, _, table = planning(server, rescue, ["Cy", "Di", "Ed"])
    host.ask("PUT", "/drafts", {"seat": 0, "moves": moves_to_target(table, rescue(table)[0])})
    television = visitor("Television", size[0], height=size[1])

    television.go(f"/t/{host.code}?screen")

    expect(at(television, ".lane")).to_have_count(5)
    expect(at(television, ".member")).to_have_count(5)
    expect(at(television, ".member").first).to_contain_text("Lacks")
    expect(television.page.get_by_role("region", name="Terror circle")).to_be_in_viewport(ratio=1)
    expect(at(television, ".roster")).to_have_attribute("data-more", "")
    assert misfits(television.page) == []
    television.assert_usable()


def test_a_phone_beside_a_television_plans_without_the_town(visitor, server):
    host, _, table = planning(server, winnable)
    television = visitor("Television", 1280, height=720)
    television.go(f"/t/{host.code}?screen")
    ada, enemy = on_small_phone(visitor, host), winnable(table)[0]["enemy"]
    expect(at(ada, ".to-town")).to_be_visible()
    expect(at(ada, ".town")).to_have_count(0)

    at(ada, '[data-step="target"]').click()
    assert_fits(ada)
    at(ada, f'[data-draft="target:{enemy}"]').click()

    expect(at(television, f'[data-enemy="{enemy}"] .hunter')).to_be_visible()
    at(ada, ".to-town").click()
    expect(at(ada, f'[data-enemy="{enemy}"] .hunter')).to_be_visible()
    assert misfits(ada.page) == []


def test_the_final_act_fits_and_is_named(visitor, server):
    host = table_with(server, CONVERTS, 2)
    guest = host.guest("Bo")
    host.post("/start")
    finish_set_up([host, guest])
    ada = on_small_phone(visitor, host)

    expect(at(ada, ".round-tally")).to_contain_text("Final Act")
    assert_fits(ada)


def test_a_spectator_a_replay_and_the_lesson_fit(visitor, server):
    host = Caller.host(server, "cultistorm", 5, bots=["random"] * 4)
    host.post("/start")
    ada = on_small_phone(visitor, host.spectator())
    expect(at(ada, ".member")).to_have_count(5)
    assert_fits(ada)

    ada.go("/learn/cultistorm")
    ada.button("Go on").click()
    expect(ada.button("Do it for me")).to_be_visible()
    assert_fits(ada)

    host.ask("PUT", "/seats/0/bot", {"bot": "random"}).raise_for_status()
    host.play_out()
    ada.go(f"/replay/{host.code}/1")
    ada.button("To the end").click()
    expect(ada.status).to_have_text(host.get()["result"]["text"])
    assert_fits(ada)
