"""A box owner writes cards in the editor."""

import io
import re
import zipfile

from PIL import Image
from playwright.sync_api import expect

from tests.browser.drafts import open_tab
from tests.browser.editing import SLOW, Author
from tests.browser.test_death_may_die import touch_something
from tests.browser.visitors import next_asked
from tests.server.running import Caller


def test_the_tutorials_episode_is_built_tried_measured_and_played_by_two(visitor, server):
    ada = Author(visitor("Ada", 1366, height=650))
    page = ada.page
    ada.begin("Death May Die")
    ada.add_blank("Episodes", "The Lighthouse")
    ada.open("Progress")
    ada.field("Name").fill("Oil")
    ada.open("The Lighthouse")
    ada.sees("Oil is at least 3")
    ada.add_blank("Monsters", "Wrecker")
    ada.field("Health").fill("4")
    ada.sees("4 health")

    ada.open("Map")
    rooms = page.locator(".map-grid .room")
    expect(page.get_by_text("The map can be played.")).to_be_visible(timeout=SLOW)
    ada.button("Add a room").click()
    page.get_by_label("Room name").fill("Lamp Room")
    for tool, touched in (("Passage", ["Lamp Room", "Cellar"]), ("Wrecker", ["Lamp Room"])):
        page.get_by_role("radio", name=tool, exact=True).click()
        for name in touched:
            rooms.filter(has_text=name).click()

    ada.open("Break the Spell")
    ada.field("Name").fill("Fill the Lamp")
    ada.field("If").fill("you at lamp")
    ada.pick("If", "you at Lamp Room")
    ada.sees("the Lamp Room")
    ada.add_blank("Mythos cards", "False Lights")
    ada.add_step("Add a step to Effect", "Move")
    ada.pick("Which", "each Wrecker")
    ada.pick("Toward", "you")
    ada.sees("Move each Wrecker 1 space toward you.")

    ada.button("Try it").click()
    ada.button("Draw it").click(timeout=SLOW)
    expect(ada.visitor.log).to_contain_text("False Lights")
    ada.button("Back to the editor").click()
    expect(ada.button("Undo")).to_be_enabled(timeout=SLOW)

    open_tab(ada.visitor, "Measure")
    ada.visitor.choose("Games", "2,000")
    ada.button("Play 2000 games").click()
    report = page.get_by_role("region", name="The report")
    expect(report).to_contain_text("Episode: The Lighthouse.", timeout=SLOW)
    ada.button("Stop").click()

    open_tab(ada.visitor, "Cards")
    ada.button("Play with it").click()
    page.get_by_label("Your name").fill("Ada")
    ada.visitor.choose("Players", "2")
    ada.button("Open a table").click()
    page.wait_for_url("**/t/*", timeout=SLOW)
    code = page.url.rpartition("/")[2]
    ben = visitor("Ben")
    ben.join(code)
    ada.button("Begin the game").click()
    waiting = {"Ada", "Ben"}
    while waiting:
        player = next_asked([ada.visitor, ben])
        player.answer(touch_something)
        waiting.discard(player.name)

    view = Caller(server, code).get()["view"]
    assert view["episode"] == "lighthouse"
    expect(ben.page.locator(".room-name")).to_contain_text(["Lamp Room"])
    expect(ben.page.locator('[data-piece="wrecker-1"]')).to_be_visible()


def test_a_sect_is_written_renamed_undone_and_exported(visitor):
    ada = Author(visitor("Ada", 1366, height=650))
    page = ada.page
    ada.begin("Cultistorm")
    ada.add_blank("Special sects", "The Choir")
    ada.open("Acolyte")
    ada.sees("Worships The Nameless One")

    # An unfinished ability is a problem at its field, and the last good card stays.
    ada.add_step("Add an ability to Abilities", "When something happens")
    ada.pick("Moment", "end of round")
    ada.sees("As it was before the problem")
    expect(page.get_by_role("group", name="What happens")).to_contain_text("To fix")
    ada.add_step("Add a step to What happens", "Terror")
    ada.field("How many").fill("2")
    ada.sees(re.compile("At the end of each round.* 2 "))
    ada.button("Add words to Drawing").click()
    page.get_by_role("searchbox", name="Search").fill("fez")
    ada.button("fez").click()
    ada.visitor.assert_usable()
    ada.button("Done").click()
    ada.button("Duplicate").click()
    ada.sees("Acolyte 2")
    ada.visitor.assert_usable()

    # Both Cultists follow their god's new name.
    ada.open("The Nameless One")
    ada.field("Name").fill("The <b>Cantor</b>")
    ada.open("Acolyte 2")
    ada.sees("Worships The <b>Cantor</b>")

    ada.button("Delete").click()
    expect(ada.outline.get_by_role("link", name="Acolyte")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(ada.field("Name")).to_have_value("Acolyte 2")

    # A starter card is copied, and Back returns to the card before.
    ada.button("New in Terror cards").click()
    page.locator(".card-choices").get_by_role("button").first.click(timeout=SLOW)
    expect(page.get_by_role("region", name="Terror", exact=True)).to_be_visible()
    page.go_back()
    expect(ada.field("Name")).to_have_value("Acolyte 2")

    with page.expect_download(timeout=SLOW) as download:
        ada.button("Export").click()
    with zipfile.ZipFile(download.value.path()) as exported:
        text = "".join(exported.read(name).decode() for name in exported.namelist())
    assert text.count("worships: The <b>Cantor</b>") == 2
    assert text.count("fez") == 2


def test_a_cultist_is_written_in_everyday_words_and_pasted_with_its_picture(visitor):
    ada = Author(visitor("Ada", 1366, height=650))
    page = ada.page
    ada.begin("Cultistorm")
    ada.add_blank("Special sects", "The Choir")
    ada.button("Add to Cultists").click()
    ada.button("A blank Cultist").click()
    ada.sees("Worships The Nameless One")

    for button, word, found in (
        ("an ability to Abilities", "fights", "When something happens"),
        ("a step to What happens", "hurt", "Suffer"),
    ):
        ada.button(f"Add {button}").click()
        page.get_by_role("searchbox", name="Search").fill(word)
        ada.button(found).click()
    ada.sees("When you fight this enemy, suffer 1 Insanity.")
    moment = page.get_by_role("combobox", name="Moment")
    for word in ("defeat", "you fight"):
        moment.fill(word)
        moment.press("Enter")
        ada.sees(f"{word} this enemy, suffer 1 Insanity.")

    Image.new("RGB", (60, 40), "red").save(picture := io.BytesIO(), "PNG")
    file = {"name": "red.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    page.get_by_label("Choose a picture").set_input_files(file)
    ada.button("Use picture").click()
    own_picture = ada.card.locator("img[src^='data:image/webp']")
    expect(own_picture).to_be_visible(timeout=SLOW)
    ada.button("Copy").click()

    # Another pack, on a page that is loaded anew.
    ada.begin("Cultistorm")
    ada.add_blank("Special sects", "The Echo")
    ada.button("Add to Cultists").click()
    ada.button("Paste: New Cultist").click()
    expect(own_picture).to_be_visible(timeout=SLOW)


def test_nothing_typed_is_lost_to_bad_yaml_a_reload_or_a_dead_server(visitor):
    ada = Author(visitor("Ada", 1366, height=650))
    page = ada.page
    ada.begin("Death May Die")
    ada.add_blank("Insanities", "Dread")
    ada.button("YAML").click()
    yaml = ada.field("Dread as YAML")
    expect(yaml).to_have_value(re.compile("name: Dread"), timeout=SLOW)

    yaml.fill("name: Dread\nefect: [{stress: 2}")
    expect(page.get_by_text("This text is kept")).to_be_visible()
    page.reload()
    expect(yaml).to_have_value("name: Dread\nefect: [{stress: 2}")

    # Once it parses, the mistyped key is shown, and can be moved to its field.
    yaml.fill("name: Dread\nefect: [{stress: 2}]")
    expect(page.get_by_role("region", name="Still to do here")).to_contain_text("efect")
    ada.button("Form").click()
    page.get_by_label("Move efect to").select_option("Effect")
    ada.sees("2 stress")

    page.route("**/api/**", lambda route: route.abort())
    ada.field("How many").fill("3")
    expect(ada.status).to_contain_text("The server cannot be reached")
    ada.sees("Not up to date")
    page.unroute("**/api/**")
    ada.sees("3 stress")
    expect(ada.status).not_to_contain_text("The server cannot be reached")


def test_steps_are_found_by_everyday_words_and_only_where_they_work(visitor):
    ada = Author(visitor("Ada", 1366, height=650))
    search = ada.page.get_by_role("searchbox", name="Search")
    ada.begin("Cthulhu: Death May Die")
    ada.add_blank("Episodes", "The Observatory")
    ada.page.get_by_role("textbox", name="Goal").fill("Fit both Lenses.")

    ada.button("Add a step to Setup").click()
    search.fill("pick up")
    expect(ada.button("Take")).to_be_visible()
    search.fill("claim")
    expect(ada.button("Claim")).to_have_count(0)
    ada.page.get_by_role("dialog").get_by_role("button", name="Close").click()

    ada.add_blank("Discovery cards", "Star Chart")
    ada.button("Add a step to Effect").click()
    expect(ada.button("Claim")).to_be_visible()
