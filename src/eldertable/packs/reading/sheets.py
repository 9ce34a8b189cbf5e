"""A list of cards from a spreadsheet: a row for each card, under a heading for each key."""

import csv
import re
from dataclasses import dataclass, field
from io import StringIO
from itertools import islice
from typing import Any, Literal, NamedTuple, get_args, get_origin

from eldertable.kernel.errors import quoted
from eldertable.packs.language.conditions import Condition
from eldertable.packs.language.terms import Phrase
from eldertable.packs.limits import LimitExceeded
from eldertable.packs.model import Model
from eldertable.packs.problems import BrokenPack, Place, Trail, refusal
from eldertable.packs.reading.headings import (
    Column,
    columns_of,
    doubt_about,
    heading_key,
    headings_of,
    is_note,
)
from eldertable.packs.reading.shapes import Shape
from eldertable.packs.reading.source import ParsedFile
from eldertable.packs.reading.yaml_parser import Parser

_SEPARATORS = ",;\t|"
_HEADINGS_WITHIN = 20
_YES = ("yes", "y", "true", "x", "1", "on", "✓", "✔", "wahr", "vrai", "verdadero")
_NO = ("no", "n", "false", "0", "off", "-", "falsch", "faux", "falso")
_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{1,9})?([eE][+-]?\d\d?)?")
_FORMULA_ERRORS = ("#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#N/A", "#ERROR!")
_FORMULA = "The formula in this cell has failed. If it is meant as text, type ' before it."


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """Those that are not empty, by their columns from 0."""
    line: int | None = None


@dataclass
class Sheet:
    file: str
    name: str = ""
    rows: list[Row] = field(default_factory=list)
    problems: dict[tuple[int, int], str] = field(default_factory=dict)
    """Why a cell cannot be trusted, by its row and column."""

    def place(self, row: Row, column: int) -> Place:
        letters, rest = "", column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return Place(self.file, row.line, self.name, f"{letters}{row.number}")


def from_csv(file: str, text: str, model: type[Model], parser: Parser) -> Sheet:
    text, separators, skipped = text.rstrip(f"{_SEPARATORS} \n"), _SEPARATORS, 0
    if declared := re.match(rf'"?sep=([{_SEPARATORS}])"?[{_SEPARATORS}]*\n', text, re.IGNORECASE):
        text, separators, skipped = text[declared.end() :], declared[1], 1
    if text.startswith("```"):
        raise refusal(file, "Remove the lines of backticks around the table.", 1)
    empties = text.count("\n") + sum(map(text.count, separators)) // 10
    parser.values.spend(empties, Place(file))
    known = headings_of(model)

    def headings_found(separator: str) -> int:
        rows = csv.reader(StringIO(text[:20_000]), delimiter=separator, skipinitialspace=True)
        filled = islice(filter(any, rows), _HEADINGS_WITHIN)
        return max((sum(heading_key(cell) in known for cell in row) for row in filled), default=0)

    separator = max(separators, key=headings_found)
    # Not strict, so that a space may follow a closing quotation mark. The last line shows
    # whether one was left open.
    reader = csv.reader(StringIO(f"{text}\n\n"), delimiter=separator, skipinitialspace=True)
    sheet, line, row = Sheet(file), 1 + skipped, [""]
    try:
        for number, row in enumerate(reader, 1):
            cells = {column: cell.strip() for column, cell in enumerate(row) if cell.strip()}
            if cells:
                parser.values.spend(len(cells), Place(file, line))
                sheet.rows.append(Row(number, cells, line))
            start, line = line, reader.line_num + 1 + skipped
    except csv.Error:
        raise refusal(
            file, "A cell here is far too long. Is a quotation mark open?", line
        ) from None
    if row:
        raise refusal(file, "A quotation mark opens here and never closes.", start)
    return sheet


def read_cards(sheet: Sheet, model: type[Model], parser: Parser) -> ParsedFile:
    part = ParsedFile([], {})
    header, rows = _split(sheet, model)
    part.places[()] = top = sheet.place(header, min(header.cells))
    columns = _match_columns(sheet, header, model, part)
    absent = [c for c in columns_of(model).values() if c.required and c not in columns.values()]
    stray, most = set(header.cells), parser.limits.cards.most
    for row in rows:
        if row.cells == header.cells:
            continue
        for at in row.cells.keys() - stray:
            stray.add(at)
            comma = " If a comma has split a cell, put that cell in quotes." * (not sheet.name)
            part.report(sheet.place(row, at), f"This column has no heading.{comma}")
        if not row.cells.keys() & columns.keys():
            continue
        if row is rows[-1] and _is_total(row):
            cause = "This looks like a row of totals, not a card. Remove it."
            part.report(sheet.place(row, min(row.cells)), cause)
            continue
        if len(part.value) == most:
            raise parser.limits.cards.exceeded(sheet.place(row, min(row.cells)))
        index, card = len(part.value), dict[str, Any]()
        part.value.append(card)
        part.places[index,] = sheet.place(row, min(row.cells.keys() & columns.keys()))
        # A column that is missing is one problem, not one in each row.
        part.places |= {(index, *column.keys): top for column in absent}
        for at, column in columns.items():
            place = sheet.place(row, at)
            trail: Trail = (index, *column.keys)
            if at in row.cells or column.required:
                part.places[trail] = place
                part.places.setdefault(trail[:2], place)
            if at in row.cells:
                _fill(
                    part, trail, column, row.cells[at], sheet.problems.get((row.number, at)), parser
                )
    return part


def _fill(
    part: ParsedFile, trail: Trail, column: Column, text: str, problem: str | None, parser: Parser
) -> None:
    place = part.places[trail]
    try:
        if problem or text in _FORMULA_ERRORS:
            raise refusal(place.file, problem or _FORMULA)
        value = _value(text, column, parser, place)
        owner = part.value[trail[0]]
        for key in column.keys[:-1]:
            owner = owner.setdefault(key, {})
        if not isinstance(owner, dict) or column.keys[-1] in owner:
            raise refusal(place.file, "Another cell of this row gives this too.")
        owner[column.keys[-1]] = value
    except LimitExceeded:
        raise
    except BrokenPack as broken:
        part.report(place, broken.problems[0].cause)


def _is_total(row: Row) -> bool:
    label, *sums = row.cells.values()
    return heading_key(label) in ("total", "totals", "sum") and all(map(_NUMBER.fullmatch, sums))


def _split(sheet: Sheet, model: type[Model]) -> tuple[Row, list[Row]]:
    """The row of headings, and the rows below it."""
    if not sheet.rows:
        raise refusal(sheet.file, "This file is empty.")
    known, first = headings_of(model), sheet.rows[:_HEADINGS_WITHIN]
    scores = [
        len({heading_key(cell) for cell in row.cells.values()} & known.keys()) for row in first
    ]
    at = scores.index(max(scores))
    header = first[at]
    if not scores[at]:
        cause = "No row of headings was found. It needs `name`, and the cards' other keys."
        cause += " To keep a sheet as a note, begin its name with `_`." * bool(sheet.name)
        raise sheet.place(header, min(header.cells)).refusal(cause)
    for row in first[:at]:
        # A title or a date takes a cell or two. A card would fill more, or have a number.
        cells = set(row.cells.values())
        if len(cells) > 2 or (len(cells) == 2 and any(map(_NUMBER.fullmatch, cells))):
            cause = "Only a title may stand above the headings. Move this row or remove it."
            raise sheet.place(row, min(row.cells)).refusal(cause)
    return header, sheet.rows[at + 1 :]


def _match_columns(
    sheet: Sheet, header: Row, model: type[Model], part: ParsedFile
) -> dict[int, Column]:
    known, columns = headings_of(model), dict[int, Column]()
    headings = {at: heading for at, heading in header.cells.items() if not is_note(heading)}
    given = {known[key] for key in map(heading_key, headings.values()) if key in known}
    for at, heading in headings.items():
        place, column = sheet.place(header, at), known.get(heading_key(heading))
        if column is None:
            doubt, column = doubt_about(heading, model, given)
            if doubt:
                part.report(place, doubt)
            else:
                part.warn(place, f"The column {quoted(heading)} is taken for notes, and left out.")
        elif first := next((headings[n] for n in columns if columns[n] == column), None):
            also = f", first as {quoted(first)}" * (heading_key(first) != heading_key(heading))
            part.report(place, f"The column {quoted(heading)} is given twice{also}.")
        if column and column not in columns.values():
            columns[at] = column
    return columns


def _value(text: str, column: Column, parser: Parser, place: Place) -> Any:
    """The cell as it would have been written in YAML. The key's type says how to read it."""
    shape = column.shape
    phrase = shape.is_a(Phrase)
    nested = shape.is_a(Model) or shape.is_a(Condition)
    if nested or ((shape.many or phrase) and text.startswith(("[", "- "))):
        return _yaml(text, parser, place)
    if not shape.many:
        return _plain(text.lower() if column.keys[-1] == "icon" else text, shape)
    items = [_plain(item.strip(), shape) for item in re.split("[,;\n]", text) if item.strip()]
    parser.values.spend(len(items), place)
    return items[0] if len(items) == 1 else items


def _plain(text: str, shape: Shape) -> str:
    if shape.kind is int and (grouped := re.fullmatch(r"(\d+)[.,]000", text)):
        raise refusal("", f"This could be {grouped[1]} or {grouped[1]}000. Write it plainly.")
    if shape.kind in (int, bool) and _NUMBER.fullmatch(text):
        number = float(text.replace(",", "."))
        text = str(int(number)) if number.is_integer() else text
    if shape.kind is bool:
        return "yes" if text.lower() in _YES else "no" if text.lower() in _NO else text
    if get_origin(shape.kind) is Literal and text.lower() in get_args(shape.kind):
        return text.lower()
    return text


def _yaml(text: str, parser: Parser, place: Place) -> Any:
    # Spreadsheets curl quotation marks as they are typed.
    text = re.sub("(?<=[:,\\[{] )\u201c([^\u201c\u201d]*)\u201d", r'"\1"', text)
    # On one line, `heal: 1, who: you` needs no braces.
    braces = "\n" not in text and re.match(r"[\w ]+: ", text)
    return parser.value_of(place, f"{{{text}}}" if braces else text)
