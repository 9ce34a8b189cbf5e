"""How a sandbox brings each kind of card into play, for the first Investigator."""

from collections.abc import Mapping

from eldertable.games.cultistorm.adjusting import naming
from eldertable.games.cultistorm.cards import models
from eldertable.games.cultistorm.cards.box import Box
from eldertable.games.cultistorm.rules.actions.dice import FACES
from eldertable.games.cultistorm.rules.cultists import CULTIST_DIE
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.naming import face_name
from eldertable.kernel.options import Options
from eldertable.kernel.plugins.adjusting import Change, DieKind, Staging
from eldertable.packs.model import Card, inside

_REFRESH: Change = ("refresh", "now")


def dice(position: CultistormPosition) -> list[DieKind]:
    kinds = {
        "investigator": (FACES, "To turn the pool now: Adjust, Tracks, The dice pool."),
        "cultist": (CULTIST_DIE, "To turn one now: Adjust, Locations, Cultist die."),
    }
    return [
        DieKind(
            id,
            f"{id.title()} dice",
            faces,
            {face: face_name(face) for face in faces},
            f"This round's are rolled already. {how}",
        )
        for id, (faces, how) in kinds.items()
    ]


def table_for(pack: Box, key: str) -> tuple[int, Options]:
    options = {"investigator_0": next(iter(pack.investigators))}
    lists: dict[str, Mapping[str, Card]] = {
        "investigator_0": pack.investigators,
        "mode": pack.modes,
        "sects": pack.sects,
        "creatures": pack.creature_sets,
    }
    for option, holders in lists.items():
        for id, holder in holders.items():
            if any(card.key == key for card in inside(holder, Card)):
                options[option] = id
    card = pack.cards[key]
    # Two players use the Cultists for three.
    needed = card.players if isinstance(card, models.CultistCard) and card.players > 3 else 2
    return needed, options


def arrange(position: CultistormPosition, key: str) -> None:
    """A Location is the first, where everyone starts."""
    card, first = position.pack.cards[key], position.locations[0]
    if isinstance(card, models.LocationCard):
        for location in position.locations:
            location.id = first.id if location.id == card.id else location.id
        first.id = card.id


def staging(position: CultistormPosition, key: str) -> Staging:
    card, who = position.pack.cards[key], naming.investigator(position, 0)
    here = position.investigators[0].location
    match card:
        case models.LocationCard():
            active = [(f"{card.id}:active", "yes")]
            return Staging(
                f"It is activated, and {who} is there.", active, "Refresh it", [_REFRESH]
            )
        case models.ActionCard():
            take = [] if key in position.investigators[0].hand else [("0:take", key)]
            return Staging(f"It is in {who}'s hand.", take, "Take one", [("0:take", key)])
        case models.Knowledge():
            levels = [one.key for one in position.pack.investigators[position.id_of(0)].knowledge]
            learn = [("0:knowledge", str(levels.index(key) + 1))]
            return Staging(f"{who} knows it.", learn, "Refresh it", [_REFRESH])
        case models.Item(duration="event"):
            return Staging("Set the scene, then draw it.", (), "Draw it", [("0:find", key)])
        case models.Item():
            find = [] if key in position.investigators[0].items else [("0:find", key)]
            return Staging(f"{who} holds it.", find, "Refresh it", [*find, _REFRESH])
        case models.Terror():
            return Staging("Set the scene, then flip it.", (), "Flip it", [("terror:resolve", key)])
        case models.FinalAct():
            return Staging("Set the scene, then begin it.", (), "Begin it", [("final:begin", key)])
        case models.CultistCard():
            bring = _afresh(card.id, (f"{here}:cultist", card.id))
            return Staging(f"It has appeared where {who} is.", bring, "Again", bring)
        case models.OldOneCard():
            awaken = _afresh(card.id, (f"{here}:awaken", card.id))
            return Staging("Set the scene, then awaken it.", (), "Awaken it", awaken)
        case models.Sect() | models.CreatureSet():
            free = [one.id for one in card.cultists if not position.enemy_location(one.id)]
            bring = [(f"{here}:cultist", id) for id in free if _is_dealt(position, id)][:1]
            return Staging("Its cards are in the Cultist deck.", bring, "Bring one", bring)
    return Staging("It is in play.")


def _afresh(enemy: str, arrival: Change) -> list[Change]:
    return [(f"enemy:{enemy}:fate", "remove"), arrival]


def _is_dealt(position: CultistormPosition, cultist: str) -> bool:
    return cultist in position.cultist_deck or cultist in position.cultist_discards
