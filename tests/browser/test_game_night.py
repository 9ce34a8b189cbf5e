"""Taking moves back, people coming and going, other screens, attention and history."""

import json
import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import PHONE
from tests.games.death_may_die.stories import PACK
from tests.server.running import Caller, serving

EPISODE = """
name: House
disrupted_when: no relic
start: Hall
spaces:
  - {name: Hall, at: [0, 0], to: Study}
  - {name: Study, at: [1, 0], to: Tower}
  - {name: Tower, at: [2, 0], gate: [red, blue, yellow], holds: relic}
tokens: {name: Relic, count: 1}
abilities: {when: you enter a space, optional: yes, do: {summon: cultist, at: Hall}}
actions: {name: Chant, do: {stress: 1}}
mythos: {name: Silence, copies: 8}
"""

IMPATIENT = """
from eldertable.cli import main
from eldertable.tables.commands import people
from eldertable.tables.model import house_rules
people.HOST_GRACE_SECONDS, house_rules.CLOCK_SECONDS = 0, range(1, 3601)
main()
"""

OVERHEAR = """{
    window.calls = [];
    document.hasFocus = () => false;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) {
        calls.push("note");
        start.call(this, time);
    };
    window.Notification = class {
        static permission = "default";
        static requestPermission = async () => (Notification.permission = "granted");
        constructor(title) { calls.push(title); }
        close() { calls.push("closed"); }
    };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It has a small episode with a nagging card, and does not wait a minute for anyone."""
    folder = tmp_path_factory.mktemp("night")
    shutil.copytree(PACK, folder / "pack")
    (folder / "pack/episodes/house.yaml").write_text(EPISODE, encoding="utf-8")
    command = (sys.executable, "-c", IMPATIENT, "serve")
    with serving(folder / "data", f"--pack={folder / 'pack'}", command=command) as server:
        yield server


def begun(server, game="cthulhu-dice", guests=("Ben",), bots=0):
    host = Caller.host(server, game, 1 + len(guests) + bots)
    callers = [host, *map(host.guest, guests)]
    host.post("/start")
    return callers


def in_the_house(server):
    """Two callers, of whom the first is to act."""
    callers = begun(server, "death-may-die")
    return callers if callers[0].first_move() else callers[::-1]


def seated(visitor, caller, *width, **settings):
    person = visitor(caller.get()["name"], *width, **settings)
    person.resume(caller)
    return person


def notice(person, words):
    return person.page.locator(".notice", has_text=words)


def row(person, name):
    return person.dialog.get_by_role("listitem", name=name, exact=True)


def unfold(person, name, action):
    person.button(f"More for {name}").click()
    row(person, name).get_by_role("button", name=action).click()


def step_into_the_study(caller):
    caller.post("/moves", prompt=caller.first_move()["prompt"], move="run:study")


def test_undo_takes_a_move_back_or_says_why_not(visitor, server):
    first, _ = in_the_house(server)
    one = seated(visitor, first, PHONE)
    one.button("Undo").click(force=True)
    expect(one.page.get_by_role("alert")).to_have_text("There is no move to take back.")

    step_into_the_study(first)
    expect(one.log).to_contain_text("Study")
    first.post("/moves", prompt=first.first_move()["prompt"], move="skip")
    expect(one.page.locator(".status")).to_have_attribute(
        "data-prompt", first.first_move()["prompt"]
    )
    one.button("Undo").dblclick()

    expect(one.button("Stop asking me about House")).to_be_visible()
    expect(one.log.locator(".log-note")).to_have_text(f"{one.name} takes back a move.")
    expect(one.page.locator(".toast")).to_have_count(0)


def test_a_rewind_needs_every_player(visitor, server):
    first, second = in_the_house(server)
    step_into_the_study(first)
    one, other = seated(visitor, first), seated(visitor, second, PHONE)

    def propose():
        one.button("Rewind").click()
        one.page.keyboard.press("Enter")
        expect(one.dialog).to_contain_text("Study")
        one.assert_usable()
        one.button("Ask the others").click()

    propose()
    expect(notice(one, "would take back")).to_contain_text(f"Waiting for {other.name}")
    other.assert_usable()
    other.button("Play on").click()
    expect(one.log).to_contain_text(f"{other.name} would rather play on.")
    expect(one.log).to_contain_text("Study")

    propose()
    other.button("Agree to rewind").click()
    expect(one.log).to_contain_text("The table agreed to rewind.")
    expect(one.log).not_to_contain_text("Study")
    expect(one.status).to_contain_text("You have 3 actions left.")


def test_a_newcomer_is_handed_an_absent_players_seat_and_then_removed(visitor, server):
    host, _ = begun(server)
    ada, cy = seated(visitor, host, PHONE), visitor("Cy", PHONE)
    cy.go(f"/t/{host.code}")
    cy.button("Ask for a seat").click()
    cy.dialog.get_by_label("Your name").fill("Cy")
    cy.assert_usable()
    cy.button("Ask").click()
    expect(notice(cy, "Ada can hand you a seat.")).to_be_visible()

    ada.button("Offer a seat").click()
    expect(row(ada, "Ben")).to_contain_text("Away")
    expect(row(ada, "Cy")).to_contain_text("Here")
    ada.button("Hand to Cy").click()
    expect(cy.log).to_contain_text("Cy now plays for Ben.")
    expect(cy.button("Moves")).to_be_visible()

    ada.choose("Newcomers", "Locked out")
    ada.assert_usable()
    row(ada, "Ben").first.get_by_role("button", name="More for Ben").click()
    ada.button("Remove Cy").click()
    ada.page.get_by_role("dialog", name="Remove Cy?").get_by_text("Remove Cy", exact=True).click()
    expect(notice(cy, "The host has removed you from the table.")).to_be_visible()
    expect(row(ada, "Ben").first).to_contain_text("Standard bot")

    ada.page.get_by_role("list", name="Seats").get_by_label("More for Ben").click()
    ada.button("Hand to Ben").click()
    expect(cy.log).to_contain_text("Ben is back.")
    assert host.get()["locked"]


def test_a_seat_is_left_to_a_bot_and_hosting_changes_hands(visitor, server):
    host, guest = begun(server)
    ben = seated(visitor, guest)
    expect(notice(ben, "Ada is away.")).to_be_visible()
    ben.button("See the players").click()

    ben.button("Take over hosting").click()
    expect(row(ben, "Ben")).to_contain_text("Host")
    unfold(ben, "Ada", "Make host")
    expect(row(ben, "Ada")).to_contain_text("Host")
    ben.button("Leave to a bot").click()
    ben.button("Close").click()
    assert host.get()["players"][1]["bot"] == "standard"
    ben.button("I am back").click()
    expect(ben.log).to_contain_text("Ben is back.")

    ben.button("Players").click()
    unfold(ben, "Ben", "Leave the table")
    ben.button("Leave the table").click()
    expect(notice(ben, "You have left the table.")).to_be_visible()
    assert [person["name"] for person in host.get()["people"]] == ["Ada"]


def test_the_host_deletes_the_table_after_a_warning(visitor, server):
    host, _ = begun(server)
    ada = seated(visitor, host, PHONE)
    ada.tool("Players").click()

    unfold(ada, "Ada", "Delete the table")
    expect(ada.page.get_by_text("It is gone for everyone")).to_be_visible()
    assert host.ask("GET").status_code == 200
    ada.button("Delete the table").click()

    expect(ada.page.get_by_text("has been deleted.")).to_be_visible()
    assert host.ask("GET").status_code == 404


def test_the_clock_counts_down_and_a_bot_makes_the_late_move(visitor, server):
    host, _ = begun(server)
    ada = seated(visitor, host, PHONE)
    ada.tool("Players").click()
    ada.choose("Turn clock", "0:30")
    ada.dialog.get_by_label("Close").click()

    expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^0:[12]\d$"))
    ada.assert_usable()
    host.ask("PATCH", "/house-rules", {"clock": 1}).raise_for_status()
    expect(ada.log).to_contain_text("The clock ran out, so a bot moves for Ada.")


def test_in_a_co_op_a_seat_is_shared_and_a_bots_is_taken_over(visitor, server):
    host, guest = begun(server, "death-may-die", bots=1)
    ben = seated(visitor, guest)
    ben.button("Players").click()

    unfold(ben, "Ben", "Share with the team")
    expect(row(ben, "Ben")).to_contain_text("Shared")
    assert host.get()["seats"] == [0, 1]
    ben.button("Take over").click()

    expect(ben.dialog).to_contain_text("Held by Ben")
    assert guest.get()["seats"] == [1, 2]


def test_two_people_share_a_device_by_name_and_behind_a_curtain(visitor, server):
    host = Caller.host(server, "dont-mess", 4)
    ada = seated(visitor, host, PHONE)
    ada.button("Add someone who shares this device").click()
    ada.page.get_by_label("Their name").fill("Zoë")
    ada.assert_usable()
    ada.button("Seat them").click()
    expect(ada.page.get_by_label("Seat 2", exact=True)).to_contain_text("Zoë")
    ada.button("Begin the game").click()

    expect(ada.dialog).to_contain_text(re.compile("Pass the device to (Ada|Zoë)"))
    tables = [heard["table"] for heard in ada.received if "table" in heard]
    assert {table["seat"] for table in tables if table["status"] == "playing"} == {None}


def test_a_seat_moves_to_another_device_by_its_link(visitor, server):
    host, guest = begun(server)
    laptop, phone = seated(visitor, host), visitor("Ada", PHONE)
    laptop.button("Invite").click()
    laptop.choose("A link for", "My other device")
    link = laptop.page.get_by_label("Link for your other device")
    expect(link).to_have_value(re.compile("#link="))
    laptop.assert_usable()

    phone.page.goto(link.input_value())
    phone.button("Sign in").click()
    expect(phone.status).to_have_text("Choose a Victim to curse.")
    assert phone.page.url == f"{phone.url}/t/{host.code}"

    phone.go(f"/t/{host.code}#token={guest.token}")
    expect(phone.dialog).to_contain_text("already at this table, as Ada")
    assert "token" not in phone.page.url
    phone.button("Use the link").click()
    expect(phone.status).to_contain_text("Waiting for Ada")


def test_a_shared_screen_has_no_secrets_even_in_a_browser_with_a_seat(visitor, server):
    host = Caller.host(server, "dont-mess", 4)
    ada = seated(visitor, host)
    ada.button("Invite").click()
    ada.choose("A link for", "A television")
    ada.page.goto(ada.dialog.get_by_role("link").evaluate("link => link.href"))
    expect(ada.page.locator(".screen-lobby")).to_contain_text(f"/t/{host.code}")
    ada.assert_usable()
    ada.received.clear()

    host.post("/start")

    expect(ada.status).to_contain_text("Waiting for Ada")
    expect(ada.page.get_by_role("region", name="Chronicle")).to_contain_text(f"/t/{host.code}")
    assert {heard["table"]["seat"] for heard in ada.received if "table" in heard} == {None}
    expect(ada.page.get_by_text("Hold to peek")).to_have_count(0)
    ada.assert_usable()


def test_a_turn_is_announced_by_title_chime_and_notification(visitor, server):
    host, guest = begun(server)
    ben = visitor("Ben", PHONE)
    ben.context.add_init_script(OVERHEAR)
    ben.resume(guest)
    ben.tool("Settings").click()
    ben.choose("A notification on my turn", "When away")
    ben.assert_usable()
    expect(ben.page).to_have_title("Cthulhu Dice · Elder Table")

    def ben_is_asked(asked):
        giver = host if asked else guest
        giver.ask("PUT", "/seats/0/person", {"person": int(asked)}).raise_for_status()
        expect(ben.page).to_have_title(re.compile("^● Your move" if asked else "^Cthulhu"))
        return ben.page.evaluate("calls.splice(0)")

    assert ben_is_asked(True) == ["note", "note", "Your move in Cthulhu Dice"]
    assert ben_is_asked(False) == ["closed"]
    ben.choose("A chime on my turn", "Never")
    ben.choose("A notification on my turn", "Never")
    assert ben_is_asked(True) == []


def test_whoever_returns_can_read_what_happened_meanwhile(visitor, server):
    host, guest = begun(server)
    for _ in range(12):
        host.post("/chat", text="Before")
    ben = seated(visitor, guest, PHONE, height=640)
    expect(ben.button("Catch up")).to_have_count(0)
    ben.button("Log").click()
    expect(ben.log).not_to_have_js_property("scrollTop", 0)
    ben.go("/healthz")
    host.post("/moves", **host.first_move())
    host.post("/chat", text="Where is Ben?")

    ben.go(f"/t/{host.code}")
    ben.button("Catch up").click()

    expect(ben.dialog.locator("h3").first).to_have_text("Ada curses Ben")
    expect(ben.dialog.locator("p").last).to_have_text("Ada Where is Ben?")
    ben.assert_usable()
    ben.button("Back to the game").click()
    expect(ben.button("Catch up")).to_have_count(0)


def test_a_piece_is_pointed_at_by_mouse_finger_or_key_and_is_not_played(visitor, server):
    host, guest, _ = begun(server, guests=("Ben", "Cy"))
    ada, ben = seated(visitor, host, PHONE, has_touch=True), seated(visitor, guest)
    version, marked = host.get()["version"], ben.page.locator("[data-pinged]")

    ada.lit.first.click(button="right")
    expect(marked).to_have_attribute("data-thing", "curse:1")
    expect(ben.page.locator(".ping")).to_contain_text("Ada points at Ben")
    ben.assert_usable()

    ada.lit.last.press("p")
    expect(marked).to_have_attribute("data-thing", "curse:2")

    box, finger = ada.lit.first.bounding_box(), ada.context.new_cdp_session(ada.page)
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [at]})
    expect(marked).to_have_attribute("data-thing", "curse:1")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    ada.lit.last.tap()
    expect(ben.log).to_contain_text("Ada curses Cy")
    assert host.get()["version"] == version + 1


@pytest.mark.parametrize(
    ("game", "pieces"),
    [
        ("death-may-die", [".room .room-name", ".piece", ".plate"]),
        ("cultistorm", [".place-card", ".enemy-card"]),
    ],
)
def test_a_co_ops_pieces_are_the_same_things_on_every_screen(visitor, server, game, pieces):
    host, guest = begun(server, game)
    ada, ben = seated(visitor, host), seated(visitor, guest)

    for selector in pieces:
        piece = ada.page.locator(selector).first
        piece.dispatch_event("contextmenu")
        thing = piece.evaluate("piece => piece.closest('[data-thing]').dataset.thing")
        expect(ben.page.locator(f'[data-pinged][data-thing="{thing}"]').first).to_be_attached()


def test_a_reaction_is_muted_and_unmuted(visitor, server):
    first, _ = in_the_house(server)
    step_into_the_study(first)
    one = seated(visitor, first, PHONE)

    one.answer(lambda _: one.button("Stop asking me about House").click())
    one.button("1 muted").click()
    assert first.get()["muted"] != []
    one.assert_usable()
    one.button("Ask me again").click()

    expect(one.button("1 muted")).to_have_count(0)
    assert first.get()["muted"] == []


def test_finished_games_have_a_seal_a_record_and_a_place_on_the_home_page(visitor, server):
    [host] = begun(server, guests=(), bots=1)
    promised = host.get()["seed_hash"]
    ada = seated(visitor, host, PHONE)
    ada.button("Log").click()
    ada.button("Fair dice").click()
    expect(ada.dialog).to_contain_text(promised)
    ada.assert_usable()
    ada.dialog.get_by_label("Close").click()

    host.play_out()
    replay = ada.page.get_by_role("link", name="Watch the replay")
    expect(replay).to_have_attribute("href", f"replay/{host.code}/1")
    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_bytes())["seed_hash"] == promised

    results = [host.get()["result"]["text"]]
    host.post("/rematch")
    ada.go("/")
    expect(ada.page.locator(".your-tables")).to_contain_text(host.code)
    host.play_out()
    results.insert(0, host.get()["result"]["text"])
    ada.page.reload()

    expect(ada.page.locator(".history b + .muted")).to_have_text(results)
    expect(replay.first).to_have_attribute("href", f"replay/{host.code}/2")
    expect(ada.page.locator(".your-tables")).to_have_count(0)
    ada.assert_usable()
