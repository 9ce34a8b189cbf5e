"""When the server collects garbage."""

import gc
import sys
import weakref

import pytest

from eldertable.server.collecting import Collector


class Knot:
    def __init__(self):
        self.end = self


@pytest.fixture
def memory(monkeypatch):
    """The blocks that the process seems to hold."""
    held, thresholds = {"blocks": 100_000}, gc.get_threshold()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: held["blocks"])
    yield held
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def run(collector, connections=0):
    for _ in range(100):
        collector.tick(connections)


def test_young_garbage_goes_at_once(memory):
    collector, knot = Collector(), weakref.ref(Knot())

    collector.tick(0)

    assert knot() is None


@pytest.mark.parametrize(
    ("blocks", "connections", "swept"),
    [(190_000, 0, False), (210_000, 0, True), (900_000, 800, False)],
)
def test_old_garbage_waits_until_memory_has_doubled_with_nobody_new(
    memory, blocks, connections, swept
):
    collector, kept = Collector(), Knot()
    run(collector)
    knot = weakref.ref(kept)
    del kept

    memory["blocks"] = blocks
    run(collector, connections)

    assert (knot() is None) == swept
