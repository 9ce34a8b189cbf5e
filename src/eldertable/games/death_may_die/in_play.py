"""The abilities that are in force."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec.structs import replace

from eldertable.games.death_may_die.content.cards import MAX_LEVEL, Skill
from eldertable.games.death_may_die.content.moments import AURAS, EVERYONES, ROLLS_COVERED
from eldertable.games.death_may_die.content.pairing import Pairing
from eldertable.games.death_may_die.pieces import Held, kind_of
from eldertable.packs.abilities import Ability, Bonus, Directed, Use
from eldertable.packs.in_play import AbilityIndex, Entry, entries
from eldertable.packs.play import Reaction, Scope
from eldertable.packs.windows import by_move

if TYPE_CHECKING:
    from eldertable.games.death_may_die.content.pack import BoxSet
    from eldertable.games.death_may_die.state import Story

_CARRIED = "carried:"

Uses = Sequence[tuple[str, Use, Reaction]]
"""Abilities that can be used, each after its move."""


_Sum = tuple[int, Sequence[Entry]]
"""Bonuses of one name on one kind of roll: the total of the fixed ones, and those that vary."""


class InPlay(AbilityIndex):
    """The abilities that concern one seat. A bearer is a kind of enemy or token."""

    def __init__(self, state: "Story", seat: int) -> None:
        super().__init__(_entries(state, seat))
        self.seat = seat
        self._sums: dict[tuple[str, str], _Sum] = {}
        self._uses: Uses | None = None

    def concerning(self, topic: str, seat: int) -> list[Entry]:
        return self.topics.get(topic, [])

    def borne(self, state: "Story", bearer: str, topic: str, scope: Scope) -> Iterable[Scope]:
        if bearer.startswith(_CARRIED):
            return [scope] if state.carried_by(scope.you, bearer.removeprefix(_CARRIED)) else ()
        if topic in AURAS:
            return [replace(scope, it=id, there=space) for id, space in _on_the_map(state, bearer)]
        return [scope] if kind_of(scope.it or "") == bearer else ()

    def bonus(self, state: "Story", name: str, it: str | None, roll: str) -> int:
        total, varying = self._sums.get((name, roll)) or self._sum(state, name, roll)
        for bonus, source, holder, bearer in varying:
            if bearer and not _may_count(bearer, name, it):
                continue
            seat = self.seat
            you = seat if holder is None else holder
            own = Scope(source, you, None, it, it and state.space_of(it), seat)
            if bonus.whose and not bonus.whose.matches(state, own, state.id_of(seat)):
                continue
            for scope in self.borne(state, bearer, name, own) if bearer else (own,):
                if bonus.applies(state, scope):
                    total += bonus.amount.signed(state, scope)
        return total

    def bonuses(self, state: "Story", names: Iterable[str], it: str | None, roll: str) -> list[int]:
        return [self.bonus(state, name, it, roll) if name in self.topics else 0 for name in names]

    def fixed(self, state: "Story", name: str) -> int | None:
        """A bonus that concerns no roll, if it is the same against every piece."""
        if name not in self.topics:
            return 0
        fixed, varying = self._sums.get((name, "")) or self._sum(state, name, "")
        return None if varying else fixed

    def _sum(self, state: "Story", name: str, roll: str) -> _Sum:
        fixed, varying = 0, []
        for entry in self.topics[name]:
            bonus = entry.ability
            if bonus.occasion and roll not in ROLLS_COVERED[bonus.occasion]:
                continue
            if entry.bearer or _varies(bonus):
                varying.append(entry)
            elif bonus.applies(state, Scope(entry.source, self.seat)):
                fixed += bonus.amount.base
        found = self._sums[name, roll] = fixed, varying
        return found

    def uses(self, state: "Story") -> Uses:
        """Whether or not they are ready."""
        if self._uses is not None:
            return self._uses
        heard = self.hearing(state, "use", Scope("use", self.seat))
        moves = by_move(state, "use", [Reaction(use.address, scope) for use, scope in heard])
        uses = [(move, use, moves[move]) for move, (use, _) in zip(moves, heard, strict=True)]
        # Those of pieces come and go with the pieces.
        if not any(entry.bearer for entry in self.topics["use"]):
            self._uses = uses
        return uses


@lru_cache(maxsize=4096)
def _may_count(bearer: str, topic: str, it: str | None) -> bool:
    """False for the ability of a piece that is not the one concerned."""
    return bearer.startswith(_CARRIED) or topic in AURAS or kind_of(it or "") == bearer


def _varies(bonus: Bonus) -> bool:
    amount = bonus.amount
    return bool(bonus.condition or bonus.against or bonus.whose or amount.per or amount.that_many)


def _on_the_map(state: "Story", kind: str) -> list[tuple[str, str]]:
    if kind in state.pairing.enemies:
        return [(id, enemy.space) for id, enemy in state.enemies.items() if enemy.kind == kind]
    return [(id, t.space) for id, t in state.tokens.items() if t.kind == kind and t.space]


class _Board(NamedTuple):
    """The abilities of one investigator."""

    all: list[Entry]
    shared: list[Entry]
    """Those that may concern the others too."""


def _entries(state: "Story", seat: int) -> list[Entry]:
    pack, listed = state.pack, list[Entry]()
    for holder, one in enumerate(state.investigators):
        if not one.fate:
            board = _board(pack, holder, one.id, one.levels, one.cards, one.insanity)
            listed += board.all if holder == seat else board.shared
    return listed + _on_the_table(pack, state.pairing, state.mode, state.stage)


@lru_cache(maxsize=4096)
def _board(
    pack: "BoxSet", seat: int, id: str, earned: tuple[int, ...], cards: Sequence[Held], madness: str
) -> _Board:
    board = _Board([], [])
    others = [(held.card, 0) for held in cards] + [(pack.insanities[madness].key, 0)]
    for card, level in (*skill_levels(pack, id, earned, cards).items(), *others):
        all, shared = _of_card(pack, card, level, seat)
        board.all.extend(all)
        board.shared.extend(shared)
    return board


def skill_levels(
    pack: "BoxSet", id: str, earned: Sequence[int], cards: Sequence[Held]
) -> dict[str, int]:
    """Earned levels and those that cards lend, by the skill's key."""
    levels = dict(zip(pack.investigators[id].skill_keys, earned, strict=True))
    for held in cards:
        if lent := pack.sides[held.card].skill:
            levels[lent.id] = min(MAX_LEVEL, levels.get(lent.id, 0) + 1)
    return levels


@lru_cache(maxsize=4096)
def _of_card(pack: "BoxSet", key: str, level: int, seat: int) -> _Board:
    card: Any = pack.cards[key]
    parts = card.working(level) if isinstance(card, Skill) else [card]
    listed = [entry for part in parts for entry in entries(part.abilities, key, seat)]
    return _Board(listed, [entry for entry in listed if _is_shared(entry.ability)])


def _is_shared(ability: Ability) -> bool:
    return ability.topic in EVERYONES or (isinstance(ability, Directed) and bool(ability.whose))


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
