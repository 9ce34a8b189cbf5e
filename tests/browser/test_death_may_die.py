import re
import shutil
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

import eldertable
from tests.browser.visitors import PHONE, SMALL_PHONE, next_asked, play_out
from tests.games.death_may_die.stories import PACK
from tests.server.running import Caller

ROOT = Path(__file__).parents[2]
GAME = "death-may-die"

# Hall - Study - Library - Gallery - Tower
#   |      |
# Kitchen  Parlour (behind a locked door)
EPISODE = """
name: House
disrupted_when: no relic
start: Hall
spaces:
  - {name: Hall, at: [0, 0], to: [Study, Kitchen], holds: [ghoul, fire]}
  - {name: Study, at: [1, 0], to: [Library, Parlour], holds: fire}
  - {name: Library, at: [2, 0], to: Gallery}
  - {name: Gallery, at: [3, 0], to: Tower, gate: [blue, yellow]}
  - {name: Tower, at: [6, 0], holds: relic}
  - name: Kitchen
    at: [0, 1]
    gate: red
    holds: [cultist, cultist, cultist, cultist, cultist, cultist, cultist, cultist, cultist, ghoul]
  - {name: Parlour, at: [1, 1]}
setup: {lock: [Study, Parlour], with: door}
monsters: {name: Ghoul, health: 30, dice: {black: 1}, figures: 2}
tokens: [{name: Relic, count: 1}, {name: Door, count: 1}]
actions: {name: Chant, do: {stress: 1}}
mythos: {name: Silence, copies: 8}
"""
SHRINE = """
name: Shrine
disrupted_when: no idol
start: Steps
spaces:
  - {name: Steps, at: [0, 0], to: Aisle, gate: [blue, yellow]}
  - {name: Aisle, at: [1, 0], to: Altar}
  - {name: Altar, at: [2, 0], gate: red, holds: idol}
tokens: {name: Idol, count: 1, health: 3}
actions: {name: Hammer, do: {deal_wounds: 2, to: an idol here}}
mythos: {name: Silence, copies: 8}
"""
LODGINGS = """
name: Lodgings
disrupted_when: at least 9 keys
start: Room 7
spaces:
  - {name: Room 7, at: [0, 0], to: Landing, gate: [blue, yellow], holds: ghoul}
  - {name: Landing, at: [1, 0], gate: red}
monsters: {name: Ghoul, health: 30, dice: {black: 1}, figures: 1}
tokens: {name: Key, count: 9, tradable: yes}
setup: [{put: key, on: you}, {stress: 4}]
abilities:
  - {bonus: free rests}
  - {bonus: rest among enemies}
  - {cannot: take episode actions}
  - when: you keep an attack roll
    do: {convert: 1, from: [successes, elder signs, tentacles], into: blank}
actions: {name: Chant, do: {stress: 1}}
mythos: {name: Silence, copies: 8}
"""
MODES = """
modes:
  - {name: Normal}
  - {name: Nimble, abilities: [{bonus: sneak}, {bonus: carry}]}
  - name: Mighty
    abilities:
      - {bonus: successes, amount: 7, on: attacks}
      - {when: you would wound an enemy, do: {prevent: 1}}
  - name: Sweeping
    setup: [{summon: cultist, at: here}, {summon: cultist, at: here}, {summon: cultist, at: here}]
    abilities: [{bonus: successes, amount: 2, on: attacks}, {bonus: hit all, amount: all}]
"""


@pytest.fixture(scope="module")
def house(tmp_path_factory, serving_seeded):
    """A server with somebody's own pack, which has no pictures and no surprises."""
    folder = tmp_path_factory.mktemp("house")
    shutil.copytree(PACK, folder / "pack")
    (folder / "pack/episodes/house.yaml").write_text(EPISODE, encoding="utf-8")
    (folder / "pack/episodes/shrine.yaml").write_text(SHRINE, encoding="utf-8")
    (folder / "pack/episodes/lodgings.yaml").write_text(LODGINGS, encoding="utf-8")
    with (folder / "pack/pack.yaml").open("a", encoding="utf-8") as contents:
        contents.write(f"\n{MODES}\n")
    with serving_seeded(folder / "data", f"--pack={folder / 'pack'}") as server:
        yield server


def alone_in(house, visitor, *arguments, mode="normal", episode="house", **settings):
    host = Caller.host(house, GAME, options={"mode": mode, "episode": episode})
    host.post("/seats", seat=1)
    host.post("/start")
    ada = visitor("Ada", *arguments, at=house, **settings)
    ada.resume(host)
    expect(ada.status).to_contain_text("You have 3 actions")
    return host, ada


def room(player, space):
    return player.page.locator(f'[data-space="{space}"]')


def touch_room(player, space):
    room(player, space).locator(".room-name").click()


def tap_room(player, space):
    player.tap(room(player, space).locator(".room-name"))


def piece(player, id):
    return player.page.locator(f'[data-piece="{id}"]')


def runner(host):
    view = host.get()["view"]
    return view["investigators"][view["active"]]


def touch_something(player):
    """Attack or run once a turn, and never rest, which makes for a short life."""
    lit = player.lit.evaluate_all("all => all.map(one => one.dataset.move)")
    fresh = "3 actions" in player.status.text_content()
    liked = ("attack:", "run:", "") if fresh else ("keep", "end-actions", "stop", "continue", "")
    move = next(move for start in liked for move in lit if move.startswith(start))
    thing = player.page.locator(f'[data-move="{move}"]').first
    name = thing.locator(".room-name")
    (name if name.count() else thing).click()
    if (several := player.page.locator(".which-move li button")).count():
        several.first.click()


def test_one_person_on_two_seats_and_a_bot_play_to_the_end(visitor, server, seed_dice):
    seed_dice("short 21")  # Nine turns, with an attack, a level and a fight.
    ada = visitor("Ada")
    code = ada.host("Cthulhu: Death May Die", players=3)
    ada.button("Play too").first.click()
    ada.choose("Episode", "The Drowned Bells")
    ada.choose("Elder One", "Cthulhu")
    ada.choose("Difficulty", "Hard")
    second = ada.page.get_by_role("region", name="Investigator 2")
    second.get_by_role("button", name="Choose").click()
    ada.dialog.get_by_role("button", name="Wren Halloway").click()
    expect(second).to_contain_text("Wren Halloway")
    ada.button("Begin the game").click()

    play_out([ada], touch_something)

    table = Caller(server, code).get()
    view = table["view"]
    assert (view["episode"], view["elder_one"], view["mode"]) == (
        "drowned-bells",
        "cthulhu",
        "hard",
    )
    assert view["investigators"][1]["id"] == "wren-halloway"
    assert [player["bot"] for player in table["players"]] == [None, None, "standard"]
    expect(ada.dialog).to_contain_text(table["result"]["text"])
    ada.button("See the table").click()
    for enemy in view["enemies"]:
        health = f"{max(0, enemy['health'] - enemy['wounds'])} of {enemy['health']} health"
        figure = ada.page.locator(f'[data-piece="{enemy["id"]}"]')
        expect(figure).to_have_accessible_name(re.compile(health))
    ada.page.set_viewport_size({"width": PHONE, "height": 740})
    ada.assert_usable()


def test_one_touch_runs_a_whole_route_whose_cost_was_shown(visitor, house):
    host, ada = alone_in(house, visitor)
    lit = ada.lit.and_(ada.page.locator(".room")).locator(".room-name")
    expect(lit).to_have_text(["Study", "Library", "Gallery", "Kitchen"])
    room(ada, "library").hover()
    expect(ada.page.locator(".route-words")).to_have_text(
        "Run to Library: 2 spaces. Ghoul 1 will follow. You catch 2 Fire."
    )

    touch_room(ada, "library")

    expect(ada.status).to_contain_text("You have 2 actions left.")
    assert (runner(host)["space"], runner(host)["fire"]) == ("library", 2)
    assert {e["id"]: e["space"] for e in host.get()["view"]["enemies"]}["ghoul-1"] == "library"


def test_a_game_is_won_by_touch(visitor, house):
    host, ada = alone_in(house, visitor, mode="mighty", episode="shrine", **SMALL_PHONE)
    expect(ada.page.locator(".threat")).to_be_in_viewport()
    expect(ada.page.locator(".threat")).to_contain_text("Summoning track 1 now, we lose at 8")
    tap_room(ada, "altar")
    for left, health in (("2 actions", "3 of 3"), ("1 action", "1 of 3")):
        expect(ada.status).to_contain_text(f"You have {left} left.")
        ada.tap(piece(ada, "idol-1"))
        expect(ada.dialog).to_contain_text(f"{health} health left.")
        ada.tap(ada.dialog.get_by_role("button", name="Hammer"))
    ada.tap(ada.button("Draw the Mythos card"))

    def fight_on(player):
        lit = player.lit.evaluate_all("all => all.map(one => one.dataset.move)")
        move = next((m for m in ("attack:sleeper", "keep", "run:altar") if m in lit), lit[-1])
        if move == "run:altar":
            tap_room(player, "altar")
        else:
            player.tap(player.page.locator(f'[data-move="{move}"]').first)

    read_on = ada.button("To the table")
    awaited = ada.page.locator('.status[data-asked="true"], dialog.result').or_(read_on).first
    while True:
        expect(awaited).to_be_attached()
        if ada.finished():
            break
        if read_on.count():
            ada.tap(read_on)
        elif ada.prompt():
            ada.answer(fight_on)

    assert host.get()["result"]["winners"] == [0, 1]
    expect(ada.dialog).to_contain_text("Sleeper is slain")


def test_one_press_undoes_a_whole_run_while_it_is_acted_out(visitor, house):
    host, ada = alone_in(house, visitor, **SMALL_PHONE)
    tap_room(ada, "gallery")
    expect(piece(ada, "ghoul-1")).to_have_attribute("aria-description", re.compile("Study|Library"))

    ada.page.locator(".undo").tap()

    expect(ada.status).to_contain_text("You have 3 actions left.")
    expect(piece(ada, "ghoul-1")).to_have_attribute("aria-description", "Hall")
    assert (runner(host)["space"], runner(host)["fire"]) == ("hall", 0)


def test_the_third_action_can_be_undone_before_the_mythos_card(visitor, house):
    host, ada = alone_in(house, visitor, **SMALL_PHONE)
    for left in ("2 actions", "1 action"):
        ada.tap(ada.page.locator('.action[data-move="action:chant"]'))
        expect(ada.status).to_contain_text(f"You have {left} left.")
    tap_room(ada, "library")
    expect(ada.button("Draw the Mythos card")).to_be_in_viewport()
    expect(ada.page.locator(".log-event", has_text="Library")).to_have_count(1)

    ada.tap(ada.page.locator(".undo"))

    expect(ada.status).to_contain_text("You have 1 action left.")
    assert (runner(host)["space"], host.get()["view"]["mythos_deck"]) == ("hall", 16)


def test_touching_the_room_that_a_hint_marks_runs_its_whole_route(visitor, house):
    host, ada = alone_in(house, visitor, episode="shrine", **SMALL_PHONE)
    ada.tap(ada.page.get_by_role("button", name="Hint"))
    expect(ada.page.get_by_role("region", name="Hint")).to_contain_text(
        "Run to the Altar through the Aisle"
    )

    ada.tap(ada.page.locator("[data-highlight] .room-name"))

    expect(ada.status).to_contain_text("You have 2 actions left.")
    assert runner(host)["space"] == "altar"


def test_the_line_under_the_dice_is_what_then_happens(visitor, house):
    host, ada = alone_in(house, visitor, mode="mighty", **SMALL_PHONE)
    ada.tap(piece(ada, "ghoul-1"))
    expect(ada.button("Keep")).to_be_visible()
    roll = host.get()["view"]["roll"]
    hits, sanity = roll["successes"] - 1, roll["tentacles"]
    line = ada.page.locator(".outcome")
    expect(line).to_be_in_viewport(ratio=1)
    expect(line).to_have_text(
        f"If kept: Ghoul 1 takes {hits} wounds."
        + f" You lose {sanity} sanity." * bool(sanity)
        + " Mighty prevents 1."
    )

    ada.tap(ada.button("Keep"))

    expect(ada.status).to_contain_text("You have 2 actions left.")
    expect(piece(ada, "ghoul-1")).to_have_accessible_name(f"Ghoul 1, {30 - hits} of 30 health")
    assert runner(host)["sanity"] == sanity


def test_further_targets_are_named_by_touch_and_every_choice_is_on_a_small_screen(visitor, house):
    host, ada = alone_in(house, visitor, mode="sweeping", episode="shrine", **SMALL_PHONE)
    ada.tap(piece(ada, "cultist-1"))
    expect(ada.page.locator(".outcome")).to_contain_text("Cultist 2 and Cultist 3 each take up to")
    expect(ada.page.locator(".outcome")).to_be_in_viewport(ratio=1)
    ada.tap(ada.button("Keep"))
    options = ada.page.locator(".option")
    expect(options).to_have_count(4)
    for option in options.all():
        expect(option).to_be_in_viewport(ratio=0.95)

    ada.answer(lambda _: ada.tap(piece(ada, "cultist-3")))
    ada.tap(ada.page.get_by_role("button", name="Hit nobody else"))

    expect(ada.status).to_contain_text("You have 2 actions left.")
    assert [enemy["id"] for enemy in host.get()["view"]["enemies"]] == ["cultist-2"]


def test_a_run_can_be_taken_step_by_step(visitor, house):
    host, ada = alone_in(house, visitor)
    ada.button("Run").click()

    touch_room(ada, "study")
    expect(ada.status).to_contain_text("may move 2 more spaces")
    touch_room(ada, "hall")
    expect(ada.status).to_contain_text("may move 1 more space")
    ada.button("Stop here").click()

    expect(ada.status).to_contain_text("You have 2 actions left.")
    assert (runner(host)["space"], runner(host)["fire"]) == ("hall", 2)


def test_a_route_waits_while_an_enemy_is_left_behind_and_brings_an_ally(visitor, house):
    host, ada = alone_in(house, visitor, mode="nimble")
    ada.page.get_by_role("button", name="Bring").click()

    touch_room(ada, "library")
    ada.page.locator('.piece[data-move="leave:ghoul-1"]').click()
    ada.button("Run on to Library").click()

    expect(ada.status).to_contain_text("You have 2 actions left.")
    view = host.get()["view"]
    assert [one["space"] for one in view["investigators"]] == ["library", "library"]
    assert {enemy["id"]: enemy["space"] for enemy in view["enemies"]}["ghoul-1"] == "hall"


def test_an_enemy_is_attacked_and_a_die_rerolled_by_touch(visitor, house):
    host, ada = alone_in(house, visitor, PHONE, has_touch=True)
    ada.button("Rest").tap(force=True)
    expect(ada.page.get_by_role("alert")).to_contain_text("only in a Safe space")
    # It stands in a crowd, so the first tap brings it closer.
    for _ in range(2):
        ada.tap(piece(ada, "ghoul-2"))
    expect(ada.dialog).to_contain_text("Ghoul 2 is out of your reach.")
    ada.assert_usable()
    ada.button("Close").tap()

    ada.tap(piece(ada, "ghoul-1"))
    dice = ada.page.get_by_role("button", name="Reroll the black")
    expect(dice).to_have_count(3)
    ada.assert_usable()
    others = [die.inner_html() for die in dice.all()[:2]]
    ada.answer(lambda _: dice.last.tap())

    expect(ada.button("Keep")).to_be_visible()
    assert runner(host)["stress"] == 1
    assert [die.inner_html() for die in dice.all()[:2]] == others


def test_ten_figures_in_one_room_lie_apart_and_a_pinch_enlarges_them(visitor, house):
    _, ada = alone_in(house, visitor, PHONE, has_touch=True)
    crowd = ada.page.locator('[data-piece^="cultist"], [data-piece="ghoul-2"]')
    walls, boxes = room(ada, "kitchen").bounding_box(), [f.bounding_box() for f in crowd.all()]
    size = boxes[0]["width"]
    assert len(boxes) == 10
    for box in boxes:
        assert walls["x"] <= box["x"] <= walls["x"] + walls["width"] - size
        assert walls["y"] <= box["y"] <= walls["y"] + walls["height"] - size
    for one, other in combinations(boxes, 2):
        assert max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) > size - 1

    screen = ada.context.new_cdp_session(ada.page)
    for kind, reach in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60)):
        fingers = [{"x": 150 + side * reach, "y": walls["y"]} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    ada.page.wait_for_function(
        "([one, size]) => Math.abs(one.offsetWidth - 2 * size) < 2",
        arg=[crowd.first.element_handle(), size],
    )


def test_a_mythos_card_is_held_up_before_the_game_goes_on(visitor, house):
    host, ada = alone_in(house, visitor, speed="slow")
    card = ada.page.get_by_role("region", name="The card in play")

    ada.button("End actions").click()

    expect(card).to_contain_text("Mythos")
    expect(ada.page.get_by_role("log")).not_to_contain_text("draws the Mythos card")
    drawn = card.locator(".face-name").text_content()
    assert next_asked([ada])
    expect(card).to_have_count(0)
    expect(ada.page.get_by_role("log")).to_contain_text(f"draws the Mythos card {drawn}")
    assert host.first_move()["move"] == "face:ghoul-1"


def test_the_manual_lists_the_icon_words_and_the_starter_box_keeps_to_them():
    source = (ROOT / "web/src/shell/art/pictures.ts").read_text(encoding="utf-8")
    known = {
        re.sub("([A-Z])", r"-\1", name).lower() for name in re.findall(r"default as (\w+)", source)
    }
    manual = (ROOT / "docs/contributing/client.md").read_text(encoding="utf-8")
    listed = re.search(r"## Icons.*?```text(.*?)```", manual, re.DOTALL)[1].split()

    assert set(listed) == known
    assert {card.icon for card in eldertable.load(GAME).pack.cards.values()} - known == {""}


def test_a_token_is_traded_a_symbol_changed_and_a_free_rest_taken(house, visitor):
    host, ada = alone_in(house, visitor, 360, episode="lodgings", height=640)
    expect(ada.status).to_contain_text("3 actions and 1 free Rest left")

    ada.button("Trade").click()
    ada.page.locator('.option[data-move^="pass:key-1:"]').click()
    expect(ada.status).to_contain_text("2 actions and 1 free Rest left")
    assert host.get()["view"]["tokens"][0]["carrier"] != host.get()["view"]["active"]

    piece(ada, "ghoul-1").click()
    change = ada.page.locator('.option[data-move^="convert:"]').first
    expect(change).to_be_visible()
    ada.assert_usable()
    change.click()
    expect(ada.status).to_contain_text("1 action and 1 free Rest left")

    ada.button("Rest").click()
    expect(ada.status).to_contain_text("You have 1 action left.")
    assert runner(host)["stress"] == 1
