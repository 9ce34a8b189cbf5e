"""A round's six phases, and the passing of time."""

from typing import Any

from msgspec.structs import replace

from eldertable.games.cultistorm.rules import combat, cultists, hands, old_ones, sealing, terror
from eldertable.games.cultistorm.rules.actions import items
from eldertable.games.cultistorm.rules.endings import CheckFinalAct, lose
from eldertable.games.cultistorm.rules.investigators import Act
from eldertable.games.cultistorm.state import events
from eldertable.games.cultistorm.state.pieces import Lasting, without
from eldertable.games.cultistorm.state.position import CultistormPosition, Phase
from eldertable.kernel.steps import Step
from eldertable.packs.language.effects import steps
from eldertable.packs.language.play import Scope
from eldertable.packs.language.windows import Announce


class Round(Step[CultistormPosition], frozen=True):
    def run(self, position: CultistormPosition) -> None:
        position.lead = position.round % len(position.investigators)
        position.round += 1
        position.refresh("round")
        for board in position.investigators:
            board.moves_made = board.extra_moves = board.supports_played = 0
            board.took_die = board.searched = board.fought = board.done_fighting = False
            board.ready, board.asks = False, ()
        position.emit(events.RoundBegan(position.round, position.id_of(position.lead)))
        middle: tuple[Phase, ...] = ("terror", "preparation")
        phases: list[Phase] = ["cultist", *middle[:: 1 if position.terror_first else -1]]
        position.then(
            _moment(position, "start of round"),
            *map(BeginPhase, phases),
            BeginPhase("investigator"),
            BeginPhase("combat"),
            BeginPhase("sealing"),
            _moment(position, "end of round"),
            TimePasses(),
            Deadline(),
            Round(),
        )


def _moment(position: CultistormPosition, window: str) -> Announce:
    return Announce(window, Scope("round", position.lead))


class BeginPhase(Step[CultistormPosition], frozen=True):
    phase: Phase

    def run(self, position: CultistormPosition) -> None:
        position.phase = self.phase
        position.emit(events.PhaseBegan(self.phase))
        position.then(*self._steps(position), items.KeepToTheLimit(), CheckFinalAct())

    def _steps(self, position: CultistormPosition) -> list[Step[Any]]:
        match self.phase:
            case "cultist":
                return [
                    old_ones.Descend(),
                    *[cultists.MoveMarker()] * position.counted_players,
                    cultists.RollCultistDice(),
                    cultists.WardsFade(),
                ]
            case "terror":
                return [terror.MoveTerror()]
            case "preparation":
                return [hands.Prepare()]
            case "investigator":
                return [_moment(position, "start of investigator phase"), ActTogether()]
            case "combat":
                return [
                    _moment(position, "start of combat"),
                    *[combat.CombatAt()] * len(position.locations),
                    # For anyone whom a card moved to a Location whose fights were over.
                    *map(combat.PayIfIdle, position.seats),
                    combat.EndCombat(),
                ]
        return [sealing.SealingPhase()]


class ActTogether(Step[CultistormPosition], frozen=True):
    rule = "investigator-phase"

    def run(self, position: CultistormPosition) -> None:
        position.ask_together(map(Act, position.seats))


class TimePasses(Step[CultistormPosition], frozen=True):
    """Each lasting effect loses a Time marker, and one that has none left ends."""

    rule = "time-markers"

    def run(self, position: CultistormPosition) -> None:
        # An effect's `then` belongs to this round, so it resolves before other markers go.
        if ended := [lasting for lasting in position.lasting if lasting.markers == 1]:
            position.lasting = without(position.lasting, *ended)
            position.abilities_changed()
            for lasting in ended:
                position.emit(events.TimeMarked(lasting.scope.source, 0))
            position.then(
                *(step for one in ended for step in _afterwards(position, one)),
                CheckFinalAct(),
                self,
            )
            return
        for board in position.investigators:
            board.protected = max(0, board.protected - 1)
        position.lasting = tuple(
            [replace(one, markers=one.markers - 1) for one in position.lasting]
        )
        for lasting in position.lasting:
            position.emit(events.TimeMarked(lasting.scope.source, lasting.markers))


def _afterwards(position: CultistormPosition, lasting: Lasting) -> list[Step[Any]]:
    return steps(position.pack.lasting_effects[lasting.effect].then, lasting.scope)


class Deadline(Step[CultistormPosition], frozen=True):
    rule = "final-act"

    def run(self, position: CultistormPosition) -> None:
        if position.is_last_round:
            lose(position, "final-act")
