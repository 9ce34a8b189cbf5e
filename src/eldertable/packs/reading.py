"""A pack's files put together as one tree of data.

A file's place is its key: `skills.yaml` holds `skills`, and each file in `episodes/` adds to
`episodes`. `pack.yaml` holds the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.files import MANIFEST, read_files
from eldertable.packs.parsing import Parser
from eldertable.packs.problems import BrokenPack, Place, Problem, Trail, refusal

FORMAT = 1


@dataclass
class Source:
    """A pack as it was written, not yet checked."""

    data: dict[str, Any]
    places: dict[Trail, Place] = field(default_factory=dict)

    def problem(self, trail: Trail, cause: str) -> Problem:
        """Blame the nearest thing on the trail that was really written."""
        found: Trail = ()
        for part in trail:
            # A single value may stand for a list of one, which has no position 0.
            if (*found, part) in self.places:
                found = (*found, part)
        return Problem(self.places.get(found, Place("The pack")), cause)

    def game(self, known: Sequence[str]) -> str:
        """The game that the pack is for, once it is certain that this format can be read."""
        written, game = self.data.get("format"), self.data.get("game")
        if written is None or game is None:
            cause = f"A pack starts with `format: {FORMAT}` and its `game`: {listing(known)}."
            raise BrokenPack([self.problem((), cause)])
        if str(written) != str(FORMAT):
            cause = f"This Elder Table reads `format: {FORMAT}`, not {quoted(written)}."
            raise BrokenPack([self.problem(("format",), cause)])
        if game not in known:
            cause = f"`game` must be {listing(known)}, not {quoted(game)}."
            raise BrokenPack([self.problem(("game",), cause)])
        return str(game)

    def _add(self, file: str, value: Any, places: dict[Trail, Place]) -> None:
        name = PurePosixPath(file)
        key = (name.parts[0] if len(name.parts) > 1 else name.stem).lower()
        key = key.replace("-", "_").replace(" ", "_")
        if value is None:
            raise refusal(file, "This file is empty.")
        if len(name.parts) == 1 and key not in self.data:
            self.data[key] = value
            self.places |= {(key, *trail): place for trail, place in places.items()}
            return
        items = self.data.setdefault(key, [])
        if not isinstance(items, list):
            raise refusal(file, f"{quoted(key)} is also given in {self.places[key,].file}.")
        self.places.setdefault((key,), places[()])
        for trail, place in places.items():
            if not isinstance(value, list):
                self.places[key, len(items), *trail] = place
            elif trail:
                self.places[key, len(items) + int(trail[0]), *trail[1:]] = place
        self.data[key] = items + (value if isinstance(value, list) else [value])


def read_source(path: Path) -> Source:
    files, parser = read_files(path), Parser()
    source = _manifest(parser, files.pop(MANIFEST))
    problems: list[Problem] = []
    for file, text in files.items():
        try:
            source._add(file, *parser.parse(file, text))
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
