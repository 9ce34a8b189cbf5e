"""Cultistorm is played by touching the table, by several people at once."""

import re
import time

from playwright.sync_api import expect

import eldertable
from tests.browser.visitors import DESKTOP, PATIENCE, PHONE
from tests.server.running import Caller


def planning(server, suits, others=()):
    """Ada, Bo and `others` in the first Investigator Phase, at the first deal that `suits`.

    Every seat is a person's, so the table changes only when a test changes it.
    """
    for _ in range(100):
        ada = Caller.host(server, "cultistorm", 2 + len(others))
        team = [ada, *map(ada.guest, ("Bo", *others))]
        ada.post("/start")
        finish_set_up(team)
        for other in team[2:]:
            other.post("/moves", prompt=other.get()["prompts"][0]["id"], move="pass")
        if suits(table := ada.get()):
            return ada, team[1], table
    raise AssertionError("No deal suits.")


def finish_set_up(team):
    """Answer every question before the first Investigator Phase."""
    while asked := [one for one in team if any(p["kind"] != "act" for p in one.get()["prompts"])]:
        asked[0].post("/moves", **asked[0].first_move())


def seated(visitor, name, caller, width):
    person = visitor(name, width)
    person.resume(caller)
    return person


def lone_die(table):
    pool = table["view"]["pool"]
    return next((face for face in pool if pool.count(face) == 1 and face != "re-choose"), None)


def winnable(table, seat=0):
    prospects = table["plan"]["seats"][seat]["prospects"]
    return [one for one in prospects if one["in_reach"] and not one["missing"]]


def at(person, selector):
    return person.page.locator(selector)


def look_for(person, enemy):
    """An enemy's card. On a phone, its Location is first brought up in full."""
    expect(at(person, f'[data-enemy="{enemy}"]')).to_be_visible()
    for district in at(person, f'.district:has([data-enemy="{enemy}"])').all():
        district.click()
    return at(person, f'[data-enemy="{enemy}"] .enemy-card')


# One step of a plain way to play, taken within the page so that no teammate's move comes between
# seeing a piece and touching it. It returns what it touched. It takes dice and fights
# for two rounds and then lets the cult come, which keeps the game short.
TOUCH_SOMETHING = """() => {
    const one = (selector) => document.querySelector(selector);
    const keen = /^Round [12]$/.test(one(".round").textContent);
    const piece = one("dialog .warning") && one("dialog .actions > :last-child")
        || one(".faces button")
        || one('.status[data-asked="true"]') && (
            one('.action-panel [data-move^="fight:"]')
                || one('.action-panel .option[aria-disabled="false"]')
            || one('.action-panel [data-move="refill"], .action-panel [data-move="stand-down"]')
            || keen && !one('[data-own="true"] .dice > *') && one(".pool [data-draft]")
            || keen && !one('.enemy-card[aria-pressed="true"]')
                && one('.enemy[data-odds="won"]:not(:has(.hunter)) [data-draft]')
            || one(".action-panel .primary:enabled"));
    if (!piece) return null;
    // A second touch before the table has answered the first would take a draft back.
    if (window.unanswered || window.inFlight) return null;
    window.unanswered = true;
    new MutationObserver((_, observer) => {
        window.unanswered = false;
        observer.disconnect();
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    piece.click();
    return piece.dataset.move ?? piece.dataset.draft ?? piece.firstChild.textContent;
}"""


def play_out_together(people):
    touched, last = [], time.monotonic()
    while not all(person.finished() for person in people):
        assert time.monotonic() < last + PATIENCE / 1000, f"Stuck after {touched[-6:]}"
        assert len(touched) < 1000, f"Going round in circles: {touched[-6:]}"
        if now := [piece for one in people if (piece := one.page.evaluate(TOUCH_SOMETHING))]:
            touched, last = touched + now, time.monotonic()
        people[0].page.evaluate("new Promise(requestAnimationFrame)")
    return touched


def test_two_people_and_a_bot_plan_at_once_and_play_to_the_end(visitor, server):
    host, guest, table = planning(server, lambda table: lone_die(table) and winnable(table), ["Cy"])
    # Cy is ready, so the bot that takes the seat has nothing to do until the phase ends.
    host.ask("PUT", "/seats/2/bot", {}).raise_for_status()
    ada, bo = seated(visitor, "Ada", host, DESKTOP), seated(visitor, "Bo", guest, PHONE)
    face, enemy = lone_die(table), winnable(table)[0]["enemy"]
    die = f'.pool [data-face="{face}"]'

    # Both reach for the same die, and Bo's hand is a little slower.
    slow = []
    bo.page.route("**/drafts", lambda route: slow.append(route), times=1)
    at(bo, die).click()
    at(ada, die).click()
    expect(at(bo, die).get_by_role("img", name=re.compile("'s draft"))).to_be_visible()
    slow[0].continue_()
    expect(bo.page.get_by_role("alert")).to_have_text("That is already part of Ada's plan.")
    expect(at(bo, die)).to_have_attribute("aria-pressed", "false")

    # Ada gives way, which costs nothing, and picks a target that Bo can see.
    at(ada, die).click()
    expect(at(bo, f"{die}[data-draft]")).to_be_visible()
    at(bo, die).click()
    at(ada, f'[data-enemy="{enemy}"] .enemy-card').click()
    expect(at(bo, '[data-step="die"]')).to_have_attribute("data-done", "true")
    look_for(bo, enemy)
    expect(at(bo, f'[data-enemy="{enemy}"] [data-drafted="true"]')).to_be_visible()
    boards = host.get()["view"]["investigators"]
    assert (boards[0]["targets"], boards[1]["took_die"]) == ([], False)
    ada.assert_usable()
    bo.assert_usable()

    touched = play_out_together([ada, bo])

    assert {"Commit and ready", "refill"} <= set(touched)
    assert [move for move in touched if move.startswith("fight:")]
    for person in (ada, bo):
        expect(person.dialog).to_contain_text(host.get()["result"]["text"])
        person.button("See the table").click()
    bo.assert_usable()


def rescue(table):
    """An enemy that Ada lacks one symbol for, and a card of Bo's that gives it."""
    cards = eldertable.load("cultistorm").components().cards
    for prospect in table["plan"]["seats"][0]["prospects"]:
        lacks = prospect["missing"]
        for card in table["view"]["investigators"][1]["hand"]:
            if len(lacks) == 1 and any(lacks[0] in pip for pip in cards[card].gives):
                return prospect, card
    return None


def test_a_lack_is_shown_asked_for_and_made_good_by_a_teammate(visitor, server):
    host, guest, table = planning(server, rescue)
    ada, bo = seated(visitor, "Ada", host, PHONE), seated(visitor, "Bo", guest, DESKTOP)
    prospect, card = rescue(table)
    enemy, symbol = f'[data-enemy="{prospect["enemy"]}"]', prospect["missing"][0].title()
    name = host.get("/components")["cards"][card]["name"]

    look_for(ada, prospect["enemy"]).click()
    expect(at(ada, f"{enemy} .sigil[data-lacking=true]")).to_have_count(1)
    expect(at(ada, ".lender")).to_contain_text(name)
    ada.button(f"Ask for {symbol}").click()
    expect(at(bo, ".ask")).to_contain_text(symbol)
    at(bo, f'[data-own="true"] .held[data-card="{card}"][data-wanted="true"]').first.click()
    bo.assert_usable()
    at(bo, ".member[data-draft]").click()

    expect(at(ada, f"{enemy} .odds")).to_have_text("Can beat")
    at(ada, '[data-step="ready"]').click()
    expect(ada.page.get_by_role("list", name="Your drafts")).to_contain_text("Target")
    at(ada, ".self").click()
    expect(at(ada, '.mat .chip[data-drafted="true"]')).to_contain_text(name)
    ada.button("Close").click()
    assert host.get()["view"]["investigators"][0]["support"] == []
    bo.button("Commit").click()
    expect(at(ada, '[role="log"]')).to_contain_text(f"with {name}.")
    assert host.get()["view"]["investigators"][0]["support"] == [{"card": card, "giver": 1}]


def test_a_bot_answers_a_request_about_a_draft(visitor, server):
    host, guest, table = planning(server, rescue)
    ada, (prospect, _) = seated(visitor, "Ada", host, PHONE), rescue(table)
    look_for(ada, prospect["enemy"]).click()
    ada.button(f"Ask for {prospect['missing'][0].title()}").click()
    expect(ada.button(f"Ask for {prospect['missing'][0].title()}")).to_contain_text("Asked for")

    guest.ask("PUT", "/seats/1/bot", {})

    expect(at(ada, ".spoken")).to_contain_text(", take “")
    expect(at(ada, f'[data-enemy="{prospect["enemy"]}"] .odds')).to_have_text("Can beat")
    assert host.get()["view"]["investigators"][0]["targets"] == []
    ada.assert_usable()


def test_a_part_of_the_payment_can_be_spared(visitor, server):
    for _ in range(40):
        host, guest, table = planning(server, winnable)
        enemy = winnable(table)[0]["enemy"]
        if spare := _fight_begins(host, guest, table, enemy):
            break
    assert spare, "No deal left Ada a card to spare."
    ada = seated(visitor, "Ada", host, DESKTOP)
    card = at(ada, f'.hand [data-move="{spare}"]').first
    key = card.get_attribute("data-card")

    expect(card).to_have_attribute("data-paying", "spent")
    card.click()
    expect(at(ada, '.hand [data-paying="spared"]')).to_have_attribute("data-card", key)
    ada.assert_usable()
    at(ada, f'[data-enemy="{enemy}"] .enemy-card').click()

    expect(at(ada, f'[data-enemy="{enemy}"]')).to_have_count(0)
    events = [line["event"] for line in host.get("/log") if line["kind"] == "event"]
    [paid] = [event["paid"] for event in events if event["type"] == "defeated"]
    assert spare.removeprefix("spare:") not in paid


def _fight_begins(host, guest, table, enemy):
    """Ada alone fights. Returns a move that spares one of her cards, if there is one."""
    view = table["view"]
    [lair] = [at["id"] for at in view["locations"] if enemy in [e["id"] for e in at["column"]]]
    going = [] if view["investigators"][0]["location"] == lair else [f"move:{lair}"]
    turns = [*((host, move) for move in (*going, f"target:{enemy}", "pass")), (guest, "pass")]
    for caller, move in turns:
        [prompt] = caller.get()["prompts"]
        if prompt["kind"] != "act":
            return None
        caller.post("/moves", prompt=prompt["id"], move=move)
    moves = [move["key"] for prompt in host.get()["prompts"] for move in prompt["moves"]]
    return next((move for move in moves if move.startswith("spare:card:")), None)


def test_a_real_move_asks_first_and_a_barred_one_says_why(visitor, server):
    def can_search(table):
        return any(move["key"] == "search:1" for move in table["prompts"][0]["moves"])

    host, _, _ = planning(server, can_search)
    ada = seated(visitor, "Ada", host, PHONE)

    at(ada, ".more-actions").click()
    at(ada, '[data-action="learn"]').click(force=True)
    expect(ada.page.get_by_role("alert")).to_contain_text("It costs 1 Trophy.")
    at(ada, '[data-action="search"]').click()
    expect(ada.dialog).to_contain_text("This is a real move.")
    assert not host.get()["view"]["investigators"][0]["searched"]
    ada.button("Search: draw 1 Item").click()
    expect(at(ada, '[role="log"]')).to_contain_text("searches")


def test_one_person_picks_a_team_and_variants_and_plays_both_seats(visitor, server):
    ada = visitor("Ada", PHONE)
    code = ada.host("Cultistorm", 2)
    table = Caller(server, code)
    box = table.get("/components")
    role = [card for card in box["cards"].values() if "character" in card][-1]["name"]
    sect, key = next(iter(box["variants"]["sects"].items()))

    ada.button("Play too").click()
    ada.page.get_by_role("region", name="Investigator 2").get_by_role("button").click()
    ada.dialog.get_by_role("button", name=role).click()
    ada.page.get_by_label(box["cards"][key]["name"]).click()
    expect(at(ada, ".tile:has(:checked)")).to_contain_text("in play")
    ada.assert_usable()
    ada.button("Begin the game").click()
    at(ada, ".place-card[data-move]").first.click()

    # The screen turns to the seat that has yet to answer.
    expect(ada.status).to_have_text(f"{role}: Where do you start?")
    expect(at(ada, ".self")).to_contain_text(role)
    assert table.get()["options"]["sects"] == sect
    at(ada, ".self").click()
    at(ada, ".who").click()
    expect(ada.dialog.locator(".face")).to_have_count(3)
    ada.assert_usable()


def test_every_cause_in_a_game_of_bots_opens_a_rule_or_a_card(visitor):
    game = eldertable.load("cultistorm", players=4)
    causes = set()
    for seed in range(4):
        state, bot = game.new(seed=seed), eldertable.bot("standard", seed=seed)
        while state.result is None:
            seat = state.waiting[0]
            causes.add(state.position.prompt_for(seat).question.cause)
            causes |= {event.cause for event in state.play(seat, bot.choose(state.seen_by(seat)))}
    ada = visitor("Ada")

    ada.go("/rules/cultistorm")

    expect(at(ada, "#winning")).to_be_visible()
    anchors = at(ada, ".rules section").evaluate_all("all => all.map(one => one.id)")
    assert causes - set(game.components().cards) <= set(anchors)
