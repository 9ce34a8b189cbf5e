"""The owner's page, on a make-believe Wi-Fi."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE
from tests.server.owning import WIFI, client_at, new_key, serving_on_wifi
from tests.server.running import Caller


@pytest.fixture
def home(tmp_path):
    with serving_on_wifi(tmp_path) as server:
        server.link = lambda page="/": f"{page}#owner={new_key(tmp_path / 'data')}"
        yield server


def test_phones_are_let_in_from_the_lobby_without_a_restart(visitor, home):
    ada = visitor("Ada", at=home, speed="normal")
    ada.go(home.link())
    expect(ada.page.get_by_role("link", name="Owner\u2019s page")).to_be_visible()
    assert "#" not in ada.page.url
    code = ada.host("Cthulhu Dice", 2)
    expect(ada.page.get_by_text("works only on this computer")).to_be_visible()

    ada.page.get_by_role("switch", name="Let phones on my Wi-Fi join").click()

    link = f"http://{WIFI}:{home.base_url.port}/t/{code}"
    expect(ada.page.get_by_label("Link to this table")).to_have_value(link)
    expect(ada.page.get_by_alt_text("QR code")).to_be_visible()
    with client_at(home, WIFI) as wifi:
        ben = visitor("Ben", at=wifi, **SMALL_PHONE)
    ben.join(code)
    expect(ada.page.get_by_text("Ben", exact=True).first).to_be_visible()
    expect(ben.page.get_by_role("switch", name="Let phones")).to_have_count(0)

    ada.page.get_by_role("switch", name="Let phones on my Wi-Fi join").click()
    ada.button("Keep them out").click()
    expect(ben.page.get_by_text("Reconnecting")).to_be_visible()
    expect(ada.page.get_by_text("works only on this computer")).to_be_visible()


def test_the_owner_mends_a_seat_takes_a_backup_and_deletes_the_table(visitor, home):
    host = Caller.host(home)
    host.guest("<b>Ben</b>")
    host.post("/start")
    owner = visitor("Owner", at=home, **SMALL_PHONE)
    page = owner.page
    owner.go(home.link("/owner"))
    expect(page.get_by_text("Ada and <b>Ben</b>")).to_be_visible()
    owner.assert_usable()

    owner.tap(owner.button("New link for a seat"))
    owner.tap(owner.button("New link for <b>Ben</b>"))
    ben = visitor("Ben", at=home)
    ben.page.goto(page.get_by_label("The new link").input_value())
    expect(ben.page.get_by_role("log")).to_contain_text("new link")
    assert any(got.get("table", {}).get("name") == "<b>Ben</b>" for got in ben.received if got)
    owner.tap(owner.button("Close"))

    with page.expect_download() as download:
        owner.tap(page.get_by_role("link", name="Download a backup"))
    with closing(sqlite3.connect(download.value.path())) as backup:
        assert backup.execute("SELECT code FROM tables").fetchall() == [(host.code,)]

    owner.tap(owner.button("Delete"))
    owner.tap(owner.button("Delete it"))
    expect(page.get_by_text("Nobody has opened a table yet.")).to_be_visible()

    page.get_by_label("The tunnel\u2019s address").fill("den.example")
    owner.tap(owner.button("Use it"))
    expect(page.get_by_role("textbox")).to_have_value("https://den.example")
    owner.assert_usable()


def test_a_used_link_opens_nothing(visitor, home):
    link, ada, eve = home.link("/owner"), visitor("Ada", at=home), visitor("Eve", at=home)
    ada.go(link)
    expect(ada.button("Sign out here")).to_be_visible()

    eve.go(link)
    expect(eve.page.get_by_role("alert")).to_contain_text("wrong, used or too old")

    ada.button("Sign out here").click()
    expect(ada.page.get_by_role("alert")).to_contain_text("for whoever runs the server")


def test_after_a_restart_in_mid_game_the_owner_lets_the_phones_back_in(visitor, tmp_path):
    with serving_on_wifi(tmp_path, "--lan") as server, client_at(server, WIFI) as wifi:
        ada, ben = visitor("Ada", at=server), visitor("Ben", at=wifi, **SMALL_PHONE)
        ada.go(f"/#owner={new_key(tmp_path / 'data')}")
        expect(ada.page.get_by_role("link", name="Owner\u2019s page")).to_be_visible()
        ben.join(ada.host("Cthulhu Dice", 2))
        ada.button("Begin the game").click()
        expect(ben.status).to_contain_text("Ada")

    with serving_on_wifi(tmp_path, f"--port={server.base_url.port}"):
        expect(ben.page.get_by_text("Reconnecting")).to_be_visible()
        ada.button("Let phones on my Wi-Fi join").click()

        expect(ben.page.get_by_text("Reconnecting")).to_have_count(0)
        expect(ada.button("Let phones on my Wi-Fi join")).to_have_count(0)
