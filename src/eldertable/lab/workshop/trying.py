"""The pack and the table with which one card of a draft is tried."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from msgspec import Struct

from eldertable import games
from eldertable.lab.workshop.uploads import build_draft, starter_for
from eldertable.packs.building import CardPack
from eldertable.packs.editing import PackDraft
from eldertable.packs.editing.drafts import as_text, value_at
from eldertable.packs.editing.fields import fields_of
from eldertable.packs.model import Card, Model
from eldertable.packs.problems import BrokenPack, Trail

_MOST_CUTS = 8
"""A card that is left out can break those that name it, and so on."""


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
    left_out: list[str]
    """The names of the cards that it does without, since they have problems."""


def plan(asked: CardToTry) -> SandboxPlan:
    """Raises `ValueError` with whatever keeps the card from being played."""
    pack, trail, left_out = _playable_part(asked.draft, asked.trail)
    card, adjusting = card_at(pack, trail), games.find(pack.game).adjusting
    assert adjusting is not None
    players, options = adjusting.table_for(pack, card.key)
    return SandboxPlan(pack.game, pack.json, players, dict(options), card.key, card.name, left_out)


def _playable_part(draft: PackDraft, trail: Trail) -> tuple[CardPack[Any], Trail, list[str]]:
    """The pack without the other cards that are broken, and the trail in what is left of it."""
    fields = fields_of(starter_for(draft))
    data = fields.tidy(as_text(draft.data), fields.top)
    trail, left_out = fields.card_at(data, trail), list[str]()
    first: BrokenPack | None = None
    for _ in range(_MOST_CUTS):
        try:
            return build_draft(PackDraft(deepcopy(data), draft.pictures)), trail, left_out
        except BrokenPack as broken:
            first = first or broken
            cards = {_listed(fields.card_at, data, one.place.trail) for one in broken.problems}
        if any(card == trail[: len(card)] or value_at(data, card) is None for card in cards):
            break
        # From the back, so that each still stands where its problem was found.
        for card in sorted(cards, reverse=True):
            left_out.insert(0, str(value_at(data, (*card, "name")) or "a card with no name")[:60])
            trail = _remove(data, card, trail)
    assert first is not None
    raise first


def _listed(card_at: Callable[[Any, Trail], Trail], data: Any, trail: Trail) -> Trail:
    """The innermost card on the trail that stands in a list, and so could be taken out."""
    card = card_at(data, trail)
    while card and not isinstance(card[-1], int):
        card = card_at(data, card[:-1])
    return card


def _remove(data: dict[str, Any], card: Trail, kept: Trail) -> Trail:
    """Returns where the kept card then is. The starter box fills in for a list that is emptied."""
    *path, index = card
    assert isinstance(index, int)
    cards = value_at(data, tuple(path))
    del cards[index]
    if not cards and len(path) == 1:
        del data[str(path[0])]
    at = len(path)
    if [*kept[:at]] == path and isinstance(later := kept[at], int) and later > index:
        return (*path, later - 1, *kept[at + 1 :])
    return kept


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
