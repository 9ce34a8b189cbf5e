"""The sheets of an XLSX file, read within a pack's limits."""

import subprocess
import sys
import zipfile
from itertools import groupby
from pathlib import Path

import msgspec

from eldertable.packs.limits import MB, Allowance, PastLimit, scale
from eldertable.packs.problems import BrokenPack, Place, Problem, refusal
from eldertable.packs.reading.files import Files, open_zip, tidied
from eldertable.packs.reading.sheets import Row, Sheet

_READER = str(Path(__file__).with_name("xlsx.py"))
# What reading all of a pack's workbooks may take, for each MB that it may hold.
_CPU_SECONDS, _MEMORY = 0.05, 10 * MB

_DAMAGED = "This is not a sound XLSX workbook. Save it again as XLSX, with no password, or as CSV."
_TOO_LARGE = (
    "This workbook takes too long or too much memory to read. "
    "Look for stray cells far below or beside the cards, or save it as CSV."
)
_Cells = dict[str, list[tuple[int, int, str, str]]]


class Workbooks:
    """All are read at once, because starting the reader is the slow part."""

    def __init__(self, files: Files, values: Allowance) -> None:
        self._files, self._values = files, values
        self._waiting: dict[str, bytes] = {}
        self._printed: dict[str, bytes] = {}

    def add(self, name: str) -> None:
        data = self._files.read(name)
        try:
            unpacked = sum(member.file_size for member in open_zip(data, name).infolist())
        except BrokenPack:
            raise
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
            raise refusal(name, _DAMAGED) from None
        self._files.bytes.spend(max(0, unpacked - len(data)), Place(name))
        self._files.count.spend(data.count(b"PK\x01\x02"), Place(name))
        self._waiting[name] = data

    def sheets(self, name: str) -> list[Sheet]:
        """Those that hold anything. A workbook that was refused has none."""
        if self._waiting:
            self._printed |= _read_apart(self._waiting)
            self._waiting = {}
        printed = self._printed.pop(name, b"{}")
        self._values.spend(printed.count(b"], [") + len(printed) // 500, Place(name))
        try:
            found = msgspec.json.decode(printed, type=_Cells)
        except msgspec.DecodeError:
            raise refusal(name, _DAMAGED) from None
        self._files.count.spend(len(found), Place(name))
        return [_sheet(name, title, cells) for title, cells in found.items() if cells]


def _sheet(name: str, title: str, cells: list[tuple[int, int, str, str]]) -> Sheet:
    rows = [
        Row(number, {column: tidied(text) for _, column, text, _ in row})
        for number, row in groupby(cells, key=lambda cell: cell[0])
    ]
    return Sheet(name, title, rows, {(row, at): cause for row, at, _, cause in cells if cause})


def _read_apart(books: dict[str, bytes]) -> dict[str, bytes]:
    seconds, memory = _CPU_SECONDS * scale(), _MEMORY * scale()
    # -P keeps the modules beside the program from standing in for Python's own.
    command = [
        sys.executable,
        "-P",
        _READER,
        *map(str, (seconds, memory, *map(len, books.values()))),
    ]
    data = b"".join(books.values())
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=30 * seconds).stdout
    except subprocess.TimeoutExpired as expired:
        done = expired.stdout or b""
    lines = done[: scale() * MB].split(b"\n")[:-1]
    if len(lines) < len(books):
        raise PastLimit([Problem(Place([*books][len(lines)]), _TOO_LARGE)])
    return dict(zip(books, lines, strict=True))
