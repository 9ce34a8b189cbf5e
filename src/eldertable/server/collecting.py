"""When garbage is collected. Every table stands still meanwhile, so the pauses must be short.

Python goes by a count of new objects less those freed. A move frees as much as it makes, so the
count stands still while the objects to look at pile up.
"""

import gc
import sys

_TICKS_PER_WEIGHING = 100
_BLOCKS_PER_CONNECTION = 1000
"""Somewhat more than a socket holds with its share of a table."""
_BLOCKS_PER_TICK = 500
"""A sweep that comes round at this pace takes about 0.2% of the time."""
_NEVER = 2**31 - 1


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 1, _NEVER)
        self._ticks = 0
        """Since the last full sweep."""
        self._at_start = self._after_sweep = sys.getallocatedblocks()

    def tick(self, connections: int) -> None:
        """Call it ten times a second."""
        self._ticks += 1
        if self._ticks % 2:
            gc.collect(1)
        if self._ticks % _TICKS_PER_WEIGHING:
            return
        # A full sweep takes most of a second at a thousand tables. So it waits the longer the
        # more there is to sweep, unless memory has doubled, and not just because more people came.
        held = sys.getallocatedblocks()
        weight = self._weight(held, connections)
        if self._ticks * _BLOCKS_PER_TICK > held or weight > 2 * self._after_sweep:
            gc.collect()
            self._ticks, self._after_sweep = 0, self._weight(sys.getallocatedblocks(), connections)
        else:
            self._after_sweep = min(self._after_sweep, weight)

    def _weight(self, blocks: int, connections: int) -> int:
        return max(self._at_start, blocks - _BLOCKS_PER_CONNECTION * connections)
