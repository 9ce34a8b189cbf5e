"""The files of a pack, in a folder or a zip. Nothing outside the pack is ever read."""

import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO

from eldertable.packs.limits import MB, Allowance, Limit, PackLimits
from eldertable.packs.problems import BrokenPack, Place, refusal

MANIFEST = "pack.yaml"
_MANIFESTS = (MANIFEST, "pack.yml")
_NO_MANIFEST = f"A pack has a {MANIFEST} at its top, and this has none."
_LINK = "This is a link. A pack must hold its files itself."
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)

Opener = Callable[[], IO[bytes]]


class Files:
    """Each is read only when it is asked for, and counts toward the pack's size then."""

    def __init__(self, path: Path | Mapping[str, bytes], limits: PackLimits) -> None:
        self.limits = limits
        if isinstance(path, Path):
            if path.is_file() and path.name.lower() in _MANIFESTS:
                path = path.parent
            self._path, self._openers = str(path), _at_path(path, limits)
        else:
            self._path = "The pack"
            self._openers = {name: partial(BytesIO, data) for name, data in path.items()}
        self.names = sorted(self._openers)
        self.manifest = _only_manifest(self._openers, self._path)
        self.bytes = Allowance(limits.megabytes, MB)
        self.count = Allowance(limits.files)
        self.count.spend(len(self.names), Place(self._path))

    def read(self, name: str) -> bytes:
        with _reading(name), self._openers[name]() as file:
            data = file.read(self.bytes.left + 1)
        self.bytes.spend(len(data), Place(name))
        return data

    def text(self, name: str) -> str:
        try:
            text = self.read(name).decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = len(error.object[: error.end].splitlines())
            raise refusal(name, _not_utf_8(name), line) from None
        if "\0" in text[:2]:  # ASCII letters in UTF-16 are valid UTF-8, each beside a NUL.
            raise refusal(name, _not_utf_8(name))
        return normalize_text(text)


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPack:
        raise
    except _ZIP_ERRORS as error:
        raise refusal(name, f"This is neither a folder nor a sound zip: {error}.") from None
    except OSError as error:
        raise refusal(name, f"It cannot be read: {error.strerror or error}.") from None


def _not_utf_8(name: str) -> str:
    how = ': in Excel, as the type "CSV UTF-8"' if name.lower().endswith(".csv") else ""
    return f"This file is not in UTF-8. Save it again with the encoding UTF-8{how}."


def _is_ignored(part: str) -> bool:
    """What systems and editors leave behind, and what its author has marked as notes."""
    return part.startswith((".", "_", "~$"))


def _only_manifest(names: Mapping[str, object], path: str) -> str:
    found = [name for name in names if PurePosixPath(name).name.lower() in _MANIFESTS]
    if len(found) > 1:
        raise refusal(path, f"A pack has one {MANIFEST}, and this has {len(found)}.")
    if not found:
        near = next((n for n in names if n.lower().endswith(f"{MANIFEST}.txt")), None)
        raise refusal(path, _NO_MANIFEST + (f" Take the .txt off {near}." if near else ""))
    return found[0]


def _at_path(path: Path, limits: PackLimits) -> dict[str, Opener]:
    with _reading(str(path)):
        if not path.exists():
            raise refusal(str(path), "There is no such folder or zip.")
        return _in_folder(path, limits) if path.is_dir() else _in_zip(path, limits)


def _in_folder(top: Path, limits: PackLimits) -> dict[str, Opener]:
    at_top = {path.name: path for path in top.iterdir()}
    _only_manifest(at_top, str(top))
    found: dict[str, Opener] = {}
    folders, count = [top], Allowance(limits.files)
    for folder in folders:
        for path in folder.iterdir():
            if _is_ignored(path.name):
                continue
            name = unicodedata.normalize("NFC", path.relative_to(top).as_posix())
            count.spend(1, Place(str(top)))
            if not path.is_dir():
                found[name] = partial(_open_plain, path, name)
            elif path.resolve() != folder.resolve() / path.name:
                raise refusal(name, _LINK)
            else:
                folders.append(path)
    return found


def _open_plain(path: Path, name: str) -> IO[bytes]:
    mode = os.lstat(path).st_mode
    # A pipe or a device might never end.
    if not stat.S_ISREG(mode):
        raise refusal(name, _LINK if stat.S_ISLNK(mode) else "This is not an ordinary file.")
    return path.open("rb")


def open_zip(data: bytes, name: str, files: Limit) -> zipfile.ZipFile:
    """An archive whose members can be unpacked a little at a time."""
    # Listing the members is slow, so their headers are counted first. Macs add one to each.
    if data.count(b"PK\x01\x02") > 10 * files.most:
        raise files.exceeded(Place(name))
    archive = zipfile.ZipFile(BytesIO(data))
    for member in archive.infolist():
        if member.flag_bits & 1:
            raise refusal(name, "This has a password. Save it again without one.")
        # Python unpacks the other methods without a bound.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal(name, "Zip this again with the usual compression, Deflate.")
    return archive


def _in_zip(path: Path, limits: PackLimits) -> dict[str, Opener]:
    if not path.is_file():
        raise refusal(str(path), "This is not an ordinary file.")
    if path.stat().st_size > (limits.megabytes.most + 1) * MB:
        raise limits.megabytes.exceeded(Place(str(path)))
    archive = open_zip(path.read_bytes(), str(path), limits.files)
    members: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        written = _name_of(member)
        name = PurePosixPath(written)
        if name.is_absolute() or ".." in name.parts or re.match("[A-Za-z]:/", written):
            raise refusal(written, "This path leaves the pack.")
        if written.endswith("/") or "__MACOSX" in name.parts or _is_ignored(name.name):
            continue
        if members.setdefault(str(name), member) is not member:
            raise refusal(written, "The zip holds this file twice.")
    # Zipping a folder puts that folder around everything, whatever it is called.
    visible = {n: m for n, m in members.items() if not any(map(_is_ignored, n.split("/")[1:]))}
    top = _only_manifest(visible, str(path)).rpartition("/")[0]
    found: dict[str, Opener] = {}
    for written, member in members.items():
        inner = written.removeprefix(f"{top}/")
        if any(map(_is_ignored, inner.split("/"))):
            continue
        if top and inner == written:
            if written.lower().endswith((".yaml", ".yml", ".csv", ".tsv", ".xlsx")):
                raise refusal(written, f"This file lies outside the folder of {MANIFEST}.")
        elif stat.S_ISLNK(member.external_attr >> 16):
            raise refusal(inner, _LINK)
        else:
            found[inner] = partial(archive.open, member)
    return found


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def normalize_text(text: str) -> str:
    """Mend line endings, and the no-break and zero-width spaces of text pasted from the web."""
    text = text.replace("\xa0", " ").replace("\u200b", "").replace("\ufeff", "")
    return text.replace("\r\n", "\n").replace("\r", "\n")
