"""A table's setup as stored: now and then a JSON object, and otherwise an array of edits."""

from collections.abc import Sequence
from typing import Any

import msgspec

from eldertable.tables.model import edits
from eldertable.tables.model.state import Setup

WHOLE_EVERY = 1000
"""In versions. It bounds how many edits an undo or a resumed table has to go through."""


def encode(before: Setup, after: Setup, version: int) -> bytes | None:
    """What the entry of that version stores. None if it needs nothing."""
    if version % WHOLE_EVERY == 1:
        return msgspec.json.encode(after)
    if before == after:
        return None
    return msgspec.json.encode(edits.diff(before, after))


def decode(stored: Sequence[bytes], before: Setup | None = None) -> Setup:
    """The setup after all of these. Unless the first is whole, they apply to `before`."""
    data = _plain(before)
    for written in map(msgspec.json.decode, stored):
        if isinstance(written, dict):
            data = _plain(msgspec.convert(_upgrade(written), Setup))
        else:
            data = edits.apply(data, written)
    return msgspec.convert(data, Setup)


def _plain(setup: Setup | None) -> Any:
    return msgspec.json.decode(msgspec.json.encode(setup))


def _upgrade(data: dict[str, Any]) -> dict[str, Any]:
    """Version 0.1.0 kept the house rules in three places."""
    rules = {"clock": data.get("clock", 0), "locked": data["seating"].get("locked", False)}
    return {"house_rules": rules | dict.fromkeys(data.get("aids_off", ()), False)} | data
