"""A pack's files put together as one tree of data.

A file's place is its key. `items.yaml`, `items.csv`, a sheet called Items and each file in
`items/` all add to `items`. `episodes/house/mythos.csv` adds to the `mythos` of the episode in
`episodes/house.yaml`. `pack.yaml` holds the rest.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.limits import LimitExceeded, PackLimits
from eldertable.packs.model import Model
from eldertable.packs.problems import (
    BrokenPack,
    Place,
    Problem,
    Trail,
    closest,
    refusal,
    suggesting,
)
from eldertable.packs.reading import pictures
from eldertable.packs.reading.files import Files
from eldertable.packs.reading.shapes import card_lists, key_of, shapes
from eldertable.packs.reading.sheets import Sheet, from_csv, read_cards
from eldertable.packs.reading.source import ParsedFile, Source, name_key, name_of
from eldertable.packs.reading.workbooks import read_workbook
from eldertable.packs.reading.yaml_parser import Parser

_YAML, _CSV, _XLSX = (".yaml", ".yml"), (".csv", ".tsv"), (".xlsx",)
_OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers", ".gsheet")
_OTHER_TEXT = ("", ".txt", ".json", ".toml", ".rtf")
_NOTE = "To keep it as a note, begin its name with `_`."

Gather = Callable[[Source, Files], None]
"""Takes in the pictures that a pack's cards name."""


class _Leaf(NamedTuple):
    """A file, or one sheet of a workbook."""

    file: str
    path: tuple[str, ...]
    """Its folders, its name and its sheet, each as a key."""
    sheet: Sheet | None = None

    def place(self) -> Place:
        return Place(self.file, sheet=self.sheet.name if self.sheet else "")


def read_source(path: Path, model: type[Model] = Model, gather: Gather = pictures.gather) -> Source:
    """Raises `BrokenPack` with the problems of all the files, if any cannot be read."""
    return _Reader(Files(path, PackLimits.from_environment()), model).read(gather)


def game_named_in(path: Path, known: Sequence[str]) -> str:
    files = Files(path, PackLimits.from_environment())
    return _manifest(files, Parser(files.limits)).game(known)


def _manifest(files: Files, parser: Parser) -> Source:
    part = parser.parse(files.manifest, files.text(files.manifest))
    if not isinstance(part.value, dict):
        cause = "This file must give the pack's `format`, `game` and `name`."
        raise refusal(files.manifest, cause, 1)
    return Source(part.value, part.places, part.problems, warnings=part.warnings)


class _Reader:
    def __init__(self, files: Files, model: type[Model]) -> None:
        self._files, self._model, self._parser = files, model, Parser(files.limits)
        self._lists = card_lists(model)
        self._source = _manifest(files, self._parser)
        self._cards: dict[tuple[str, ...], Trail | None] = {}
        """The card that each file holds, by its path. None if it could not be read."""
        self._named: dict[str, dict[str, Trail]] = {}
        """The cards of each list, by their ids."""

    def read(self, gather: Gather) -> Source:
        leaves: list[_Leaf] = []
        for name in self._files.names:
            if name != self._files.manifest:
                with self._collecting_problems():
                    leaves += self._leaves(name)
        self._refuse_downloads_of_one_sheet(leaves)
        stems = {leaf.path for leaf in leaves if leaf.file.lower().endswith(_YAML)}
        inner = [self._is_inner(leaf.path, stems) for leaf in leaves]
        for leaf, is_inner in sorted(zip(leaves, inner, strict=True), key=lambda pair: pair[1]):
            with self._collecting_problems():
                self._add_to_card(leaf) if is_inner else self._add_to_pack(leaf)
        self._source.warnings += self._parser.cell_warnings
        gather(self._source, self._files)
        self._source.raise_problems()
        return self._source

    @contextmanager
    def _collecting_problems(self) -> Iterator[None]:
        try:
            yield
        except LimitExceeded:
            raise
        except BrokenPack as broken:
            self._source.note(broken.problems)

    def _leaves(self, name: str) -> list[_Leaf]:
        file = PurePosixPath(name)
        suffix, path = file.suffix.lower(), tuple(map(key_of, (*file.parts[:-1], file.stem)))
        if suffix in _CSV:
            return [_Leaf(name, self._as_downloaded(file, path))]
        if suffix in _YAML:
            return [_Leaf(name, path)]
        if suffix in _XLSX:
            sheets = read_workbook(name, self._files, self._parser.values)
            return [_Leaf(name, (*path, key_of(sheet.name)), sheet) for sheet in sheets]
        if suffix in _OTHER_SPREADSHEETS:
            raise refusal(name, f"Save this spreadsheet as XLSX or CSV. {_NOTE}")
        hidden = PurePosixPath(file.stem).suffix.lower() in _YAML + _CSV
        if suffix in _OTHER_TEXT and (hidden or path[0] in self._lists) and "readme" not in path:
            raise refusal(name, f"Only .yaml, .csv and .xlsx files are read. {_NOTE}")
        return []

    def _as_downloaded(self, file: PurePosixPath, path: tuple[str, ...]) -> tuple[str, ...]:
        """A sheet is downloaded under its workbook's name too, as in `My Box - Items (1).csv`."""
        lists = self._lists
        if len(path) > 2 and path[0] in lists:
            lists = card_lists(lists[path[0]])
        parts = re.split(" ?[-\u2013] ?", re.sub(r" ?\(\d+\)$", "", file.stem))
        named = [key for key in map(key_of, parts) if key in lists]
        if not named or len(path) == 2 or not lists.keys().isdisjoint(path):
            return path
        return (*path[:-1], named[-1])

    def _refuse_downloads_of_one_sheet(self, leaves: list[_Leaf]) -> None:
        """One is probably an older copy, and its cards would be there twice."""
        first: dict[tuple[str, ...], str] = {}
        for leaf in (leaf for leaf in leaves if leaf.file.lower().endswith(_CSV)):
            other = first.setdefault(leaf.path, leaf.file)
            if key_of(PurePosixPath(other).stem) != key_of(PurePosixPath(leaf.file).stem):
                key = leaf.path[-1]
                cause = f"{other} also gives the `{key}`. Remove the older, or put both in {key}/."
                self._source.note([Problem(leaf.place(), cause)])

    def _is_inner(self, path: tuple[str, ...], stems: set[tuple[str, ...]]) -> bool:
        if len(path) < 3 or path[0] not in self._lists:
            return False
        return path[:2] in stems or not card_lists(self._lists[path[0]]).keys().isdisjoint(path[2:])

    def _add_to_pack(self, leaf: _Leaf) -> None:
        key, alone = leaf.path[0], "/" not in leaf.file
        if leaf.sheet and alone and (leaf.path[1] in self._lists or key not in self._lists):
            key = leaf.path[1]
        self._cards[leaf.path] = None
        if card := self._add(leaf, (), self._model, key, whole=alone):
            self._cards[leaf.path] = card
            self._cards.setdefault(leaf.path[:-1], card)

    def _add_to_card(self, leaf: _Leaf) -> None:
        list_key, name, *rest = leaf.path
        model = self._lists[list_key]
        key = next((part for part in reversed(rest) if part in card_lists(model)), rest[-1])
        if list_key not in self._named:
            cards = self._source.listed((list_key,)) if list_key in self._source.data else []
            self._named[list_key] = {name_of(c) or "": (list_key, at) for at, c in enumerate(cards)}
        named = self._named[list_key]
        owner = self._cards.get((list_key, name)) or named.get(name_key(name) or "?")
        if owner:
            self._add(leaf, owner, model, key, whole=False)
        elif (list_key, name) not in self._cards:
            guess = suggesting(closest(name_key(name), named))
            cause = f"None of the `{list_key}` is called {quoted(name)}"
            raise leaf.place().refusal(f"{cause}, or has a file of that name.{guess}")

    def _add(
        self, leaf: _Leaf, owner: Trail, model: type[Model], key: str, whole: bool
    ) -> Trail | None:
        """Add a leaf's value under a key. Returns where it went, if it was one card."""
        source, trail, lists = self._source, (*owner, key), card_lists(model)
        is_yaml = leaf.file.lower().endswith(_YAML)
        if key not in lists and lists and not (is_yaml and key in shapes(model)):
            raise leaf.place().refusal(_no_such_list(key, model))
        part = self._parse(leaf, lists.get(key, Model))
        if isinstance(part.value, dict) and list(part.value) == [key]:
            part = part.under(key)
        if whole and key not in lists and key not in source.at(owner):
            source.at(owner)[key] = part.value
            source.take(part, lambda at: (*trail, *at))
            return None
        if key not in lists and not isinstance(source.at(owner).get(key, []), list):
            also = source.problem(trail, "").place.file
            raise leaf.place().refusal(f"{quoted(key)} is also given in {also}.")
        cards = source.listed(trail)
        source.places.setdefault(trail, part.places[()])
        first = len(cards)
        if isinstance(part.value, list):
            cards += part.value
            source.take(part, lambda at: (*trail, first + int(at[0]), *at[1:]) if at else None)
            return None
        cards.append(part.value)
        source.take(part, lambda at: (*trail, first, *at))
        return (*trail, first) if isinstance(part.value, dict) else None

    def _parse(self, leaf: _Leaf, model: type[Model]) -> ParsedFile:
        sheet = leaf.sheet
        if sheet is None:
            text = self._files.text(leaf.file)
            if leaf.file.lower().endswith(_YAML):
                part = self._parser.parse(leaf.file, text)
                if part.value is None:
                    raise refusal(leaf.file, "This file is empty.")
                return part
            sheet = from_csv(leaf.file, text, model, self._parser)
        return read_cards(sheet, model, self._parser)


def _no_such_list(key: str, model: type[Model]) -> str:
    lists = card_lists(model)
    if owners := [list_key for list_key, card in lists.items() if key in card_lists(card)]:
        homes = listing(f"{list_key}/NAME/" for list_key in owners)
        return f"`{key}` is a list within a card. Put it in {homes}, with that card's name."
    hint = suggesting(closest(key, lists, 0.7)) or f" Name it for one of {listing(lists, 'and')}."
    return f"There is no list called {quoted(key)} here.{hint} {_NOTE}"
