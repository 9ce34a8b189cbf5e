"""Runs in processes of their own, which are interrupted or lose a worker."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
from distributed import Client

from tests.games.death_may_die.stories import PACK

SIMULATE = [sys.executable, "-m", "eldertable", "simulate"]
DASK = [sys.executable, "-m", "dask"]


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@contextmanager
def running(*command, **popen):
    with subprocess.Popen([*map(str, command)], text=True, **popen) as process:
        try:
            yield process
        finally:
            process.kill()


def has_rows(path):
    return lambda: path.exists() and path.stat().st_size > 0


def test_ctrl_c_keeps_the_results_so_far(tmp_path):
    rows, page = tmp_path / "games.csv", tmp_path / "report.html"
    words = [*SIMULATE, "cthulhu-dice", "--bots=random", "--seed=1", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    # A shell starts its background jobs deaf to Ctrl-C, and this may be one.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with running(*words, "--games=100000000", "--csv", rows, "--report", page, **pipes) as run:
        until(has_rows(rows))
        os.killpg(run.pid, signal.SIGINT)  # As a terminal does: to the workers too.
        out, err = run.communicate(timeout=60)

    found = json.loads(out)
    assert (run.returncode, err) == (130, f"{found['stopped']}\n")
    assert found["stopped"] == f"Stopped after {found['games']} of 100000000 games."
    assert found["stopped"] in page.read_text(encoding="utf-8")
    assert len(rows.read_text(encoding="utf-8").splitlines()) == 1 + found["games"]
    shorter = subprocess.check_output([*words, f"--games={found['games']}", "--workers=1"])
    assert json.loads(shorter) == found | {"stopped": None}


def test_the_workers_of_a_killed_run_end_too(tmp_path):
    words = [*SIMULATE, "cthulhu-dice", "--bots=random", "--games=100000000", "--workers=2"]
    with running(*words, "--csv", tmp_path / "games.csv", stdout=subprocess.PIPE) as run:
        until(has_rows(tmp_path / "games.csv"))
        run.kill()

        # They share its output, which ends only when the last of them has.
        assert run.communicate(timeout=60)[0] == ""


def test_a_cluster_that_loses_a_worker_gives_the_same_games(tmp_path):
    """The pack's path means nothing where the workers run, so it must travel with the job."""
    here, there, listed = tmp_path / "here.csv", tmp_path / "there.csv", tmp_path / "scheduler"
    words = [*SIMULATE, "death-may-die", "--bots=random", "--seed=1", "--games=60"]
    words += ["--pack", PACK.name, "--players=2-3"]
    local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    local += [f"--scheduler-file={listed}"]
    worker = [*DASK, "worker", *local, "--nthreads=1", "--no-nanny"]
    with (
        running(*DASK, "scheduler", *local, "--port=0", cwd=tmp_path),
        running(*worker, "--name=doomed", cwd=tmp_path) as doomed,
        running(*words, "--workers=1", "--csv", here, cwd=PACK.parent) as alone,
        Client(scheduler_file=listed, timeout=120, set_as_default=False) as client,
    ):
        client.wait_for_workers(1, timeout=120)
        address = client.scheduler.address
        with running(*words, "--cluster", address, "--csv", there, cwd=PACK.parent) as run:
            until(has_rows(there))
            psutil.Process(doomed.pid).suspend()
            assert any(client.processing().values()), "The run was over too soon."
            doomed.kill()
            with running(*worker, cwd=tmp_path):
                assert run.wait(120) == alone.wait(120) == 0

    assert there.read_bytes() == here.read_bytes()
    assert len(here.read_bytes().splitlines()) == 61
