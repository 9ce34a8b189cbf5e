"""The labels that several controls share."""

from collections.abc import Iterable

from eldertable.games.death_may_die.state.pieces import kind_of
from eldertable.games.death_may_die.state.position import DeathMayDiePosition


def spaces(position: DeathMayDiePosition) -> dict[str, str]:
    return {id: space.name for id, space in position.pairing.spaces.items()}


def investigator(position: DeathMayDiePosition, seat: int) -> str:
    return position.pack.names[position.id_of(seat)]


def standing(position: DeathMayDiePosition) -> list[int]:
    return sorted(position.clockwise())


def piece(position: DeathMayDiePosition, id: str) -> str:
    names = position.pack.names
    return names[id] if id in names else f"{names[kind_of(id)]} {id.rpartition('-')[2]}"


def cards(position: DeathMayDiePosition, keys: Iterable[str]) -> dict[str, str]:
    """By name, so that the list tells nothing of a deck's order."""
    named = sorted((position.pack.cards[key].name, key) for key in keys)
    return {key: name for name, key in named}
