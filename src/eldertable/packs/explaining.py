"""Pydantic's errors as sentences for a pack's author."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from eldertable.kernel.errors import quoted
from eldertable.packs.language import Language, keys_of
from eldertable.packs.model import Model
from eldertable.packs.problems import Trail, did_you_mean

_NEEDS = {
    "int": "a whole number",
    "bool": "yes or no",
    "string_type": "text",
    "string_pattern": "lower-case letters and digits, with hyphens for spaces",
    "tuple": "a list in square brackets",
    "model": "keys and values",
    "dict": "keys and values",
    "greater_than_equal": "at least {ge}",
    "less_than_equal": "at most {le}",
    "less_than": "less than {lt}",
    "literal": "{expected}",
}


def explained(failure: ValidationError, language: Language) -> Iterator[tuple[Trail, str]]:
    errors = failure.errors(include_url=False)
    # Pydantic does not count a list's faulty items, and so finds the list too short as well.
    with_faults = {error["loc"][:end] for error in errors for end in range(len(error["loc"]))}
    for error in errors:
        if error["type"] != "too_short" or error["loc"] not in with_faults:
            yield error["loc"], _explain(error, language)


def _explain(error: Mapping[str, Any], language: Language) -> str:
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str)), "pack")
    given, bounds = error["input"], error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(bounds["error"])
        case "missing" if isinstance(error["loc"][-1], str):
            return f"`{key}` is missing."
        case "missing":
            return f"`{key}` has too few values."
        case "extra_forbidden":
            return f"{quoted(key)} is not a key that belongs here.{_hint(key, language)}"
        case "too_short":
            return f"`{key}` needs at least {bounds['min_length']}."
        case "too_long" | "string_too_long":
            unit = " characters" if isinstance(given, str) else ""
            return f"`{key}` takes at most {bounds['max_length']:,}{unit}."
    # An effect that is written as one bare word arrives as True.
    if given in (None, True, ""):
        return f"`{key}` has no value."
    need = next((need for kind, need in _NEEDS.items() if error["type"].startswith(kind)), None)
    if need is None:
        return f"`{key}` cannot be {quoted(given)}."
    return f"`{key}` must be {need.format(**bounds)}, not {quoted(given)}."


def _hint(key: str, language: Language) -> str:
    known = _keys(Model)
    if key not in known:
        return did_you_mean(key, known, likeness=0.7)
    if key in language.effects:
        return " If it is an effect, give it a place of its own in a list of effects."
    return " Check how far it is indented."


def _keys(model: type[Model]) -> set[str]:
    return keys_of(model).union(*map(_keys, model.__subclasses__()))
