"""The sheets of an XLSX file, read within a pack's limits."""

import subprocess
import sys
import zipfile
from itertools import groupby
from pathlib import Path

import msgspec

from eldertable.packs.files import Files, open_zip
from eldertable.packs.limits import MB, SIZE, Allowance, PastLimit
from eldertable.packs.problems import BrokenPack, Place, Problem, refusal
from eldertable.packs.sheets import Row, Sheet

_READER = Path(__file__).with_name("xlsx.py")
# What reading one workbook may take, for each MB that a pack may hold.
_CPU_SECONDS, _MEMORY = 0.06, 10 * MB
_FILES_WORTH = 50
"""A workbook takes as long to open as this many other files."""

_DAMAGED = "This is not a sound XLSX workbook. Save it again as XLSX, with no password, or as CSV."
_TOO_LARGE = (
    "This workbook takes too long or too much memory to read. "
    "Look for stray cells far below or beside the cards, or save it as CSV."
)


def sheets_in(files: Files, name: str, values: Allowance) -> list[Sheet]:
    """Those that hold anything."""
    data, place = files.read(name), Place(name)
    files.count.spend(_FILES_WORTH, place)
    try:
        members = open_zip(data, name).infolist()
    except BrokenPack:
        raise
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OverflowError):
        raise refusal(name, _DAMAGED) from None
    files.bytes.spend(max(0, sum(member.file_size for member in members) - len(data)), place)
    printed = _read_apart(data, name)
    values.spend(printed.count(b"], [") + len(printed) // 500, place)
    sheets = []
    try:
        found = msgspec.json.decode(printed, type=dict[str, list[tuple[int, int, str, str]]])
    except msgspec.DecodeError:
        raise refusal(name, _DAMAGED) from None
    files.count.spend(len(found), place)
    for title, cells in found.items():
        rows = [
            Row(number, {column: _tidy(text) for _, column, text, _ in row})
            for number, row in groupby(cells, key=lambda cell: cell[0])
        ]
        spoilt = {(row, column): cause for row, column, _, cause in cells if cause}
        sheets += [Sheet(name, title, rows, spoilt)] if rows else []
    return sheets


def _tidy(text: str) -> str:
    return text.replace("\xa0", " ").replace("\u200b", "").replace("\r\n", "\n")


def _read_apart(data: bytes, name: str) -> bytes:
    scale = max(SIZE.most(), SIZE.default)
    seconds, memory = _CPU_SECONDS * scale, _MEMORY * scale
    # -P keeps the modules beside the program from standing in for Python's own.
    command = [sys.executable, "-P", str(_READER), str(seconds), str(memory)]
    too_large = PastLimit([Problem(Place(name), _TOO_LARGE)])
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=20 * seconds)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode == 1:
        raise refusal(name, _DAMAGED)
    if done.returncode or len(done.stdout) > scale * MB:
        raise too_large
    return done.stdout
