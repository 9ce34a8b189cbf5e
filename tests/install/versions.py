"""`make versions` runs this: too slow for every change, and it needs the oldest and newest Python.

uv looks for them on PATH, and otherwise downloads them.
"""

import csv
import os
import shutil
import subprocess

import pytest
from openpyxl import Workbook

from eldertable.games import catalogue
from tests.install.installs import CHECKOUT, NEWEST, OLDEST, PINS, uv
from tests.server.running import Caller, serving

INSTALLS = {
    "oldest": (OLDEST, ["--constraints", PINS]),
    "newest": (NEWEST, ["--constraints", PINS]),
    "lowest": (OLDEST, ["--resolution", "lowest-direct"]),
}


@pytest.fixture(scope="module", params=INSTALLS)
def program(request, tmp_path_factory):
    python, versions = INSTALLS[request.param]
    venv = tmp_path_factory.mktemp(request.param)
    uv("venv", "--python", python, venv)
    uv("pip", "install", "--python", venv, *versions, "-r", CHECKOUT / "pyproject.toml")
    uv("pip", "install", "--python", venv, "--no-deps", "--editable", CHECKOUT)
    return venv / ("Scripts" if os.name == "nt" else "bin") / "eldertable"


def test_the_commands_make_check_and_simulate_a_pack(program, tmp_path):
    for command in [
        "--help",
        "serve --help",
        "pack new death-may-die box",
        "pack check box",
        "simulate death-may-die --pack box --games 4 --report report.html",
    ]:
        subprocess.run([program, *command.split()], cwd=tmp_path, check=True)

    assert "Death May Die" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_workbook_is_read(program, tmp_path):
    shutil.copytree(CHECKOUT / "examples/night-mail", tmp_path / "box")
    table, workbook = next(tmp_path.glob("box/**/*.csv")), Workbook()
    for row in csv.reader(table.read_text(encoding="utf-8-sig").splitlines()):
        workbook.active.append(row)
    workbook.save(table.with_suffix(".xlsx"))
    table.unlink()

    subprocess.run([program, "pack", "check", "box"], cwd=tmp_path, check=True)


def test_the_server_plays_every_game(program, tmp_path):
    with serving(tmp_path, command=[program, "serve"]) as server:
        assert server.get("/").is_success
        for game, rules in catalogue().items():
            bots = ["expert"] if game == "cthulhu-dice" else []
            ada = Caller.host(server, game, rules.players[0], bots=bots)
            with ada.socket() as socket:
                assert socket.hear()["table"]["status"] == "lobby"
            ada.post("/start")
            ada.play_out()
