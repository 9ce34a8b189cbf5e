"""Which key each column of a spreadsheet stands for."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from eldertable.kernel.errors import listing, quoted
from eldertable.packs.model import Card, Model
from eldertable.packs.problems import closest, suggesting
from eldertable.packs.reading.shapes import Shape, key_of, shapes

_NOTE = "To keep it as a note, begin its heading with `_`."
_SYNONYMS = (
    ("copies", "count", "figures", "qty", "quantity", "amount", "howmany", "numberofcopies"),
    ("name", "title", "card", "cardname", "cardtitle"),
    ("flavour", "flavor", "flavourtext", "flavortext"),
    ("abilities", "ability"),
    ("effect", "effects"),
    ("text", "rulestext", "cardtext"),
    ("picture", "image", "img", "photo"),
    ("health", "hp", "hitpoints"),
)
"""Headings that mean the same. Each stands for whichever of them a list has as a key."""
_NOTES = ("note", "notes", "comment", "comments", "remarks", "todo")
"""Never taken for a typo."""


class Column(NamedTuple):
    keys: tuple[str, ...]
    shape: Shape
    required: bool


def heading_key(heading: str) -> str:
    return key_of(heading[:80]).replace("_", "")


def is_note(heading: str) -> bool:
    return heading.startswith(("_", "#"))


@cache
def columns_of(model: type[Model]) -> dict[str, Column]:
    """By the keys of their own headings."""
    return {heading_key("".join(column.keys)): column for column in _each_column(model, ())}


@cache
def headings_of(model: type[Model]) -> dict[str, Column]:
    """The same, with the other headings that people use."""
    own, others = columns_of(model), dict[str, Column]()
    for words in _SYNONYMS:
        if meant := next((own[word] for word in words if word in own), None):
            others |= dict.fromkeys(words, meant)
    return others | own


def doubt_about(
    heading: str, model: type[Model], given: Collection[Column]
) -> tuple[str, Column | None]:
    """Why an unknown column is not just left out, if it may be meant for play, and as which."""
    known, key = headings_of(model), heading_key(heading)
    if key in _NOTES:
        return "", None
    start = f"{quoted(heading)} is not a column of this list."
    whole, _, part = heading.strip().partition(" ")
    missing = {word: column for word, column in known.items() if column not in given}
    # Swapped letters spoil too much of a short word for it to be found as close.
    swapped = next((word for word in missing if sorted(word) == sorted(key)), "")
    column = missing.get(swapped or closest(key, missing, 0.7))
    outer = known.get(heading_key(whole)) if part else None
    if outer and outer.shape.is_a(Model) and column in (None, outer):
        hint = f"If it is part of {quoted(whole)}, write it in that column's cells."
        return f"{start} {hint} {_NOTE}", None
    if column:
        return start + suggesting(" ".join(column.keys).replace("_", " ")), column
    if key in _keys_of_cards() or closest(key, known, 0.8):
        own = listing((word.replace("_", " ") for word in shapes(model)), "and")
        return f"{start} It has {own}. {_NOTE}", None
    return "", None


def _keys_of_cards() -> set[str]:
    """What any list takes is more likely misplaced than a note."""

    def keys(model: type[Model]) -> set[str]:
        own = {heading_key(key) for key in model.model_fields}
        return own.union(*map(keys, model.__subclasses__()))

    return keys(Card).union(*_SYNONYMS)


def _each_column(model: type[Model], above: tuple[str, ...]) -> Iterator[Column]:
    for (key, shape), declared in zip(
        shapes(model).items(), model.model_fields.values(), strict=True
    ):
        inner = shape.is_a(Model) and not shape.many
        yield Column((*above, key), shape, declared.is_required() and not above and not inner)
        if inner and len(above) < 2:
            yield from _each_column(shape.kind, (*above, key))
