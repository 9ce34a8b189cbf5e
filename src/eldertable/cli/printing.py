"""Text on its way to a terminal."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Packs are written by strangers, so their words must not be able to steer the terminal."""
    return _CONTROL.sub("?", text)
