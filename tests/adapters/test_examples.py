import re
import subprocess
import sys

import numpy as np
import pytest

from examples import live_seat, train_dice
from tests.server.running import Caller, serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as server:
        yield server


def seat_at(server, code):
    link = str(server.base_url.join(f"/t/{code}"))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen([sys.executable, live_seat.__file__, link, "Rob"], **pipes)


def test_a_program_takes_a_seat_at_a_live_table_and_plays_it_out(server):
    ada = Caller.host(server)
    with seat_at(server, ada.code) as robot:
        try:
            assert robot.stdout.readline() == "Took seat 1.\n"
            ada.post("/start")
            ada.ask("PUT", "/seats/0/bot", {"bot": "random"}).raise_for_status()
            said = robot.communicate(timeout=120)[0]
        finally:
            robot.kill()

    result = ada.get()["result"]
    assert said == f"{'Won' if 1 in result['winners'] else 'Lost'}: {result['ending']}.\n"


def test_a_wrong_link_gets_the_tables_own_words(server):
    with seat_at(server, "NOSUCH") as robot:
        assert robot.communicate(timeout=60)[0].startswith("The table refused: ")
    assert robot.returncode == 1


def test_a_table_never_imports_a_bot_by_name(server):
    name = "examples.own_bot:Rollouts"
    body = {"game": "cthulhu-dice", "players": 2, "name": "Ada", "bots": [name]}

    assert server.post("/api/tables", json=body).status_code == 422
    assert Caller.host(server).ask("PUT", "/seats/1/bot", {"bot": name}).status_code == 422


def test_training_runs_and_reports_each_rate_within_its_interval(capsys):
    train_dice.main(["--games", "100", "--trials", "30"])

    rows = re.findall(r"^(\w+) +(\S+)% +(\S+)% to (\S+)%", capsys.readouterr().out, re.MULTILINE)
    assert [name for name, *_ in rows] == ["trained", "random", "standard"]
    assert all(float(low) < float(share) < float(high) for _, share, low, high in rows)


def test_learning_makes_a_winning_action_likelier():
    table = train_dice.env("cthulhu-dice")
    table.reset(seed=1)
    seen = table.observe("player_0")
    numbers, mask = seen["observation"][None], seen["action_mask"][None]
    agent = train_dice.Agent(numbers.size, mask.size, np.random.default_rng(1))

    for _ in range(10):
        agent.learn(numbers, mask, np.array([2]), np.array([1.0]))

    assert agent.think(numbers, mask)[1][0, 2] > 0.9
