"""The win, and the losses that no other rule owns."""

from eldertable.games.cultistorm import events
from eldertable.games.cultistorm.pieces import Location
from eldertable.games.cultistorm.state import Storm
from eldertable.kernel.steps import Step
from eldertable.packs.play import Scope


def lose(state: Storm, ending: str) -> None:
    if state.result is None:
        state.finish((), ending)


def seal(state: Storm, location: Location) -> None:
    """Its Trophies go back to the supply."""
    location.sealed, location.trophies = True, 0
    state.emit(events.Sealed(location.id))


def win_if_sealed(state: Storm) -> None:
    won = all(location.sealed and not location.old_ones for location in state.locations)
    if won and state.result is None:
        state.finish(state.seats, "sealed")


def last_kill_loses(state: Storm) -> bool:
    """Whether the game is lost when no Great Old One is left and a Location is still open."""
    if state.final_act is None:
        return False
    act = state.pack.final_acts[state.final_act]
    return not act.rounds and not act.lost_when


class Settle(Step[Storm], frozen=True):
    """An action or a step of a phase is over, so a Final Act's own ending is looked at."""

    def run(self, state: Storm) -> None:
        if state.final_act:
            act = state.pack.final_acts[state.final_act]
            if act.lost_when and act.lost_when.holds(state, Scope(act.key, state.lead)):
                lose(state, "final-act")
