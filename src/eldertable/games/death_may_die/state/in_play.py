"""The abilities that are in force."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from eldertable.games.death_may_die.cards.ability_lists import CARRIED
from eldertable.games.death_may_die.cards.models import FIRE
from eldertable.games.death_may_die.cards.moments import (
    AURAS,
    EVERYONES,
    FREE_ACTIONS,
    KEEPING,
    ROLLS_COVERED,
)
from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.packs.language.abilities import Bonus, Use
from eldertable.packs.language.in_play import AbilityIndex, AbilityInPlay
from eldertable.packs.language.play import Reaction, Scope
from eldertable.packs.language.windows import by_move

if TYPE_CHECKING:
    from eldertable.games.death_may_die.state.position import DeathMayDiePosition

Uses = Sequence[tuple[str, Use, Reaction]]
"""Abilities that can be used, each after its move."""
Results = tuple[int, ...]
"""The successes, elder signs and tentacles of a roll, or nothing before it."""
_Sum = tuple[int, Sequence[AbilityInPlay]]
"""Bonuses of one name on one kind of roll: the total of the fixed ones, and those that vary."""


class InPlay(AbilityIndex):
    """The abilities that concern one seat. A bearer is a kind of enemy or token."""

    def __init__(self, position: "DeathMayDiePosition", seat: int) -> None:
        super().__init__(_entries(position, seat))
        self.seat = seat
        self.gives_free_actions = not self.topics.keys().isdisjoint(FREE_ACTIONS)
        self.hears_keeping = not self.topics.keys().isdisjoint(KEEPING)
        self._sums: dict[tuple[str, str], _Sum] = {}
        self._uses: Uses | None = None

    def concerning(self, topic: str, seat: int) -> Sequence[AbilityInPlay]:
        return self.topics.get(topic, ())

    def borne(
        self, position: "DeathMayDiePosition", bearer: str, topic: str, scope: Scope
    ) -> Iterable[Scope]:
        if bearer.startswith(CARRIED):
            kind = bearer.removeprefix(CARRIED)
            if topic in EVERYONES:
                return [
                    replace(scope, you=s)
                    for s in position.clockwise()
                    if position.carried_by(s, kind)
                ]
            return [scope] if position.carried_by(scope.you, kind) else ()
        if topic in AURAS:
            return [
                replace(scope, it=id, there=space) for id, space in _on_the_map(position, bearer)
            ]
        return [scope] if kind_of(scope.it or "") == bearer else ()

    def bonus(
        self,
        position: "DeathMayDiePosition",
        name: str,
        it: str | None,
        roll: str,
        shown: Results = (),
    ) -> int:
        total, varying = self._sums.get((name, roll)) or self._sum(position, name, roll)
        for entry in varying:
            total += self._amount(position, entry, it, roll, shown)
        return total

    def shares(
        self, position: "DeathMayDiePosition", name: str, it: str | None, roll: str
    ) -> dict[str, int]:
        """What each ability adds to a bonus, by its address."""
        shares: dict[str, int] = {}
        for entry in self._covering(name, roll):
            address = entry.ability.address
            shares[address] = shares.get(address, 0) + self._amount(position, entry, it, roll, ())
        return shares

    def _amount(
        self,
        position: "DeathMayDiePosition",
        entry: AbilityInPlay,
        it: str | None,
        roll: str,
        shown: Results,
    ) -> int:
        bonus, source, holder, bearer, whose = entry
        if bearer and not _may_count(bearer, bonus.topic, it):
            return 0
        seat, total = self.seat, 0
        if roll == "fire":
            it = FIRE
            there: str | None = position.investigators[seat].space
        else:
            there = it and position.space_of(it)
        own = Scope(source, seat if holder is None else holder, None, it, there, seat, 0, shown)
        for scope in self.borne(position, bearer, bonus.topic, own) if bearer else (own,):
            theirs = not whose or whose.matches(position, scope, position.id_of(seat))
            if theirs and bonus.applies(position, scope):
                total += bonus.amount.signed(position, scope)
        return total

    def _covering(self, name: str, roll: str) -> Iterator[AbilityInPlay]:
        kind, _, card = roll.partition(":")
        for entry in self.topics.get(name, ()):
            bonus = entry.ability
            covered = not bonus.occasion or kind in ROLLS_COVERED[bonus.occasion]
            if covered and bonus.only_for in ("", card):
                yield entry

    def bonuses(
        self, position: "DeathMayDiePosition", names: Iterable[str], it: str | None, roll: str
    ) -> list[int]:
        return [
            self.bonus(position, name, it, roll) if name in self.topics else 0 for name in names
        ]

    def fixed(self, position: "DeathMayDiePosition", name: str) -> int | None:
        """A bonus that concerns no roll, if it is the same against every piece."""
        if name not in self.topics:
            return 0
        fixed, varying = self._sums.get((name, "")) or self._sum(position, name, "")
        return None if varying else fixed

    def _sum(self, position: "DeathMayDiePosition", name: str, roll: str) -> _Sum:
        fixed, varying = 0, []
        for entry in self._covering(name, roll):
            bonus = entry.ability
            if entry.bearer or _varies(bonus):
                varying.append(entry)
            elif bonus.applies(position, Scope(entry.source, self.seat)):
                fixed += bonus.amount.base
        found = self._sums[name, roll] = fixed, varying
        return found

    def uses(self, position: "DeathMayDiePosition") -> Uses:
        """Whether or not they are ready."""
        if self._uses is not None:
            return self._uses
        heard = self.hearing(position, "use", Scope("use", self.seat))
        moves = by_move(position, "use", [Reaction(use.address, scope) for use, scope in heard])
        uses = [(move, use, moves[move]) for move, (use, _) in zip(moves, heard, strict=True)]
        # Those of pieces come and go with the pieces.
        if not any(entry.bearer for entry in self.topics["use"]):
            self._uses = uses
        return uses


@lru_cache(maxsize=4096)
def _may_count(bearer: str, topic: str, it: str | None) -> bool:
    """False for the ability of a piece that is not the one concerned."""
    return bearer.startswith(CARRIED) or topic in AURAS or kind_of(it or "") == bearer


def _varies(bonus: Bonus) -> bool:
    amount = bonus.amount
    return bool(bonus.condition or bonus.against or bonus.whose or amount.per or amount.that_many)


def _on_the_map(position: "DeathMayDiePosition", kind: str) -> list[tuple[str, str]]:
    if kind in position.pairing.enemies:
        return [(id, enemy.space) for id, enemy in position.enemies.items() if enemy.kind == kind]
    return [(id, t.space) for id, t in position.tokens.items() if t.kind == kind and t.space]


def _entries(position: "DeathMayDiePosition", seat: int) -> list[AbilityInPlay]:
    lists, listed = position.pack.ability_lists, []
    for holder, one in enumerate(position.investigators):
        if not one.fate:
            board = lists.board(holder, one.id, one.levels, one.card_keys, one.insanity)
            listed += board.all if holder == seat else board.shared
    return listed + lists.table(position.pairing, position.mode, position.stage)
