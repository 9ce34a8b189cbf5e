"""A player outlasts a browser's storage, and moves between devices."""

import json
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.test_coming_back import ask_as
from tests.browser.test_curtain import peek, table_of
from tests.browser.test_dont_mess import secrets_heard
from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller, serving
from tests.upgrades.make_fixtures import FIXTURES

ASKED = "Choose a Victim to curse."


def wipe(person, *, cookies=False):
    person.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    if cookies:
        person.context.clear_cookies()
    person.page.reload()


def link_from(person):
    person.go("/player")
    person.button("Add a device").click()
    link = person.page.get_by_label("Link for your other device").input_value()
    person.button("Close").click()
    return link


def paste(person, link):
    person.go("/")
    person.page.get_by_label("Table code").fill(link)
    person.button("Join a table").click()


def tables(person):
    return person.page.get_by_role("list", name="Your tables").get_by_role("link")


def results(person):
    return person.page.get_by_role("list", name="Finished games").get_by_role("listitem")


def test_a_solo_game_outlasts_the_storage_and_by_the_owners_link_the_cookies(visitor, tmp_path):
    with serving(tmp_path) as server:
        ada = visitor("Ada", at=server, **SMALL_PHONE)
        code = ada.host("Cthulhu Dice", players=2)
        ada.tap(ada.button("Begin the game"))
        expect(ada.status).to_have_text(ASKED)

        wipe(ada)
        expect(ada.status).to_have_text(ASKED)

        wipe(ada, cookies=True)
        expect(ada.status).to_contain_text("Waiting for Ada")
        command = ["tables", "link", code, "--seat=0", f"--data={tmp_path}", "--json"]
        made = subprocess.check_output([sys.executable, "-m", "eldertable", *command])
        paste(ada, json.loads(made)["url"])
        ada.tap(ada.lit)
        expect(ada.page.locator("[role=log]")).to_contain_text("Ada curses")
        ada.go("/")
        expect(ada.page.get_by_role("link", name="Ada", exact=True)).to_be_visible()


def test_a_hidden_role_outlasts_the_storage_and_by_a_second_device_the_cookies(visitor, server):
    ben = table_of(server, sharing=1)[1]
    role = ["Ben", ben.get()["view"]["players"][1]["role"].title()]
    phone, laptop = visitor("Ben", **SMALL_PHONE), visitor("Ben")
    phone.resume(ben)
    laptop.page.goto(link_from(phone))
    laptop.button("Sign in").click()
    expect(tables(laptop)).to_contain_text([ben.code])

    phone.go(f"/t/{ben.code}")
    wipe(phone)
    assert peek(phone).split()[:2] == role

    wipe(phone, cookies=True)
    phone.received.clear()
    expect(phone.page.locator(".status .tag")).to_have_text("Watching")
    assert secrets_heard(phone) == set()

    phone.page.goto(link_from(laptop))
    phone.tap(phone.button("Sign in"))
    phone.tap(tables(phone))
    assert peek(phone).split()[:2] == role


def test_a_hidden_role_and_its_name_come_back_by_asking(visitor, server):
    host, ben, cy, _ = table_of(server, sharing=1)
    role = ["Ben", ben.get()["view"]["players"][1]["role"].title()]
    phone = visitor("Ben", **SMALL_PHONE)
    phone.resume(ben)

    wipe(phone, cookies=True)
    ask_as(phone, "Ben")
    [request] = host.get()["seat_requests"]
    for player in (host, cy):
        player.post(f"/seat-requests/{request['id']}")

    assert peek(phone).split()[:2] == role
    phone.go("/")
    expect(phone.page.get_by_role("link", name="Ben", exact=True)).to_be_visible()
    expect(tables(phone)).to_contain_text([ben.code])


def test_a_link_asks_before_it_merges_and_a_device_can_be_signed_out(visitor):
    laptop, phone = visitor("Ada"), visitor("Addie", **SMALL_PHONE)
    first, second = laptop.host("Cthulhu Dice", 2), phone.host("Cthulhu Dice", 2)

    paste(phone, link := link_from(laptop))
    expect(phone.page.get_by_text("It already has a player, Addie.")).to_be_visible()
    assert "link=" not in phone.page.url
    phone.assert_usable()
    phone.tap(phone.button("Both are me"))
    expect(tables(phone)).to_contain_text([second, first])

    phone.page.goto(link)
    expect(phone.page.get_by_role("alert")).to_contain_text("has been used")
    phone.go(f"/t/{first}")
    expect(phone.button("Begin the game")).to_be_visible()

    laptop.page.reload()
    expect(laptop.page.get_by_text("here and on 1 other device")).to_be_visible()
    laptop.assert_usable()
    laptop.button("Sign out the others").click()
    laptop.button("Sign them out").click()
    expect(phone.page.get_by_text("This device was signed out")).to_be_visible()
    expect(phone.button("Begin the game")).to_have_count(0)


def test_the_home_page_notices_a_turn_and_a_result(visitor, server):
    host, ben = Caller.host(server), visitor("Ben", **SMALL_PHONE)
    guest = host.guest("Ben")
    host.post("/start")
    ben.resume(guest)
    lobby = ben.host("Cthulhu Dice", 2)
    ben.go("/")
    expect(tables(ben)).to_contain_text([lobby, "In play"])

    while move := host.first_move():
        host.post("/moves", **move)
    expect(tables(ben)).to_contain_text(["Your move", lobby])

    host.ask("PUT", "/seats/0/bot", {}).raise_for_status()
    guest.play_out()
    guest.ask("DELETE", "/people/1").raise_for_status()
    expect(results(ben)).to_contain_text(["with Ada"])
    expect(tables(ben)).to_have_count(1)
    ben.assert_usable()


def test_a_pasted_television_link_opens_without_the_browsers_secrets(visitor, server):
    ada, code = visitor("Ada"), (callers := table_of(server, sharing=1))[0].code
    ada.resume(callers[0])
    ada.go("/")
    ada.received.clear()

    paste(ada, f"https://club.example/games/t/{code.lower()}/?screen")

    expect(ada.page.locator(".on-screen").get_by_role("log")).to_be_visible()
    assert secrets_heard(ada) == set()


def test_the_seats_that_the_first_release_kept_in_a_browser_are_adopted(visitor, tmp_path):
    shutil.unpack_archive(FIXTURES / "0.1.0.zip", tmp_path)
    codes = [*json.loads((tmp_path / "tables.json").read_text()), "DLTDXX"]
    kept = {
        f"eldertable:token:{code}": json.dumps({"code": code, "token": "Ada", "since": 1})
        for code in codes
    }
    with serving(tmp_path) as server:
        ada = visitor("Ada", at=server)
        ada.go("/")
        ada.page.evaluate("kept => Object.assign(localStorage, kept)", kept)

        ada.page.reload()
        expect(ada.button("Show all 9 tables")).to_be_visible()
        assert "token" not in ada.page.evaluate("JSON.stringify(localStorage)")

        wipe(ada)
        ada.page.get_by_role("link", name="All your results").click()
        expect(results(ada)).to_have_count(4)
        expect(ada.page.get_by_label("Your name")).to_have_value("Ada")


def test_a_browser_that_refuses_cookies_is_told_and_takes_no_seat(visitor, server):
    host, ben = Caller.host(server), visitor("Ben", **SMALL_PHONE)
    ben.page.route("**/api/player", lambda route: route.fulfill(json={"player": None}))
    ben.go(f"/t/{host.code}")

    ben.page.get_by_label("Your name").fill("Ben")
    ben.tap(ben.button("Take a seat"))

    expect(ben.page.get_by_text("This browser refuses cookies")).to_be_visible()
    assert [player["name"] for player in host.get()["players"]] == ["Ada", None]


def test_a_link_opens_with_a_slash_or_a_full_stop_after_it_and_a_removal_is_told(visitor, server):
    host, ben = Caller.host(server), visitor("Ben", **SMALL_PHONE)
    ben.join(f"{host.code}/")
    ben.go(f"/t/{host.code}.")
    expect(ben.page.get_by_text("Waiting for Ada to begin.")).to_be_visible()
    ben.go("/t/")
    ben.page.get_by_role("link", name="Back to the games").click()

    host.ask("DELETE", "/people/1").raise_for_status()

    expect(tables(ben)).to_contain_text("You were removed")
