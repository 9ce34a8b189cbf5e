"""Hints and the review."""

from collections.abc import Sequence

from eldertable.bots.lazy import lazily
from eldertable.games.cultistorm import events
from eldertable.games.cultistorm.state import Storm
from eldertable.kernel.advice import Advice, Chart, Frame, Names, team_chart
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.game import Game

_FUTURES = 8
_STAGES = {"investigator": "planning", "combat": "combat"}
_METHOD = "The expert's estimate for a team of standard bots, from playouts to the round's end."


def _rank(event: Event) -> int | None:
    match event:
        case GameOver():
            return 0
        case events.Sealed() | events.Awakened() | events.FinalActBegan() | events.Devoured():
            return 1
        case events.CrystalRemoved() | events.TerrorFlipped() | events.TrophiesRemoved():
            return 2
        case events.Defeated():
            return 3
        case events.InsanityChanged() | events.CultistAppeared():
            return 4
    return None


def _stage(state: Storm) -> str | None:
    return f"Round {state.round}, before {_STAGES[state.phase]}" if state.phase in _STAGES else None


def review(game: Game, frames: Sequence[Frame[Storm]], names: Names) -> Chart:
    from eldertable.games.cultistorm.expert import chance_to_win

    return team_chart(
        frames,
        game.wording(names),
        label=_stage,
        chance=lambda state: chance_to_win(state, _FUTURES),
        rank=_rank,
        method=_METHOD,
    )


ADVICE = Advice(hint=lazily(f"{__package__}.expert", "hint"), review=review)
