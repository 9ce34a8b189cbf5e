"""The two small games are one screen at every size, with a full table and long names."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import assert_fits, misfits_on_each_screen
from tests.server.running import Caller

NAME = "Wilhelmina Marsh"
ASKED = '.status[data-asked="true"]'


def seated(visitor, server, game, players):
    host = Caller.host(server, game, players, name=NAME)
    host.post("/start")
    ada = visitor("Ada")
    ada.resume(host)
    return ada


def play_through(ada, states, act):
    """Check the first time that each selector matches, and the end. Returns those never met."""
    waiting = list(states)
    while True:
        expect(ada.page.locator(f"{ASKED}, dialog.result").first).to_be_visible()
        if ada.finished():
            break
        for state in [one for one in waiting if ada.page.locator(one).count()]:
            waiting.remove(state)
            assert_fits(ada)
        ada.answer(act)
    ada.button("See the table").click()
    assert_fits(ada)
    return waiting


# With these seeds the visitor has the first pick.
@pytest.mark.parametrize(("players", "seed"), [(4, "4 at 2"), (8, "8 at 5")])
def test_dont_mess_fits(visitor, server, seed_dice, players, seed):
    seed_dice(seed)
    ada = seated(visitor, server, "dont-mess", players)
    expect(ada.page.locator(".guest-face .artwork")).to_have_count(players)

    def act(ada):
        (ada.button("Declare") if ada.button("Declare").count() else ada.lit.last).click()

    assert play_through(ada, [".claim-form", '.row [aria-disabled="false"]'], act) == []


def test_eight_who_share_a_phone_have_room_to_declare(visitor, server):
    host = Caller.host(server, "dont-mess", 8, name=NAME)
    for seat in range(1, 8):
        host.post("/seats", seat=seat, name=f"Guest {seat}")
    host.post("/start")
    phone = visitor("Ada")
    phone.resume(host)

    phone.page.get_by_role("button", name="I am").click()

    expect(phone.button("Declare")).to_be_visible()
    assert misfits_on_each_screen(phone.page) == {}


@pytest.mark.parametrize(
    ("players", "state"), [(2, '.cultist[aria-disabled="false"]'), (6, '[data-choosing="true"]')]
)
def test_cthulhu_dice_fits(visitor, server, seed_dice, players, state):
    seed_dice(f"{players} cultists")
    ada = seated(visitor, server, "cthulhu-dice", players)

    assert play_through(ada, [ASKED, state], lambda ada: ada.lit.first.click()) == []
