"""A draft from a pack's files, and files from a draft."""

import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from copy import deepcopy
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from eldertable.packs.building import CardPack
from eldertable.packs.editing.drafts import PackDraft, as_text
from eldertable.packs.editing.fields import fields_of
from eldertable.packs.editing.schemas import ImportedDraft
from eldertable.packs.editing.yaml_text import write_yaml
from eldertable.packs.limits import PackLimits
from eldertable.packs.model import slug
from eldertable.packs.problems import MOST_SHOWN, Problem
from eldertable.packs.reading import pictures, read_source
from eldertable.packs.reading.files import MANIFEST, Files
from eldertable.packs.reading.source import Source, name_of

_PLAIN_PATH = re.compile(r"([^\W_][\w -]{0,60}/){0,4}[^\W_][\w .-]{0,80}\.(png|jpe?g|webp)", re.I)


class _Lenient(Source):
    """However many pictures are missing, the cards are kept."""

    def note(self, problems: Iterable[Problem]) -> None:
        self.problems += islice(problems, MOST_SHOWN - len(self.problems))


def read_draft(path: Path, starter: CardPack[Any]) -> ImportedDraft:
    """Raises `BrokenPack` only for files that cannot be read. Their values may be anything."""
    kept: dict[str, bytes] = {}

    def gather(source: Source, files: Files) -> None:
        found, problems = _pictures(source, files)
        kept.update(found)
        source.warnings += problems

    source, fields = read_source(path, starter.model, gather), fields_of(starter)
    notes = [*map(str, source.warnings)]
    return ImportedDraft(PackDraft(fields.tidy(source.data, fields.top), kept), notes)


def write_zip(draft: PackDraft, starter: CardPack[Any]) -> bytes:
    """Faults and all. Of its pictures, those that a card uses."""
    data = as_text(draft.data)
    held = Files({**draft.pictures, MANIFEST: b""}, PackLimits.from_environment())
    files, _ = _pictures(Source(data), held)
    files |= {name: write_yaml(value).encode() for name, value in _split(data, starter)}
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return zipped.getvalue()


def _split(data: dict[str, Any], starter: CardPack[Any]) -> Iterator[tuple[str, Any]]:
    """A file for each list, or for each card that must hold lists of its own."""
    fields = fields_of(starter)
    data = fields.shorten(data, fields.top)
    for key, model in fields.lists.items():
        cards = data.get(key)
        if not (cards and isinstance(cards, list)):
            continue
        del data[key]
        is_box = any(inner.value.cards and inner.required for inner in fields.forms[model].keys)
        if is_box and all(map(name_of, cards)):
            # Files are read in the order of their names.
            digits = len(str(len(cards)))
            for number, card in enumerate(cards, 1):
                yield f"{key}/{number:0{digits}}-{slug(card['name'][:40])}.yaml", card
        else:
            yield f"{key}.yaml", cards
    yield MANIFEST, data


def _pictures(source: Source, files: Files) -> tuple[dict[str, bytes], list[Problem]]:
    """The sound pictures that cards use, by file names that are safe. The cards are given those."""
    read = _Lenient(deepcopy(source.data), source.places)
    holders = list(zip(_mappings(source.data), _mappings(read.data), strict=True))
    pictures.gather(read, files)
    urls, names, found = read.data.get(pictures.KEY, {}), dict[str, str](), dict[str, bytes]()
    for card, as_read in holders:
        id = as_read.get("picture")
        if isinstance(id, str) and id in urls:
            if id not in names:
                kind, _, encoded = urls[id].removeprefix("data:image/").partition(";base64,")
                name = card["picture"]
                taken = name.casefold() in map(str.casefold, found)
                names[id] = (
                    name if _PLAIN_PATH.fullmatch(name) and not taken else f"art/{id}.{kind}"
                )
                found[names[id]] = b64decode(encoded)
            card["picture"] = names[id]
    return found, read.problems


def _mappings(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _mappings(part)
