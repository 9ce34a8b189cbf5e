"""A box owner writes cards in the editor."""

import re
import zipfile

from playwright.sync_api import expect

from tests.browser.editing import SLOW, Author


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
