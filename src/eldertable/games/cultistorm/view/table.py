"""What the table shows. Hands are open, so everyone sees the same, but for a look at a card."""

from typing import Literal

from msgspec import Struct

from eldertable.games.cultistorm.cards.symbols import SYMBOLS, Symbol
from eldertable.games.cultistorm.rules import cultists, fights, hands, investigators, terror
from eldertable.games.cultistorm.state.pieces import Boon, Face, Location, Support
from eldertable.games.cultistorm.state.position import INSANE_AT, CultistormPosition, Phase
from eldertable.games.cultistorm.view import threats
from eldertable.kernel.plugins.threats import Threat
from eldertable.packs.decks.order import known_to
from eldertable.packs.decks.view import DecksView, decks_view


class EnemyView(Struct):
    id: str
    needs: list[Symbol]
    """With the Cultist die, the Location's symbol and whatever it has eaten."""
    eaten: tuple[str, ...] = ()
    in_front: bool = False
    rounds_left: int | None = None
    """For a Great Old One: those in which it can still be fought, this one included."""


class LocationView(Struct):
    id: str
    symbol: Symbol
    column: list[EnemyView]
    """From the bottom up."""
    old_ones: list[EnemyView]
    die: Symbol | None
    active: bool
    sealed: bool
    trophies: int
    seal_holder: int | None
    ward: int
    due: int
    """The Cultists that the marker would bring, were it to set out now."""
    places: int
    """The Cultists that fill its column."""
    summons: bool
    """Whether a full column summons a Great Old One."""


class InvestigatorView(Struct):
    id: str
    location: str | None
    insanity: int
    permanent: bool
    protected: int
    ranged: bool
    hand: tuple[str, ...]
    hand_size: int
    deck: int
    discards: tuple[str, ...]
    items: tuple[str, ...]
    found: tuple[str, ...]
    dice: tuple[Face, ...]
    support: tuple[Support, ...]
    boons: tuple[Boon, ...]
    trophies: tuple[Symbol, ...]
    knowledge: tuple[Symbol, ...]
    targets: tuple[str, ...]
    spared: tuple[str, ...]
    free_move: bool
    took_die: bool
    searched: bool
    ready: bool
    fought: bool
    asks: tuple[str, ...]


class SlotView(Struct, omit_defaults=True):
    gems: int
    crystals: int
    activates: bool
    card: str | None = None
    """Which card it is, if the seat has looked at it."""


class LastingView(Struct):
    source: str
    holders: tuple[int, ...] | None
    markers: int


class View(Struct, omit_defaults=True):
    mode: str
    round: int
    phase: Phase
    terror_first: bool
    lead: int
    fighting_at: str | None
    locations: list[LocationView]
    investigators: list[InvestigatorView]
    cultist_marker: int
    cultists: int
    threshold: int
    cultists_lose_at: int
    """One past the threshold, or fewer where the Final Act says so."""
    cultists_coming: int
    """How many more there will be next round, as things stand."""
    insane_at: int
    threats: list[Threat]
    """What can lose the game, the nearest first."""
    trophies_to_seal: int
    cultist_deck: int
    item_deck: int
    item_discards: tuple[str, ...]
    pool: tuple[Face, ...]
    trophy_supply: dict[Symbol, int]
    circle: list[SlotView]
    """The last slot is the Final Act's."""
    terror_marker: int
    next_terror: Literal["quiet", "card", "final-act"]
    """What the marker's next step would set off."""
    terror_card: str | None
    final_act: str | None
    last_round: int | None
    lasting: list[LastingView]
    decks: DecksView | None = None


def view(position: CultistormPosition, seat: int | None) -> View:
    position, numbers = known_to(position, seat), position.pack.numbers
    seen = {one.pile: one.card for one in position.placed}
    slots = [(position.pack.terrors[slot.card].gems, slot.crystals) for slot in position.circle]
    slots.append((numbers.final_act_gems, position.final_crystals))
    due, coming = cultists.arrivals(position), threats.cultists_coming(position)
    return View(
        mode=position.mode,
        round=position.round,
        phase=position.phase,
        terror_first=position.terror_first,
        lead=position.lead,
        fighting_at=position.fighting_at,
        locations=[_location(position, at, due[at.id]) for at in position.locations],
        investigators=[_investigator(position, each) for each in position.seats],
        cultist_marker=position.cultist_marker,
        cultists=position.cultists,
        threshold=position.threshold,
        cultists_lose_at=threats.cultist_limit(position)[0],
        cultists_coming=coming,
        insane_at=INSANE_AT,
        threats=threats.threats(position, coming),
        trophies_to_seal=position.counted_players,
        cultist_deck=len(position.cultist_deck),
        item_deck=len(position.item_deck),
        item_discards=position.item_discards,
        pool=position.pool,
        trophy_supply={symbol: position.trophies_in_supply(symbol) for symbol in SYMBOLS},
        circle=[
            SlotView(
                gems,
                crystals,
                number in numbers.activation_slots,
                seen.get(terror.pile_of(number - 1)),
            )
            for number, (gems, crystals) in enumerate(slots, 1)
        ],
        terror_marker=position.terror_marker,
        next_terror=_next_terror(position, slots),
        terror_card=position.terror_card,
        final_act=position.final_act,
        last_round=position.last_round,
        lasting=[
            LastingView(one.scope.source, one.holders, one.markers) for one in position.lasting
        ],
        decks=decks_view(position),
    )


def _next_terror(
    position: CultistormPosition, slots: list[tuple[int, int]]
) -> Literal["quiet", "card", "final-act"]:
    at = (position.terror_marker + 1) % len(slots)
    gems, crystals = slots[at]
    if crystals + 1 < gems:
        return "quiet"
    return "card" if at < len(position.circle) else "quiet" if position.final_act else "final-act"


def _location(position: CultistormPosition, at: Location, due: int) -> LocationView:
    return LocationView(
        id=at.id,
        symbol=at.symbol,
        column=[EnemyView(cultist, fights.needs(position, cultist)) for cultist in at.column],
        old_ones=[
            EnemyView(
                o.id, fights.needs(position, o.id), o.eaten, o.in_front, threats.rounds_left(at)
            )
            for o in at.old_ones
        ],
        die=at.die,
        active=at.active,
        sealed=at.sealed,
        trophies=at.trophies,
        seal_holder=at.seal_holder,
        ward=at.ward,
        due=due,
        places=cultists.SUMMONING_COLUMN,
        summons=not at.sealed,
    )


def _investigator(position: CultistormPosition, seat: int) -> InvestigatorView:
    board = position.investigators[seat]
    return InvestigatorView(
        id=board.id,
        location=board.location,
        insanity=board.insanity,
        permanent=board.permanent,
        protected=board.protected,
        ranged=fights.is_ranged(position, seat),
        hand=board.hand,
        hand_size=hands.hand_size(position, seat),
        deck=len(board.deck),
        discards=board.discards,
        items=board.items,
        found=board.found,
        dice=board.dice,
        support=board.support,
        boons=board.boons,
        trophies=board.trophies,
        knowledge=board.knowledge,
        targets=board.targets,
        spared=board.spared,
        free_move=not investigators.move_cost(position, seat),
        took_die=board.took_die,
        searched=board.searched,
        ready=board.ready,
        fought=board.fought,
        asks=board.asks,
    )
