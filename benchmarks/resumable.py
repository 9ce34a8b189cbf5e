"""Long runs that can be stopped and started again.

Each result is a line of JSON under `.benchmarks/`, written as soon as it is known. The file is
named after the code that made it, so a change to that code begins a new one.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from hashlib import blake2b
from pathlib import Path

import eldertable

KEPT = Path(__file__).parents[1] / ".benchmarks"
PACKAGE = Path(eldertable.__file__).parent


def sources_of(rules):
    """The folders whose code and content decide how a game goes."""
    game = PACKAGE.joinpath(*rules.position.__module__.split(".")[1:3])
    return [PACKAGE / "kernel", PACKAGE / "packs", PACKAGE / "bots", game]


def resumed(name, play, jobs, sources, workers=1):
    """Yield `play(job)` for each job in order, playing only those that no earlier run finished.

    A job's `repr` must hold all its settings, and a result must be plain JSON. `sources` are the
    files and folders that the results depend on.
    """
    jobs = list(jobs)
    KEPT.mkdir(exist_ok=True)
    path = KEPT / f"{name}-{_fingerprint(sources)}.jsonl"
    known = _read(path)
    missing = {repr(job): job for job in jobs if repr(job) not in known}
    fresh = each(play, missing.values(), workers)
    with path.open("a", encoding="utf-8") as file:
        for key in map(repr, jobs):
            if key not in known:
                line = json.dumps([key, next(fresh)])
                # The line break comes first, to close a line that an earlier run left half written.
                print(f"\n{line}", end="", file=file, flush=True)
                known[key] = json.loads(line)[1]
            yield known[key]


def each(play, jobs, workers, batch=1):
    """The results in order. A game depends only on its job, so workers change nothing."""
    if workers == 1:
        yield from map(play, jobs)
        return
    with ProcessPoolExecutor(workers) as pool:
        yield from pool.map(play, jobs, chunksize=batch)


def _read(path):
    known = {}
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        try:
            key, result = json.loads(line)
        except json.JSONDecodeError:
            continue
        known[key] = result
    return known


def _fingerprint(sources):
    digest = blake2b(digest_size=6)
    for source in map(Path, sources):
        for file in sorted(source.rglob("*")) if source.is_dir() else [source]:
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()
