"""A program that prints the cells of each workbook on its standard input, as a line of JSON.

It runs apart because calamine lays a sheet out whole before anyone can look at its size, and ends
the process when memory runs out. It imports nothing of Elder Table, so that it starts at once.
"""

import datetime
import json
import re
import signal
import sys
import zipfile
from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum

_DATE = "The spreadsheet has made a date or a time of this. Format the cell as text, and retype it."
_FAILED = "The formula in this cell has failed."
_UNWORKED = "This formula has no result yet. Open the workbook in a spreadsheet and save it."
_SUSPECT = re.compile(rb"""t=["']e["']|<(\w+:)?f[ >/]""")

Cells = dict[tuple[int, int], tuple[str, str]]
"""By row from 1 and column from 0: the text, and why it cannot be trusted."""


def confine(seconds: float, memory: int) -> None:
    """End this process when it has used so much, where the system can."""
    if sys.platform != "win32":
        import resource

        signal.setitimer(signal.ITIMER_PROF, seconds)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))


def _text(value: object) -> tuple[str, str]:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value), _DATE
    if isinstance(value, bool):
        return str(value).upper(), ""
    return (f"{value:.15g}" if isinstance(value, float) else str(value).strip()), ""


def _cells(sheet: CalamineSheet) -> Cells:
    top, left = sheet.start or (0, 0)
    cells = {
        (row, column): _text(value)
        for row, values in enumerate(sheet.to_python(), top + 1)
        for column, value in enumerate(values, left)
        if value != ""
    }
    # A cell that is merged down a column stands for each of its rows.
    filled = {row for row, _ in cells}
    for (first, column), (last, _) in sheet.merged_cell_ranges or ():
        if merged := cells.get((first + 1, column)):
            cells |= {(r, column): merged for r in range(first + 1, last + 2) if r in filled}
    return cells


def _sheet_files(archive: zipfile.ZipFile) -> dict[str, str]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    files = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        target = targets[next(id for key, id in sheet.items() if key.endswith("}id"))]
        files[sheet.get("name", "")] = "xl/" + target.lstrip("/").removeprefix("xl/")
    return files


def _formulas_without_results(xml: bytes) -> Cells:
    """Calamine shows these as empty cells."""
    found: Cells = {}
    if not _SUSPECT.search(xml):
        return found
    for cell in ElementTree.fromstring(xml).iterfind(".//{*}c"):
        kind, result = cell.get("t"), cell.findtext("{*}v")
        unworked = cell.find("{*}f") is not None and not result and kind != "str"
        if (kind == "e" or unworked) and (at := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", ""))):
            column = sum((ord(c) - 64) * 26**n for n, c in enumerate(reversed(at[1]))) - 1
            found[int(at[2]), column] = (result or "=", _FAILED if kind == "e" else _UNWORKED)
    return found


def _sheets(data: bytes) -> dict[str, list[Any]]:
    archive, workbook = (
        zipfile.ZipFile(BytesIO(data)),
        CalamineWorkbook.from_filelike(BytesIO(data)),
    )
    files, sheets = _sheet_files(archive), {}
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and not about.name.startswith("_"):
            cells = _cells(workbook.get_sheet_by_name(about.name))
            cells |= _formulas_without_results(archive.read(files[about.name]))
            sheets[about.name] = [(*at, *cell) for at, cell in sorted(cells.items()) if cell[0]]
    return sheets


def _answer(data: bytes) -> str:
    try:
        return json.dumps(_sheets(data))
    except BaseException as error:  # A panic in calamine is no Exception.
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            sys.exit(1)
        return "null"


if __name__ == "__main__":
    seconds, memory, *sizes = sys.argv[1:]
    confine(float(seconds), int(memory))
    for size in sizes:
        print(_answer(sys.stdin.buffer.read(int(size))), flush=True)
