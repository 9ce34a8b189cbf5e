"""Cultistorm at the default speed: whole games, warnings, and the gestures of a plan."""

import io
import re
import zipfile

from playwright.sync_api import expect

import eldertable
from tests.browser.fit import misfits
from tests.browser.test_cultistorm import at, finish_set_up, lone_die, look_for, planning, winnable
from tests.browser.visitors import DESKTOP, SMALL_PHONE
from tests.server.running import Caller

LAST_NIGHT = """
format: 1
game: cultistorm
name: The Last Night
numbers: {activation_slots: 5}
modes:
  name: All at Once
  setup: {repeat: 5, do: {awaken: 1}}
  abilities:
    - {when: you would suffer insanity, do: cancel}
    - &plenty {gives: [any, any, any, any]}
    - *plenty
    - *plenty
"""
"""Five Great Old Ones are in their last round, and anyone can beat any of them."""

CONVERTS = """
format: 1
game: cultistorm
name: The Quick Conversion
numbers: {terror_slots: 2, activation_slots: [], final_act_gems: 2}
modes:
  name: Late
  setup: {terror: 4}
terrors: [{name: Lull, gems: 9, effect: {heal: 1}}, {name: Hush, gems: 9, effect: {heal: 1}}]
final_acts: {name: The Town Converts, lost_when: at least 11 cultists}
"""

ASKING = """
format: 1
game: cultistorm
name: Second Thoughts
numbers: {activation_slots: 5}
modes:
  name: Wary
  abilities: {when: you move, optional: yes, do: {terror: 1}}
"""

FULL_HANDS = """
format: 1
game: cultistorm
name: Full Hands
numbers: {activation_slots: 5}
modes:
  name: Generous
  abilities:
    - {gives: [any, any, any, any]}
    - {when: you move, do: {draw: 1}}
"""

NOTE_WORDS = """(line) => {
    window.said = [];
    const changes = { characterData: true, childList: true, subtree: true };
    new MutationObserver(() => said.push(line.textContent)).observe(line, changes);
}"""


def table_with(server, pack, players):
    """A lobby with Ada in it."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("pack.yaml", pack)
    route = f"/api/packs/tables?name=Ada&players={players}"
    answer = server.post(route, content=file.getvalue())
    assert answer.is_success, answer.text
    return Caller(server, answer.json()["code"], answer.json()["token"])


def on_phone(visitor, caller):
    person = visitor("Ada", **SMALL_PHONE)
    person.resume(caller)
    return person


def on_laptop(visitor, caller):
    person = visitor("Ada", DESKTOP, speed="normal")
    person.resume(caller)
    return person


def moves_sent(person):
    """Returns a function that lists the moves and commits which were sent since this call."""
    start = len(person.sent)
    return lambda: [body for body in person.sent[start:] if "move" in body or "last" in body]


def test_a_game_is_won_by_touch_and_giving_up_asks_first(visitor, server):
    host = table_with(server, LAST_NIGHT, 5)
    team = [host.guest(name) for name in ("Bo", "Cy", "Di", "Ed")]
    host.post("/start")
    places = [place["id"] for place in host.get()["view"]["locations"]]
    for friend, place in zip(team, places[1:], strict=True):
        friend.post("/moves", prompt=friend.get()["prompts"][0]["id"], move=f"start:{place}")
    ada = on_phone(visitor, host)
    ada.tap(at(ada, ".district").first)
    ada.tap(at(ada, ".place-card[data-move]"))
    read_on(ada, ada.button("Ready"))
    for seat, friend in enumerate(team, 1):
        [old_one] = host.get()["view"]["locations"][seat]["old_ones"]
        friend.ask("PUT", "/drafts", {"seat": seat, "moves": [f"target:{old_one['id']}"]})
        friend.post("/drafts/commit", seat=seat)

    expect(at(ada, ".threat")).to_contain_text("this round")
    expect(at(ada, '.district[data-haunted="true"]')).to_have_count(5)
    expect(at(ada, ".descent")).to_have_text("Last round!")
    ada.tap(ada.button("Ready"))
    expect(ada.dialog).to_contain_text(re.compile(r"reaches the .*(loses the game|game is lost)"))
    ada.tap(ada.button("Think again"))

    ada.tap(at(ada, ".enemy-card[data-draft]").first)
    expect(at(ada, '.crowd [data-hunted="true"]')).to_have_count(5)
    expect(at(ada, ".threat")).to_be_in_viewport()
    sent = moves_sent(ada)
    ada.tap(ada.button("Commit and ready"))
    expect(ada.button("Not yet")).to_be_visible()
    for seat, friend in enumerate(team, 1):
        friend.post("/drafts/commit", seat=seat, last="pass")
    read_on(ada, ada.button("Do not fight"))
    ada.tap(ada.button("Do not fight"))
    expect(ada.dialog).to_contain_text(re.compile(r"reaches the .*(loses the game|game is lost)"))
    assert sent() == [{"seat": 0, "last": "pass"}]
    ada.tap(ada.button("Think again"))
    ada.tap(ada.button("Fight"))

    expect(at(ada, '.district[data-sealed="true"]')).to_have_count(1)
    for friend in team:
        friend.post("/moves", **friend.first_move())
    read_on(ada, at(ada, "dialog.result"))
    expect(at(ada, "dialog.result")).to_contain_text("The Investigators win!")


def read_on(person, wanted):
    """Put down each card that is held up, until the wanted piece is there."""
    held, lines = at(person, ".spotlight button, .story .primary"), at(person, ".log-event")
    while not wanted.is_visible():
        expect(wanted.or_(held).or_(lines.nth(lines.count())).first).to_be_attached()
        # From within the page, since the card may put itself down at any moment.
        held.evaluate_all("all => all.forEach((one) => one.click())")


def test_the_starter_box_is_played_to_a_loss_that_was_asked_about_and_is_named(visitor, server):
    host = Caller.host(server, "cultistorm", 2, bots=["standard"])
    host.post("/start")
    ada, warnings = on_phone(visitor, host), []
    asked = at(ada, '.status[data-asked="true"], dialog.result')
    answers = at(ada, '.action-panel :is(.primary, .option[aria-disabled="false"])')

    read_on(ada, asked.first)
    while not ada.finished():
        question = at(ada, f'.status[data-prompt="{ada.prompt()}"]')
        ada.tap(answers.first)
        expect(
            at(ada, "dialog").or_(at(ada, "body").filter(has_not=question)).first
        ).to_be_attached()
        if ada.confirmation.count():
            warnings.append(at(ada, "dialog .warning").inner_text())
            ada.tap(ada.confirmation)
        expect(question).to_have_count(0)
        read_on(ada, asked.first)

    expect(at(ada, "dialog.result")).to_contain_text("The Cultists number 14")
    assert "Cultists" in warnings[-1]


def test_a_final_acts_own_number_is_on_the_gauge_and_in_the_ending(visitor, server):
    host = table_with(server, CONVERTS, 2)
    host.post("/start")
    ada = on_phone(visitor, host)
    ada.tap(at(ada, ".place-card[data-move]").first)
    read_on(ada, ada.button("Ready"))

    expect(at(ada, ".threat")).to_contain_text("8 of 11 · we lose after this round")
    ada.assert_usable()
    ada.tap(at(ada, ".threat"))
    expect(ada.dialog).to_contain_text("The Town Converts loses the game at 11 Cultists.")
    ada.page.set_viewport_size({"width": DESKTOP, "height": 800})
    expect(at(ada, ".tally:has(.gauge)")).to_contain_text("/11")


def test_drafting_takes_ready_back_and_a_dropped_draft_is_named(visitor, server):
    host, guest, table = planning(server, lone_die)
    ada, face = on_phone(visitor, host), lone_die(table)

    ada.tap(ada.button("Ready"))
    expect(ada.button("Not yet")).to_be_visible()
    ada.tap(at(ada, '[data-step="die"]'))
    ada.tap(at(ada, f'.pool [data-face="{face}"]'))
    expect(ada.button("Commit and ready")).to_be_visible()
    guest.post("/drafts/commit", seat=1, last="pass")
    assert [one["seat"] for one in host.get()["waiting"]] == [0]

    guest.post("/drafts/commit", seat=1, last=f"take-die:{face}")
    dropped = f"Dropped from Ada's plan: Take the {face.title()} die."
    expect(ada.page.get_by_role("alert")).to_contain_text(dropped)
    expect(at(ada, ".threat")).to_be_in_viewport()


def test_the_price_of_not_fighting_is_on_the_button_and_is_what_is_paid(visitor, server):
    host, guest, table = planning(server, lambda table: winnable(table) and short(table))
    ada = on_phone(visitor, host)
    price = at(ada, ".no-fight-cost")

    expect(price).to_have_text("No fight: +1 Insanity, +1 Terror")
    expect(price).to_be_in_viewport(ratio=1)
    ada.tap(look_for(ada, short(table)[0]["enemy"]))
    expect(ada.button("Commit and ready")).to_have_accessible_description(re.compile("^No fight"))
    ada.tap(look_for(ada, short(table)[0]["enemy"]))
    expect(at(ada, ".aim")).to_have_count(0)
    ada.tap(look_for(ada, winnable(table)[0]["enemy"]))
    expect(price).to_have_count(0)
    ada.tap(ada.button("Commit and ready"))
    expect(ada.button("Not yet")).to_be_visible()
    guest.post("/drafts/commit", seat=1, last="pass")

    read_on(ada, ada.button("Do not fight"))
    expect(price).to_have_text("+1 Insanity, +1 Terror")
    ada.assert_usable()
    before = host.get()["view"]["investigators"][0]["insanity"]
    ada.tap(ada.button("Do not fight"))
    expect(at(ada, '[role="log"]')).to_contain_text("did not fight.")
    expect(ada.button("Do not fight")).to_have_count(0)
    assert host.get()["view"]["investigators"][0]["insanity"] == before + 1


def test_whoever_commits_and_is_not_ready_is_never_told_to_wait(visitor, server):
    host, _, table = planning(server, lone_die)
    ada = on_phone(visitor, host)
    ada.tap(at(ada, f'.pool [data-face="{lone_die(table)}"]'))
    question = ada.status.inner_text()
    ada.status.evaluate(NOTE_WORDS)

    ada.tap(ada.button("Commit"))

    ada.page.wait_for_function("question => said.at(-1) === question", arg=question)
    assert [words for words in ada.page.evaluate("said") if words.startswith("Waiting")] == []


def short(table):
    return [one for one in table["plan"]["seats"][0]["prospects"] if one["verdict"] == "short"]


def test_a_question_leaves_the_rest_of_a_plan_drafted_until_it_is_committed(visitor, server):
    host = table_with(server, ASKING, 2)
    guest = host.guest("Bo")
    host.post("/start")
    for caller in (host, guest):
        caller.post("/moves", **caller.first_move())
    ada = on_phone(visitor, host)
    sent = moves_sent(ada)

    ada.tap(at(ada, ".district").last)
    ada.tap(at(ada, ".enemy-card").first)
    ada.tap(ada.button("Commit and ready"))
    expect(at(ada, ".action-panel")).to_contain_text("The rest of your plan is still drafted.")
    expect(at(ada, ".option .option-preview").first).to_contain_text("the Terror marker moves")
    ada.tap(ada.button("Do not react"))

    expect(ada.button("Commit and ready")).to_be_enabled()
    ada.tap(at(ada, '[data-step="ready"]'))
    expect(ada.page.get_by_role("list", name="Your drafts")).to_have_text(re.compile("^Target "))
    assert (len(sent()), host.get()["view"]["investigators"][0]["targets"]) == (2, [])
    ada.tap(ada.button("Commit and ready"))
    expect(ada.button("Not yet")).to_be_visible()
    assert len(host.get()["view"]["investigators"][0]["targets"]) == 1


def test_ready_in_the_moves_list_commits_the_plan_as_one_undo(visitor, server):
    host, _, table = planning(server, lone_die)
    ada, face = on_laptop(visitor, host), lone_die(table)
    sent = moves_sent(ada)

    ada.button("Moves").click()
    ada.dialog.get_by_role("button", name=f"Draft: Take the {face.title()} die").click()
    expect(ada.button("Commit the plan")).to_be_visible()
    ada.button("Commit the plan, then: Ready").click()

    expect(ada.button("Not yet")).to_be_visible()
    assert host.get()["view"]["investigators"][0]["dice"] == [face]
    assert sent() == [{"seat": 0, "last": "pass"}]
    ada.button("Undo").click()
    expect(at(ada, '[data-own="true"] .readiness')).to_have_text("Planning")
    assert host.get()["view"]["investigators"][0]["dice"] == []


def test_a_drafted_target_shows_the_focus_and_escape_puts_a_card_down(visitor, server):
    host, _, table = planning(server, winnable)
    ada = on_laptop(visitor, host)
    target = at(ada, f'[data-enemy="{winnable(table)[0]["enemy"]}"] .enemy-card')

    target.click()
    expect(target).to_have_css("outline-style", "dashed")
    ada.page.keyboard.press("Tab")
    ada.page.keyboard.press("Shift+Tab")
    expect(target).to_be_focused()
    expect(target).to_have_css("outline-style", "solid")

    card = at(ada, '[data-own="true"] .held').first
    card.click()
    expect(card).to_have_attribute("aria-pressed", "true")
    ada.page.keyboard.press("Escape")
    expect(card).to_have_attribute("aria-pressed", "false")


def test_discarding_and_refilling_is_one_request(visitor, server):
    host, guest, _ = planning(server, lambda table: True)
    for seat, caller in enumerate((host, guest)):
        caller.post("/drafts/commit", seat=seat, last="pass")
    while not (asked := host.get()["prompts"]) or asked[0]["kind"] != "refill":
        caller = host if asked else guest
        caller.post("/moves", **caller.first_move())
    ada, cards = on_phone(visitor, host), host.get()["view"]["investigators"][0]["hand"][:2]
    sent = moves_sent(ada)

    for place in (0, 1):
        ada.tap(at(ada, '[data-own="true"] .held').nth(place))
    ada.tap(ada.button("Discard 2, refill to 5"))

    expect(ada.status).to_contain_text("Waiting for Bo")
    assert [one["move"] for one in sent()] == [f"discard:{cards[0]} discard:{cards[1]} refill"]
    assert host.get()["view"]["investigators"][0]["discards"] == cards


def test_on_a_small_phone_no_word_is_broken_or_covered(visitor, server):
    """With six cards in hand, one with a long word, and a special Cultist that can be beaten."""
    cards = eldertable.load("cultistorm").components()
    for _ in range(200):
        host = table_with(server, FULL_HANDS, 2)
        host.ask("PATCH", "", {"options": {"investigator_0": "yusuf-demir"}}).raise_for_status()
        guest = host.guest("Bo")
        host.post("/start")
        finish_set_up([host, guest])
        table = host.get()
        beaten = [one["enemy"] for one in winnable(table)]
        special = [enemy for enemy in beaten if cards.cards[cards.keys[enemy]].rules]
        if special and "mistranslation" in str(table["view"]["investigators"][0]["hand"]):
            break
    [prompt] = table["prompts"]
    move = next(move["key"] for move in prompt["moves"] if move["key"].startswith("move:"))
    host.post("/moves", prompt=prompt["id"], move=move)
    ada = on_phone(visitor, host)
    names = at(ada, '[data-own="true"] .held-name')
    card = look_for(ada, special[0])

    expect(names).to_have_count(6)
    expect(names.filter(has_text="Mistranslation").first).to_be_visible()
    expect(card.locator(".special")).to_be_visible()
    expect(card).to_contain_text("Can beat")
    assert misfits(ada.page) == []
