"""Portraits and rooms, as the page draws them under its content security policy."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE

COLOURS = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


@pytest.mark.parametrize(
    ("title", "name", "count"),
    [("Cthulhu: Death May Die", "Wren Halloway", 10), ("Cultistorm", "Nell Sparrow", 8)],
)
def test_an_investigator_is_picked_by_their_face(visitor, title, name, count):
    ada = visitor("Ada", **SMALL_PHONE)
    ada.host(title, players=2)
    seat = ada.page.get_by_role("region", name="Investigator 1")

    ada.tap(seat.get_by_role("button", name="Choose"))

    faces = ada.dialog.locator("img")
    expect(faces).to_have_count(count)
    drawn = faces.evaluate_all("(all) => Promise.all(all.map((i) => i.decode().then(() => i.src)))")
    assert len(set(drawn)) == count
    ada.tap(ada.dialog.get_by_role("button", name=name))
    ada.page.wait_for_function(
        f"(canvas) => ({COLOURS})(canvas) > 100", arg=seat.locator("canvas").element_handle()
    )
    ada.assert_usable()


def test_the_rooms_of_the_map_are_painted(visitor):
    ada = visitor("Ada", **SMALL_PHONE)
    ada.host("Cthulhu: Death May Die", players=2)

    ada.tap(ada.button("Begin the game"))

    expect(ada.page.locator(".room").first).to_be_attached()
    rooms = ada.page.locator(".ground canvas")
    expect(rooms).to_have_count(ada.page.locator(".room").count())
    for room in rooms.first, rooms.last:
        ada.page.wait_for_function(
            f"(canvas) => ({COLOURS})(canvas) > 1000", arg=room.element_handle(), polling=250
        )
