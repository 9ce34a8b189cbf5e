"""The `serve` command: starting, refusing to start, stopping and being killed."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest

from eldertable.cli import main
from eldertable.server.config import Settings, flag
from tests.server.owning import client_at, eventually
from tests.server.running import SERVE, Caller, serving


@pytest.fixture
def refusal(tmp_path, capsys):
    def launch(*flags):
        with pytest.raises(SystemExit) as stopped:
            main(["serve", "--no-browser", "--port=0", f"--data={tmp_path}", *flags])
        printed = capsys.readouterr()
        assert (stopped.value.code, printed.out, printed.err.count("\n")) == (1, "", 1)
        return printed.err

    return launch


@pytest.fixture
def opened(monkeypatch):
    """The addresses that a command opens in the browser."""
    pages = []
    monkeypatch.setattr("webbrowser.open", pages.append)
    return pages


def signs_in(server, link):
    with client_at(server) as browser:
        key = link.partition("#owner=")[2]
        return browser.post("/api/owner/browser", json={"key": key}).is_success


def test_a_launch_opens_the_browser_as_the_owner(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.opened"')
    browser.chmod(0o700)
    command = [*SERVE, "--port=0", f"--data={tmp_path}"]
    with subprocess.Popen(command, env={**os.environ, "BROWSER": str(browser)}) as process:
        try:
            eventually(browser.with_suffix(".opened").exists)
            link = browser.with_suffix(".opened").read_text().strip()
            assert signs_in(SimpleNamespace(base_url=httpx.URL(link.partition("/#")[0])), link)
        finally:
            process.kill()


def test_a_second_launch_opens_the_running_servers_page(server, data, opened, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([f"--data={data}"])

    assert capsys.readouterr().out == f"Elder Table is already open at {server.base_url}\n"
    assert opened[0].startswith(f"{server.base_url}/#owner=")
    assert signs_in(server, opened[0])

    with pytest.raises(SystemExit, match="0"):
        main([f"--data={data}", "--password=fhtagn", "--no-browser"])
    assert "keeps the settings that it was started with" in capsys.readouterr().out
    assert len(opened) == 1


def test_the_owner_command_prints_a_link_if_a_server_runs(server, data, tmp_path, opened, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["owner", f"--data={data}"])
    link = capsys.readouterr().out.split()[3]
    assert link.startswith(f"{server.base_url}/owner#owner=")
    assert (signs_in(server, opened[0]), signs_in(server, link)) == (True, True)

    with pytest.raises(SystemExit, match="1"):
        main(["owner", f"--data={tmp_path}"])
    assert "No Elder Table is running" in capsys.readouterr().err


def test_a_port_or_a_folder_that_is_taken(server, data, refusal):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal(f"--port={port}")

    assert f"Another Elder Table is using {data}" in refusal(f"--data={data}", f"--port={port}")
    assert server.get("/healthz").status_code == 200


def test_with_no_port_named_a_taken_one_is_passed_over(tmp_path, monkeypatch, capsys):
    def announce_only(registry, settings, network, on_ready):
        on_ready()
        ports.append(network.port)

    with socket.create_server(("127.0.0.1", 0)) as other:
        ports = [other.getsockname()[1]]
        monkeypatch.setattr(sys.modules["eldertable.cli.serve"], "USUAL_PORT", ports[0])
        monkeypatch.setattr("eldertable.server.serving.run", announce_only)
        monkeypatch.setattr("eldertable.server.logs.configure", lambda settings: None)
        with pytest.raises(SystemExit, match="0"):
            main([f"--data={tmp_path}", "--no-browser"])

    assert ports[0] < ports[1] < ports[0] + 10
    assert f":{ports[1]}\nIts usual port, {ports[0]}, is taken." in capsys.readouterr().out


def test_a_data_folder_that_cannot_be_used(tmp_path, refusal):
    (tmp_path / "file").touch()
    (tmp_path / "tables.sqlite3.lock").mkdir()

    assert "cannot be made: It is a file" in refusal(f"--data={tmp_path}/file")
    assert "cannot be made: Not a directory" in refusal(f"--data={tmp_path}/file/games")
    assert f"The data folder {tmp_path} cannot be written to" in refusal()


def test_a_file_that_is_no_database_is_left_alone(tmp_path, refusal):
    (tmp_path / "tables.sqlite3").write_text("My diary. " * 100)

    assert "cannot be opened: file is not a database" in refusal()
    assert (tmp_path / "tables.sqlite3").read_text() == "My diary. " * 100


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--database=my.db", "must be an SQLAlchemy URL"),
        ("--database=sqlite://", "needs a file"),
        ("--public-url=example.org", "like https://example.org"),
        ("--public-url=https://example.org/api", "not one of this server's own"),
        ("--public-url=https://example.org/games?x", "like https://example.org"),
        ("--public-url=https://ada@example.org", "like https://example.org"),
        ("--allow-host=https://example.org", "like games.example.org"),
        ("--proxy=*", "like 127.0.0.1 or 10.0.0.0/24"),
        ("--password=", "--password cannot be empty"),
        ("--game-days=0", "--game-days must be above 0"),
        ("--pack=no-such-pack", "no-such-pack"),
    ],
)
def test_a_bad_flag(refusal, flag, cause):
    assert cause in refusal(flag)


def test_a_bad_or_misspelt_variable_is_named(monkeypatch, capsys):
    monkeypatch.setenv("ELDERTABLE_PASWORD", "fhtagn")
    monkeypatch.setenv("ELDERTABLE_PACK_MB", "30")
    with pytest.raises(SystemExit):
        main(["serve", "--pack=no-such-pack"])
    assert capsys.readouterr().err.splitlines()[:-1] == [
        "'ELDERTABLE_PASWORD' is no setting. Is it ELDERTABLE_PASSWORD?"
    ]

    monkeypatch.setenv("ELDERTABLE_MAX_CHAT", "plenty")
    with pytest.raises(SystemExit):
        main(["serve"])
    assert "ELDERTABLE_MAX_CHAT" in capsys.readouterr().err


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[2] / "docs/hosting/hosting.md").read_text(encoding="utf-8")

    assert [f.name for f in fields(Settings) if f"| `{flag(f.name)}" not in manual] == []


def test_it_listens_on_loopback_unless_told_otherwise(server):
    listening = psutil.Process(server.process.pid).net_connections()

    assert [c.laddr.ip for c in listening if c.status == "LISTEN"] == ["127.0.0.1"]


def test_a_public_url_is_in_invitations_and_a_database_replaces_the_folder(tmp_path):
    flags = ["--public-url=https://den.example/", f"--database=sqlite:///{tmp_path}/my.db"]
    with serving(tmp_path / "unused", *flags) as server:
        ada = Caller.host(server)

        assert ada.get("/invitation")["url"] == f"https://den.example/t/{ada.code}"
        assert "█" in server.words
    assert ((tmp_path / "my.db").exists(), (tmp_path / "unused").exists()) == (True, False)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_quietly_though_a_socket_is_open_and_a_bot_waits(tmp_path, stop):
    with serving(tmp_path, "--bot-pause=60", stderr=subprocess.PIPE) as server:
        ada = Caller.host(server, options={"first": 1})
        with ada.socket() as watching:
            watching.hear()
            ada.post("/start")

            server.process.send_signal(stop)

            assert server.process.communicate(timeout=30) == ("", "")
        assert server.process.returncode == 0
    assert not (tmp_path / "tables.sqlite3-wal").exists()


def test_a_killed_server_loses_no_acknowledged_move_and_repeats_none(tmp_path):
    acknowledged, enough = [], threading.Event()

    def play_until_killed(ada):
        deadline = time.monotonic() + 60
        with suppress(httpx.TransportError):
            while time.monotonic() < deadline:
                if move := ada.first_move():
                    acknowledged.append((ada, move, ada.post("/moves", **move)))
                elif ada.get()["status"] == "over":
                    ada.post("/rematch")
                if len(acknowledged) >= 30:
                    enough.set()

    with serving(tmp_path) as server, ThreadPoolExecutor() as pool:
        hosts = [Caller.host(server, game, 4) for game in ("cthulhu-dice", "dont-mess") * 2]
        for ada in hosts:
            ada.post("/start")
        playing = pool.map(play_until_killed, hosts)
        assert enough.wait(60)
        server.process.kill()
        list(playing)

    with serving(tmp_path) as server:
        for ada in hosts:
            ada.server = server
        for ada, move, answer in acknowledged:
            assert ada.get()["version"] >= answer["version"]
            assert ada.post("/moves", **move) == answer
        for ada in hosts:
            ada.play_out()
