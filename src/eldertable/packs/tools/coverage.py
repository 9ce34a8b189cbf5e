"""Which parts of the cards worked in trial games, and what stopped the rest."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial
from typing import Any

import msgspec

from eldertable.kernel.events import Event
from eldertable.kernel.steps import Step
from eldertable.packs.building import CardPack
from eldertable.packs.language.abilities import Ability, Activated, Bonus, Directed, Reminder
from eldertable.packs.language.by_hand import ByHand
from eldertable.packs.language.control import Branch, Choose
from eldertable.packs.language.effects import Chosen, Effect, all_payable
from eldertable.packs.language.events import OptionChosen
from eldertable.packs.language.play import Scope


class Hurdle(IntEnum):
    """What stands between a part of a card and its working, in order."""

    OCCASION = 0
    AGAINST = 1
    CONDITION = 2
    COST = 3
    TARGET = 4
    CHOICE = 5
    CHANGE = 6


class Coverage:
    """Notes each effect that changes something, each option taken and each ability that counts.

    It alters the cards, so the pack must be one that no real game shares.
    """

    def __init__(self, pack: CardPack[Any], trace: Callable[[Any], object]) -> None:
        self.seen: set[str] = set()
        """The addresses of the parts that have worked."""
        self.busy: Counter[str] = Counter()
        """How often each effect has resolved, which tells the one that loops."""
        self.stopped_at: dict[str, Hurdle] = {}
        """The farthest that each part has got."""
        self.found: set[tuple[str, int]] = set()
        """Each effect's selectors, by their places, that have ever come to something."""
        self._trace = trace
        self._steps_by_hand = 0
        """Each counts as a change, which the players would have made."""
        self._unfinished: dict[str, bytes] = {}
        self._serves: dict[str, str] = {}
        for effect in pack.effects.values():
            effect.note(apply=partial(self._apply, effect))
            effect.note(eligible=partial(self._eligible, effect))
            for index, branch in enumerate(effect.choose if isinstance(effect, Choose) else ()):
                branch.note(open=partial(self._open, f"{effect.address}.choose.{index}", branch))
        for ability in pack.abilities.values():
            if isinstance(ability, Activated):
                self._serves |= {effect.address: ability.address for effect in ability.effects()}
                ability.note(ready=partial(self._ready, ability))
            elif isinstance(ability, Reminder):
                self.seen.add(ability.address)
            else:
                ability.note(applies=partial(self._applies, ability))

    def record(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, OptionChosen):
                self.seen.add(f"{event.effect}.choose.{event.option}")

    def begin(self) -> None:
        self.busy.clear()
        self._unfinished.clear()

    def finish(self, position: Any) -> None:
        """An effect that ended the game, or was still resolving, may have worked too."""
        for address, before in list(self._unfinished.items()):
            self.compare(address, before, position)

    def compare(self, address: str, before: bytes, position: Any) -> None:
        self._unfinished.pop(address, None)
        if address not in self.seen and self._snapshot(position) != before:
            self.seen |= {address, self._serves.get(address, address)}

    def _snapshot(self, position: Any) -> bytes:
        return msgspec.msgpack.encode((self._trace(position), self._steps_by_hand))

    def _reach(self, address: str, hurdle: Hurdle) -> None:
        self.stopped_at[address] = max(hurdle, self.stopped_at.get(address, hurdle))

    def _apply(self, effect: Effect, position: Any, scope: Scope, chosen: Chosen) -> None:
        address = effect.address
        self.busy[address] += 1
        if address not in self.seen:
            self._reach(address, Hurdle.CHANGE)
            self._reach(self._serves.get(address, address), Hurdle.CHANGE)
            before = self._unfinished[address] = self._snapshot(position)
            position.then(_Compare(self, address, before))
        self._steps_by_hand += isinstance(effect, ByHand)
        type(effect).apply(effect, position, scope, chosen)

    def _eligible(self, effect: Effect, position: Any, scope: Scope, index: int) -> Sequence[str]:
        things = type(effect).eligible(effect, position, scope, index)
        if things:
            self.found.add((effect.address, index))
        else:
            self._reach(effect.address, Hurdle.TARGET)
        return things

    def _open(self, address: str, branch: Branch, position: Any, scope: Scope) -> bool:
        is_open = Branch.open(branch, position, scope)
        barred = branch.condition and not branch.condition.holds(position, scope)
        obstacle = Hurdle.CONDITION if barred else Hurdle.COST
        self._reach(address, Hurdle.CHOICE if is_open else obstacle)
        return is_open

    def _ready(self, ability: Activated, position: Any, scope: Scope) -> bool:
        ready = type(ability).ready(ability, position, scope)
        if ability.address in self.seen:
            return ready
        if ready:
            self._reach(ability.address, Hurdle.CHOICE)
        elif not ability.applies(position, scope):
            self._reach(ability.address, _qualifier(ability, position, scope))
        else:
            payable = all_payable(ability.pay, position, scope)
            self._reach(ability.address, Hurdle.TARGET if payable else Hurdle.COST)
        return ready

    def _applies(self, ability: Ability, position: Any, scope: Scope) -> bool:
        holds = type(ability).applies(ability, position, scope)
        if holds and (not isinstance(ability, Bonus) or ability.amount.signed(position, scope)):
            self.seen.add(ability.address)
            del vars(ability)["applies"]
        hurdle = Hurdle.CHANGE if holds else _qualifier(ability, position, scope)
        self._reach(ability.address, hurdle)
        return holds


def _qualifier(ability: Ability, position: Any, scope: Scope) -> Hurdle:
    """Whether its `against` or its `if` kept an ability from applying."""
    against = ability.against if isinstance(ability, Directed) else None
    unfit = against and not (scope.it and against.matches(position, scope, scope.it))
    return Hurdle.AGAINST if unfit else Hurdle.CONDITION


class _Compare(Step[Any], frozen=True):
    """Runs when an effect is over, with all that it caused."""

    coverage: Coverage
    address: str
    before: bytes

    def run(self, position: Any) -> None:
        self.coverage.compare(self.address, self.before, position)
