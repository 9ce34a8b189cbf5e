"""A server whose public address has a path."""

import re
from functools import partial
from urllib.parse import urljoin

import pytest

from eldertable.server.app import ROUTERS
from eldertable.server.config import OWN_PATHS
from eldertable.server.routes import pages
from tests.server.running import NEW, check, serving

PUBLIC = "https://club.example/Games"
AT_THE_CLUB = {"Host": "club.example"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = f"--public-url={PUBLIC}/", "--password=Iä"
    with serving(tmp_path_factory.mktemp("data"), *flags) as server:
        yield server


@pytest.mark.parametrize(
    ("in_the_browser", "forwarded", "headers", "base"),
    [
        ("/Games", "/Games", {}, "/Games/"),
        ("/Games", "/", AT_THE_CLUB, "/Games/"),
        ("/Games", "/", {"X-Forwarded-Host": "club.example"}, "/Games/"),
        ("/Games/t/BCDFGH", "/Games/t/BCDFGH", AT_THE_CLUB, "/Games/"),
        ("/Games/t/BCDFGH", "/t/BCDFGH", {}, "/Games/"),
        ("/Games/replay/BCDFGH/2", "/replay/BCDFGH/2", {}, "/Games/"),
        ("/", "/", {}, "/"),
        ("/t/BCDFGH", "/t/BCDFGH", {}, "/"),
    ],
)
def test_a_page_finds_its_base_however_it_was_forwarded(
    server, in_the_browser, forwarded, headers, base
):
    page = server.get(forwarded, headers=headers)

    assert urljoin(in_the_browser, re.search('<base href="(.*?)"', page.text)[1]) == base


def test_only_the_whole_prefix_is_stripped(server):
    assert server.get("/Games/api/games").json() == server.get("/api/games").json()
    check(server.get("/Gamesapi/games"), 404, "There is nothing")


def test_the_password_comes_beside_a_proxys_own_and_invitations_have_the_path(server):
    def create(**how):
        return server.post("/Games/api/tables", json=NEW, **how)

    member = {"auth": ("member", "innsmouth")}
    page = {"X-Server-Password": "I%C3%A4", "Origin": "https://club.example"}
    code = create(headers=page, **member).json()["code"]

    assert server.get(f"/api/tables/{code}/invitation").json()["url"] == f"{PUBLIC}/t/{code}"
    assert create(auth=("", "Iä")).status_code == 200
    check(create(**member), 403, "not this server's password")
    check(create(headers={"X-Server-Password": "%FF"}), 403, "not this server's password")


def test_the_page_gets_no_401_that_would_sign_it_out_of_a_proxy(server):
    code = server.post("/api/tables", json=NEW, auth=("", "Iä")).json()["code"]
    start = partial(server.post, f"/api/tables/{code}/start")
    page, member = {"X-Requested-With": "eldertable"}, ("member", "innsmouth")

    answers = start(headers=page, auth=member), start(headers=page), start(auth=member)

    assert [answer.status_code for answer in answers] == [403, 401, 401]
    assert answers[0].headers["WWW-Authenticate"] == "Bearer"


def test_no_route_could_be_mistaken_for_a_prefix():
    routes = [route for router in (*ROUTERS, pages.router(pages.CLIENT)) for route in router.routes]

    assert {route.path.split("/")[1] for route in routes} - OWN_PATHS == {"", "{name}"}
