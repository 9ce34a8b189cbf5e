"""Each game's styles apply to that game alone, so a page can go between games with no reload."""

import re

import pytest
from playwright.sync_api import expect

from eldertable.games import catalogue
from tests.browser.test_every_game import FOLDERS, GAMES
from tests.browser.visitors import DESKTOP, PHONE
from tests.server.running import Caller

# Each kind of element, with a hash of its computed style and those of its ::before and ::after.
COMPUTED_STYLES = """async () => {
    await document.fonts.ready;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const aliases = /^-|inline|block|-(start|end)-/;
    const names = [...getComputedStyle(document.body)].filter((name) => !aliases.test(name));
    const kindOf = (element) => `${element?.tagName}.${element?.getAttribute("class")}`;
    const styles = {};
    // The announcer's hidden text comes after a delay, and changes its size.
    const all = document.querySelectorAll("html, body, body *:not(svg *, .announcer *)");
    for (const element of all) {
        const kind = `${kindOf(element.parentElement)} > ${kindOf(element)}`;
        styles[kind] ??= [null, "::before", "::after"].map((part) => {
            const style = getComputedStyle(element, part);
            if (part && style.content === "none") return 0;
            const text = names.map((name) => style.getPropertyValue(name)).join();
            return [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
        });
    }
    return styles;
}"""


def still_table(server, game):
    """A game that has begun, with a person in every seat, so that nothing moves by itself."""
    players = catalogue()[game].usual_players
    host = Caller.host(server, game, players)
    for seat in range(1, players):
        host.guest(f"Guest {seat}")
    host.post("/start")
    return host


def styles_at_table(person):
    """With the Players dialog open, since dialogs lie outside the board."""
    person.tool("Players").press("Enter")
    # A click on More leaves the pointer where the home page has a link.
    person.page.mouse.move(0, 0)
    expect(person.dialog.get_by_text("You", exact=True)).to_be_visible()
    styles = person.page.evaluate(COMPUTED_STYLES)
    person.page.keyboard.press("Escape")
    return styles


def styles_at_home(person):
    expect(person.page.locator(".game-card .cover > *")).to_have_count(len(GAMES))
    expect(person.page.locator(".your-tables .cover > *")).to_have_count(len(GAMES))
    # Going back leaves the focus, and so its outline, on the page's main part.
    person.page.evaluate("document.activeElement.blur()")
    return person.page.evaluate(COMPUTED_STYLES)


def join_by_code(person, code):
    person.page.get_by_label("Table code").fill(code)
    person.page.keyboard.press("Enter")


@pytest.mark.parametrize(("width", "order"), [(DESKTOP, GAMES), (PHONE, GAMES[::-1])])
def test_going_between_games_gives_the_styles_of_a_fresh_load(visitor, server, width, order):
    ada = visitor("Ada", width)
    tables, fresh = {game: still_table(server, game) for game in GAMES}, {}
    for game, host in tables.items():
        ada.resume(host)
        fresh[game] = styles_at_table(ada)

    ada.go("/")
    ada.page.evaluate("window.samePage = true")
    home = styles_at_home(ada)
    # The second time round, every other game's sheets are loaded.
    for game in [*order, *order[:-1]]:
        join_by_code(ada, tables[game].code)
        assert styles_at_table(ada) == fresh[game], game
        ada.page.go_back()
    assert styles_at_home(ada) == home
    ada.page.go_forward()
    assert styles_at_table(ada) == fresh[game]
    assert ada.page.evaluate("window.samePage")


@pytest.mark.parametrize("game", GAMES)
def test_a_games_sheets_hold_only_its_scope_and_names_of_its_own(game):
    own = rf':where\(\[data-game="{game}"\]\) |@keyframes {game}-|@property --{game}-'
    blocks = [
        line
        for sheet in (FOLDERS / game).rglob("*.css")
        for line in re.findall(r"^\S.*\{$", sheet.read_text(encoding="utf-8"), re.MULTILINE)
    ]

    assert blocks
    assert [line for line in blocks if not re.match(own, line)] == []
