"""The turn clock: how long it may be, and when a long one runs out.

A short clock is for people who sit together, so it stops while none is connected and is kept only
in memory. A long one is for a game over days. It always runs, and its deadlines are stored.
"""

from eldertable.kernel.errors import listing
from eldertable.kernel.plugins.wording import count

MINUTE, HOUR, DAY = 60, 3600, 86400
CLOCK_SECONDS = range(10, 14 * DAY + 1)
LONGEST_SHORT = HOUR


def is_long(clock: int) -> bool:
    return clock > LONGEST_SHORT


def in_words(seconds: int) -> str:
    """Such as "90 seconds", "5 minutes" or "1 day and 12 hours"."""
    if seconds < 2 * MINUTE:
        return count(seconds, "second")
    parts = []
    for size, unit in (DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (1, "second"):
        number, seconds = divmod(seconds, size)
        parts += [count(number, unit)] if number else []
    return listing(parts, "and")
