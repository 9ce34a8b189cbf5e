"""The abilities that are in force."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from eldertable.games.death_may_die.content.moments import AURAS, EVERYONES, ROLLS_COVERED
from eldertable.games.death_may_die.pieces import kind_of
from eldertable.packs.in_play import AbilityIndex, Entry, entries
from eldertable.packs.play import Scope

if TYPE_CHECKING:
    from eldertable.games.death_may_die.state import Story

_CARRIED = "carried:"


class InPlay(AbilityIndex):
    """A bearer is a kind of enemy or token."""

    everyones = EVERYONES

    def __init__(self, state: "Story") -> None:
        super().__init__(_entries(state))

    def borne(self, state: "Story", bearer: str, topic: str, scope: Scope) -> Iterable[Scope]:
        if bearer.startswith(_CARRIED):
            return [scope] if state.carried_by(scope.you, bearer.removeprefix(_CARRIED)) else ()
        if topic in AURAS:
            return [replace(scope, it=id, there=space) for id, space in _on_the_map(state, bearer)]
        return [scope] if scope.it and kind_of(scope.it) == bearer else ()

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
        if topic not in self.topics:
            return None
        found = self.applying(state, topic, state.about(topic, seat, it))
        return found[0][1].source if found else None


def _on_the_map(state: "Story", kind: str) -> list[tuple[str, str]]:
    enemies = [(id, enemy.space) for id, enemy in state.enemies.items() if enemy.kind == kind]
    return enemies or [
        (id, t.space) for id, t in state.tokens.items() if t.kind == kind and t.space
    ]


def _entries(state: "Story") -> Iterator[Entry]:
    pack, pairing = state.pack, state.pairing

    for seat, investigator in enumerate(state.investigators):
        if investigator.fate:
            continue
        for skill, level in state.skill_levels(seat).items():
            for working in pack.skills[skill].working(level):
                yield from entries(working.abilities, skill, holder=seat)
        for held in investigator.cards:
            yield from entries(pack.sides[held.card].abilities, held.card, holder=seat)
        insanity = pack.insanities[investigator.insanity]
        yield from entries(insanity.abilities, insanity.key, holder=seat)
    for card in (pack.modes[state.mode], pairing.episode, *state.revealed_stages):
        yield from entries(card.abilities, card.key)  # type: ignore[attr-defined]
    for enemy in pairing.enemies.values():
        yield from entries(enemy.abilities, enemy.key, bearer=enemy.id)
    for token in pairing.tokens.values():
        yield from entries(token.abilities, token.key, bearer=token.id)
        yield from entries(token.carried, token.key, bearer=_CARRIED + token.id)
