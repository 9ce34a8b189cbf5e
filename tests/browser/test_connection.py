"""A network that fails, a screen that would sleep, and a server that is upgraded."""

import shutil
import sys
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from eldertable.server.routes.pages import CLIENT
from tests.browser.relay import Relay
from tests.browser.visitors import SMALL_PHONE
from tests.server.running import Caller, serving

# A headless browser has no screen to keep awake.
WAKE_LOCKS = """{
    window.locks = [];
    WakeLock.prototype.request = async () => {
        const lock = { released: false, release: async () => (lock.released = true) };
        locks.push(lock);
        return lock;
    };
}"""


@pytest.fixture
def relay(server):
    with closing(Relay(server)) as relay:
        yield relay


def game_for_two(server):
    host = Caller.host(server)
    guest = host.guest("Ben")
    host.post("/start")
    return host, guest


def banner(person):
    return person.page.locator(".offline")


def chat_box(person):
    return person.page.get_by_label("Chat", exact=True)


def test_a_silent_socket_is_noticed_and_the_page_catches_up(visitor, tmp_path):
    # The dead socket must not take the only place.
    with (
        serving(tmp_path, "--max-token-sockets=1", limited=True) as server,
        closing(Relay(server)) as relay,
    ):
        host, guest = game_for_two(server)
        ben = visitor("Ben", at=relay, **SMALL_PHONE)
        ben.resume(guest)
        notices = ben.page.evaluate_handle("""() => {
            const seen = new Set();
            new MutationObserver(() => seen.add(document.querySelector(".offline")?.textContent))
                .observe(document.body, { subtree: true, childList: true, characterData: true });
            return seen;
        }""")

        relay.silence_sockets()
        host.post("/moves", **host.first_move())

        expect(ben.page.get_by_role("log", include_hidden=True)).to_contain_text("Ada curses")
        expect(banner(ben)).to_have_count(0)
        assert notices.evaluate("seen => [...seen].filter(Boolean)") == [
            "The connection is lost. Reconnecting…"
        ]


def test_a_move_whose_answers_are_lost_is_made_once(visitor, server, relay):
    host, _ = game_for_two(server)
    ada = visitor("Ada", at=relay, **SMALL_PHONE)
    ada.resume(host)
    expect(ada.lit).to_have_count(1)
    version = host.get()["version"]
    relay.silence_sockets(answers_only=True)
    relay.lose_answer_to("/moves")

    with ada.page.expect_response("**/moves", timeout=30_000) as answer:
        ada.tap(ada.lit)

    expect(ada.page.get_by_role("log", include_hidden=True)).to_contain_text("Ada curses")
    expect(ada.page.get_by_role("alert")).to_have_count(0)
    assert (relay.lost_answers, answer.value.status) == (1, 200)
    assert host.get()["version"] == version + 1


def test_a_chat_line_whose_answer_is_lost_is_said_once(visitor, server, relay):
    host, _ = game_for_two(server)
    ada = visitor("Ada", at=relay)
    ada.resume(host)
    relay.lose_answer_to("/chat")

    chat_box(ada).fill("The stars are right")
    with ada.page.expect_response("**/chat") as answer:
        chat_box(ada).press("Enter")

    assert (relay.lost_answers, answer.value.status) == (1, 200)
    expect(ada.page.get_by_role("alert")).to_have_count(0)
    expect(chat_box(ada)).to_have_value("")
    assert [line["kind"] for line in host.get("/log")].count("chat") == 1


def test_screens_stay_awake_in_play_and_a_television_in_the_lobby_too(visitor, server):
    host = Caller.host(server)
    ada, television = visitor("Ada"), visitor("Television")
    for one in (ada, television):
        one.context.add_init_script(WAKE_LOCKS)
    held = "count => locks.filter((lock) => !lock.released).length === count"
    ada.resume(host)
    television.go(f"/t/{host.code}?screen")
    television.page.wait_for_function(held, arg=1)
    assert ada.page.evaluate("locks.length") == 0

    ada.button("Begin the game").click()
    ada.page.wait_for_function(held, arg=1)
    # A browser takes the lock from a hidden tab.
    ada.page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    ada.page.wait_for_function(held, arg=1)

    host.ask("DELETE").raise_for_status()
    for one in (ada, television):
        one.page.wait_for_function(held, arg=0)


@pytest.fixture
def client(tmp_path):
    return shutil.copytree(CLIENT, tmp_path / "client")


@pytest.fixture
def serving_client(tmp_path, client):
    program = (
        "from pathlib import Path; from eldertable.server.routes import pages; "
        f"pages.CLIENT = Path({str(client)!r}); from eldertable.cli import main; main()"
    )
    return partial(serving, tmp_path / "data", command=(sys.executable, "-c", program, "serve"))


def upgrade(client):
    """Give every script a new name, as another build would."""
    scripts = list(client.glob("assets/*.js"))
    for file in (client / "index.html", client / "build.json", *scripts):
        text = file.read_text("utf-8")
        for script in scripts:
            text = text.replace(script.name, f"new-{script.name}")
        file.write_text(text, "utf-8")
    for script in scripts:
        script.rename(script.with_name(f"new-{script.name}"))


def new_script(person):
    return person.page.locator('script[src*="/new-"]')


def test_a_page_reloads_after_an_upgrade_and_keeps_what_was_typed(visitor, serving_client, client):
    with serving_client() as old:
        host, _ = game_for_two(old)
        ada = visitor("Ada", at=old)
        ada.resume(host)
        chat_box(ada).fill("Half a thought")
    upgrade(client)

    with serving_client(f"--port={old.base_url.port}"):
        expect(new_script(ada)).to_be_attached()
        expect(chat_box(ada)).to_have_value("Half a thought")
        chat_box(ada).press("Enter")
        expect(ada.page.get_by_role("log")).to_contain_text("Half a thought")


def test_a_page_whose_chunk_is_gone_reloads(visitor, serving_client, client):
    with serving_client() as server:
        ada = visitor("Ada", at=server)
        ada.go("/")
        ada.page.get_by_role("article", name="Cthulhu Dice").get_by_role("button").click()
        ada.page.get_by_label("Your name").fill("Ada")
        upgrade(client)

        ada.button("Open a table").click()

        expect(new_script(ada)).to_be_attached()
        expect(ada.button("Begin the game")).to_be_visible()


def test_a_chat_line_that_fails_comes_back_before_what_was_typed_since(visitor, server):
    host, ada, held = Caller.host(server), visitor("Ada"), []
    host.post("/start")
    ada.resume(host)
    ada.page.route("**/chat", lambda route: held.append(route))
    chat_box(ada).fill("The stars")
    with ada.page.expect_request("**/chat"):
        chat_box(ada).press("Enter")
    chat_box(ada).fill("are right")

    held[0].fulfill(status=429, json={"detail": "Too many."})

    expect(chat_box(ada)).to_have_value("The stars are right")
