"""A turn: actions, a Mythos card, investigating or fighting, and the five end-of-turn steps."""

from eldertable.games.death_may_die.cards.moments import TURN_FOR_EACH
from eldertable.games.death_may_die.rules import elder_one, tokens
from eldertable.games.death_may_die.rules.actions import Act
from eldertable.games.death_may_die.rules.drawing import DrawMythos, Investigate, ReshuffleMythos
from eldertable.games.death_may_die.rules.fight import Burn, Fight
from eldertable.games.death_may_die.rules.settling import Settle
from eldertable.games.death_may_die.state import events
from eldertable.games.death_may_die.state.position import DeathMayDiePosition
from eldertable.kernel.steps import Step
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import React, announce, any_ready

SYMBOLS_TO_ADVANCE = 3


class Turn(Step[DeathMayDiePosition], frozen=True):
    def run(self, position: DeathMayDiePosition) -> None:
        seat = position.active
        position.turn += 1
        position.phase = "actions"
        position.actions_spent = position.actions_gained = position.free_runs_spent = 0
        position.free_rerolls_spent, position.holding_cards, position.arrivals = {}, False, ()
        position.free_actions_spent = {}
        position.refresh("turn")
        position.refresh(TURN_FOR_EACH)
        position.emit(events.TurnBegan(position.id_of(seat), position.turn))
        act = Act(seat)
        position.then(
            Settle(), act, MythosPhase(), act, InvestigateOrFight(), act, EndOfTurn(), PassLeft()
        )
        announce(position, "start of turn", Scope("turn", seat))


class WhileAlive(Step[DeathMayDiePosition], frozen=True):
    """A part of the turn that is skipped once the active investigator is eliminated."""

    def run(self, position: DeathMayDiePosition) -> None:
        if not position.investigators[position.active].fate:
            self.play(position)

    def play(self, position: DeathMayDiePosition) -> None:
        raise NotImplementedError


class MythosPhase(WhileAlive, frozen=True):
    def play(self, position: DeathMayDiePosition) -> None:
        position.phase = "mythos"
        position.then(DrawMythos(), Settle())
        if position.hears("before your mythos card", position.active):
            announce(position, "before your mythos card", Scope("mythos", position.active))


class InvestigateOrFight(WhileAlive, frozen=True):
    """Decided once, whoever comes or goes afterwards."""

    def play(self, position: DeathMayDiePosition) -> None:
        if position.is_safe(position.active):
            position.phase = "investigate"
            position.then(Investigate(position.active), Settle())
            moment, seat = "before you investigate", position.active
            heard = position.hears(moment, seat) and position.discovery_deck
            if heard and not position.cannot("investigate", seat):
                announce(position, moment, Scope("investigate", seat))
        else:
            position.phase = "fight"
            position.then(Fight(position.active))


class EndOfTurn(Step[DeathMayDiePosition], frozen=True):
    """Cards may be used between its steps, after each one that did something."""

    def run(self, position: DeathMayDiePosition) -> None:
        position.phase = "end-of-turn"
        position.then(
            EndOfTurnEffects(),
            CheckFire(),
            CheckMythosDiscards(),
            CheckArrival(),
            ElderOneEndOfTurn(1),
        )


class EndOfTurnEffects(WhileAlive, frozen=True):
    def play(self, position: DeathMayDiePosition) -> None:
        reactions = position.reactions("end of turn", Scope("end-of-turn", position.active))
        if any_ready(position, reactions):
            position.then(React(tuple(reactions)), Settle(), Act(position.active))
        else:
            position.then(Settle())


class CheckFire(WhileAlive, frozen=True):
    def play(self, position: DeathMayDiePosition) -> None:
        if tokens.fire_on(position, position.active):
            position.then(Burn(position.active), Act(position.active))


class CheckMythosDiscards(Step[DeathMayDiePosition], frozen=True):
    """However many symbols show, the Elder One advances once."""

    def run(self, position: DeathMayDiePosition) -> None:
        if position.summoning_symbols >= SYMBOLS_TO_ADVANCE:
            position.then(elder_one.Advance(), ReshuffleMythos(), Settle(), Act(position.active))


class CheckArrival(Step[DeathMayDiePosition], frozen=True):
    def run(self, position: DeathMayDiePosition) -> None:
        if elder_one.is_due(position):
            position.then(Act(position.active))
        position.then(elder_one.CheckSummoning(), Settle())


class ElderOneEndOfTurn(WhileAlive, frozen=True):
    stage: int

    def play(self, position: DeathMayDiePosition) -> None:
        if self.stage <= position.stage:
            card = position.revealed_stages[self.stage - 1]
            effects = elder_one.in_order(position, [(card.key, card.end_of_turn)])
            position.then(*effects, Settle(), ElderOneEndOfTurn(self.stage + 1))


class PassLeft(Step[DeathMayDiePosition], frozen=True):
    def run(self, position: DeathMayDiePosition) -> None:
        for seat in position.clockwise():
            if seat != position.active:
                position.active = seat
                break
        position.then(Turn())
