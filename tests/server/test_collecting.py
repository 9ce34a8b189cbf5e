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
    held, thresholds = {"blocks": 1_000_000}, gc.get_threshold()
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: held["blocks"])
    yield held
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def run(collector, connections=0, seconds=10):
    for _ in range(10 * seconds):
        collector.tick(connections)


def test_young_garbage_goes_at_once(memory):
    collector, knot = Collector(), weakref.ref(Knot())

    collector.tick(0)

    assert knot() is None


@pytest.mark.parametrize(
    ("blocks", "connections", "seconds", "swept"),
    [
        (1_900_000, 0, 10, False),
        (2_100_000, 0, 10, True),
        (3_000_000, 2_000, 10, False),
        (1_000_000, 0, 180, False),
        (1_000_000, 0, 200, True),
    ],
)
def test_old_garbage_waits_its_turn_unless_memory_doubles_with_nobody_new(
    memory, blocks, connections, seconds, swept
):
    collector, kept = Collector(), Knot()
    run(collector)
    knot = weakref.ref(kept)
    del kept

    memory["blocks"] = blocks
    run(collector, connections, seconds)

    assert (knot() is None) == swept
