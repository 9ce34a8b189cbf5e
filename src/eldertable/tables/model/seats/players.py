"""How a table's people are tied to players, who outlast any one table or browser."""

from msgspec.structs import replace

from eldertable.tables.errors import Forbidden
from eldertable.tables.model.seats.seating import Seating

MOST_PLAYERS = 8
"""For one person. Each browser that opens their seat's link may bring a player of its own."""


def members(seating: Seating) -> dict[str, int]:
    """Which person each player is, apart from those who have left."""
    present = ((number, one) for number, one in enumerate(seating.people) if one.token_hash)
    return {player: number for number, one in present for player in one.player_ids}


def listed(seating: Seating) -> dict[str, int]:
    """Those whose home page has the table: its members, and any who must hear of their removal."""
    removed = ((number, one) for number, one in enumerate(seating.people) if one.removed)
    return {id: number for number, one in removed for id in one.player_ids} | members(seating)


def person_of(seating: Seating, player: str | None) -> int | None:
    return None if player is None else members(seating).get(player)


def untie(seating: Seating, player: str) -> Seating:
    people = tuple(
        replace(one, player_ids=tuple(other for other in one.player_ids if other != player))
        for one in seating.people
    )
    return replace(seating, people=people)


def tie(seating: Seating, person: int, player: str | None) -> Seating:
    """The player is this person from now on, and nobody else at the table."""
    if player is None or player in seating.people[person].player_ids:
        return seating
    people = list(untie(seating, player).people)
    if len(people[person].player_ids) >= MOST_PLAYERS:
        raise Forbidden(f"That link is in use in {MOST_PLAYERS} browsers, which is the limit.")
    people[person] = replace(people[person], player_ids=(*people[person].player_ids, player))
    return replace(seating, people=tuple(people))
