"""The labels that several controls share."""

from collections.abc import Callable, Iterable

from eldertable.games.cultistorm.cards.pips import symbols_words
from eldertable.games.cultistorm.rules.actions.dice import FACES
from eldertable.games.cultistorm.state.position import CultistormPosition

Deeds = dict[str, tuple[str, Callable[[], object]]]

NONE = "none"
DIE_FACES: dict[str, str] = {face: face.capitalize() for face in FACES}


def locations(position: CultistormPosition) -> dict[str, str]:
    return {at.id: position.pack.locations[at.id].name for at in position.locations}


def investigator(position: CultistormPosition, seat: int) -> str:
    return position.pack.investigators[position.id_of(seat)].name


def cards(position: CultistormPosition, keys: Iterable[str]) -> dict[str, str]:
    """By name, so that the list tells nothing of a deck's order."""
    named = sorted((position.pack.cards[key].name, key) for key in keys)
    return {key: name for name, key in named}


def enemies(position: CultistormPosition, ids: Iterable[str]) -> dict[str, str]:
    """Cultists can share a name, so each has its symbols."""
    listed = (position.pack.enemies[id] for id in ids)
    named = sorted((f"{card.name} ({symbols_words(card.symbols)})", card.id) for card in listed)
    return {id: name for name, id in named}
