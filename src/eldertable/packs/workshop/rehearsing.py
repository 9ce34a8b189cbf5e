"""Short trial games that bring one card into play, and a watch on what then happens."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec

from eldertable.kernel.chance import Seeded
from eldertable.kernel.events import Event
from eldertable.kernel.game import Game
from eldertable.kernel.steps import Step
from eldertable.packs.abilities import Ability, Activated, Bonus
from eldertable.packs.building import CardPack
from eldertable.packs.control import Choose
from eldertable.packs.effects import Chosen, Effect
from eldertable.packs.events import OptionChosen
from eldertable.packs.model import Card, written_on
from eldertable.packs.play import Scope


class Rehearsal:
    """A position from anywhere in a game, with one card about to matter. Each game stages it."""

    position: Any
    """Its steps have yet to run."""

    def __init__(
        self, load: Callable[..., Game], card: Card, chance: Seeded, aim: Ability | None = None
    ) -> None:
        """`load` gives the game with some options. `aim` is an ability to give a chance to."""
        self.card, self.chance, self.aim = card, chance, aim

    def choose(self, seat: int, moves: Sequence[str]) -> str:
        return any_kind(moves, self.chance)

    def over(self) -> bool:
        raise NotImplementedError

    @staticmethod
    def trace(state: Any) -> object:
        """Whatever an effect may change. Events alone would count a mere announcement."""
        raise NotImplementedError


def any_kind(moves: Sequence[str], chance: Seeded) -> str:
    """Kinds of move are equally likely, so that rare ones come up."""
    kinds: dict[str, list[str]] = {}
    for move in moves:
        kinds.setdefault(move.partition(":")[0], []).append(move)
    return chance.pick(kinds[chance.pick(list(kinds))])


class Part(NamedTuple):
    """Something on a card that should be seen to work: an effect, an option or an ability."""

    address: str
    text: Callable[[], str]


def parts_of(card: Card) -> Iterator[Part]:
    for part in written_on(card):
        if isinstance(part, Effect | Ability):
            yield Part(part.address, part.text)
        if isinstance(part, Choose):
            for index, branch in enumerate(part.choose):
                yield Part(f"{part.address}.choose.{index}", branch.text)


class Watch:
    """Notes each effect that changes something, each option taken and each ability that counts.

    It alters the cards, so the pack must be one that no real game shares.
    """

    def __init__(self, pack: CardPack[Any], trace: Callable[[Any], object]) -> None:
        self.seen: set[str] = set()
        """The addresses of the parts that have worked."""
        self.busy: Counter[str] = Counter()
        """How often each effect has resolved, which tells the one that loops."""
        self._trace = trace
        self._serves: dict[str, str] = {}
        for effect in pack.effects.values():
            effect.note(apply=partial(self._apply, effect))
        for ability in pack.abilities.values():
            if isinstance(ability, Activated):
                self._serves |= {effect.address: ability.address for effect in ability.effects()}
            else:
                ability.note(applies=partial(self._applies, ability))

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, OptionChosen):
                self.seen.add(f"{event.effect}.choose.{event.option}")

    def compare(self, address: str, before: bytes, state: Any) -> None:
        if address not in self.seen and self._snapshot(state) != before:
            self.seen |= {address, self._serves.get(address, address)}

    def _snapshot(self, state: Any) -> bytes:
        return msgspec.msgpack.encode(self._trace(state))

    def _apply(self, effect: Effect, state: Any, scope: Scope, chosen: Chosen) -> None:
        self.busy[effect.address] += 1
        if effect.address not in self.seen:
            state.then(_Compare(self, effect.address, self._snapshot(state)))
        type(effect).apply(effect, state, scope, chosen)

    def _applies(self, ability: Ability, state: Any, scope: Scope) -> bool:
        holds = type(ability).applies(ability, state, scope)
        if holds and (not isinstance(ability, Bonus) or ability.amount.signed(state, scope)):
            self.seen.add(ability.address)
            del vars(ability)["applies"]
        return holds


class _Compare(Step[Any], frozen=True):
    """Runs when an effect is over, with all that it caused."""

    watch: Watch
    address: str
    before: bytes

    def run(self, state: Any) -> None:
        self.watch.compare(self.address, self.before, state)
