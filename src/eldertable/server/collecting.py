"""When garbage is collected. Every table stands still meanwhile, so the pauses must be short.

Python goes by a count of new objects less those freed. A move frees as much as it makes, so the
count stands still while the objects to look at pile up.
"""

import gc
import sys

_TICKS_PER_WEIGHING = 100
_BLOCKS_PER_CONNECTION = 1000
"""Somewhat more than a socket holds with its share of a table."""
_NEVER = 2**31 - 1


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 1, _NEVER)
        self._ticks = 0
        self._at_start = self._after_sweep = sys.getallocatedblocks()

    def tick(self, connections: int) -> None:
        """Call it ten times a second."""
        self._ticks += 1
        if self._ticks % 2:
            gc.collect(1)
        if self._ticks % _TICKS_PER_WEIGHING:
            return
        # A full sweep takes most of a second at a thousand tables. It waits until memory has
        # doubled, and not just because more people came.
        if self._weight(connections) > 2 * self._after_sweep:
            gc.collect()
            self._after_sweep = self._weight(connections)
        else:
            self._after_sweep = min(self._after_sweep, self._weight(connections))

    def _weight(self, connections: int) -> int:
        return max(self._at_start, sys.getallocatedblocks() - _BLOCKS_PER_CONNECTION * connections)
