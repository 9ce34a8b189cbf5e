"""A player's cookie, their devices, and the seats that they claim."""

import sqlite3
import subprocess
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from eldertable.server.players import SIGNED_OUT
from eldertable.storage.database import FILE
from tests.server.devices import Device, refusal_on
from tests.server.running import check, serving

BAD_LINK = "wrong, has been used, has expired or was withdrawn"


@pytest.fixture
def laptop(server):
    return Device(server, "Ada")


def attributes(response):
    return set(response.headers["Set-Cookie"].split("; ")[1:])


def test_the_cookie_is_out_of_a_scripts_reach_and_renewed_by_each_visit(laptop):
    key, visit = laptop.key, laptop.ask("GET", "/player")

    assert visit.json() == {"player": {"name": "Ada", "devices": 1}}
    assert attributes(visit) == {"HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=strict"}
    assert laptop.key == key
    assert Device(laptop.server).get("/player") == {"player": None}


def test_behind_https_and_a_sub_path_the_cookie_keeps_to_both(tmp_path):
    with serving(tmp_path, "--public-url=https://club.example/games") as server:
        page = {"X-Player": "1", "Host": "club.example", "Origin": "https://club.example"}

        made = server.post("/games/api/player", json={}, headers=page)

    assert attributes(made) >= {"Secure", "Path=/games/"}


def test_a_cookie_left_at_a_shorter_path_does_not_hide_the_current_one(laptop):
    [name], browser = laptop.cookies, Device(laptop.server)
    both = {"Cookie": f"{name}={laptop.key}; {name}=stale"}

    assert browser.ask("GET", "/player", **both).json()["player"]["name"] == "Ada"


def test_two_servers_on_one_machine_keep_their_cookies_apart_even_after_a_restart(laptop, tmp_path):
    first = laptop.server
    with serving(tmp_path) as laptop.server:
        laptop.post("/player", name="Zoë")

    with serving(tmp_path) as laptop.server:
        assert laptop.get("/player")["player"]["name"] == "Zoë"
    laptop.server = first
    assert laptop.get("/player")["player"]["name"] == "Ada"


def test_the_cookie_shows_no_secret_unless_it_is_asked_to_count(laptop):
    ada = laptop.host("dont-mess", 4)
    ada.post("/start")
    table = f"/tables/{ada.code}"

    assert laptop.get(table)["seat"] == 0
    assert laptop.ask("GET", table, player=False).json()["seat"] is None
    check(laptop.ask("GET", f"{table}?seat=0", player=False), 401, "Only its holder")
    with laptop.socket(ada.code, player=False) as television, laptop.socket(ada.code) as own:
        assert (television.hear()["table"]["seat"], own.hear()["table"]["seat"]) == (None, 0)


def test_another_site_cannot_use_the_cookie_or_replace_it(laptop):
    code, link, neighbour = laptop.host().code, laptop.link(), "http://127.0.0.1:9"

    check(laptop.ask("POST", f"/tables/{code}/start", player=False), 401, "needs a token")
    check(laptop.ask("POST", f"/tables/{code}/start", Origin=neighbour), 403, "cannot use this")
    check(laptop.ask("POST", "/player/devices", {"link": link}, player=False), 403, "X-Player")
    with pytest.raises(InvalidStatus, match="403"), laptop.socket(code, origin=neighbour):
        pass


def test_a_proxys_password_is_no_token_and_a_token_goes_before_the_cookie(laptop):
    ada = laptop.host()
    ben, table = ada.guest("Ben"), f"/tables/{ada.code}"

    assert laptop.ask("GET", table, Authorization="Basic YTpi").json()["name"] == "Ada"
    assert laptop.ask("GET", table, Authorization=f"Bearer {ben.token}").json()["name"] == "Ben"
    check(laptop.ask("GET", table, Authorization="Bearer wrong"), 401, "does not know")


def test_a_player_joins_a_table_only_once(laptop):
    code = laptop.host(players=3).code

    check(laptop.another().ask("POST", f"/tables/{code}/join", {"name": "Ada"}), 409, "already at")


def test_a_link_signs_in_one_device(laptop, server):
    code, link, phone, stranger = laptop.host().code, laptop.link(), Device(server), Device(server)

    assert phone.post("/player/link/preview", link=link) == {"name": "Ada", "own": False}
    assert laptop.use(link).json()["player"]["devices"] == 1
    assert phone.use(link).json() == {"player": {"name": "Ada", "devices": 2}}

    check(stranger.use(link), 401, BAD_LINK)
    assert (laptop.seats(code), phone.seats(code), stranger.seats(code)) == ([0], [0], [])


def test_a_link_that_is_wrong_replaced_expired_or_withdrawn_is_refused(laptop, server, data):
    phone, replaced, expired = Device(server), laptop.link(), laptop.link()
    check(phone.use(replaced), 401, BAD_LINK)
    check(phone.use(laptop.key), 401, BAD_LINK)

    with closing(sqlite3.connect(data / FILE)) as database, database:
        database.execute("UPDATE player_links SET expires = expires - 15 * 60")
    check(phone.use(expired), 401, BAD_LINK)

    withdrawn = laptop.link()
    laptop.ask("DELETE", "/player/devices")
    check(phone.use(withdrawn), 401, BAD_LINK)
    assert not phone.cookies


def test_a_device_with_a_player_is_asked_first_and_loses_nothing(laptop, server):
    phone = Device(server, "Addie")
    tablet = phone.another()
    here, there, finished = laptop.host(), phone.host(), phone.host()
    laptop.join(there.code, "watch")
    laptop.claim(finished)
    finished.post("/start")
    finished.play_out()
    link = laptop.link()

    check(phone.use(link), 409, "has a player already")
    assert phone.use(link, merge=True).json() == {"player": {"name": "Ada", "devices": 3}}

    for device in (laptop, phone, tablet):
        assert {table["code"] for table in device.games("tables")} == {here.code, there.code}
        assert [result["code"] for result in device.games("results")] == [finished.code]
        assert (device.seats(here.code), device.seats(there.code)) == ([0], [0])


def test_two_players_in_one_game_cannot_become_one(laptop, server):
    phone, ada = Device(server, "Ben"), laptop.host("dont-mess", 4)
    phone.join(ada.code)
    ada.post("/start")
    link = laptop.link()

    check(phone.use(link, merge=True), 409, f"different seats at table {ada.code}")

    assert (laptop.seats(ada.code), phone.seats(ada.code)) == ([0], [1])
    assert Device(server).use(link).status_code == 200


def test_signing_the_others_out_ends_their_keys_and_their_sockets(laptop):
    code, phone = laptop.host().code, laptop.another()

    with phone.socket(code) as socket:
        assert socket.hear()["table"]["seats"] == [0]
        assert laptop.ask("DELETE", "/player/devices").json()["player"]["devices"] == 1
        assert refusal_on(socket) == (401, SIGNED_OUT)

    check(phone.ask("GET", "/player"), 401, "signed out")
    check(phone.ask("GET", "/player/games"), 401, "signed out")
    check(phone.ask("POST", f"/tables/{code}/start"), 401, "not at this table")
    assert (laptop.seats(code), phone.seats(code)) == ([0], [])


def test_a_token_that_two_browsers_kept_serves_both_and_gives_them_its_name(ada, server):
    devices = Device(server), Device(server)
    for device in devices:
        device.post("/player")
        device.claim(ada).raise_for_status()

    assert [device.seats(ada.code) for device in devices] == [[0], [0]]
    assert devices[0].get("/player")["player"]["name"] == "Ada"
    assert ada.get()["seats"] == [0]
    check(devices[0].claim(ada.spectator("wrong")), 401, "gives no seat at this table")


def test_a_player_changes_places_only_by_consent_and_never_among_hidden_roles(laptop):
    ada = laptop.host("dont-mess", 4)
    ben = ada.guest("Ben")

    check(laptop.claim(ben), 409, "already at this table, as Ada")
    laptop.claim(ben, switch=True).raise_for_status()
    ada.post("/start")

    check(laptop.claim(ada, switch=True), 403, "another player's secrets")
    assert laptop.seats(ada.code) == [1]


def test_a_seat_that_goes_to_a_new_device_is_lost_to_its_token_and_its_player(laptop, server):
    ada, ben = laptop.host(), Device(server, "Ben")
    old = ben.join(ada.code)
    ada.post("/start")

    with ben.socket(ada.code) as socket:
        socket.hear()
        token = ada.spectator().post("/seat-requests", seat=1)["token"]
        old.post(f"/seat-requests/{ada.get()['version']}")
        assert refusal_on(socket)[0] == 401

    check(old.ask("GET"), 401, "new link")
    check(ben.claim(old), 401, "new link")
    assert (ben.seats(ada.code), ben.games("tables")) == ([], [])
    ben.claim(ada.spectator(token)).raise_for_status()
    assert ben.seats(ada.code) == [1]


def test_no_key_or_link_is_stored_or_logged(tmp_path):
    with serving(tmp_path, "--log-level=debug", stderr=subprocess.PIPE) as server:
        laptop, phone = Device(server, "Ada"), Device(server)
        phone.use(used := laptop.link())
        secrets = laptop.key, phone.key, used, laptop.link()
        with phone.socket(laptop.host().code) as socket:
            socket.hear()
        server.process.terminate()
        log = server.process.stderr.read()

    stored = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert "/api/player" in log
    assert b"Ada" in stored
    assert [secret for secret in secrets if secret in log or secret.encode() in stored] == []
