"""A designer opens their own pack on the page."""

import re
import shutil

from PIL import Image
from playwright.sync_api import expect

from tests.browser.drafts import open_tab
from tests.browser.visitors import PHONE
from tests.games.death_may_die.stories import PACK

MONSTERS = "Name;Health;Dice black;Figures;Picture\n<b>Rat</b>;lots;1;2;rat.png\n"


def my_pack(folder):
    shutil.copytree(PACK, folder, dirs_exist_ok=True)
    (folder / "episodes/house").mkdir(exist_ok=True)
    (folder / "episodes/house/monsters.csv").write_text(MONSTERS)
    Image.new("RGB", (6, 4), "teal").save(folder / "rat.png")
    return shutil.make_archive(folder, "zip", folder.parent, folder.name)


def test_a_zip_shows_its_problems_and_then_its_cards_and_opens_a_table(visitor, server, tmp_path):
    ada = visitor("Ada", PHONE)
    page = ada.page
    ada.go("/")
    page.get_by_role("link", name="Enter the workshop").click()

    page.get_by_label("Choose a file").set_input_files(my_pack(tmp_path / "mine"))

    problem = page.get_by_role("region", name="Problems").get_by_role("link")
    expect(problem).to_contain_text(["<b>Rat</b>"], timeout=60_000)
    expect(problem).to_contain_text("must be a whole number, not 'lots'.")
    ada.button("Play with it").click()
    expect(page.get_by_text("must be mended before it can be played")).to_be_visible()
    problem.click()
    health = page.get_by_label("Health", exact=True)
    expect(health).to_be_focused()
    ada.assert_usable()
    health.fill("1")
    open_tab(ada, "Check")

    expect(page.get_by_text("It is ready to play.")).to_be_visible()
    expect(page.get_by_role("region", name="The map of House")).to_contain_text(
        "Porch", timeout=60_000
    )
    ada.assert_usable()
    page.get_by_role("searchbox").fill("<b>rat")
    expect(page.locator(".face-name")).to_have_text("<b>Rat</b>")
    expect(page.locator(".face img[src^='data:image/png']")).to_be_visible()

    expect(page.get_by_text(re.compile(r"after \d+ trial games?"))).to_be_visible(timeout=60_000)
    ada.button("Play with it").click()
    page.get_by_label("Your name").fill("Ada & Co")
    ada.button("Open a table").click()

    page.wait_for_url("**/t/*", timeout=60_000)
    code = page.url.rpartition("/")[2]
    components = server.get(f"/api/tables/{code}/components").json()
    assert (components["name"], len(components["pictures"])) == ("Bare Boards", 1)
    expect(page.get_by_text("Ada & Co").first).to_be_visible()


def test_no_table_is_opened_with_a_faulty_pack(server):
    answer = server.post("/api/packs/tables?name=A&players=2", content=b"?", timeout=60)

    assert answer.status_code == 422
    assert answer.json()["detail"].startswith("The zip: This is neither a folder nor a sound zip")
