"""An author draws a map, and gives it pictures."""

import base64
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE

RED, BLUE = (200, 30, 30), (30, 30, 200)


def new_episode(visitor):
    visitor.go("/pack")
    game = visitor.page.get_by_role("article", name="Death May Die")
    game.get_by_role("button", name="Start from nothing").click()
    visitor.button("New in Episodes").click(timeout=60_000)
    visitor.button("A blank Episode").click()


class MapAuthor:
    def __init__(self, visitor):
        self.page = visitor.page
        new_episode(visitor)
        visitor.button("Map").click()
        self.next = self.page.locator(".next-step")
        expect(self.next).to_contain_text("The map can be played.", timeout=60_000)

    def room(self, name):
        return self.page.locator(".map-grid .room").filter(has_text=name)

    def tool(self, name):
        return self.page.get_by_role("radio", name=name, exact=True)

    def middle(self, room):
        box = self.room(room).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def swipe(self, start, end):
        screen = self.page.context.new_cdp_session(self.page)
        for kind, spots in (("Start", [start]), ("Move", [end]), ("End", [])):
            fingers = [{"x": x, "y": y} for x, y in spots]
            screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
            )

    def expect(self, room, description):
        pattern = re.compile(re.escape(description))
        expect(self.room(room)).to_have_attribute("aria-description", pattern)


def phone_photo():
    """12 MP, stored on its side. Held upright, it is red above and blue below."""
    stored, exif, file = Image.new("RGB", (4000, 3000), BLUE), Image.Exif(), io.BytesIO()
    stored.paste(RED, (0, 0, 2000, 3000))
    exif.update({0x0112: 6, 0x010F: "private maker", 0x8825: {18: "private place"}})
    stored.save(file, "JPEG", exif=exif)
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def kept(image):
    return base64.b64decode(image.get_attribute("src").partition(",")[2])


def colour(picture, across, down):
    spot = int(across * picture.width), int(down * picture.height)
    return pytest.approx(picture.convert("RGB").getpixel(spot), abs=12)


def test_a_map_is_drawn_by_mouse_and_keyboard_with_the_server_there_or_not(visitor):
    ada = visitor("Ada", 1366, height=650)
    author, page = MapAuthor(ada), ada.page
    for name in ("Hall", "Library", "Cellar"):
        author.room(name).press("Delete")
    expect(author.next).to_contain_text("Add at least two rooms")

    page.locator(".map-grid .world").click()
    (x, y), side = author.middle("Room 1"), author.room("Room 1").bounding_box()["width"]
    author.drag((x + side, y), (x + 2 * side, y))
    ada.button("Add a room").click()
    author.room("Room 3").press("ArrowDown")
    author.room("Room 3").press("ArrowLeft")
    author.room("Room 3").press("Shift+ArrowDown")
    author.expect("Room 2", "Column 4, row 2, 2 by 1.")
    author.expect("Room 3", "Column 5, row 3, 1 by 2.")
    author.drag(author.middle("Room 1"), author.middle("Room 3"))
    expect(page.get_by_text("Room 3 is in the way.")).to_be_visible()

    ada.button("Next: Join the rooms by passages").click()
    author.drag(author.middle("Room 1"), author.middle("Room 2"))
    for step in ("the start", "the red Gate", "the yellow Gate", "the blue Gate"):
        ada.button(f"Next: Place {step}").press("Enter")
        author.room("Room 2" if "red" in step else "Room 1").press("Enter")
    expect(author.next).to_contain_text("Draw a way to Room 3")
    author.tool("Staircase").click()
    author.room("Room 3").click()
    expect(page.locator(".map-panel")).to_contain_text("No other space has the staircase 'A'.")
    author.room("Room 1").click()
    expect(author.next).to_contain_text("The map can be played.")
    ada.assert_usable()

    page.route("**/api/editor/**", lambda route: route.abort())
    page.get_by_label("Room name").fill("中庭")
    author.tool("Cultist").click()
    author.room("Room 2").click()
    author.room("Room 2").click()
    ada.button("Undo").click()
    expect(author.next).to_contain_text("when the server is back")
    author.expect("Room 2", "Passages: 中庭. Holds: Cultist.")
    expect(author.room("中庭")).to_contain_text("Start")
    page.unroute("**/api/editor/**")
    expect(author.next).to_contain_text("The map can be played.")


def test_a_room_is_named_as_it_is_drawn_and_cards_follow_its_name(visitor):
    ada = visitor("Ada", 1366, height=650)
    author, page = MapAuthor(ada), ada.page
    (x, y), (left, _) = author.middle("Hall"), author.middle("Cellar")

    page.mouse.click(2 * x - left, y)
    expect(page.get_by_label("Room name")).to_be_focused()
    page.keyboard.type("Attic\n")
    expect(author.room("Attic")).to_be_visible()
    assert author.middle("Hall") == pytest.approx((x, y), abs=1)

    page.get_by_role("link", name="Break the Spell").click()
    page.get_by_role("combobox", name="If", exact=True).fill("in the attic")
    page.get_by_role("option", name="you at Attic", exact=True).click()
    page.get_by_role("link", name="Map").click()
    author.room("Attic").click()
    page.get_by_label("Room name").fill("Attic Stairs")
    page.get_by_role("link", name="Break the Spell").click()

    expect(page.locator(".card-preview")).to_contain_text("if you are at the Attic Stairs,")


def test_a_phone_photo_lies_upright_under_the_map_with_no_camera_data(visitor):
    ada = visitor("Ada", **SMALL_PHONE)
    # As Safari does.
    ada.context.add_init_script("""{
        const { toBlob } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
            toBlob.call(this, done, type.replace("webp", "png"), quality);
        };
    }""")
    author, page = MapAuthor(ada), ada.page
    choose = page.get_by_label("Choose a picture")

    ada.tap(author.tool("Picture"))
    choose.set_input_files({"name": "tiles.heic", "mimeType": "image/heic", "buffer": b"?"})
    expect(page.locator(".picture-field [role=alert]")).to_contain_text("cannot read HEIC")
    choose.set_input_files(phone_photo())
    expect(ada.button("Use picture")).to_be_visible()
    ada.assert_usable()
    ada.tap(ada.button("Use picture"))

    data = kept(page.locator(".ground .backdrop img"))
    under = Image.open(io.BytesIO(data))
    assert (under.format, under.size, dict(under.getexif())) == ("JPEG", (1800, 2400), {})
    assert b"private" not in data
    assert (colour(under, 0.5, 0.1), colour(under, 0.5, 0.9)) == (RED, BLUE)

    ada.tap(author.room("Hall"))
    (x, y), (_, lower) = author.middle("Hall"), author.middle("Library")
    author.swipe((x, y), (x + lower - y, y))
    author.expect("Hall", "Column 5, row 1, 2 by 2.")
    choose.set_input_files(phone_photo())
    page.get_by_role("slider", name="Zoom").fill("3")
    for _ in range(8):
        page.get_by_role("application").press("ArrowUp")
    ada.tap(ada.button("Use picture"))

    floor = Image.open(io.BytesIO(kept(page.locator(".ground .walled img"))))
    assert (floor.size, colour(floor, 0.5, 0.05)) == ((900, 900), BLUE)
    ada.assert_usable()

    ada.tap(ada.button("Play with it"))
    page.get_by_label("Your name").fill("Ada")
    ada.tap(ada.button("Open a table"))
    own = page.get_by_role("radio", name="New Episode")
    own.click(timeout=60_000)
    expect(own).to_be_checked()
    ada.button("Begin the game").click()
    drawn = "all => all.map((image) => image.naturalWidth).join() === '1800,900'"
    expect(page.locator(".floorplan .ground img")).to_have_count(2)
    page.wait_for_function(f"({drawn})([...document.querySelectorAll('.floorplan .ground img')])")


def test_a_picture_is_dropped_or_pasted_on_a_card_and_removed(visitor):
    ada = visitor("Ada")
    new_episode(ada)
    field, file = ada.page.locator(".picture-field"), io.BytesIO()
    Image.new("RGB", (900, 900), RED).save(file, "PNG")
    give = """(field, [how, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "mine.png"));
        field.dispatchEvent(how === "drop"
            ? new DragEvent(how, { dataTransfer: data })
            : new ClipboardEvent(how, { clipboardData: data, bubbles: true }));
    }"""

    field.evaluate(give, ["drop", list(b"a letter")])
    expect(field.get_by_role("alert")).to_contain_text("mine.png is not a picture")
    field.evaluate(give, ["paste", list(file.getvalue())])
    ada.button("Use picture").click()

    on_the_card = ada.page.locator(".card-preview .face img[src^='data:image/webp']")
    assert Image.open(io.BytesIO(kept(on_the_card))).size == (750, 500)
    ada.button("Remove the picture").click()
    expect(on_the_card).to_have_count(0)
