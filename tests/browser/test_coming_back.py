"""Getting a seat back, names, long clocks, and what people are told between games."""

import re

from playwright.sync_api import expect

from tests.browser.test_game_night import begun, notice, seated
from tests.browser.visitors import PHONE, SMALL_PHONE
from tests.server.running import Caller


def ask_as(person, name):
    """Returns the request's number."""
    person.button("I had a seat").click()
    person.button(f"That is me: {name}").click()
    return person.page.locator(".request-number").inner_text()


def test_a_lost_seat_with_a_hidden_role_is_granted_at_a_locked_table(visitor, server):
    host, _, third = begun(server, "dont-mess", ["Ben", "Cy"], bots=1)
    host.ask("PATCH", "/house-rules", {"locked": True}).raise_for_status()
    ada, cy, ben = seated(visitor, host), seated(visitor, third), visitor("Ben", **SMALL_PHONE)
    ben.go(f"/t/{host.code}")
    ben.button("Log").click()
    expect(ben.page.get_by_text("The table is locked, and so is its chat.")).to_be_visible()
    expect(ben.button("Join the chat")).to_have_count(0)
    ben.page.keyboard.press("Escape")

    number = ask_as(ben, "Ben")
    expect(notice(ada, "would see its secrets")).to_contain_text(number)
    ben.assert_usable()
    ada.button("Agree").click()
    expect(notice(ben, number)).to_contain_text("Tell it to Cy")
    ben.page.reload()
    expect(notice(ben, number)).to_be_visible()
    assert {heard["table"]["seat"] for heard in ben.received if heard and "table" in heard} == {
        None
    }
    cy.button("Agree").click()

    expect(ben.page.get_by_text("Hold to peek").first).to_be_visible()
    expect(ada.log).to_contain_text("Ben's seat has gone to a new device. Ada and Cy agreed.")


def test_a_connected_holder_refuses_and_then_lets_their_seat_go(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 2)
    old, new = seated(visitor, host), visitor("Ada", **SMALL_PHONE)
    new.go(f"/t/{host.code}")
    new.page.get_by_label("Your name").fill("ada")
    expect(new.page.get_by_text("Ada is already at this table.")).to_be_visible()

    ask_as(new, "Ada")
    old.button("Refuse").click()
    expect(notice(new, "was refused")).to_be_visible()
    ask_as(new, "Ada")
    old.button("Agree").click()

    expect(new.button("Begin the game")).to_be_visible()
    expect(notice(old, "a new link was made for your seat")).to_be_visible()
    expect(old.button("Begin the game")).to_have_count(0)


def test_a_solo_player_who_lost_everything_is_told_what_to_do(visitor, server):
    [host] = begun(server, guests=(), bots=1)
    ada = visitor("Ada", **SMALL_PHONE)
    ada.go(f"/t/{host.code}")

    ada.button("I had a seat").click()
    ada.button("That is me: Ada").click()

    expect(ada.dialog).to_contain_text(f"eldertable tables link {host.code} --seat 0")
    ada.assert_usable()


def test_a_lobby_has_a_long_clock_new_names_and_a_speaker_for_each_seat(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 2)
    ada = seated(visitor, host, **SMALL_PHONE)
    ada.choose("Turn clock", "3 days")
    host.post("/seats", seat=1, name="Zoe")
    ada.button("Rename Zoe").click()
    ada.page.get_by_label("New name").fill("Zoë B")
    ada.button("Rename").click()
    expect(ada.log).to_contain_text("Zoe is now called Zoë B.")
    ada.assert_usable()

    ada.button("Begin the game").click()
    expect(ada.page.get_by_role("timer")).to_have_text("2 d 23 h")
    host.ask("PUT", "/seats/0/bot", {}).raise_for_status()
    ada.button("Log").click()
    expect(ada.page.get_by_label("Speaking as")).to_have_value("1")
    ada.page.get_by_label("Chat", exact=True).fill("Mine")
    ada.button("Send").click()

    expect(ada.log.locator(".log-chat")).to_have_text("Zoë B Mine")
    ada.assert_usable()


def test_after_a_game_the_television_the_review_and_a_dropped_player_all_follow(visitor, server):
    host, guest = begun(server, "dont-mess", bots=2)
    host.ask("PUT", "/seats/1/bot", {}).raise_for_status()
    host.play_out()
    screen, ben = visitor("Television"), seated(visitor, guest, **SMALL_PHONE)
    screen.go(f"/t/{host.code}?screen")
    expect(screen.page.get_by_role("list", name="Winners")).to_be_visible()
    expect(screen.dialog).to_have_count(0)
    screen.assert_usable()
    ben.page.get_by_role("link", name="Review the game").click()
    expect(ben.dialog).to_contain_text("Turning points")

    host.post("/rematch", lobby=True)
    expect(ben.dialog).to_contain_text("back in its lobby")
    ben.assert_usable()
    ben.dialog.get_by_role("link", name="Back to the table").click()
    score = host.get()["series"]
    ben.button("I am back").click()
    expect(ben.page.get_by_label("Seat 2", exact=True)).to_contain_text("You")
    assert host.get()["series"] == score

    host.ask("DELETE", "/seats/1").raise_for_status()
    expect(notice(ben, "Ada has taken you out of your seat")).to_be_visible()
    ben.assert_usable()


def test_a_lobby_counts_down_to_taking_over_from_its_host(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 2)

    ben = seated(visitor, host.guest("Ben"))

    button = notice(ben, "The host, Ada, is away.").get_by_role("button")
    expect(button).to_have_text(re.compile(r"Take over hosting in 0:[0-5]\d"))
    expect(button).to_be_disabled()
    ben.assert_usable()


def test_a_leaver_rejoins_as_themselves_and_a_newcomer_takes_a_leavers_seat(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 2)
    ada, ben, cy = seated(visitor, host, **SMALL_PHONE), visitor("Ben"), visitor("Cy", PHONE)
    ben.join(host.code)
    host.post("/start")

    def leave():
        ben.button("Players").click()
        ben.button("More for Ben").last.click()
        ben.button("Leave the table").click()
        ben.page.get_by_role("dialog", name="Leave the table?").get_by_text(
            "Leave the table", exact=True
        ).click()
        ben.button("Close").click()

    leave()
    ben.button("Join the chat").click()
    expect(ben.page.get_by_label("Chat", exact=True)).to_be_visible()
    assert [person["name"] for person in host.get()["people"]] == ["Ada", "Ben"]
    leave()
    host.play_out()
    ada.button("Back to the lobby").click()

    cy.join(host.code)
    expect(ada.page.get_by_label("Seat 2", exact=True)).to_contain_text("Cy")
    ada.assert_usable()


def test_the_host_seats_a_newcomer_in_place_of_a_bot(visitor, server):
    host = Caller.host(server, "cthulhu-dice", 2)
    host.ask("PUT", "/seats/1/bot", {}).raise_for_status()
    ada, cy = seated(visitor, host, **SMALL_PHONE), visitor("Cy", **SMALL_PHONE)
    cy.join(host.code, "Ask for a seat")
    ada.assert_usable()

    ada.page.get_by_role("button", name="Seat in place of").click()

    expect(cy.page.get_by_label("Seat 2", exact=True)).to_contain_text("CyYou")
