"""The pack and the table with which one card of a draft is tried."""

from typing import Any

from msgspec import Struct

from eldertable import games
from eldertable.lab.sandbox import build_draft
from eldertable.packs.building import CardPack
from eldertable.packs.editing import PackDraft
from eldertable.packs.model import Card, Model
from eldertable.packs.problems import Trail


class CardToTry(Struct):
    draft: PackDraft
    trail: tuple[str | int, ...]
    """It leads to a card, or to anything on one."""


class SandboxPlan(Struct):
    game: str
    pack: bytes
    players: int
    options: dict[str, Any]
    card: str
    name: str


def plan(asked: CardToTry) -> SandboxPlan:
    """Raises `ValueError` with whatever keeps the card from being played."""
    pack = build_draft(asked.draft)
    card, adjusting = card_at(pack, asked.trail), games.find(pack.game).adjusting
    assert adjusting is not None
    players, options = adjusting.table_for(pack, card.key)
    return SandboxPlan(pack.game, pack.json, players, dict(options), card.key, card.name)


def card_at(pack: CardPack[Any], trail: Trail) -> Card:
    """The innermost on the trail."""
    value: Any = pack.contents
    found = None
    for part in trail:
        if isinstance(part, str) and isinstance(value, Model):
            fields = type(value).model_fields.items()
            names = [name for name, field in fields if part == (field.alias or name)]
            value = getattr(value, names[0]) if names else None
        elif isinstance(part, int) and isinstance(value, tuple) and 0 <= part < len(value):
            value = value[part]
        else:
            break
        found = value if isinstance(value, Card) else found
    if found is None:
        raise ValueError("There is no card there to try.")
    return found
