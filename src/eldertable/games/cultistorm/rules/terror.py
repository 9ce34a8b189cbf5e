"""The Terror circle, activating Locations, and the Final Act."""

from msgspec.structs import replace

from eldertable.games.cultistorm import events
from eldertable.games.cultistorm.pieces import Location, Slot
from eldertable.games.cultistorm.rules import insanity
from eldertable.games.cultistorm.rules.endings import Settle
from eldertable.games.cultistorm.state import Storm
from eldertable.kernel.steps import Question, Step
from eldertable.packs.effects import resolve, steps
from eldertable.packs.play import Scope
from eldertable.packs.windows import Outcome, threaten


class MoveTerror(Step[Storm], frozen=True):
    """Steps that fall due while one is resolving wait for it."""

    rule = "terror-phase"
    steps: int = 1

    def run(self, state: Storm) -> None:
        state.terror_due += self.steps
        if state.terror_due and not state.terror_moving:
            state.terror_due -= 1
            state.terror_moving = True
            state.interruptions += 1
            state.then(EndTerrorStep())
            scope = Scope(self.rule, state.lead)
            threaten(state, "the terror marker would move", scope, 1, TerrorStep())


class EndTerrorStep(Step[Storm], frozen=True):
    rule = "terror-phase"

    def run(self, state: Storm) -> None:
        state.terror_moving = False
        state.interruptions -= 1
        state.then(Settle(), MoveTerror(0))


class TerrorStep(Outcome, frozen=True):
    """Steps that a reaction adds open no window, or it would hear its own for ever."""

    rule = "terror-phase"

    def happen(self, state: Storm, amount: int) -> None:
        state.then(*[AdvanceTerror()] * amount)


class AdvanceTerror(Step[Storm], frozen=True):
    """The crystal, the card, its replacement, and then a Location's activation."""

    rule = "terror-phase"

    def run(self, state: Storm) -> None:
        state.terror_marker = at = (state.terror_marker + 1) % state.pack.numbers.terror_slots
        if at + 1 in state.pack.numbers.activation_slots:
            state.then(Activate(state.lead))
        if at == len(state.circle):
            state.final_crystals += state.final_act is None
            state.emit(events.TerrorMoved(at, state.final_crystals))
            if state.final_crystals >= state.pack.numbers.final_act_gems:
                state.then(BeginFinalAct())
            return
        slot = state.circle[at]
        set_slot(state, at, replace(slot, crystals=slot.crystals + 1))
        state.emit(events.TerrorMoved(at, slot.crystals + 1))
        if slot.crystals + 1 >= state.pack.terrors[slot.card].gems:
            state.terror_card = slot.card
            state.emit(events.TerrorFlipped(slot.card, at))
            state.then(ReplaceTerror())
            scope = Scope(slot.card, state.lead)
            threaten(state, "a terror card would resolve", scope, 1, ResolveTerror(slot.card))


def set_slot(state: Storm, at: int, slot: Slot) -> None:
    state.circle = (*state.circle[:at], slot, *state.circle[at + 1 :])


class ResolveTerror(Outcome, frozen=True):
    rule = "terror-phase"
    card: str

    def happen(self, state: Storm, amount: int) -> None:
        if amount:
            resolve(state, state.pack.terrors[self.card].effect, Scope(self.card, state.lead))


class ReplaceTerror(Step[Storm], frozen=True):
    rule = "terror-phase"

    def run(self, state: Storm) -> None:
        state.terror_discards += (state.circle[state.terror_marker].card,)
        state.terror_card = None
        if not state.terror_deck:
            state.terror_deck, state.terror_discards = list(state.terror_discards), ()
            state.terror_shuffles += 1
        card = state.chance.pick(state.terror_deck)
        state.terror_deck.remove(card)
        set_slot(state, state.terror_marker, Slot(card, 0, state.terror_shuffles))


def activate(state: Storm, source: str, location: Location) -> None:
    location.active = True
    state.stir(*state.seats)
    state.emit(events.Activated(source, location.id))


class Activate(Question[Storm], frozen=True):
    rule = "locations"

    def moves(self, state: Storm) -> tuple[str, ...]:
        return tuple(f"activate:{place.id}" for place in state.locations if not place.active)

    def answer(self, state: Storm, move: str) -> None:
        activate(state, self.rule, state.location(move.removeprefix("activate:")))


class SufferForGood(Step[Storm], frozen=True):
    """A second permanent Insanity moves the Terror marker instead."""

    source: str
    seat: int

    def run(self, state: Storm) -> None:
        if state.investigators[self.seat].permanent:
            state.then(MoveTerror())
        else:
            insanity.set_permanent(state, self.source, self.seat, True)


class BeginFinalAct(Step[Storm], frozen=True):
    """It fires once, whichever trigger comes first."""

    rule = "final-act"

    def run(self, state: Storm) -> None:
        if state.final_act:
            return
        state.final_act = state.chance.pick(list(state.pack.final_acts))
        act = state.pack.final_acts[state.final_act]
        state.final_crystals = 0
        state.last_round = act.rounds and max(state.round, 1) + act.rounds - 1
        state.interruptions += 1
        state.abilities_changed()
        state.stir(*state.seats)
        state.emit(events.FinalActBegan(act.key, state.last_round))
        state.then(*steps(act.effect, Scope(act.key, state.lead)), EndInterruption(), Settle())


class EndInterruption(Step[Storm], frozen=True):
    rule = "final-act"

    def run(self, state: Storm) -> None:
        state.interruptions -= 1


def hidden(state: Storm) -> object:
    return [slot.card for slot in state.circle], state.terror_card, state.terror_discards


def redeal(state: Storm, seat: int | None) -> None:
    """Face-down Terror cards trade places with any that show as many gems and could lie there."""
    terrors, circle = state.pack.terrors, list(state.circle)
    face_up = state.terror_marker if state.terror_card else None
    hidden = [at for at in range(len(state.circle)) if at != face_up]
    piles: dict[tuple[int, int], list[str]] = {}
    loose = [(card, state.terror_shuffles) for card in state.terror_deck]
    for card, shuffle in sorted(loose + [(circle[at].card, circle[at].shuffle) for at in hidden]):
        piles.setdefault((shuffle, terrors[card].gems), []).append(card)
    for at in hidden:
        slot = circle[at]
        pile = piles[slot.shuffle, terrors[slot.card].gems]
        circle[at] = Slot(pile.pop(state.chance.below(len(pile))), slot.crystals, slot.shuffle)
    state.circle = tuple(circle)
    state.terror_deck = sorted([card for pile in piles.values() for card in pile])
