"""An author tries a card in a sandbox, and two players carry out a card by hand."""

from playwright.sync_api import expect

from tests.browser.editing import SLOW, Author
from tests.browser.fit import assert_fits
from tests.browser.visitors import PHONE
from tests.server.running import Caller

TRIAL_BY_DICE = {"name": "Trial by Dice", "effect": [{"roll": [{"stress": "1 per elder sign"}]}]}
OWN_TABLES = """async () =>
    (await (await fetch("api/player/games", { headers: { "X-Player": "1" } })).json()).tables"""


def template(server, game):
    return server.get(f"/api/editor/{game}/start/template").json()


def open_in_editor(author, server, draft, card):
    zipped = server.post("/api/editor/export", json={"draft": draft}).raise_for_status().content
    author.go("/pack")
    file = {"name": "pack.zip", "mimeType": "application/zip", "buffer": zipped}
    author.page.locator("input[type=file]").set_input_files(file)
    editor = Author(author)
    author.page.get_by_role("link", name="Cards", exact=True).click(timeout=SLOW)
    author.page.get_by_label("Find a card").fill(card)
    editor.open(card)
    editor.sees(card)


def pick(player, label, choice, verb):
    sheet = player.page.get_by_role("region", name="Adjust the game")
    sheet.get_by_label(label, exact=True).select_option(label=choice)
    player.button(f"{verb}: {label}").click()


def test_an_author_sets_the_scene_chooses_the_dice_and_goes_back_to_the_card(server, visitor):
    draft = template(server, "death-may-die")
    draft["data"]["episodes"][0]["mythos"].insert(0, TRIAL_BY_DICE)
    author = visitor("Ada", 1366, height=650)
    open_in_editor(author, server, draft, "Trial by Dice")
    card_page = author.page.url

    author.button("Try it").click()
    expect(author.page.get_by_role("region", name="Sandbox")).to_contain_text("Trial by Dice")
    author.button("Adjust").click()
    pick(author, "Stress", "1", "Set")
    expect(author.log).to_contain_text("Stress, from 0 to 1")
    assert_fits(author)

    author.button("Dice").click()
    black = author.page.get_by_role("group", name="Black dice")
    for face in ("Elder sign", "Elder sign", "Blank"):
        black.get_by_role("button", name=face, exact=True).click()
    expect(black).to_contain_text("Next: Elder sign, Elder sign, Blank")
    author.assert_usable()
    author.button("Draw it").click()
    author.page.locator('[data-move="roll"]').click()
    expect(author.log).to_contain_text("Trial by Dice")
    expect(author.page.get_by_text("You take 2 stress.").first).to_be_visible()
    assert_fits(author)

    assert author.page.evaluate(OWN_TABLES) == []
    author.button("Start over").click()
    expect(author.log).not_to_contain_text("Trial by Dice")
    author.button("Back to the editor").click()
    expect(author.button("Try it")).to_be_visible()
    assert author.page.url == card_page


def test_two_players_agree_once_and_carry_out_a_card_by_hand(server, visitor):
    draft = template(server, "cultistorm")
    draft["data"]["modes"] = [{"name": "Feverish", "setup": {"by_hand": "Each of you panics."}}]
    body = {"draft": draft, "name": "Ada", "players": 2}
    seated = server.post("/api/editor/tables", json=body).raise_for_status().json()
    host = Caller(server, seated["code"], seated["token"])
    guest = host.guest("Ben")
    host.post("/start")
    for caller in (host, guest):
        caller.post("/moves", **caller.first_move())
    ada, ben = visitor("Ada", 1366, height=650), visitor("Ben", PHONE, height=640)
    ada.resume(host)
    ben.resume(guest)

    expect(ben.page.locator(".notice").first).to_contain_text("“Each of you panics.”")
    ben.button("Adjust the game").click()
    pick(ben, "Insanity", "1", "Propose")
    expect(ada.page.get_by_text("Ben would adjust the game.")).to_contain_text("from 0 to 1")
    ada.button("Agree").click()

    pick(ben, "Insanity", "2", "Set")
    expect(ada.log).to_contain_text("Ben adjusts the game")
    assert_fits(ben)
    ada.page.locator(".notice").get_by_role("button", name="It is done").click()
    expect(ada.log).to_contain_text("Round 1")
    assert host.get()["view"]["investigators"][0]["insanity"] == 2
