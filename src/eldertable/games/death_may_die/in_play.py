"""The abilities that are in force."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from eldertable.games.death_may_die.content.moments import AURAS, EVERYONES, ROLLS_COVERED
from eldertable.games.death_may_die.content.pairing import Pairing
from eldertable.games.death_may_die.pieces import kind_of
from eldertable.packs.abilities import Bonus, Use
from eldertable.packs.in_play import AbilityIndex, Entry, entries
from eldertable.packs.play import Reaction, Scope
from eldertable.packs.windows import by_move

if TYPE_CHECKING:
    from eldertable.games.death_may_die.content.pack import BoxSet
    from eldertable.games.death_may_die.state import Story

_CARRIED = "carried:"

Uses = Sequence[tuple[str, Use, Reaction]]
"""Abilities that can be used, each after its move."""


class _Sum(NamedTuple):
    """One seat's bonuses of one name, on one kind of roll."""

    fixed: int
    varying: Sequence[Entry]


_NOTHING = _Sum(0, ())


class InPlay(AbilityIndex):
    """A bearer is a kind of enemy or token."""

    everyones = EVERYONES

    def __init__(self, state: "Story") -> None:
        super().__init__(_entries(state))
        self._sums: dict[tuple[str, int, str], _Sum] = {}
        self._uses: dict[int, Uses] = {}

    def borne(self, state: "Story", bearer: str, topic: str, scope: Scope) -> Iterable[Scope]:
        if bearer.startswith(_CARRIED):
            return [scope] if state.carried_by(scope.you, bearer.removeprefix(_CARRIED)) else ()
        if topic in AURAS:
            return [replace(scope, it=id, there=space) for id, space in _on_the_map(state, bearer)]
        return [scope] if scope.it and kind_of(scope.it) == bearer else ()

    def bonus(self, state: "Story", name: str, seat: int, it: str | None, roll: str) -> int:
        total, varying = self._sums.get((name, seat, roll)) or self._sum(state, name, seat, roll)
        for bonus, source, holder, bearer in varying:
            you = seat if holder is None else holder
            own = Scope(source, you, None, it, it and state.space_of(it), seat)
            if bonus.whose and not bonus.whose.matches(state, own, state.id_of(seat)):
                continue
            for scope in self.borne(state, bearer, name, own) if bearer else (own,):
                if bonus.applies(state, scope):
                    total += bonus.amount.signed(state, scope)
        return total

    def fixed(self, state: "Story", name: str, seat: int) -> int | None:
        """A bonus that concerns no roll, if it is the same against every piece."""
        if name not in self.topics:
            return 0
        fixed, varying = self._sums.get((name, seat, "")) or self._sum(state, name, seat, "")
        return None if varying else fixed

    def _sum(self, state: "Story", name: str, seat: int, roll: str) -> _Sum:
        fixed, varying = 0, []
        for entry in self.concerning(name, seat):
            bonus, scope = entry.ability, Scope(entry.source, seat)
            if bonus.occasion and roll not in ROLLS_COVERED[bonus.occasion]:
                continue
            if entry.bearer or _varies(bonus):
                varying.append(entry)
            elif bonus.applies(state, scope):
                fixed += bonus.amount.signed(state, scope)
        found = self._sums[name, seat, roll] = (
            _Sum(fixed, varying) if fixed or varying else _NOTHING
        )
        return found

    def forbidding(self, state: "Story", topic: str, seat: int, it: str | None) -> str | None:
        if not self.concerning(topic, seat):
            return None
        found = self.applying(state, topic, state.about(topic, seat, it))
        return found[0][1].source if found else None

    def uses(self, state: "Story", seat: int) -> Uses:
        """Whether or not they are ready."""
        if seat in self._uses:
            return self._uses[seat]
        heard = self.hearing(state, "use", Scope("use", seat))
        moves = by_move(state, "use", [Reaction(use.address, scope) for use, scope in heard])
        uses = [(move, use, moves[move]) for move, (use, _) in zip(moves, heard, strict=True)]
        # Those of pieces come and go with the pieces.
        if not any(entry.bearer for entry in self.concerning("use", seat)):
            self._uses[seat] = uses
        return uses


def _varies(bonus: Bonus) -> bool:
    amount = bonus.amount
    return bool(bonus.condition or bonus.against or bonus.whose or amount.per or amount.that_many)


def _on_the_map(state: "Story", kind: str) -> list[tuple[str, str]]:
    if kind in state.pairing.enemies:
        return [(id, enemy.space) for id, enemy in state.enemies.items() if enemy.kind == kind]
    return [(id, t.space) for id, t in state.tokens.items() if t.kind == kind and t.space]


def _entries(state: "Story") -> list[Entry]:
    pack, listed = state.pack, list[Entry]()
    for seat, investigator in enumerate(state.investigators):
        if investigator.fate:
            continue
        for skill, level in state.skill_levels(seat).items():
            listed += _of_skill(pack, skill, level, seat)
        for held in investigator.cards:
            listed += _of_card(pack, held.card, seat)
        listed += _of_card(pack, pack.insanities[investigator.insanity].key, seat)
    return listed + _on_the_table(pack, state.pairing, state.mode, state.stage)


@lru_cache(maxsize=4096)
def _of_skill(pack: "BoxSet", skill: str, level: int, seat: int) -> list[Entry]:
    working = pack.skills[skill].working(level)
    return [entry for kept in working for entry in entries(kept.abilities, skill, seat)]


@lru_cache(maxsize=4096)
def _of_card(pack: "BoxSet", card: str, seat: int) -> list[Entry]:
    return entries(pack.cards[card].abilities, card, seat)  # type: ignore[attr-defined]


@lru_cache(maxsize=1024)
def _on_the_table(pack: "BoxSet", pairing: Pairing, mode: str, stage: int) -> list[Entry]:
    listed: list[Entry] = []
    for card in (pack.modes[mode], pairing.episode, *pairing.elder_one.stages[:stage]):
        listed += entries(card.abilities, card.key)  # type: ignore[attr-defined]
    for enemy in pairing.enemies.values():
        listed += entries(enemy.abilities, enemy.key, bearer=enemy.id)
    for token in pairing.tokens.values():
        listed += entries(token.abilities, token.key, bearer=token.id)
        listed += entries(token.carried, token.key, bearer=_CARRIED + token.id)
    return listed
