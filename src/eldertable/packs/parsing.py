"""YAML as lists, mappings and text, with the line of every value.

Every scalar stays text, and the models decide what it means. So a card may be called `No` or
`1984`, and no tag can make an object.
"""

from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import Reader

from eldertable.kernel.errors import quoted
from eldertable.packs.problems import Place, Trail, refusal

MAX_DEPTH = 32
MAX_VALUES = 400_000
_NOTHING = ("", "~", "null")


class Parser:
    """Parses the files of one pack, which share the limit on values."""

    def __init__(self) -> None:
        self._values = 0
        self._file = ""
        self._lines: dict[Trail, Place] = {}
        self._anchors: dict[str, Any] = {}
        self._events: Iterator[Any] = iter(())

    def parse(self, file: str, text: str) -> tuple[Any, dict[Trail, Place]]:
        """The file's value, and where each part of it stands."""
        self._file, self._lines, self._anchors = file, {(): Place(file, 1)}, {}
        if stray := Reader.NON_PRINTABLE.search(text):
            cause = f"Remove the control character {quoted(stray[0])}."
            raise refusal(file, cause, text.count("\n", 0, stray.start()) + 1)
        # Text that is pasted from a web page has no-break spaces, which look like any other.
        self._events = iter(YAML(typ="safe").parse(text.replace("\xa0", " ")))
        documents: list[Any] = []
        try:
            for event in self._events:
                if isinstance(event, events.DocumentStartEvent):
                    first = next(self._events)
                    if documents:
                        raise self._refusal(first, "A file holds one document. Remove the `---`.")
                    documents.append(self._value(first, ()))
        except MarkedYAMLError as error:
            raise refusal(file, *_not_yaml(error, text)) from None
        return (documents[0] if documents else None), self._lines

    def _value(self, event: Any, trail: Trail) -> Any:
        self._lines.setdefault(trail, Place(self._file, event.start_mark.line + 1))
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refusal(event, f"No complete value is named {quoted(event.anchor)}.")
            self._count_again(self._anchors[event.anchor], len(trail), event)
            return self._anchors[event.anchor]
        self._count(len(trail), event)
        if event.tag:
            raise self._refusal(event, "A pack uses no YAML tags. Quote text that starts with `!`.")
        value: Any
        if isinstance(event, events.ScalarEvent):
            value = None if not event.style and event.value in _NOTHING else event.value
        elif isinstance(event, events.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self._events), events.SequenceEndEvent):
                value.append(self._value(item, (*trail, len(value))))
        else:
            value = self._mapping(trail)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _mapping(self, trail: Trail) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(key := next(self._events), events.MappingEndEvent):
            if not isinstance(key, events.ScalarEvent):
                raise self._refusal(key, "A key must be a plain word.")
            if key.value in mapping:
                raise self._refusal(key, f"{quoted(key.value)} is given twice.")
            self._lines[*trail, key.value] = Place(self._file, key.start_mark.line + 1)
            mapping[key.value] = self._value(next(self._events), (*trail, key.value))
        return mapping

    def _count_again(self, value: Any, depth: int, alias: Any) -> None:
        """An alias counts as all that it stands for, or a few lines could fill the memory."""
        self._count(depth, alias)
        if isinstance(value, list | dict):
            for part in value.values() if isinstance(value, dict) else value:
                self._count_again(part, depth + 1, alias)
        else:
            self._values += len(value or "") // 50

    def _count(self, depth: int, event: Any) -> None:
        self._values += 1
        if depth > MAX_DEPTH:
            raise self._refusal(event, f"A pack nests at most {MAX_DEPTH} deep.")
        if self._values > MAX_VALUES:
            raise self._refusal(event, f"A pack holds at most {MAX_VALUES:,} values.")

    def _refusal(self, event: Any, cause: str) -> ValueError:
        return refusal(self._file, cause, event.start_mark.line + 1)


def _not_yaml(error: MarkedYAMLError, text: str) -> tuple[str, int]:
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
    if "mapping values" in problem or "unexpected ':'" in problem:
        return "A key's colon needs a space after it, and text with a colon needs quotes.", line
    if "flow" in context:
        cause = (
            f"A bracket opens here, and a comma or its closing bracket is missing by line {line}."
        )
        return cause, error.context_mark.line + 1
    if "block" in context:
        return "This is out of line with what is above it. Check its indent and quotes.", line
    return f"This is not valid YAML: {problem}.", line
