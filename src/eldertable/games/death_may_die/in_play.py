"""Which abilities are in force, indexed by what the rules ask for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from eldertable.games.death_may_die.content.moments import AURAS, EVERYONES, ROLLS_COVERED
from eldertable.games.death_may_die.pieces import kind_of
from eldertable.packs.abilities import Ability
from eldertable.packs.play import Reaction, Scope

if TYPE_CHECKING:
    from eldertable.games.death_may_die.state import Story


class Entry(NamedTuple):
    """With neither a holder nor a kind, an ability is for every investigator."""

    ability: Any
    source: str
    holder: int | None = None
    kind: str | None = None
    """The kind of enemy or token that has it."""
    carried: bool = False


class InPlay:
    """It never changes, so copies of a game share it until their cards differ."""

    def __init__(self, state: "Story") -> None:
        topics: dict[str, list[Entry]] = defaultdict(list)
        for entry in _entries(state):
            topics[entry.ability.topic].append(entry)
        self.topics = dict(topics)
        self._heard: dict[tuple[str, int], list[Entry]] = {}

    def concerning(self, topic: str, seat: int) -> list[Entry]:
        """Most abilities are for their holder alone, and the rules ask about them very often."""
        if (topic, seat) not in self._heard:
            self._heard[topic, seat] = [
                entry
                for entry in self.topics.get(topic, ())
                if entry.holder in (None, seat)
                or getattr(entry.ability, "whose", None)
                or topic in EVERYONES
            ]
        return self._heard[topic, seat]

    def hearing(self, state: "Story", topic: str, scope: Scope) -> Iterator[tuple[Any, Scope]]:
        """The abilities on a topic that concern `scope.you`, each with its own scope."""
        subject = scope.you
        for ability, source, holder, kind, carried in self.concerning(topic, subject):
            whose = getattr(ability, "whose", None)
            you = subject if holder is None else holder
            own = replace(scope, source=source, you=you, them=subject, chooser=None, at_hand=None)
            if whose and not whose.matches(state, own, state.id_of(subject)):
                continue
            if kind is None:
                yield ability, own
            elif carried:
                if state.carried_by(subject, kind):
                    yield ability, own
            elif topic in AURAS:
                for piece, space in _on_the_map(state, kind):
                    yield ability, replace(own, it=piece, there=space)
            elif scope.it and kind_of(scope.it) == kind:
                yield ability, own

    def reactions(self, state: "Story", window: str, scope: Scope) -> list[Reaction]:
        if window not in self.topics:
            return []
        heard = self.hearing(state, window, scope)
        return [Reaction(trigger.address, own) for trigger, own in heard]

    def bonus(self, state: "Story", name: str, seat: int, it: str | None, roll: str) -> int:
        if name not in self.topics or not self.concerning(name, seat):
            return 0
        total = 0
        for bonus, scope in self.hearing(state, name, state.about(name, seat, it)):
            covered = not bonus.occasion or roll in ROLLS_COVERED[bonus.occasion]
            if covered and bonus.applies(state, scope):
                total += bonus.amount.signed(state, scope)
        return total

    def forbidding(self, state: "Story", topic: str, seat: int, it: str | None) -> str | None:
        if topic in self.topics:
            for prohibition, scope in self.hearing(state, topic, state.about(topic, seat, it)):
                if prohibition.applies(state, scope):
                    return scope.source
        return None


def _on_the_map(state: "Story", kind: str) -> list[tuple[str, str]]:
    enemies = [(id, enemy.space) for id, enemy in state.enemies.items() if enemy.kind == kind]
    return enemies or [
        (id, t.space) for id, t in state.tokens.items() if t.kind == kind and t.space
    ]


def _entries(state: "Story") -> Iterator[Entry]:
    pack, pairing = state.pack, state.pairing

    def each(abilities: Iterable[Ability], source: str, **whose: Any) -> Iterator[Entry]:
        return (Entry(ability, source, **whose) for ability in abilities)

    for seat, investigator in enumerate(state.investigators):
        if investigator.fate:
            continue
        for skill, level in state.skill_levels(seat).items():
            for working in pack.skills[skill].working(level):
                yield from each(working.abilities, skill, holder=seat)
        for held in investigator.cards:
            yield from each(pack.sides[held.card].abilities, held.card, holder=seat)
        insanity = pack.insanities[investigator.insanity]
        yield from each(insanity.abilities, insanity.key, holder=seat)
    for card in (pack.modes[state.mode], pairing.episode, *state.revealed_stages):
        yield from each(card.abilities, card.key)  # type: ignore[attr-defined]
    for enemy in pairing.enemies.values():
        yield from each(enemy.abilities, enemy.key, kind=enemy.id)
    for token in pairing.tokens.values():
        yield from each(token.abilities, token.key, kind=token.id)
        yield from each(token.carried, token.key, kind=token.id, carried=True)
