"""The text files of a pack, from a folder or a zip. Nothing outside the pack is ever read."""

import codecs
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from eldertable.packs.problems import refusal

MANIFEST = "pack.yaml"
MAX_BYTES = 20_000_000
_SUFFIXES = (".yaml", ".yml")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, UnicodeError)


def read_files(path: Path) -> dict[str, str]:
    """Each YAML file's text by its name in the pack, in the order of the names."""
    if path.is_file() and path.name == MANIFEST:
        path = path.parent
    if not path.exists():
        raise refusal(str(path), "There is no such folder or zip.")
    contents: dict[str, bytes] = {}
    room = MAX_BYTES
    try:
        for name, file in _in_folder(path) if path.is_dir() else _in_zip(path):
            contents[name] = file.read(room + 1)
            room -= len(contents[name])
            if room < 0:
                raise refusal(name, f"A pack holds at most {MAX_BYTES // 10**6} MB, unpacked.")
    except _ZIP_FAULTS as error:
        raise refusal(str(path), f"This is neither a folder nor a sound zip: {error}.") from None
    except OSError as error:
        raise refusal(str(path), f"It cannot be read: {error.strerror or error}.") from None
    return {name: _decoded(name, contents[name]) for name in sorted(contents)}


def _litter(name: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in name.parts)


def _wanted(name: PurePosixPath) -> bool:
    return name.suffix.lower() in _SUFFIXES and not _litter(name)


def _in_folder(folder: Path) -> Iterator[tuple[str, IO[bytes]]]:
    if not (folder / MANIFEST).is_file():
        raise refusal(str(folder), f"A pack has a {MANIFEST} at its top, and this has none.")
    for path in folder.rglob("*"):
        name = PurePosixPath(path.relative_to(folder).as_posix())
        if _litter(name) or not (_wanted(name) or path.is_dir()):
            continue
        if path.is_symlink():
            raise refusal(str(name), "This is a link. A pack must hold its files itself.")
        if path.is_file():
            with path.open("rb") as file:
                yield str(name), file


def _in_zip(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(path) as archive:
        members: dict[PurePosixPath, zipfile.ZipInfo] = {}
        for member in archive.infolist():
            name = PurePosixPath(member.filename.replace("\\", "/"))
            if name.is_absolute() or ".." in name.parts:
                raise refusal(member.filename, "This path leaves the pack.")
            if _wanted(name) and members.setdefault(name, member) is not member:
                raise refusal(member.filename, "The zip holds this file twice.")
        # Zipping a folder puts that folder around everything.
        tops = [name.parent for name in members if name.name == MANIFEST]
        if len(tops) != 1:
            raise refusal(str(path), f"A pack has one {MANIFEST}, and this has {len(tops)}.")
        for name, member in members.items():
            if not name.is_relative_to(tops[0]):
                raise refusal(str(name), f"This file lies outside the folder of {MANIFEST}.")
            with archive.open(member) as file:
                yield str(name.relative_to(tops[0])), file


def _decoded(name: str, data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encodings = ["utf-16"] if wide else ["utf-8-sig", "cp1252"]
    if not wide and b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise refusal(name, "This is not text in UTF-8, UTF-16 or Windows-1252.")
