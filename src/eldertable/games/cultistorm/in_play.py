"""The abilities that are in force."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from eldertable.games.cultistorm.content.moments import ABOUT_AN_ENEMY, EVERYONES
from eldertable.packs.in_play import AbilityIndex, Entry, entries
from eldertable.packs.play import Scope

if TYPE_CHECKING:
    from eldertable.games.cultistorm.content.pack import Box
    from eldertable.games.cultistorm.state import Storm

_AURA = "aura:"


class InPlay(AbilityIndex):
    everyones = EVERYONES

    def __init__(self, state: "Storm") -> None:
        super().__init__((*_on_boards(state), *_on_the_table(state)))

    def dormant(self, state: "Storm", bearer: str) -> bool:
        if bearer in state.pack.locations:
            return not state.location(bearer).active
        return state.lair(bearer.removeprefix(_AURA)) is None

    def borne(self, state: "Storm", bearer: str, topic: str, scope: Scope) -> Iterable[Scope]:
        if bearer in state.pack.locations:
            seats = state.present(bearer)
            if topic in EVERYONES:
                return [replace(scope, you=seat) for seat in seats]
            return [scope] if scope.you in seats else ()
        if topic in ABOUT_AN_ENEMY and not bearer.startswith(_AURA):
            return [scope] if scope.it == bearer else ()
        enemy = bearer.removeprefix(_AURA)
        if not (location := state.lair(enemy)):
            return ()
        # For an ability that is against other enemies, "there" is still where its bearer is.
        return [replace(scope, it=scope.it if enemy != bearer else enemy, there=location.id)]


def _on_boards(state: "Storm") -> Iterator[Entry]:
    pack = state.pack
    for seat, board in enumerate(state.investigators):
        for known in pack.investigators[board.id].knowledge[: len(board.knowledge)]:
            yield from entries(known.abilities, known.key, seat)
        for item in board.items:
            yield from entries(pack.items[item].abilities, item, seat)
        for support in board.support:
            yield from entries(pack.action_cards[support.card].combat, support.card, seat)


def _on_the_table(state: "Storm") -> Iterator[Entry]:
    pack = state.pack
    mode = pack.modes[state.mode]
    yield from entries(mode.abilities, mode.key)
    if state.final_act:
        yield from entries(pack.final_acts[state.final_act].abilities, state.final_act)
    for lasting in state.lasting:
        abilities = getattr(pack.effects[lasting.effect], "abilities")  # noqa: B009
        for holder in lasting.holders or (None,):
            yield from entries(abilities, lasting.scope.source, holder)
    # Leaving out the sets that are not in this game spares the rules many a look-up.
    dealt = {*state.cultist_deck, *state.cultist_discards}
    for location in state.locations:
        dealt.update(location.column, *(old_one.eaten for old_one in location.old_ones))
    gifted = [e.id for e in pack.gifted_enemies if e.id in dealt or e.id in pack.old_ones]
    yield from _borne(pack, tuple([location.id for location in state.locations]), tuple(gifted))


@lru_cache(maxsize=64)
def _borne(pack: "Box", locations: tuple[str, ...], enemies: tuple[str, ...]) -> tuple[Entry, ...]:
    found: list[Entry] = []
    for id in locations:
        found += entries(pack.locations[id].abilities, pack.locations[id].key, bearer=id)
    for id in enemies:
        for ability in pack.enemies[id].abilities:
            aura = _AURA if getattr(ability, "against", None) else ""
            found.append(Entry(ability, pack.enemies[id].key, bearer=aura + id))
    return tuple(found)
