"""A real nginx, configured as the manual says: under a sub-path, with Basic authentication."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import SMALL_PHONE, play_out
from tests.hosting.test_pictures import pictured
from tests.server.running import Caller

MANUAL = Path(__file__).parents[2] / "docs/hosting/proxies.md"
MEMBER = {"http_credentials": {"username": "member", "password": "innsmouth"}}
CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {temporary_folders}
    {map}
    server {{
        listen 127.0.0.1:{port};
        {location}
    }}
}}
"""


@contextmanager
def nginx(folder, port, upstream):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "This test needs nginx."
    manual = MANUAL.read_text("utf-8")
    map, location = (
        re.search(rf"^{start}.*?^}}", manual, re.M | re.S)[0]
        for start in ("map", "location /games/")
    )
    location = location.replace("http://127.0.0.1:1928", upstream).replace("/etc/nginx/", "")
    modules = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = " ".join(f"{module}_temp_path {module};" for module in modules)
    text = CONFIGURATION.format(temporary_folders=folders, map=map, port=port, location=location)
    (folder / "nginx.conf").write_text(text, "utf-8")
    (folder / "club.htpasswd").write_text("member:{PLAIN}innsmouth\n", "utf-8")
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not listens(port):
                assert process.poll() is None, "nginx did not start."
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def club(tmp_path, serving_seeded):
    @contextmanager
    def open_club(*flags, strips):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        url = f"http://127.0.0.1:{port}/games"
        flags = (f"--public-url={url}", "--proxy=127.0.0.1", *flags)
        with serving_seeded(tmp_path / "data", *flags) as server:
            # With a slash at the end, nginx strips the sub-path.
            upstream = f"http://127.0.0.1:{server.base_url.port}{'/' if strips else ''}"
            with nginx(tmp_path, port, upstream):
                yield SimpleNamespace(base_url=url, server=server)

    return open_club


def watch_requests(person):
    """The status of each address that the page asked for."""
    statuses = {}
    person.page.on("response", lambda response: statuses.update({response.url: response.status}))
    return statuses


def assert_all_found(statuses, base, *suffixes):
    strays = {url: s for url, s in statuses.items() if s >= 400 or not url.startswith(base)}
    assert strays == {}
    assert [end for end in suffixes if not any(url.endswith(end) for url in statuses)] == []


def test_two_members_play_to_the_end_behind_the_clubs_password(visitor, club):
    with club("--password=Iä fhtagn", strips=False) as site:
        ada = visitor("Ada", at=site, **MEMBER)
        ben = visitor("Ben", at=site, **SMALL_PHONE | MEMBER | {"speed": "instant"})
        statuses = watch_requests(ada)
        ada.go("")
        ada.page.get_by_role("article", name="Cthulhu Dice").get_by_role("button").click()
        ada.page.get_by_label("Your name").fill("Ada")
        ada.choose("Players", "2")
        ada.page.get_by_label("password").fill("Iä fhtagn")
        ada.button("Open a table").click()
        link = ada.page.get_by_label("Link to this table").input_value()
        assert link == ada.page.url
        ben.join(link.removeprefix(f"{site.base_url}/t/"))
        ada.button("Begin the game").click()
        expect(ada.lit).to_have_count(1)
        ada.page.reload()

        play_out([ada, ben], lambda player: player.lit.first.click())

        with ada.page.expect_download() as download:
            ada.dialog.locator("a[download]").click()
        assert '"cthulhu-dice"' in download.value.path().read_text("utf-8")
        ada.page.get_by_role("link", name="Watch the replay").click()
        expect(ada.page.get_by_role("slider")).to_be_visible()
        ada.page.get_by_role("link", name="Home").click()
        expect(ada.page).to_have_url(f"{site.base_url}/")
        assert_all_found(statuses, site.base_url, ".js", ".css", ".woff2")


def test_a_proxy_that_strips_the_path_serves_pictures_and_loopback_still_works(
    visitor, club, tmp_path
):
    house = pictured(tmp_path / "pack") / "episodes/house.yaml"
    house.write_text(house.read_text("utf-8") + "\nsetup: {summon: ghoul, at: Study}\n", "utf-8")
    with club(f"--pack={tmp_path / 'pack'}", strips=True) as site:
        host = Caller.host(site.server)
        for at in (site, site.server):
            ada = visitor("Ada", at=at, **MEMBER)
            statuses = watch_requests(ada)
            ada.go(f"/t/{host.code}")
            expect(ada.page.get_by_role("log")).to_be_visible()
            ada.go("/rules/death-may-die")
            ada.page.get_by_role("navigation", name="Contents").get_by_role("link").last.click()
            expect(ada.page).to_have_url(re.compile(rf"^{ada.url}/rules/death-may-die#\w"))
            with ada.page.expect_response("**/api/pictures/*.png"):
                game = Caller.host(site.server, "death-may-die", bots=["random"])
                game.post("/start")
                ada.go(f"/t/{game.code}")
            assert_all_found(statuses, ada.url, ".png")


def test_a_link_may_hold_the_clubs_password_and_a_refusal_does_not_lose_it(browser, club):
    with club(strips=False) as site, browser.new_page(reduced_motion="reduce") as page:
        host = Caller.host(site.server)
        link = f"{site.base_url}/t/{host.code}"
        page.goto(link.replace("//", "//member:innsmouth@"))
        page.wait_for_function("document.URL.startsWith('http://127')")
        with page.expect_response("**/claim") as refusal:
            page.goto(f"{link}?again#token=wrong")
        assert refusal.value.headers["www-authenticate"] == "Bearer"
        page.get_by_role("dialog").press("Escape")

        page.get_by_label("Your name").fill("Ben")
        page.get_by_role("button", name="Take a seat").click()

        expect(page.get_by_text("to begin.")).to_be_visible()
