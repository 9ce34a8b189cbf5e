"""The Terror circle and its face-down cards, activating Locations, and the Final Act."""

from msgspec.structs import replace

from eldertable.games.cultistorm.rules import insanity
from eldertable.games.cultistorm.rules.endings import CheckFinalAct
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Location, Slot
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.kernel.steps import Question, Step
from eldertable.packs.decks import order
from eldertable.packs.decks.cards import Placed
from eldertable.packs.language.effects import resolve, steps
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import Outcome, threaten


class MoveTerror(Step[CultistormPosition], frozen=True):
    """Steps that fall due while one is resolving wait for it."""

    rule = "terror-phase"
    steps: int = 1
    source: str = "terror-phase"

    def run(self, position: CultistormPosition) -> None:
        position.terror_due += self.steps
        position.terror_sources += (self.source,) * self.steps
        if position.terror_due and not position.terror_moving:
            position.terror_due -= 1
            source = next(iter(position.terror_sources), self.rule)
            position.terror_sources = position.terror_sources[1:]
            position.terror_moving = True
            position.interruptions += 1
            position.then(EndTerrorStep())
            scope = Scope(self.rule, position.lead)
            threaten(position, "the terror marker would move", scope, 1, TerrorStep(source))


class EndTerrorStep(Step[CultistormPosition], frozen=True):
    rule = "terror-phase"

    def run(self, position: CultistormPosition) -> None:
        position.terror_moving = False
        position.interruptions -= 1
        if position.terror_due:
            position.then(MoveTerror(0))
        position.then(CheckFinalAct())


class TerrorStep(Outcome, frozen=True):
    """Steps that a reaction adds open no window, or it would trigger itself for ever."""

    rule = "terror-phase"
    source: str = "terror-phase"

    def happen(self, position: CultistormPosition, amount: int) -> None:
        position.then(*[AdvanceTerror(self.source)] * amount)


class AdvanceTerror(Step[CultistormPosition], frozen=True):
    """The crystal, the card, its replacement, and then a Location's activation."""

    rule = "terror-phase"
    source: str = "terror-phase"

    def run(self, position: CultistormPosition) -> None:
        position.terror_marker = at = (
            position.terror_marker + 1
        ) % position.pack.numbers.terror_slots
        if at + 1 in position.pack.numbers.activation_slots:
            position.then(Activate(position.lead))
        if at == len(position.circle):
            position.final_crystals += position.final_act is None
            position.emit(events.TerrorMoved(at, position.final_crystals, self.source))
            if position.final_crystals >= position.pack.numbers.final_act_gems:
                position.then(BeginFinalAct())
            return
        slot = position.circle[at]
        set_slot(position, at, Slot(slot.card, slot.crystals + 1, slot.shuffle))
        position.emit(events.TerrorMoved(at, slot.crystals + 1, self.source))
        if slot.crystals + 1 >= position.pack.terrors[slot.card].gems:
            position.terror_card = card = _turn_over(position, at)
            position.emit(events.TerrorFlipped(card, at))
            position.then(ReplaceTerror())
            scope = Scope(card, position.lead)
            threaten(position, "a terror card would resolve", scope, 1, ResolveTerror(card))


def pile_of(at: int) -> str:
    """A face-down card is a pile of one, whose top card is known once someone has looked."""
    return f"terror:{at + 1}"


def face_down(position: CultistormPosition) -> list[int]:
    """A card that the players resolve by hand lies in no slot, and leaves them all face down."""
    up, seen = (position.terror_marker, position.terror_card), {one.pile for one in position.placed}
    slots = enumerate(position.circle)
    return [at for at, slot in slots if (at, slot.card) != up or pile_of(at) in seen]


def _could_be(position: CultistormPosition, at: int) -> list[str]:
    """The cards that a slot can hold, if nobody has seen it: the unseen ones with as many gems."""
    slot, terrors = position.circle[at], position.pack.terrors
    others = (position.circle[other] for other in {at, *face_down(position)})
    unseen = [other.card for other in others if other.shuffle == slot.shuffle]
    unseen += position.terror_deck if slot.shuffle == position.terror_shuffles else ()
    seen = {one.card for one in position.placed}
    gems = terrors[slot.card].gems
    return sorted(card for card in unseen if terrors[card].gems == gems and card not in seen)


def look(position: CultistormPosition, at: int, seat: int, show: bool) -> Placed:
    """Settle which card lies in a slot. `Slot.card` still tells no more than its gems."""
    could_be = _could_be(position, at)
    one = order.lift(position, pile_of(at), [position.circle[at].card])
    return order.seen(position, one, seat, show, could_be)


def _turn_over(position: CultistormPosition, at: int) -> str:
    """Which card lies in a slot is decided only now, unless someone has looked at it."""
    slot = position.circle[at]
    card = order.turn_up(position, order.lift(position, pile_of(at), [slot.card]))
    if card is None:
        alike = _could_be(position, at)
        card = position.chance.pick(alike) if len(alike) > 1 else alike[0]
    traded = {card: slot.card, slot.card: card}
    position.terror_deck = [traded.get(other, other) for other in position.terror_deck]
    position.circle = tuple(
        replace(other, card=traded.get(other.card, other.card)) for other in position.circle
    )
    return card


def set_slot(position: CultistormPosition, at: int, slot: Slot) -> None:
    position.circle = (*position.circle[:at], slot, *position.circle[at + 1 :])


class ResolveTerror(Outcome, frozen=True):
    rule = "terror-phase"
    card: str

    def happen(self, position: CultistormPosition, amount: int) -> None:
        if amount:
            resolve(
                position, position.pack.terrors[self.card].effect, Scope(self.card, position.lead)
            )


class ReplaceTerror(Step[CultistormPosition], frozen=True):
    rule = "terror-phase"

    def run(self, position: CultistormPosition) -> None:
        position.terror_discards += (position.circle[position.terror_marker].card,)
        position.terror_card = None
        if not position.terror_deck:
            position.terror_deck, position.terror_discards = list(position.terror_discards), ()
            position.terror_shuffles += 1
        card = position.chance.pick(position.terror_deck)
        position.terror_deck.remove(card)
        set_slot(position, position.terror_marker, Slot(card, 0, position.terror_shuffles))


def activate(position: CultistormPosition, source: str, location: Location) -> None:
    location.active = True
    position.abilities_changed()
    position.unready(*position.seats)
    position.emit(events.Activated(source, location.id))


def deactivate(position: CultistormPosition, source: str, location: Location) -> None:
    location.active = False
    position.abilities_changed()
    position.unready_at(location)
    position.emit(events.Deactivated(source, location.id))


class Activate(Question[CultistormPosition], frozen=True):
    rule = "locations"

    def moves(self, position: CultistormPosition) -> tuple[str, ...]:
        return tuple([f"activate:{place.id}" for place in position.locations if not place.active])

    def answer(self, position: CultistormPosition, move: str) -> None:
        activate(position, self.rule, position.location(move.removeprefix("activate:")))


class SufferPermanently(Step[CultistormPosition], frozen=True, tag="suffer-for-good"):
    """A second permanent Insanity moves the Terror marker instead."""

    source: str
    seat: int

    def run(self, position: CultistormPosition) -> None:
        if position.investigators[self.seat].permanent:
            position.then(MoveTerror(source=self.source))
        else:
            insanity.set_permanent(position, self.source, self.seat, True)


class BeginFinalAct(Step[CultistormPosition], frozen=True):
    """It fires once, whichever trigger comes first."""

    rule = "final-act"
    act: str | None = None
    """Set where the players name one."""

    def run(self, position: CultistormPosition) -> None:
        if position.final_act:
            return
        position.final_act = self.act or position.chance.pick(list(position.pack.final_acts))
        act = position.pack.final_acts[position.final_act]
        position.final_crystals = 0
        position.last_round = act.rounds and max(position.round, 1) + act.rounds - 1
        position.interruptions += 1
        position.abilities_changed()
        position.unready(*position.seats)
        position.emit(events.FinalActBegan(act.key, position.last_round))
        position.then(
            *steps(act.effect, Scope(act.key, position.lead)), EndInterruption(), CheckFinalAct()
        )


class EndInterruption(Step[CultistormPosition], frozen=True):
    rule = "final-act"

    def run(self, position: CultistormPosition) -> None:
        position.interruptions -= 1
