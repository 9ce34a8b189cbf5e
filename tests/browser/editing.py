"""Someone at the pack editor."""

from playwright.sync_api import expect

SLOW = 60_000
"""For an answer that may have to wait for a worker to start."""


class Author:
    def __init__(self, visitor):
        self.visitor, self.page, self.button = visitor, visitor.page, visitor.button
        self.outline = self.page.get_by_role("navigation", name="The box")
        self.card = self.page.get_by_role("region", name="The finished card")
        self.status = self.page.locator(".editor-status")

    def begin(self, title):
        self.visitor.go("/pack")
        game = self.page.get_by_role("article", name=title)
        game.get_by_role("button", name="Start from nothing").click()
        expect(self.outline).to_be_visible(timeout=SLOW)

    def open(self, card):
        self.outline.get_by_role("link", name=card).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True).and_(self.page.locator(":read-write"))

    def add_blank(self, to, name):
        self.button(f"New in {to}").click()
        self.page.get_by_role("button", name="A blank").click()
        expect(self.field("Name")).to_be_focused()
        self.field("Name").fill(name)

    def add_step(self, button, title):
        self.button(button).click()
        self.visitor.dialog.get_by_role("button", name=title, exact=True).click()

    def pick(self, label, phrase):
        self.page.get_by_role("combobox", name=label, exact=True).click()
        self.page.get_by_role("option", name=phrase, exact=True).click(timeout=SLOW)

    def sees(self, words):
        expect(self.card).to_contain_text(words, timeout=SLOW)
