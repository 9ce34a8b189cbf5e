"""Installed outside the checkout, Elder Table serves a page and plays a game, with no Node."""

import re
import subprocess
import sys
import tarfile
from pathlib import Path

from tests.install.installs import CHECKOUT, PINS, uv
from tests.server.running import Caller, serving


def test_the_source_distribution_has_every_file_that_a_clone_has(tmp_path):
    """So the wheel that is built from it is the one that the next test builds and installs."""
    flags = ["--sdist", "--no-build-isolation", "--python", sys.executable, "--out-dir", tmp_path]
    uv("build", *flags, CHECKOUT)
    tracked = subprocess.check_output(["git", "ls-files"], cwd=CHECKOUT, text=True).splitlines()

    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        packed = {name.partition("/")[2] for name in archive.getnames()}

    assert set(tracked) - packed == set()


def test_a_copy_installed_from_a_git_url_serves_the_client_and_a_game(tmp_path):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, "--constraints", PINS, f"git+{CHECKOUT.as_uri()}")
    assert any(venv.glob("lib/*/site-packages/eldertable/py.typed"))

    installed = {"command": [venv / "bin/eldertable"], "cwd": tmp_path, "env": {"PATH": ""}}
    with serving(tmp_path / "data", **installed) as server:
        page = server.get("/").raise_for_status().text
        assets = re.findall(r'"\./(assets/[^"]+)"', page)
        ada = Caller.host(server)
        ada.post("/start")
        ada.play_out()

        assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
        assert {server.get(asset).status_code for asset in assets} == {200}
        assert "SIL OPEN FONT LICENSE" in server.get("/licences.txt").text
