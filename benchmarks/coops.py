"""What the benchmarks of the co-operative games share: their arguments, and their workers."""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from pathlib import Path

from eldertable.games import catalogue
from eldertable.lab.simulation import Setup

load = lru_cache(maxsize=256)(Setup.load)


def arguments(description):
    parser = ArgumentParser(description=description)
    parser.add_argument("game", choices=[id for id, rules in catalogue().items() if rules.packs])
    parser.add_argument("--pack", type=Path, help="a pack to play instead of the starter pack")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=1)
    return parser


def each(play, jobs, workers):
    """The results in order. A game depends only on its job, so workers change nothing."""
    if workers == 1:
        yield from map(play, jobs)
        return
    with ProcessPoolExecutor(workers) as pool:
        yield from pool.map(play, jobs, chunksize=20)
