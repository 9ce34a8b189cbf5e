"""The shelf's jobs on packs. Run them in a worker, within `uploads.limits()`."""

import logging
from base64 import b64decode
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from eldertable.lab.workshop import uploads
from eldertable.packs.building import CardPack
from eldertable.packs.editing import PackDraft
from eldertable.packs.editing.drafts import WHOLE, value_at
from eldertable.packs.limits import PackLimits
from eldertable.packs.mixing.mixer import Pick, mix, offered_cards, pictures_in, tidied
from eldertable.packs.mixing.mixes import Brought, Mix, Offer, Origin
from eldertable.packs.problems import BrokenPack, printable
from eldertable.packs.reading import pictures
from eldertable.packs.reading.files import MANIFEST, Files
from eldertable.packs.reading.source import Source

logger = logging.getLogger(__name__)

MOST_OFFERS = 40
"""Of one sort, from one pack. The rest can be had by playing with the pack as the box."""
_PICTURE = "The picture"
_MOST_CAUSES = 3


class Inspection(NamedTuple):
    game: str
    name: str
    about: str
    pictures: list[str]
    offers: list[Offer] | None
    """None if it cannot be played."""


class Shelved(NamedTuple):
    origin: Origin
    data: bytes
    pictures: dict[str, bytes]


def inspect(json: bytes) -> Inspection:
    """What the shelf lists of a draft's `data`. Any JSON object will do."""
    return uploads.decoded(_inspect, dict[str, Any], json)


def _inspect(data: dict[str, Any]) -> Inspection:
    def text(key: str, longest: int) -> str:
        return printable(data[key][:longest]) if isinstance(data.get(key), str) else ""

    names = [name for name in pictures_in(data) if len(name) <= 500 and "\0" not in name]
    if len(names) > (limit := PackLimits.from_environment().files).most:
        raise limit.exceeded(WHOLE)
    offers = None
    try:
        offers = _offers(uploads.build_draft(PackDraft(data), with_pictures=False))
    except BrokenPack:
        pass
    except Exception:  # No fault of ours may cost an author their draft.
        logger.exception("A pack for the shelf could not be checked.")
    game = text("game", 60) if data.get("game") in uploads.card_games() else ""
    return Inspection(game, text("name", 60), text("about", 200), names, offers)


def _offers(pack: CardPack[Any]) -> list[Offer]:
    """Less the starter box's cards, which a lobby has already."""
    starter = uploads.starter_of(pack.game)
    own, usual = tidied(pack, starter), tidied(starter, starter)
    offers, counts = [], Counter[str]()
    for option, card, trail in offered_cards(pack):
        is_usual = value_at(own, trail) in usual.get(str(trail[0]), ())
        if not is_usual and counts[option] < MOST_OFFERS:
            counts[option] += 1
            offers.append(Offer(option, card.id, card.name, card.flavour[:200], card.icon))
    return offers


def checked_picture(file: bytes) -> tuple[str, bytes]:
    """The name that a picture is stored under, and the picture without its camera data."""
    source = Source({"picture": _PICTURE})
    pictures.gather(source, Files({_PICTURE: file, MANIFEST: b""}, PackLimits.from_environment()))
    source.raise_problems()
    [url] = pictures.kept_in(source.data).values()
    return pictures.file_name(url), b64decode(url.partition(",")[2])


def with_card(
    table: CardPack[Any], before: Mix, kept: Sequence[Brought], pack: Shelved, option: str, id: str
) -> tuple[bytes, Mix]:
    """A table's pack with one more card, and of those brought before only the `kept`."""
    source = _build(pack, table.game)
    picks = [*(Pick(table, one.option, one.id) for one in kept), Pick(source, option, id)]
    brought = (*kept, Brought(pack.origin, option, id, id))
    return _mix(table, replace(before, brought=brought), picks)


def with_box(
    table: CardPack[Any], kept: Sequence[Brought], box: Shelved | CardPack[Any] | None
) -> tuple[bytes, Mix]:
    """Another box, with the `kept` cards added to it. None is the starter box."""
    picks = [Pick(table, one.option, one.id) for one in kept]
    if isinstance(box, Shelved):
        return _mix(_build(box, table.game), Mix(box.origin, tuple(kept)), picks)
    return _mix(box or uploads.starter_of(table.game), Mix(None, tuple(kept)), picks)


def _build(pack: Shelved, game: str) -> CardPack[Any]:
    data = msgspec.json.decode(pack.data)
    if data["game"] != game:
        raise ValueError("That pack is for another game.")
    return uploads.build_draft(PackDraft(data, pack.pictures))


def _mix(box: CardPack[Any], wanted: Mix, picks: Sequence[Pick]) -> tuple[bytes, Mix]:
    try:
        pack, ids, lengths = mix(box, wanted.lengths, picks, uploads.starter_of(box.game))
    except BrokenPack as broken:
        causes = " ".join(f"{place}: {cause}" for place, cause in broken.problems[:_MOST_CAUSES])
        raise ValueError(printable(f"These cards cannot be played together. {causes}")) from None
    limit = PackLimits.from_environment().megabytes
    if len(pack.json) > limit.most * 10**6:
        raise limit.exceeded(WHOLE)
    brought = tuple(replace(one, id=id) for one, id in zip(wanted.brought, ids, strict=True))
    return pack.json, Mix(wanted.box, brought, lengths, pack.digest)
