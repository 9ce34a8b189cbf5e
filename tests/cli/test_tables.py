"""`eldertable tables`, while a server runs and while none does."""

import json

import pytest

from eldertable.cli import main
from tests.server.running import Caller, serving


@pytest.fixture
def tables(capsys):
    def run(*words, status=0):
        with pytest.raises(SystemExit) as stopped:
            main(["tables", *words])
        printed = capsys.readouterr()
        assert stopped.value.code == status, printed.err
        return printed.err if status else printed.out

    return run


def game_of_two(server):
    ada = Caller.host(server)
    ben = ada.guest("Ben")
    ada.post("/start")
    return ada, ben


def notes(caller):
    return [line["text"] for line in caller.get("/log") if "new link" in line["text"]]


def test_while_serving_a_link_works_at_once(tmp_path, tables):
    with serving(tmp_path) as server:
        ada, ben = game_of_two(server)
        heading, *seats = tables("list", f"--data={tmp_path}").splitlines()
        assert heading.startswith(f"{ada.code}  Cthulhu Dice, in play, last changed 20")
        assert seats == ["  seat 0  Ada (host)", "  seat 1  Ben"]

        # The same database, by its other name.
        where = f"--database=sqlite:///{tmp_path}/tables.sqlite3"
        link = json.loads(tables("link", ada.code.lower(), "--seat=1", where, "--json"))

        assert link["url"] == f"{server.base_url}/t/{ada.code}#token={link['token']}"
        assert ben.spectator(link["token"]).get()["name"] == "Ben"
        assert (ben.ask("GET").status_code, len(notes(ada))) == (401, 1)
        assert "no such seat" in tables("link", ada.code, "--seat=2", where, status=1)
        assert "no table with" in tables("link", "AEIOUY", "--seat=0", where, status=1)


def test_while_stopped_a_link_leads_where_invitations_did(tmp_path, tables):
    where = f"--data={tmp_path}"
    with serving(tmp_path, "--public-url=https://den.example") as server:
        ada, ben = game_of_two(server)

    [table] = json.loads(tables("list", where, "--json"))
    assert (table["code"], table["status"]) == (ada.code, "playing")
    assert [seat["name"] for seat in table["seats"]] == ["Ada", "Ben"]
    assert "no such seat" in tables("link", ada.code, "--seat=-1", where, status=1)
    assert "no table with" in tables("link", "AEIOUY", "--seat=0", where, status=1)
    page, token = tables("link", ada.code, "--seat=0", where).splitlines()[0].split("#token=")
    assert page == f"https://den.example/t/{ada.code}"

    with serving(tmp_path) as server:
        ada.server = ben.server = server
        assert ada.spectator(token).get()["host"] is True
        assert (ada.ask("GET").status_code, len(notes(ben))) == (401, 1)


@pytest.mark.parametrize("words", [["list"], ["link", "BCDFGH", "--seat=0"]])
def test_a_mistyped_folder_is_named_and_not_made(tmp_path, tables, words):
    assert "There is no file" in tables(*words, f"--data={tmp_path}/gmaes", status=1)
    assert list(tmp_path.iterdir()) == []
