"""The round, the Terror circle, lasting effects and the dice pool."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from eldertable.games.cultistorm.adjusting import naming
from eldertable.games.cultistorm.adjusting.steps import PutTerrorAway
from eldertable.games.cultistorm.rules import terror
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Face
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.plugins.adjusting import RULE, Control, Subject, deeds, number
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import threaten

_ROUNDS_AHEAD = 10


def subjects(position: CultistormPosition) -> Iterator[Subject]:
    yield Subject("Tracks", "The round", [*_round(position)])
    if not position.terror_moving:  # Its step holds on to the marker's slot.
        yield Subject("Tracks", "Terror", [*_circle(position), *_terror_cards(position)])
    yield Subject("Tracks", "The dice pool", [*_pool(position)])


def _round(position: CultistormPosition) -> Iterator[Control]:
    def move_marker(to: str) -> None:
        position.cultist_marker = [at.id for at in position.locations].index(to)

    def mark_time(at: int, markers: int) -> None:
        marked = [replace(position.lasting[at], markers=markers)] if markers else []
        position.emit(events.TimeMarked(position.lasting[at].scope.source, markers))
        position.lasting = (*position.lasting[:at], *marked, *position.lasting[at + 1 :])

    now, rounds = position.round, range(1, position.round + _ROUNDS_AHEAD)
    yield number("round", "Round", now, rounds, partial(setattr, position, "round"))
    if last := position.last_round:
        later = range(now, now + _ROUNDS_AHEAD)
        yield number(
            "last-round", "Last round", last, later, partial(setattr, position, "last_round")
        )
    marker = position.locations[position.cultist_marker].id
    yield Control(
        "cultist-marker", "Cultist marker", naming.locations(position), move_marker, marker
    )
    for at, lasting in enumerate(position.lasting):
        label = f"Time markers on {position.pack.cards[lasting.scope.source].name}"
        mark = partial(mark_time, at)
        yield number(
            f"lasting:{at}", label, lasting.markers, range(_ROUNDS_AHEAD), mark, {0: "over"}
        )
    if position.used:
        yield deeds("refresh", "Spent abilities", {"now": ("Refresh all", position.used.clear)})


def _circle(position: CultistormPosition) -> Iterator[Control]:
    def set_crystals(at: int, crystals: int) -> None:
        terror.set_slot(position, at, replace(position.circle[at], crystals=crystals))

    def place_marker(slot: int) -> None:
        position.terror_marker = slot - 1

    numbers = position.pack.numbers
    step = partial(position.then, terror.MoveTerror(source=RULE))
    yield deeds("terror:step", "Terror marker", {"now": ("Move on, with its effects", step)})
    slots = range(1, numbers.terror_slots + 1)
    yield number("terror:marker", "Marker's slot", position.terror_marker + 1, slots, place_marker)
    for at, slot in enumerate(position.circle):
        short = range(position.pack.terrors[slot.card].gems)
        label = f"Crystals on slot {at + 1}"
        yield number(
            f"terror:crystals:{at}", label, slot.crystals, short, partial(set_crystals, at)
        )
    if not position.final_act:
        short, lay = range(numbers.final_act_gems), partial(setattr, position, "final_crystals")
        yield number(
            "final:crystals", "Crystals on the Final Act", position.final_crystals, short, lay
        )


def _terror_cards(position: CultistormPosition) -> Iterator[Control]:
    def resolve(card: str) -> None:
        """Any card of the box, and none moves, so nobody learns which lie in the circle."""
        position.terror_card, position.terror_moving = card, True
        position.interruptions += 1
        position.emit(
            events.TerrorFlipped(card, min(position.terror_marker, len(position.circle) - 1))
        )
        position.then(PutTerrorAway(), terror.EndTerrorStep())
        scope = Scope(card, position.lead)
        threaten(position, "a terror card would resolve", scope, 1, terror.ResolveTerror(card))

    def begin(act: str) -> None:
        position.final_act = None
        terror.BeginFinalAct(act).run(position)

    pack = position.pack
    yield Control(
        "terror:resolve", "Resolve a Terror card", naming.cards(position, pack.terrors), resolve
    )
    yield Control(
        "final:begin", "Begin a Final Act", naming.cards(position, pack.final_acts), begin
    )


def _pool(position: CultistormPosition) -> Iterator[Control]:
    def add(face: Face) -> None:
        position.pool += (face,)
        position.emit(events.PoolRolled(RULE, (face,)))

    def turn(at: int, face: Face) -> None:
        turned = [face] if face in naming.DIE_FACES else []
        position.pool = (*position.pool[:at], *turned, *position.pool[at + 1 :])

    if position.dice_in_supply:
        yield Control("pool:add", "Add a die", naming.DIE_FACES, add)
    faces = naming.DIE_FACES | {naming.NONE: "Back in the supply"}
    for at, face in enumerate(position.pool):
        yield Control(f"pool:{at}", f"Die {at + 1}", faces, partial(turn, at), face)
