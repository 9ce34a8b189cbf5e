"""A draft's finished cards and its problems: for one card as it is typed, or for all."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import msgspec

from eldertable.packs.building import CardPack
from eldertable.packs.editing import labels
from eldertable.packs.editing.drafts import WHOLE, value_at
from eldertable.packs.editing.fields import fields_of
from eldertable.packs.editing.forms import form_id
from eldertable.packs.editing.schemas import DraftCard, DraftCards, DraftRemark
from eldertable.packs.editing.unfinished import UnfinishedPack
from eldertable.packs.model import Card
from eldertable.packs.problems import MOST_SHOWN, Trail
from eldertable.packs.reading.source import Source


def preview(data: dict[str, Any], trail: Trail, starter: CardPack[Any]) -> DraftCards:
    """The innermost card on the trail, and those that it holds. Only its own box is read."""
    at = fields_of(starter).card_at(data, trail)
    if at and value_at(data, at[:2]) is None:
        raise WHOLE.refusal("The draft has no card there.")
    unfinished = UnfinishedPack(data, starter, only=at[:2])
    cards = [found for found in unfinished.cards() if found[0][: len(at)] == at]
    faults = [fault for fault in unfinished.faults() if fault[0][: len(at)] == at]
    return DraftCards(
        cards=[_listed(*found) for found in cards],
        components=_components(unfinished.pack, cards),
        problems=remarks(faults, Source(data), starter),
        more_problems=len(faults) > MOST_SHOWN,
    )


def check(data: dict[str, Any], starter: CardPack[Any]) -> DraftCards:
    """What needs the cards together is checked only once each is sound by itself."""
    unfinished = UnfinishedPack(data, starter)
    pack, source = unfinished.pack, unfinished.source
    faults = unfinished.faults() or [*islice(pack.find_errors(), MOST_SHOWN + 1)]
    warnings = () if faults else pack.design_tools().lint(pack)
    cards = [*unfinished.cards()]
    own = (
        found
        for found in cards
        if not source.is_borrowed(found[0]) and value_at(data, found[0][:2]) is not None
    )
    return DraftCards(
        cards=[_listed(*found) for found in own],
        components=_components(pack, cards),
        problems=remarks(faults, source, starter),
        more_problems=len(faults) > MOST_SHOWN,
        warnings=remarks((w for w in warnings if not source.is_borrowed(w[0])), source, starter),
        borrowed={key: len(positions) for key, positions in source.borrowed.items()},
    )


def remarks(
    faults: Iterable[tuple[Trail, str]], source: Source, starter: CardPack[Any]
) -> list[DraftRemark]:
    found = []
    for trail, cause in dict.fromkeys(islice(faults, MOST_SHOWN)):
        worded = labels.at_its_field(cause, trail, fields_of(starter).keys)
        if source.is_borrowed(trail):
            name = value_at(source.data, (*trail[:2], "name"))
            found.append(DraftRemark([], f"In the starter box's {name}: {worded}"))
        else:
            found.append(DraftRemark([*trail], worded))
    return found


def _listed(trail: Trail, card: Card, finished: bool) -> DraftCard:
    return DraftCard([*trail], form_id(type(card)), card.name, card.id, card.key, finished)


def _components(pack: CardPack[Any], cards: list[tuple[Trail, Card, bool]]) -> msgspec.Raw:
    shown = [card for _, card, finished in cards if finished]
    return msgspec.Raw(msgspec.json.encode(pack.design_tools().components(pack, shown)))
