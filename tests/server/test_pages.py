"""What is served besides the tables: the client, and a game's components."""

import mimetypes
from pathlib import Path

import httpx
import pytest

from eldertable import games
from eldertable.server.app import create_app
from eldertable.server.config import Settings
from eldertable.server.invitations import Addresses
from eldertable.server.routes.pages import CLIENT, MEDIA_TYPES
from tests.tables import scramble
from tests.tables.sitting import registry_in

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def browser(tmp_path, monkeypatch):
    monkeypatch.setitem(games.catalogue(), "scramble", scramble.RULES)
    pack = scramble.pack_of(*(f"relic {number}" for number in range(100)))
    async with registry_in(tmp_path, packs=[pack]) as registry:
        transport = httpx.ASGITransport(
            create_app(registry, Addresses(), Settings(), tmp_path / "client")
        )
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as browser:
            yield browser


@pytest.fixture
def _built(tmp_path):
    (tmp_path / "client/assets").mkdir(parents=True)
    (tmp_path / "client/index.html").write_text("<title>Elder Table</title>")
    (tmp_path / "client/assets/index-abc.js").write_text("roll();" * 1000)


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize("path", ["/", "/t/BCDFGH", "/t/BCDFGH/", "/rules/cthulhu-dice"])
async def test_every_page_is_the_client_confined_to_this_host(browser, path):
    page = await browser.get(path)

    assert page.text == "<title>Elder Table</title>"
    assert page.headers["Cache-Control"] == "no-cache"
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "unsafe" not in page.headers["Content-Security-Policy"]


@pytest.mark.usefixtures("_built")
async def test_assets_are_compressed_and_cached_for_good(browser):
    asset = await browser.get("/assets/index-abc.js")

    assert asset.headers["Content-Encoding"] == "gzip"
    assert "immutable" in asset.headers["Cache-Control"]


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize("path", ["/assets/old.js", "/..%2Ftables.sqlite3", "/%00", "/assets"])
async def test_nothing_else_is_served(browser, path):
    assert (await browser.get(path)).status_code == 404


@pytest.mark.usefixtures("_built")
async def test_a_wrong_address_gets_a_page_in_a_browser_and_json_elsewhere(browser):
    typed = {"Accept": "text/html,*/*"}

    for path in "/t/", "/BCDFGH", "/no/such/page":
        page = await browser.get(path, headers=typed)
        assert (page.status_code, page.text) == (404, "<title>Elder Table</title>")
    assert "detail" in (await browser.get("/no/such/page")).json()
    assert "detail" in (await browser.get("/api/nothing", headers=typed)).json()


async def test_a_client_that_is_not_built_says_so(browser):
    page = await browser.get("/")

    assert page.status_code == 503
    assert "not built" in page.text


async def test_components_are_sent_again_only_when_they_change(browser):
    new = {"game": "scramble", "players": 2, "name": "Ada"}
    seated = (await browser.post("/api/tables", json=new)).json()
    table = f"/api/tables/{seated['code']}"
    browser.headers["Authorization"] = f"Bearer {seated['token']}"

    first = await browser.get(f"{table}/components")
    browser.headers["If-None-Match"] = first.headers["ETag"]
    again = await browser.get(f"{table}/components")
    await browser.patch(table, json={"options": {"site": "reef"}})
    changed = await browser.get(f"{table}/components")

    assert (first.headers["Content-Encoding"], first.json()["relics"][99]) == ("gzip", "relic 99")
    assert again.status_code == 304
    assert (first.json()["site"], changed.json()["site"]) == ("crypt", "reef")


def test_the_client_is_looked_for_where_it_is_built():
    assert CLIENT.relative_to(CLIENT.parents[2]) == Path("eldertable/server/client")


@pytest.mark.usefixtures("_built")
@pytest.mark.parametrize(
    ("name", "media_type"),
    [
        ("theme.js", "text/javascript; charset=utf-8"),
        ("assets/a.js", "text/javascript; charset=utf-8"),
        ("assets/a.css", "text/css; charset=utf-8"),
        ("assets/a.svg", "image/svg+xml"),
        ("assets/a.png", "image/png"),
        ("assets/a.woff2", "font/woff2"),
        ("index.html", "text/html; charset=utf-8"),
    ],
)
async def test_a_registry_that_calls_everything_plain_text_changes_no_type(
    browser, tmp_path, monkeypatch, name, media_type
):
    # On Windows, Python fills this table from the registry.
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, Path(name).suffix, "text/plain")
    (tmp_path / "client" / name).touch()

    assert mimetypes.guess_type(name)[0] == "text/plain"
    assert (await browser.get(f"/{name}")).headers["Content-Type"] == media_type


def test_every_kind_of_file_in_the_built_client_has_its_type():
    suffixes = {file.suffix for file in CLIENT.rglob("*.*")}

    assert ".js" in suffixes
    assert suffixes <= set(MEDIA_TYPES)
