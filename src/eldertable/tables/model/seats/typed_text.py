"""What people type at a table: names and chat."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from eldertable.tables.errors import Invalid
from eldertable.tables.model.seats.lookalikes import skeletons, visible

# These would reorder the rest of any sentence in which a name stands.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def distinct(name: str, taken: Iterable[str], limit: int) -> str:
    """The name itself if none that is taken looks like it, or else "Ada 2", "Ada 3" and so on."""
    used = {skeleton for other in taken for skeleton in skeletons(other)}
    numbers = count(2)
    found = name
    while skeletons(found) & used:
        suffix = f" {next(numbers)}"
        found = name[: limit - len(suffix)] + suffix
    return found


def tidy(text: str, what: str, limit: int) -> str:
    """The text with its spaces normalised. `what` names it in a refusal."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > limit:
        raise Invalid(f"{what} can have at most {limit} characters, not {len(text)}.")
    kinds = {unicodedata.category(letter) for letter in text}
    if kinds & {"Cc", "Cs"} or any(unicodedata.bidirectional(c) in _REORDERING for c in text):
        raise Invalid(f"{what} cannot hold control characters.")
    if not visible(text):
        raise Invalid(f"{what} cannot be empty.")
    return text
