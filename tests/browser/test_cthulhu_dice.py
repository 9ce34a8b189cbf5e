from playwright.sync_api import expect

from tests.browser.visitors import PHONE, next_asked, play_out
from tests.server.running import Caller


def touch_a_piece(player):
    player.lit.first.click()


def stones(visitor):
    return [pile.locator(".stone").count() for pile in visitor.page.locator("[data-pile]").all()]


def test_two_friends_and_a_bot_play_to_the_end_and_again(visitor, server):
    ada, ben, cy = visitor("Ada"), visitor("Ben", PHONE), visitor("Cy", PHONE)
    code = ada.host("Cthulhu Dice", players=3)
    ben.join(code)
    cy.go(f"/t/{code}")
    ada.button("Begin the game").click()

    expect(ada.status).to_have_text("Choose a Victim to curse.")
    expect(cy.status).to_have_text("Waiting for Ada to choose a Victim.")
    expect(cy.lit).to_have_count(0)
    expect(cy.page.get_by_role("banner")).to_be_in_viewport()
    question = ada.prompt()
    ada.page.reload()
    expect(ada.lit).to_have_count(2)
    assert ada.prompt() == question

    play_out([ada, ben], touch_a_piece)

    table = Caller(server, code).get()
    view = table["view"]
    for one in (ada, ben, cy):
        expect(one.dialog).to_contain_text(table["result"]["text"])
        assert stones(one) == [view["cthulhu"], *(c["sanity"] for c in view["cultists"])]
    expect(ben.button("Play again")).to_have_count(0)

    ada.button("Play again").click()
    expect(cy.page.locator(".play-side")).to_contain_text("Series · Wins")
    for one in (ada, ben, cy):
        expect(one.dialog).to_have_count(0)
    assert next_asked([ada, ben])
    assert Caller(server, code).get()["game_number"] == 2


def test_a_piece_that_cannot_be_touched_says_why(visitor, server):
    host = Caller.host(server, players=3)
    host.post("/start")
    ada = visitor("Ada", PHONE, has_touch=True)
    ada.resume(host)

    ada.page.locator('[data-move="curse:0"]').tap(force=True)

    expect(ada.page.get_by_role("alert")).to_have_text("The Caster cannot be their own Victim.")
    assert host.get("/log") == []


def test_the_die_lands_before_the_log_tells_and_stones_travel(visitor, server):
    host = Caller.host(server)
    ben = host.guest("Ben")
    host.post("/start")
    ada = visitor("Ada", speed="fast")
    ada.resume(host)
    ada.page.evaluate("""() => {
        window.seen = [];
        const note = (what, so) => so && !seen.includes(what) && seen.push(what);
        new MutationObserver(() => {
            note("tumbling", /[1-9]/.test(document.querySelector(".die svg").style.translate));
            note("told", document.querySelector(".log").textContent.includes("rolls"));
            note("travelling", document.querySelector(".stone.flying"));
        }).observe(document.body, {subtree: true, childList: true, attributes: true});
    }""")

    while all(line["event"]["type"] != "sanity-moved" for line in host.get("/log")):
        asked = host if host.first_move() else ben
        asked.post("/moves", **asked.first_move())

    ada.page.wait_for_function("() => seen.length === 3")
    assert ada.page.evaluate("seen") == ["tumbling", "told", "travelling"]


def test_a_choice_that_loses_the_game_is_confirmed_first(visitor, server):
    host = Caller.host(server)
    host.post("/seats", seat=1)
    host.post("/start")
    while not (fatal := [m for p in host.get()["prompts"] for m in p["moves"] if "warning" in m]):
        if move := host.first_move():
            host.post("/moves", **move)
        else:
            host.post("/rematch")
    ada = visitor("Ada")
    ada.resume(host)
    choice = ada.page.locator(f'[data-move="{fatal[0]["key"]}"]')
    version = host.get()["version"]

    expect(choice).to_contain_text(fatal[0]["preview"]["text"])
    choice.click()
    expect(ada.dialog).to_contain_text("This choice loses you the game.")
    ada.button("Think again").click()
    assert host.get()["version"] == version

    ada.answer(lambda _: choice.click())
    expect(ada.page.locator("dialog.result")).to_be_visible()
    assert host.get()["version"] == version + 1
