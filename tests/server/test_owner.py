"""The owner's key, and what it opens."""

import os
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from eldertable.cli import main
from tests.server.devices import Device
from tests.server.owning import client_at, new_key, signed_in
from tests.server.running import Caller, check, serving

NOT_OWNER, BAD_LINK = "only for whoever runs the server", "wrong, used or too old"


@pytest.fixture
def owner(server, data):
    with signed_in(server, data) as owner:
        yield owner


@pytest.fixture
def stranger(server):
    with client_at(server) as stranger:
        yield stranger


def sign_in(client, key):
    return client.post("/api/owner/browser", json={"key": key})


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("GET", "network"),
        ("PATCH", "network"),
        ("GET", "tables"),
        ("POST", "tables/CODE/seats/0/link"),
        ("DELETE", "tables/CODE"),
        ("GET", "backup"),
        ("DELETE", "other-browsers"),
    ],
)
def test_neither_loopback_nor_hosting_a_table_makes_an_owner(stranger, ada, method, route):
    url = f"/api/owner/{route.replace('CODE', ada.code)}"
    host = {"Authorization": f"Bearer {ada.token}"}

    check(stranger.request(method, url, json={}, headers=host), 403, NOT_OWNER)
    assert ada.get()["version"] == 1


def test_a_link_works_once(server, data, stranger):
    key = new_key(data)
    with client_at(server) as first:
        answer = sign_in(first, key)
        assert first.get("/api/owner").json()["owner"] is True

    check(sign_in(stranger, key), 403, BAD_LINK)
    check(sign_in(stranger, "../tables.sqlite3"), 403, BAD_LINK)
    assert stranger.get("/api/owner").json() == {"owner": False, "browsers": 0}
    assert {"HttpOnly", "SameSite=strict"} <= set(answer.headers["Set-Cookie"].split("; "))


def test_keys_grow_old(data, owner, stranger):
    def age(kind, seconds):
        for file in data.glob(f"*.owner/*.{kind}"):
            os.utime(file, (time.time() - seconds,) * 2)

    key = new_key(data)
    age("link", 16 * 60)
    age("browser", 29 * 86400)
    check(sign_in(stranger, key), 403, BAD_LINK)
    assert owner.get("/api/owner/network").status_code == 200

    age("browser", 31 * 86400)
    check(owner.get("/api/owner/network"), 403, NOT_OWNER)


def test_keys_are_revoked_from_the_page_or_a_terminal(server, data, owner, stranger):
    with signed_in(server, data) as other:
        unused = new_key(data)
        assert owner.delete("/api/owner/other-browsers").json() == {"owner": True, "browsers": 1}
        check(other.get("/api/owner/network"), 403, NOT_OWNER)
        check(sign_in(stranger, unused), 403, BAD_LINK)

    with signed_in(server, data) as other:
        other.delete("/api/owner/browser")
        check(other.get("/api/owner/network"), 403, NOT_OWNER)

    assert owner.get("/api/owner/network").status_code == 200
    with pytest.raises(SystemExit, match="0"):
        main(["owner", f"--data={data}", "--revoke"])
    check(owner.get("/api/owner/network"), 403, NOT_OWNER)


def test_a_page_on_another_port_cannot_use_the_owners_cookie(owner, ada):
    elsewhere = {"Origin": "http://127.0.0.1:8000"}

    check(owner.delete(f"/api/owner/tables/{ada.code}", headers=elsewhere), 403, "cannot use")
    assert ada.get()["status"] == "lobby"


def test_no_key_is_stored_or_logged_and_the_cookie_outlives_a_restart(tmp_path):
    with serving(tmp_path, "--log-level=debug", stderr=subprocess.PIPE) as server:
        keys = [new_key(tmp_path), new_key(tmp_path)]
        sign_in(server, keys[0])
        cookies = server.cookies
        keys += cookies.values()
        server.process.terminate()
        written = server.words + "".join(server.process.communicate(timeout=30))
    for file in tmp_path.rglob("*"):
        written += file.name + (file.read_text("latin-1") if file.is_file() else "")

    assert "/api/owner/browser" in written
    assert (len(keys), [key for key in keys if key in written]) == (3, [])
    with serving(tmp_path) as server:
        server.cookies = cookies
        assert server.get("/api/owner").json() == {"owner": True, "browsers": 1}


def test_every_table_is_listed_with_its_seats_and_the_latest_first(server, owner):
    older = Caller.host(server)
    ada = Caller.host(server, "dont-mess", 4, bots=["standard"])
    ada.guest("Ben")

    def listed(**query):
        return owner.get("/api/owner/tables", params=query).json()["tables"]

    [table] = listed(limit=1)
    assert (table["code"], table["game"], table["status"]) == (ada.code, "dont-mess", "lobby")
    assert table["seats"][:3] == [
        {"seat": 0, "name": "Ada", "bot": False, "host": True},
        {"seat": 1, "name": "Ben", "bot": False, "host": False},
        {"seat": 2, "name": None, "bot": False, "host": False},
    ]
    assert table["seats"][3]["bot"] is True
    assert listed(limit=1, skip=1) == listed(code=older.code.lower())
    assert [table["code"] for table in listed(code=older.code)] == [older.code]


def test_a_new_link_replaces_the_old_one(server, owner, ada, ben):
    link = owner.post(f"/api/owner/tables/{ada.code}/seats/1/link").json()

    assert link["url"] == f"{server.base_url}/t/{ada.code}#token={link['token']}"
    assert ben.spectator(link["token"]).get()["name"] == "Ben"
    assert ben.ask("GET").status_code == 401
    check(owner.post(f"/api/owner/tables/{ada.code}/seats/2/link"), 422, "no such seat")


def test_a_table_in_play_is_deleted(owner, ada, ben):
    assert owner.delete(f"/api/owner/tables/{ada.code}").status_code == 200

    assert ben.ask("GET").status_code == 404
    check(owner.delete(f"/api/owner/tables/{ada.code}"), 404, "no table")


def test_a_damaged_table_is_listed_and_can_be_deleted(tmp_path):
    with serving(tmp_path) as server:
        code = Caller.host(server).code
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as database, database:
        database.execute("UPDATE entries SET setup = x'7b7b'")

    with serving(tmp_path) as server, signed_in(server, tmp_path) as owner:
        assert owner.get("/api/owner/tables").json()["tables"][0]["status"] == "damaged"
        assert owner.delete(f"/api/owner/tables/{code}").status_code == 200
        assert owner.get("/api/owner/tables").json() == {"tables": [], "total": 0}


def test_a_downloaded_backup_plays_on_but_makes_nobody_the_owner(owner, ada, ben, tmp_path):
    answer = owner.get("/api/owner/backup")
    assert answer.headers["Content-Disposition"].startswith('attachment; filename="eldertable-')
    (tmp_path / "backup").write_bytes(answer.content)

    with pytest.raises(SystemExit, match="0"):
        main(["restore", str(tmp_path / "backup"), f"--data={tmp_path}/new"])
    with serving(tmp_path / "new") as restored:
        assert Caller(restored, ben.code, ben.token).get()["status"] == "playing"
        restored.cookies = owner.cookies
        assert restored.get("/api/owner").json()["owner"] is False


def test_a_page_on_another_port_cannot_have_the_owners_browser_fetch_a_backup(owner):
    def backup(site):
        return owner.get("/api/owner/backup", headers={"Sec-Fetch-Site": site})

    check(backup("same-site"), 403, NOT_OWNER)
    assert backup("same-origin").status_code == 200


def test_a_new_link_seats_one_browser_and_its_token_goes_on_working(owner, server):
    host = Caller.host(server, players=3)
    host.guest("Ben")
    for seat in 1, 2:
        made = owner.post(f"/api/owner/tables/{host.code}/seats/{seat}/link").json()
        linked = host.spectator(made["token"])
        phone, rival = Device(server, "Ben"), Device(server, "Eve")

        check(phone.claim(host.spectator(made["token"][:-1])), 401, "cut short")
        assert [phone.claim(linked).status_code for _ in range(2)] == [200, 200]
        check(rival.claim(linked), 401, "has been used")

        assert (phone.seats(host.code), rival.seats(host.code)) == ([seat], [])
        assert (phone.another().seats(host.code), linked.get()["seats"]) == ([seat], [seat])


def test_through_a_tunnel_that_the_owner_gave_the_cookie_stays_secure(tmp_path):
    with serving(tmp_path) as server, signed_in(server, tmp_path) as owner:
        owner.patch("/api/owner/network", json={"public_url": "den.example"}).raise_for_status()
        phone = Device(server, "Ben")

        renewed = phone.ask("GET", "/player", Host="den.example", Referer="https://den.example/")

    assert "Secure" in renewed.headers["Set-Cookie"]
