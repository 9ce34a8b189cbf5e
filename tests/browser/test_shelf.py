"""Nothing that an author typed is lost, and a shared pack reaches another's lobby."""

from playwright.sync_api import expect

from tests.browser.visitors import PHONE

DMD = "Cthulhu: Death May Die"
ABOUT = "About this pack"
SHELF = "**/api/shelf/**"


def begin_pack(author, name):
    author.go("/pack")
    game = author.page.get_by_role("article", name=DMD)
    game.get_by_role("button", name="Start from a small example").click()
    field(author.page, "Name").fill(name, timeout=60_000)
    expect(saving(author.page)).to_have_text("Saved", timeout=60_000)


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def saving(page):
    return page.locator(".saving-status")


def shelved(author):
    """The name and description of each of their packs, as the server has them."""
    packs = author.page.request.get(f"{author.url}/api/shelf", headers={"X-Player": "1"}).json()
    return sorted((pack["name"], pack["about"]) for pack in packs["own"])


def test_typing_outlasts_a_reload_a_dead_server_and_a_second_tab(visitor):
    ada = visitor("Ada")
    page = ada.page
    begin_pack(ada, "Mill")

    ada.context.route(SHELF, lambda route: route.abort())
    # The page is left in the very task that took the keystroke.
    with page.expect_navigation():
        field(page, "Name").evaluate("""field => {
            field.value = "Mill Tales";
            field.dispatchEvent(new Event("input", { bubbles: true }));
            location.reload();
        }""")
    expect(field(page, "Name")).to_have_value("Mill Tales")
    expect(saving(page)).to_have_text("Saved in this browser only")

    tab = ada.context.new_page()
    tab.goto(page.url)
    field(tab, ABOUT).fill("From the second tab")
    expect(field(page, ABOUT)).to_have_value("From the second tab")
    tab.close()

    ada.context.unroute(SHELF)
    expect(saving(page)).to_have_text("Saved")
    assert shelved(ada) == [("Mill Tales", "From the second tab")]

    ada.context.clear_cookies()
    page.reload()
    field(page, ABOUT).fill("With no cookie")
    ada.button("Saved in this browser only").click()
    ada.button("Put it back on the shelf").click()
    expect(saving(page)).to_have_text("Saved")
    assert shelved(ada) == [("Mill Tales", "With no cookie")]
    page.get_by_role("link", name="Your packs").click()
    expect(page.get_by_role("region", name="Your packs").get_by_role("listitem")).to_have_count(1)


def test_two_devices_merge_and_keep_both_sides_of_a_collision(visitor):
    laptop = visitor("Ada")
    begin_pack(laptop, "Mill")
    other = visitor("Ada", storage_state={"cookies": laptop.context.cookies(), "origins": []})
    other.page.goto(laptop.page.url)
    expect(saving(other.page)).to_have_text("Saved")

    field(laptop.page, ABOUT).fill("From the laptop")
    expect(saving(laptop.page)).to_have_text("Saved")
    field(other.page, "Name").fill("Mill Tales")
    expect(field(other.page, ABOUT)).to_have_value("From the laptop")
    expect(saving(other.page)).to_have_text("Saved")

    field(laptop.page, "Name").fill("Flour")
    laptop.button("Two versions kept").click()
    expect(laptop.dialog).to_contain_text("Mill Tales (other version)")
    laptop.button("Go on with this one").click()
    expect(saving(laptop.page)).to_have_text("Saved")
    laptop.page.get_by_role("link", name="Your packs").click()

    packs = laptop.page.get_by_role("region", name="Your packs").get_by_role("listitem")
    expect(packs.get_by_role("heading")).to_have_text(["Mill Tales (other version)", "Flour"])
    packs.first.get_by_role("button", name="Delete").click()
    laptop.button("Delete it").click()
    expect(packs).to_have_count(1)
    expect(packs).to_contain_text("Private")
    assert shelved(laptop) == [("Flour", "From the laptop")]


def test_a_browser_that_stores_nothing_says_so_and_the_shelf_has_the_pack(visitor):
    ada = visitor("Ada")
    ada.context.add_init_script("""IDBObjectStore.prototype.put = () => {
        throw new DOMException("No room", "QuotaExceededError");
    }""")
    ada.go("/pack")
    ada.page.get_by_role("button", name="Start from nothing").first.click()
    field(ada.page, "Name").fill("Nowhere", timeout=60_000)

    ada.button("Saved on the server only").click()

    expect(ada.dialog).to_contain_text("storage is full")
    ada.page.reload()
    expect(field(ada.page, "Name")).to_have_value("Nowhere")


def test_a_shared_episode_is_played_at_anothers_table(visitor):
    ada, ben = visitor("Ada"), visitor("Ben", PHONE)
    begin_pack(ada, "<b>Mill</b>")
    ben.host(DMD, 2)

    ada.button("Share").click()
    ada.page.get_by_role("switch").click()
    expect(ada.page.get_by_role("switch")).to_be_checked()
    ben.page.reload()
    ben.page.get_by_role("button", name="The Old Mill From <b>Mill</b>").click()

    episode = ben.page.get_by_role("radio", name="The Old Mill, from <b>Mill</b>")
    expect(episode).to_be_checked(timeout=60_000)
    ben.assert_usable()
    ada.page.get_by_role("switch").click()
    expect(ada.page.get_by_role("switch")).not_to_be_checked()
    ben.button("Begin the game").click()
    expect(ben.page.get_by_text("Wheel Pit").first).to_be_attached()
