"""The difference between two JSON values, as a list of edits.

An edit is a path and the value that goes there. In a list, an index just past the end appends. In
a string, an index replaces the text from there on. The order of an object's keys is kept, because
it can matter to the rules.
"""

from itertools import takewhile
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder, decode, encode

Path = list[str | int]
Edit = tuple[Path, Any]

_ONE_LEVEL: Decoder[Any] = Decoder(dict[str, Raw] | list[Raw] | str | int | float | bool | None)


def diff(before: Any, after: Any) -> list[Edit]:
    """Between the two as msgspec writes them, so either may be a struct."""
    edits = _diff(Raw(encode(before)), Raw(encode(after)), [])
    return [(path, decode(encode(value))) for path, value in edits]


def _diff(before: Raw, after: Raw, path: Path) -> list[Edit]:
    """It compares text, so the parts that are the same are never parsed."""
    if before == after:
        return []
    whole: list[Edit] = [(path, after)]
    return min(whole, _diff_parts(before, after, path) or whole, key=lambda e: len(encode(e)))


def _diff_parts(before: Raw, after: Raw, path: Path) -> list[Edit]:
    """Empty if `after` has lost a part, or is of another type."""
    edits: list[Edit] = []
    old, new = _ONE_LEVEL.decode(before), _ONE_LEVEL.decode(after)
    match old, new:
        case str(), str():
            same = sum(takewhile(bool, map(str.__eq__, old, new)))
            edits.append(([*path, same], new[same:]))
        case list(), list() if len(old) <= len(new):
            for index, part in enumerate(old):
                if part != new[index]:
                    edits += _diff(part, new[index], [*path, index])
            edits += [([*path, index], new[index]) for index in range(len(old), len(new))]
        case dict(), dict() if list(old) == list(new)[: len(old)]:
            for key, part in new.items():
                inner = [*path, key]
                edits += _diff(old[key], part, inner) if key in old else [(inner, part)]
    return edits


def apply(document: Any, edits: list[Edit]) -> Any:
    """Return the edited document. It is changed in place, and shares nothing with the edits."""
    for path, value in edits:
        document = _put(document, path, decode(encode(value)))
    return document


def _put(node: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    key, *rest = path
    if isinstance(node, str):
        return node[: int(key)] + value
    if isinstance(node, list) and key == len(node):
        node.append(value)
    else:
        node[key] = _put(node[key], rest, value) if rest else value
    return node
