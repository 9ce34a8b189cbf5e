import json
import sys

import pytest

BOTS = """\
class First:
    def choose(self, seen):
        print("thinking")
        return seen.moves[0]

class Broken:
    def choose(self, seen):
        return self.think()
    def think(self):
        return 1 / 0

class Cheat:
    def choose(self, seen):
        return "win"

class Quitter:
    def choose(self, seen):
        raise SystemExit(0)

class Fussy(First):
    def __init__(self, model):
        pass

class Mute:
    pass
"""


@pytest.fixture
def mine(tmp_path, monkeypatch, request):
    """The name of a module in the current folder. Each test has its own, since imports stay."""
    name = f"bots_{abs(hash(request.node.name))}"
    (tmp_path / f"{name}.py").write_text(BOTS)
    (tmp_path / "unfinished.py").write_text("import no_such_library")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    return name


def test_a_bot_in_the_current_folder_plays_and_its_prints_stay_out_of_the_results(run, mine):
    status, out, err = run(
        f"simulate dont-mess --bots {mine}:First,random --games 2 --workers 1 --json"
    )

    assert (status, json.loads(out)["bots"][:2]) == (0, [f"{mine}:First", "random"])
    assert "thinking" in err


def test_the_example_is_seeded_so_that_workers_change_nothing(run):
    words = "simulate cthulhu-dice --bots examples.own_bot:Rollouts --games 3 --seed 1 --json"
    alone = run(f"{words} --workers 1")

    assert json.loads(alone.out)["games"] == 3
    assert run(f"{words} --workers 2") == alone


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("MINE:Broken", ["with seed", "Broken in seat 0 raised ZeroDivisionError", "py, line 10)"]),
        ("MINE:Broken --workers 2", ["Broken in seat 0 raised ZeroDivisionError"]),
        ("MINE:Cheat", ["chose 'win', but its moves were curse:1 and curse:2."]),
        ("MINE:Quitter", ["raised SystemExit"]),
        ("MINE:Fussy", ["making", "'model'"]),
        ("MINE:Mute", ["needs a method choose(observation)"]),
        ("MINE:Absent", ["has no class Absent"]),
        ("nowhere:Bot", ["No module named 'nowhere'"]),
        ("unfinished:Bot", ["no_such_library", "unfinished.py, line 1)"]),
        ("MINE.First", ["package.module:Class"]),
        ("../MINE.py:First", ["package.module:Class"]),
    ],
)
def test_a_faulty_bot_gets_one_line_that_says_why(run, mine, name, words):
    status, out, err = run(f"simulate cthulhu-dice --games 2 --bots {name.replace('MINE', mine)}")

    assert (status, out, err.count("\n")) == (1, "", 1)
    assert [part for part in words if part not in err] == []
