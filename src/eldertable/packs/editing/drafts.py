"""A pack as its author wrote it, before the starter box is added. Anything in it may be wrong."""

from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import Struct

from eldertable.packs.building import CardPack
from eldertable.packs.limits import Allowance, PackLimits, count_values
from eldertable.packs.problems import Place, Problem, Trail
from eldertable.packs.reading import pictures
from eldertable.packs.reading.add_ons import combine
from eldertable.packs.reading.files import MANIFEST, Files
from eldertable.packs.reading.source import Source

P = TypeVar("P", bound=CardPack[Any])

WHOLE = Place("The pack")
_FILE_DEPTH = 4
"""A file's depth is counted from its own top, which may be a list in a card."""


class PackDraft(Struct):
    data: dict[str, Any]
    """Every scalar is text."""
    pictures: dict[str, bytes] = {}
    """By the file names that cards give as their `picture`."""


@dataclass
class DraftSource(Source):
    """It has no files, so a problem's place is its trail and the cards on the way."""

    def problem(self, trail: Trail, cause: str) -> Problem:
        passed = (value_at(self.data, trail[:end]) for end in range(1, len(trail) + 1))
        names = [card.get("name") for card in passed if isinstance(card, dict)]
        label = ", ".join(name[:60] for name in names if isinstance(name, str))
        return Problem(Place(label or WHOLE.file, trail=trail), cause)


def build(draft: PackDraft, starter: P, *, with_pictures: bool = True) -> P:
    """A pack that can be played, or `BrokenPack`. Without pictures, cards keep their file names."""
    source = DraftSource(as_text(draft.data))
    source.game([starter.game])
    if with_pictures:
        files = Files({**draft.pictures, MANIFEST: b""}, PackLimits.from_environment())
        pictures.gather(source, files)
    else:
        source.data.pop(pictures.KEY, None)
    add_starter(source, starter)
    source.raise_problems()
    return type(starter).checked(source)


def add_starter(source: Source, starter: CardPack[Any]) -> None:
    combine(source, starter.model, starter.list_dependencies, lambda: Source(starter.source.data))


def as_text(data: Any) -> Any:
    """A copy within the pack limits, as YAML would have been read."""
    limits = PackLimits.from_environment()
    count_values(data, Allowance(limits.values), limits.depth, -_FILE_DEPTH, WHOLE)

    def copy(value: Any) -> Any:
        match value:
            case dict():
                return {key: copy(part) for key, part in value.items()}
            case list() if len(value) > limits.list_length.most:
                raise limits.list_length.exceeded(WHOLE)
            case list():
                return [copy(part) for part in value]
            case bool():
                return "yes" if value else "no"
        return None if value is None else str(value)

    return copy(data)


def value_at(value: Any, trail: Trail) -> Any:
    """None if nothing is there. One value alone is its list's first."""
    for part in trail:
        if isinstance(part, str):
            value = value.get(part) if isinstance(value, dict) else None
        elif isinstance(value, list):
            value = value[part] if 0 <= part < len(value) else None
        elif part:
            value = None
    return value
