"""What bots leave out of a game: all that is done by hand."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from eldertable.kernel.events import Event
from eldertable.packs.building import CardPack
from eldertable.packs.language.abilities import Reminder
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.language.events import SkippedByHand
from eldertable.packs.model import written_on
from eldertable.packs.tools.findings import Finding, Topic


@lru_cache(maxsize=8)
def _cards_by_hand(pack: CardPack[Any]) -> dict[str, list[str]]:
    """The keys under each name."""
    found: dict[str, list[str]] = {}
    for key, card in pack.cards.items():
        if any(isinstance(part, ByHand | Reminder) for part in written_on(card)):
            found.setdefault(card.name, []).append(key)
    return found


def skipped_by_hand(pack: CardPack[Any], events: Sequence[Event]) -> Topic:
    skips = Counter(event.source for event in events if isinstance(event, SkippedByHand))
    return Topic(
        "Steps by hand that bots skipped",
        "omissions",
        tuple(
            Finding(name, sum(skips[key] for key in keys))
            for name, keys in _cards_by_hand(pack).items()
        ),
        "Bots also ignore a lasting rule by hand, never pay a cost by hand, and never use what "
        "works only by hand. Those are listed, but not counted.",
        lead="Bots skip what is done by hand, so these figures leave out some or all of",
    )
