"""Part of a draft as YAML that people can read, and back."""

import re
import sys
from collections.abc import Iterator
from io import StringIO
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.tag import Tag

from eldertable.packs.problems import BrokenPack
from eldertable.packs.reading.files import normalize_text
from eldertable.packs.reading.yaml_parser import Parser

_TEXT = Tag(suffix="tag:yaml.org,2002:str")
_WIDTH = 100
_SHORT = 84
"""What is no longer than this goes on one line, in brackets."""
_MISREAD = re.compile(r"(?i:|~|null|<<|=|y|n|yes|no|true|false|on|off|[-+.]?\d[\d_.:ex+-]*)")
_SYNTAX = re.compile(r"^[?:]|:$|: ")
"""The emitter leaves some of these bare inside brackets."""
_MEANT_SO = re.compile(r"yes|no|0|-?[1-9]\d*")


def write_yaml(value: Any) -> str:
    yaml, text = YAML(typ="base", pure=True), StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    whole = [
        events.StreamStartEvent(),
        events.DocumentStartEvent(),
        *_events(value, 0),
        events.DocumentEndEvent(),
        events.StreamEndEvent(),
    ]
    # The emitter can add a space where it breaks a line in quotes, so then it breaks none.
    texts = (event for event in whole if isinstance(event, events.ScalarEvent))
    escaped = any(not one.value.isprintable() or {*one.value} & {*'"\\'} for one in texts)
    yaml.width, yaml.allow_unicode = sys.maxsize if escaped else _WIDTH, True
    yaml.emit(whole, text)
    # The emitter indents even a list at the top, and leaves a space where it breaks a line.
    margin = "^  " if isinstance(value, list) and value else "^"
    return re.sub(f"(?m){margin}| $", "", text.getvalue()).removesuffix("...\n")


def read_yaml(text: str) -> Any:
    """Raises `BrokenPack`, with the line."""
    part = Parser().parse("The YAML", normalize_text(text))
    if part.problems:
        raise BrokenPack(part.problems)
    return part.value


def _events(value: Any, depth: int, flow: bool = False) -> Iterator[events.Event]:
    if not isinstance(value, dict | list):
        yield _scalar(value)
        return
    words = isinstance(value, list) and all(isinstance(v, str) and len(v) < 30 for v in value)
    flow = flow or not value or (depth > 0 and (words or _length(value) <= _SHORT - 3 * depth))
    if isinstance(value, list):
        yield events.SequenceStartEvent(None, None, True, flow_style=flow)
        for item in value:
            yield from _events(item, depth + 1, flow)
        yield events.SequenceEndEvent()
    else:
        yield events.MappingStartEvent(None, None, True, flow_style=flow)
        for key, part in value.items():
            yield _scalar(key, is_key=True)
            yield from _events(part, depth + 1, flow)
        yield events.MappingEndEvent()


def _scalar(text: str | None, is_key: bool = False) -> events.ScalarEvent:
    """The emitter quotes what the syntax needs. This also quotes what others would misread."""
    if text is None:
        return events.ScalarEvent(None, _TEXT, (True, True), "null")
    plain = (is_key and text == "on") or _MEANT_SO.fullmatch(text) or not _MISREAD.fullmatch(text)
    style = None if plain and text.isprintable() and not _SYNTAX.search(text) else '"'
    return events.ScalarEvent(None, _TEXT, (True, True), text, style=style)


def _length(value: Any) -> int:
    """On one line. A list of mappings never goes on one."""
    if isinstance(value, dict):
        return sum(len(key) + 4 + _length(part) for key, part in value.items())
    if isinstance(value, list):
        return sum(_WIDTH if isinstance(item, dict) else 2 + _length(item) for item in value)
    return len(value or "")
