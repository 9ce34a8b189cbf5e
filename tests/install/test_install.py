"""Installed outside the checkout, Elder Table serves a page and plays a game, with no Node."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.running import Caller, serving

CHECKOUT = Path(__file__).parents[2]


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", *map(str, arguments)], check=True, timeout=400)


def wheel(folder):
    # By way of the source distribution, which proves that to be whole too.
    uv("build", "--python", sys.executable, "--out-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_the_client_and_a_game(source, tmp_path):
    venv, pins = tmp_path / "venv", CHECKOUT / "requirements.txt"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraints", pins, source(tmp_path))
    assert any(venv.glob("lib/*/site-packages/eldertable/py.typed"))

    installed = {"command": [venv / "bin/eldertable"], "cwd": tmp_path, "env": {"PATH": ""}}
    with serving(tmp_path / "data", **installed) as server:
        page = server.get("/").raise_for_status().text
        assets = re.findall(r'"(/assets/[^"]+)"', page)
        ada = Caller.host(server)
        ada.post("/start")
        ada.play_out()

        assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
        assert {server.get(asset).status_code for asset in assets} == {200}
        assert "SIL OPEN FONT LICENSE" in server.get("/licences.txt").text
