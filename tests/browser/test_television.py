"""A phone in the same room as a television."""

from playwright.sync_api import expect

from tests.browser.test_game_night import begun, notice, seated
from tests.browser.visitors import SMALL_PHONE


def test_a_phone_leaves_the_board_to_a_television_that_its_player_can_see(visitor, server):
    host, guest = begun(server, "death-may-die")
    ada, ben = (seated(visitor, caller, **SMALL_PHONE) for caller in (host, guest))

    def assert_shows(phone, *, board, told):
        expect(phone.page.locator(".room").first).to_be_visible(visible=board)
        expect(notice(phone, "The television has the board")).to_be_visible(visible=told)

    assert_shows(ada, board=True, told=False)
    television = visitor("Television")
    television.go(f"/t/{host.code}?screen")
    for phone in (ada, ben):
        assert_shows(phone, board=False, told=True)

    ada.tap(ada.button("I cannot see it"))
    assert_shows(ada, board=True, told=False)
    assert_shows(ben, board=False, told=True)

    television.page.close()
    assert_shows(ben, board=True, told=False)
