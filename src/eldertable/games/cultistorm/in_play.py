"""The abilities that are in force."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from eldertable.games.cultistorm.content.moments import ABOUT_AN_ENEMY, EVERYONES
from eldertable.packs.in_play import AbilityIndex, Entry, entries
from eldertable.packs.play import Scope

if TYPE_CHECKING:
    from eldertable.games.cultistorm.state import Storm

_AURA = "aura:"


class InPlay(AbilityIndex):
    """It leaves out inactive Locations and absent enemies, so that most topics are empty."""

    everyones = EVERYONES

    def __init__(self, state: "Storm") -> None:
        super().__init__(_on_boards(state) + _on_the_table(state) + _at_locations(state))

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


def _on_boards(state: "Storm") -> list[Entry]:
    pack = state.pack
    found: list[Entry] = []
    for seat, board in enumerate(state.investigators):
        if board.knowledge:
            for known in pack.investigators[board.id].knowledge[: len(board.knowledge)]:
                found += entries(known.abilities, known.key, seat)
        for item in board.items:
            found += entries(pack.items[item].abilities, item, seat)
        for support in board.support:
            found += entries(pack.action_cards[support.card].combat, support.card, seat)
    return found


def _on_the_table(state: "Storm") -> list[Entry]:
    pack = state.pack
    mode = pack.modes[state.mode]
    found = [*entries(mode.abilities, mode.key)] if mode.abilities else []
    if state.final_act:
        found += entries(pack.final_acts[state.final_act].abilities, state.final_act)
    for lasting in state.lasting:
        abilities = getattr(pack.effects[lasting.effect], "abilities")  # noqa: B009
        for holder in lasting.holders or (None,):
            found += entries(abilities, lasting.scope.source, holder)
    return found


def _at_locations(state: "Storm") -> list[Entry]:
    pack = state.pack
    found: list[Entry] = []
    enemies: tuple[str, ...] = ()
    for location in state.locations:
        enemies += location.enemies
        if location.active:
            card = pack.locations[location.id]
            found += entries(card.abilities, card.key, bearer=location.id)
    for id in sorted(pack.gifted.keys() & enemies, key=pack.gifted.__getitem__):
        for ability in pack.enemies[id].abilities:
            aura = _AURA if vars(ability).get("against") else ""
            found += entries((ability,), pack.enemies[id].key, bearer=aura + id)
    return found
