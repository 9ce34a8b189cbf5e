"""An author prints their episode."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.drafts import open_draft
from tests.browser.visitors import PHONE
from tests.lab.drafts import vault

PIXELS, POINTS = 96 / 25.4, 72 / 25.4
WORDS = [f"word{number}" for number in range(230)]

CARDS = """(page) => [...page.querySelectorAll(".paper-card")].map((card) => {
    const [box, paper] = [card.getBoundingClientRect(), page.getBoundingClientRect()];
    const name = (card.querySelector(".face-name") ?? card).textContent;
    const [left, right] = [box.left - paper.left, paper.right - box.right];
    return { name, left, right, top: box.top - paper.top, width: box.width, height: box.height };
})"""

# The numbered words that lie wholly within their card's frame.
LEGIBLE = """() => [...document.querySelectorAll(".paper-job .flavour")].flatMap((flavour) => {
    const frame = flavour.closest(".face")?.getBoundingClientRect();
    return [...flavour.textContent.matchAll(/word\\d+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(flavour.firstChild, index);
        range.setEnd(flavour.firstChild, index + word.length);
        const { left, right, bottom } = range.getBoundingClientRect();
        return left >= frame.left && right <= frame.right && bottom <= frame.bottom ? word : [];
    });
})"""


def page_sizes(page):
    """In millimetres, from a PDF."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [tuple(round(float(side) / POINTS) for side in box) for box in boxes]


def test_cards_print_at_their_size_with_backs_behind_them_and_no_word_lost(visitor, tmp_path):
    mythos = [
        {"name": "<b>Hush</b>", "summoning": "yes", "copies": 7, "picture": "hush.png"},
        {"name": "Sermon", "flavour": " ".join(WORDS)},
    ]
    Image.new("RGB", (6, 4), "teal").save(picture := io.BytesIO(), "PNG")
    ada = visitor("Ada", PHONE, color_scheme="dark")
    page = ada.page
    open_draft(ada, vault(mythos=mythos), tmp_path, "Print", {"hush.png": picture.getvalue()})

    # The episode, its action, two tokens, eight Mythos cards, and the rest of the Sermon.
    summary = page.get_by_role("status").filter(has_text="set-up sheet")
    expect(summary).to_contain_text("13 cards on 4 pages, and 1 set-up sheet.", timeout=90_000)
    expect(summary).to_contain_text("continued on another: Sermon.")
    ada.assert_usable()
    assert page_sizes(page) == [(216, 279)] * 5
    ada.choose("Paper", "A4")
    assert page_sizes(page) == [(210, 297)] * 5

    page.emulate_media(media="print")
    pages = page.locator(".paper-job .paper-page")
    fronts, backs = pages.nth(2).evaluate(CARDS), pages.nth(3).evaluate(CARDS)
    assert [card["name"] for card in fronts] == ["<b>Hush</b>"] * 2 + ["Sermon"] * 2
    for card in fronts + backs:
        size = (card["width"] / PIXELS, card["height"] / PIXELS)
        assert size == pytest.approx((63, 88), abs=0.02)
    assert backs[-1]["name"] == "Sermon, continued"
    behind = pytest.approx((fronts[-1]["left"], fronts[-1]["top"]), abs=0.1)
    assert (backs[-1]["right"], backs[-1]["top"]) == behind
    assert page.evaluate(LEGIBLE) == WORDS
    expect(pages.locator("img[src^='data:image/png']")).to_have_count(7)
    expect(page.locator(".paper-job").get_by_role("row", name="1. Hall")).to_contain_text(
        "2Start, Red GateKey, Seal"
    )

    page.emulate_media(media="null")
    ada.choose("Sides", "Fronts only")
    page.get_by_role("button", name="The Vault:").click()
    page.get_by_label("Episode, actions and pieces").uncheck()
    expect(summary).to_contain_text("9 cards on 1 page,")
    assert len(page_sizes(page)) == 2
