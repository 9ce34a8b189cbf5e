"""What the engine raises, and how it words lists in its messages."""

from collections.abc import Iterable


class IllegalMove(ValueError):
    """The move or remark is not allowed. The message says why; nothing has changed."""


class EndlessMove(RuntimeError):
    """A move ran past the step limit and was rolled back. The message names the cause."""


def listing(things: Iterable[object], joiner: str = "or") -> str:
    """Word things as "a, b or c"."""
    words = [str(thing) for thing in things]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def quoted(value: object) -> str:
    """Show someone's input in a message: escaped, and cut short if it is long."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
