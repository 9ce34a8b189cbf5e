"""Does `simulate` scale? Run `python benchmarks/lab.py [GAME [BOTS [GAMES]]]` on an idle machine.

It times the whole command by the clock, start-up included, and takes the peak memory of its
largest process. It exits with 1 if a target is missed.
"""

import os
import subprocess
import sys
import time


def measured(game, bots, games, workers):
    words = [sys.executable, "-m", "eldertable", "simulate", game, "--seed=1", "--json"]
    words += [f"--bots={bots}", f"--games={games}", f"--workers={workers}"]
    began = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE) as run:
        results = run.stdout.read()
        _, status, usage = os.wait4(run.pid, 0)
    seconds, megabytes = time.perf_counter() - began, usage.ru_maxrss / 1024
    assert status == 0
    print(f"| {games:,} | {workers} | {seconds:.1f} s | {megabytes:.0f} MB |", flush=True)
    return results, seconds, megabytes


def main(game="dont-mess", bots="random", games=15000):
    print("| Games | Workers | Time | Memory |\n|---|---|---|---|")
    games = int(games)
    _, few_seconds, few_megabytes = measured(game, bots, games // 10, 1)
    alone, seconds, megabytes = measured(game, bots, games, 1)
    shared, two_seconds, _ = measured(game, bots, games, 2)
    assert shared == alone
    gain, longer, larger = seconds / two_seconds, seconds / few_seconds, megabytes / few_megabytes
    print(f"\nTwo workers are {gain:.2f} times as fast.")
    print(f"Ten times the games take {longer:.1f} times as long, in {larger:.2f} times the memory.")
    if gain < 1.7 or longer > 11 or larger >= 1.2:
        sys.exit("A target is missed.")


if __name__ == "__main__":
    main(*sys.argv[1:])
