"""YAML as lists, mappings and text, with the line of every value.

Every scalar stays text, and the models decide what it means. So a card may be called `No` or
`1984`, and no tag can make an object.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from eldertable.kernel.errors import quoted
from eldertable.packs.limits import Allowance, LimitExceeded, PackLimits, count_values
from eldertable.packs.problems import BrokenPack, Place, Problem, Trail, refusal
from eldertable.packs.reading.source import ParsedFile

_NOTHING = ("", "~", "null")
_FAR_TOO_LONG = 100_000
_MERGE = "<<"
_COLON = "A key's colon needs a space after it, and text with a colon needs quotes."
_NUMBER_SIGN = re.compile(r" +(#(?: ?\d|[^\s#]).*)")
"""Probably part of the text before it, since a comment begins with a space and a word."""
_QUOTE_IT = "YAML takes a `#` after a space for a comment. To keep it, put the text in quotes."
_VALUES_WORTH = 4
"""Starting on a file or a cell takes as long as this many values."""


class Parser:
    """Parses the files of one pack, which share the limit on values."""

    def __init__(self, limits: PackLimits | None = None) -> None:
        self.limits = limits or PackLimits.from_environment()
        self.values = Allowance(self.limits.values)
        self._characters = Allowance(self.limits.yaml_characters)
        self._part = ParsedFile(None, {})
        self._place = Place("")
        self.cell_warnings: list[Problem] = []
        self._text = ""
        self._anchors: dict[str, Any] = {}
        self._events: Iterator[Any] = iter(())

    def parse(self, file: str, text: str) -> ParsedFile:
        self._place, self._anchors = Place(file, 1), {}
        part = self._part = ParsedFile(None, {(): self._place})
        self.values.spend(_VALUES_WORTH, self._place)
        self._characters.spend(len(text), Place(file))
        # YAML allows a tab anywhere but in an indent, and this parser allows none.
        text = re.sub(r"(?m)\S.*|^[ \t]+$", lambda line: line[0].replace("\t", " "), text)
        self._text = text
        try:
            self._events = YAML(typ="base", pure=True).parse(text)
            self._document()
        except MarkedYAMLError as error:
            part.problems += refusal(file, *_syntax_error(error, text)).problems
            raise BrokenPack(part.problems) from None
        except ReaderError as error:
            cause = f"Remove the control character {quoted(text[error.position])}."
            raise refusal(file, cause, text.count("\n", 0, error.position) + 1) from None
        except BrokenPack:
            raise
        except (AssertionError, OverflowError, ValueError):
            # An unknown `%YAML` version, or an escape that stands for no character.
            raise refusal(file, "This is not valid YAML.", self._place.line) from None
        return part

    def value_of(self, cell: Place, text: str) -> Any:
        try:
            part = self.parse(cell.file, text)
        except LimitExceeded as past:
            raise LimitExceeded(
                [problem._replace(place=cell) for problem in past.problems]
            ) from None
        if part.problems:
            raise BrokenPack(part.problems)
        self.cell_warnings += [warning._replace(place=cell) for warning in part.warnings]
        return part.value

    def _document(self) -> None:
        for event in self._events:
            if isinstance(event, events.DocumentStartEvent):
                first = next(self._events)
                if self._part.value is None:
                    self._part.value = self._value(first, ())
                elif not isinstance(first, events.ScalarEvent) or first.value:
                    raise self._at(first).refusal("A file holds one document. Remove the `---`.")
                self.values.spend(1, self._place)

    def _at(self, event: Any) -> Place:
        line = event.start_mark.line + 1
        if line != self._place.line:
            self._place = Place(self._place.file, line)
        return self._place

    def _value(self, event: Any, trail: Trail) -> Any:
        part, place, kind = self._part, self._at(event), type(event)
        part.places.setdefault(trail, place)
        if kind is events.AliasEvent:
            if event.anchor not in self._anchors:
                part.report(place, f"No complete value is named {quoted(event.anchor)}.")
            value = self._anchors.get(event.anchor)
            # An alias counts as all that it stands for, or a few lines could fill the memory.
            count_values(value, self.values, self.limits.depth, len(trail), place)
            return deepcopy(value)
        if len(trail) > self.limits.depth.most:
            raise self.limits.depth.exceeded(place)
        self.values.spend(1, place)
        if event.tag:
            part.report(place, "A pack uses no YAML tags. Quote text that starts with `!`.")
        if kind is events.ScalarEvent:
            if len(event.value) > _FAR_TOO_LONG:
                raise LimitExceeded([Problem(place, "This text is far too long for any card.")])
            value = None if not event.style and event.value in _NOTHING else _text(event)
            self._check_for_comment(event, place)
        elif kind is events.SequenceStartEvent:
            value = []
            while type(item := next(self._events)) is not events.SequenceEndEvent:
                if len(value) == self.limits.cards.most:
                    raise self.limits.list_length.exceeded(self._at(item))
                value.append(self._value(item, (*trail, len(value))))
        else:
            value = self._mapping(trail)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _check_for_comment(self, scalar: Any, place: Place) -> None:
        if scalar.style or not scalar.value or scalar.value.isdecimal():
            return
        if rest := _NUMBER_SIGN.match(self._text, scalar.end_mark.index):
            lost = f"{quoted(rest[1].strip())} is left out after {quoted(scalar.value)}."
            self._part.warn(place, f"{lost} {_QUOTE_IT}")

    def _mapping(self, trail: Trail) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(event := next(self._events)) is not events.MappingEndEvent:
            place = self._at(event)
            if type(event) is not events.ScalarEvent or len(event.value) > 200:
                raise place.refusal("A key must be a plain word.")
            key = _text(event)
            if ":" in key:  # As in `{stress:1}`.
                self._part.report(place, _COLON)
            elif key in mapping:
                first = self._part.places[*trail, key].line
                self._part.report(place, f"{quoted(key)} is given twice, first on line {first}.")
            self._part.places.setdefault((*trail, key), place)
            mapping[key] = self._value(next(self._events), (*trail, key))
        if isinstance(mapping.get(_MERGE), dict):
            return dict(mapping.pop(_MERGE)) | mapping
        return mapping


def _text(scalar: events.ScalarEvent) -> str:
    """Escapes may spell an emoji as a pair of surrogates. One alone raises `UnicodeError`."""
    return str(scalar.value).encode("utf-16", "surrogatepass").decode("utf-16")


def _syntax_error(error: MarkedYAMLError, text: str) -> tuple[str, int]:
    """The cause and the line. The parser's own words are the last resort."""
    problem, context = error.problem or "", error.context or ""
    line = error.problem_mark.line + 1
    written = "".join(text.split("\n")[line - 1 : line])
    if "\t" in written[: len(written) - len(written.lstrip())]:
        return "Indent with spaces, not tabs.", line
    if written.startswith("```"):
        return "Remove the lines of backticks around the YAML.", line
    if "quoted scalar" in context and "unexpected" in problem:
        return "A quotation mark opens here and never closes.", error.context_mark.line + 1
    if "mapping values" in problem:
        return _COLON, line
    if "flow" in context:
        opened = error.context_mark.line + 1
        if re.search(r"\w #[^#\n]*[]}]", text.split("\n")[opened - 1]):
            return _QUOTE_IT, opened
        # The parser puts the end of the text on a line of its own.
        later = f" by line {line}" if line > opened and written else ""
        return (
            f"A bracket opens here, and a comma or its closing bracket is missing{later}.",
            opened,
        )
    if "block" in context:
        return "This is out of line with what is above it. Check its indent and quotes.", line
    return f"This is not valid YAML: {problem}.", line
