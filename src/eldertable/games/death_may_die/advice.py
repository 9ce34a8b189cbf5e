"""Hints, exact odds and the review."""

from collections.abc import Sequence

from eldertable.bots.lazy import lazily
from eldertable.games.death_may_die import events
from eldertable.games.death_may_die.odds import odds
from eldertable.games.death_may_die.state import Story
from eldertable.kernel.advice import Advice, Chart, Frame, Names, team_chart
from eldertable.kernel.events import Event, GameOver
from eldertable.kernel.game import Game

_METHOD = "The expert's estimate as each turn began, for a team about as good as the standard bots."
_HEAVY = 2
"""Wounds or lost sanity that are worth a mention."""


def _rank(event: Event) -> int | None:
    match event:
        case GameOver() | events.Eliminated():
            return 0
        case events.RitualDisrupted() | events.StageDefeated() | events.Advanced():
            return 1
        case events.TrackMoved(track="wounds" | "sanity") if abs(event.change) >= _HEAVY:
            return 2
        case events.PieceDestroyed() | events.LevelledUp() | events.CounterChanged():
            return 3
        case events.PieceWounded() | events.MythosDrawn() | events.CardGained():
            return 4
    return None


def review(game: Game, frames: Sequence[Frame[Story]], names: Names) -> Chart:
    from eldertable.games.death_may_die.expert import chance_to_win

    return team_chart(
        frames,
        game.wording(names),
        label=lambda state: f"Start of turn {state.turn}" if state.turn else None,
        chance=chance_to_win,
        rank=_rank,
        method=_METHOD,
    )


ADVICE = Advice(hint=lazily(f"{__package__}.expert", "hint"), odds=odds, review=review)
