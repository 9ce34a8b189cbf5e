"""The owner of servers on PostgreSQL."""

import json

import pytest

from eldertable.cli import main
from tests.server.running import Caller, serving


@pytest.mark.parametrize("machine", ["the-servers", "another"])
def test_a_link_from_a_terminal_works_on_every_server(url, tmp_path, capsys, machine):
    flag = f"--database={url}"
    with serving(tmp_path / "the-servers", flag) as one:
        with serving(tmp_path / "the-servers", flag) as other:
            ada = Caller.host(one)
            ada.post("/start")

            where = [flag, f"--data={tmp_path / machine}", "--json"]
            with pytest.raises(SystemExit, match="0"):
                main(["tables", "list", *where])
            assert json.loads(capsys.readouterr().out)[0]["code"] == ada.code
            with pytest.raises(SystemExit, match="0"):
                main(["tables", "link", ada.code, "--seat=0", *where])
            token = json.loads(capsys.readouterr().out)["token"]

            assert Caller(other, ada.code, token).get()["name"] == "Ada"
        assert ada.ask("GET").status_code == 401
        ada.spectator(token).play_out()
