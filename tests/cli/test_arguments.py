import subprocess
import sys
from importlib.metadata import version

import pytest


@pytest.mark.parametrize("command", ["play", "simulate"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "There is no game 'chess'. Choose cthulhu-dice"),
        ("dont-mess --players 3", "takes 4 to 8 players, not 3."),
        ("dont-mess --players many", "Invalid value for '--players'"),
        ("dont-mess --set roles", "--set takes OPTION=VALUE, not 'roles'."),
        ("dont-mess --set players=4", "There is no option 'players'. Choose roles."),
        ("dont-mess --set roles=\x1b[2J", r"'rulebook' or 'uncertain', not '\x1b[2J'."),
        ("cthulhu-dice --set first=0 --set first=1", "The option 'first' is set twice."),
        ("cthulhu-dice --players 3 --set cultists=2", "With 3 players, cultists must be 1"),
        ("cthulhu-dice --pack box", "takes no pack."),
    ],
)
def test_a_bad_choice_of_game_gets_a_sentence(run, command, words, cause):
    status, out, err = run(f"{command} {words}")

    assert (status != 0, out) == (True, "")
    assert cause in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play cthulhu-dice --seats 4", "--seats must be from 1 to 3, not 4."),
        ("simulate cthulhu-dice --games 0", "--games must be at least 1, not 0."),
        ("simulate cthulhu-dice --workers -1", "--workers must be at least 1, not -1."),
        ("simulate cthulhu-dice --bots random,", "There is no bot ''. Choose random"),
        ("simulate cthulhu-dice --players 2 --bots random,random,random", "there are 2 seats."),
    ],
)
def test_a_bad_argument_gets_a_sentence(run, words, cause):
    status, out, err = run(words)

    assert (status, out) == (1, "")
    assert cause in err


def test_the_command_starts_without_importing_what_is_heavy():
    listing = "import sys, eldertable.cli; print(*sys.modules)"

    loaded = set(subprocess.check_output([sys.executable, "-c", listing], text=True).split())

    assert not loaded & {"fastapi", "sqlalchemy", "pydantic", "rich.console", "eldertable.lab"}


def test_it_says_which_version_it_is(run):
    assert run("--version") == (0, f"Elder Table {version('eldertable')}\n", "")
