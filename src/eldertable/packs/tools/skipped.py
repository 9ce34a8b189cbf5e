"""What bots leave out of a game: all that is done by hand."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from eldertable.kernel.events import Event
from eldertable.packs.building import CardPack
from eldertable.packs.language.abilities import Ability, Reminder, Use
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.language.effects import Effect, within
from eldertable.packs.language.events import OptionChosen, SkippedByHand
from eldertable.packs.model import written_on
from eldertable.packs.tools.findings import Finding, Observer, Topic


@lru_cache(maxsize=8)
def _cards_by_hand(pack: CardPack[Any]) -> dict[str, list[str]]:
    """The keys under each name."""
    found: dict[str, list[str]] = {}
    for key, card in pack.cards.items():
        if any(isinstance(part, ByHand | Reminder) for part in written_on(card)):
            found.setdefault(card.name, []).append(key)
    return found


def _steps_by_hand(part: Ability | Effect) -> list[ByHand]:
    return [step for step in within(part) if isinstance(step, ByHand)]


def _is_passed_over(ability: Ability) -> bool:
    """Whether bots ignore it without ever coming to a step that they would skip."""
    steps = _steps_by_hand(ability)
    if isinstance(ability, Use):
        return bool(steps)
    return isinstance(ability, Reminder) or any(step.is_cost for step in steps)


@lru_cache(maxsize=8)
def _abilities_by_hand(pack: CardPack[Any]) -> frozenset[str]:
    return frozenset(address for address, one in pack.abilities.items() if _is_passed_over(one))


class SkipObserver(Observer):
    def __init__(self, position: Any) -> None:
        self._watched = _abilities_by_hand(position.pack)
        self._in_play: dict[str, str] = {}
        """The card of each watched ability that has been in play."""
        self.look(position)

    def look(self, position: Any) -> None:
        super().look(position)
        for index in position.ability_indexes() if self._watched else ():
            for entry in chain.from_iterable(index.topics.values()):
                if entry.ability.address in self._watched:
                    self._in_play[entry.ability.address] = entry.source

    def topics(self, events: Sequence[Event]) -> Iterator[Topic]:
        skips = Counter(self._skips(events))
        yield Topic(
            "What bots left out",
            "omissions",
            tuple(
                Finding(name, sum(skips[key] for key in keys))
                for name, keys in _cards_by_hand(self.position.pack).items()
            ),
            "A step by hand counts each time that it is skipped, and a cost by hand each time "
            "that it is declined. An ability by hand counts once in each game that has it in play.",
            lead="Bots skip what is done by hand, so these figures leave out some or all of",
        )

    def _skips(self, events: Sequence[Event]) -> Iterator[str]:
        """The card's key, for each."""
        pack, counted = self.position.pack, set()
        for event in events:
            if isinstance(event, SkippedByHand):
                counted.add(event.effect)
                yield event.source
            elif isinstance(event, OptionChosen) and event.effect in pack.effects:
                branches = [*pack.effects[event.effect].branches().values()]
                del branches[event.option]
                costs = (cost for branch in branches for cost in branch.pay)
                if declined := {cost.address for cost in costs if isinstance(cost, ByHand)}:
                    counted |= declined
                    yield event.source
        for address, card in self._in_play.items():
            if counted.isdisjoint(step.address for step in _steps_by_hand(pack.abilities[address])):
                yield card
