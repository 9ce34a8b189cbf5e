"""The cards that a game is played with, as far as the kernel needs to know them."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path


class Pack:
    """Checked content. It never changes, so every copy of a game shares it."""

    def __init__(self, game: str, json: bytes) -> None:
        self.game = game
        self.json = json
        """All of the content, as saves and the database keep it."""
        self.digest = sha256(json).hexdigest()


@dataclass(frozen=True, kw_only=True)
class PackFormat:
    """How a game that is played from packs gets one."""

    starter: Callable[[], Pack]
    read: Callable[[Path], Pack]
    restore: Callable[[bytes], Pack]
    """From `Pack.json`."""
