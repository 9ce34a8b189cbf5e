"""A pack's files put together as one tree of data.

A file's place is its key: `skills.yaml` holds `skills`, and each file in `episodes/` adds to
`episodes`. `pack.yaml` holds the rest.
"""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from eldertable.kernel.errors import quoted
from eldertable.packs.files import MANIFEST, read_files
from eldertable.packs.parsing import Parser
from eldertable.packs.problems import BrokenPack, Place, Problem, Trail, refusal
from eldertable.packs.source import Source as Source


def _add(source: Source, file: str, value: Any, places: dict[Trail, Place]) -> None:
    name = PurePosixPath(file)
    key = (name.parts[0] if len(name.parts) > 1 else name.stem).lower()
    key = key.replace("-", "_").replace(" ", "_")
    if value is None:
        raise refusal(file, "This file is empty.")
    if len(name.parts) == 1 and key not in source.data:
        source.data[key] = value
        source.places |= {(key, *trail): place for trail, place in places.items()}
        return
    items = source.data.setdefault(key, [])
    if not isinstance(items, list):
        raise refusal(file, f"{quoted(key)} is also given in {source.places[key,].file}.")
    source.places.setdefault((key,), places[()])
    for trail, place in places.items():
        if not isinstance(value, list):
            source.places[key, len(items), *trail] = place
        elif trail:
            source.places[key, len(items) + int(trail[0]), *trail[1:]] = place
    source.data[key] = items + (value if isinstance(value, list) else [value])


def read_source(path: Path) -> Source:
    files, parser = read_files(path), Parser()
    source = _manifest(parser, files.pop(MANIFEST))
    problems: list[Problem] = []
    for file, text in files.items():
        try:
            _add(source, file, *parser.parse(file, text))
        except BrokenPack as broken:
            problems += broken.problems
    if problems:
        raise BrokenPack(problems)
    return source


def game_named_in(path: Path, known: Sequence[str]) -> str:
    return _manifest(Parser(), read_files(path)[MANIFEST]).game(known)


def _manifest(parser: Parser, text: str) -> Source:
    data, places = parser.parse(MANIFEST, text)
    if not isinstance(data, dict):
        raise refusal(MANIFEST, "This file must give the pack's `format`, `game` and `name`.", 1)
    return Source(data, places)
