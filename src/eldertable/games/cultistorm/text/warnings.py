"""The warning on the last move that could still avert a loss."""

from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.log import Log
from eldertable.games.cultistorm.text.naming import CultistormQuestion
from eldertable.games.cultistorm.view import threats
from eldertable.games.cultistorm.view.foresight import Forecast, Foresight, is_ready
from eldertable.kernel.plugins.threats import Threat
from eldertable.kernel.steps import Prompt
from eldertable.kernel.trial import Trial
from eldertable.packs.decks.order import known_to


class Warnings(Log):
    _foreseen: tuple[object, object] = (None, None)
    _foresights: dict[int | None, Foresight]

    def warning(
        self,
        position: CultistormPosition,
        question: CultistormQuestion,
        move: str,
        trial: Trial[CultistormPosition],
    ) -> str | None:
        prompt = position.prompt_for(question.seat)
        assert prompt is not None
        foresight = self._foresight_of(position, question.seat if position.has_secrets else None)
        position = foresight.position
        forecast = foresight.of(prompt, move, trial)
        if forecast.fate == "open":
            return None
        ignored = _ignored(position, prompt, move)
        if not _is_worth_asking(foresight, prompt, move, forecast, bool(ignored)):
            return None
        if forecast.fate != "lost" and ignored:
            return f"{ignored[0].text} After this, too little is aimed at stopping it."
        assert forecast.loss is not None
        lost = self.loss(forecast.loss)
        if forecast.fate == "lucky":
            return f"After this, only luck can save the game. Without it, {lost}."
        if forecast.fate == "unknown":
            return f"No way was found to go on after this. It may be that {lost}."
        others = (position.investigators[seat] for seat in position.seats if seat != question.seat)
        if is_ready(prompt, move) and not all(board.ready for board in others):
            return f"Unless a teammate acts, {lost}, and the game is lost."
        return f"After this {lost}, and the game is lost."

    def _foresight_of(self, position: CultistormPosition, seat: int | None) -> Foresight:
        """All seats share one, unless some know more than others."""
        if self._foreseen[0] is not position or self._foreseen[1] is not position.history:
            self._foreseen, self._foresights = (position, position.history), {}
        if seat not in self._foresights:
            self._foresights[seat] = Foresight(self.game, known_to(position, seat))
        return self._foresights[seat]


def _ignored(position: CultistormPosition, prompt: Prompt, move: str) -> list[Threat]:
    """The threats of this round that the move gives up on."""
    if is_ready(prompt, move):
        return threats.unanswered(position)
    if move != "stand-down":
        return []
    before = threats.unanswered(position)
    return [one for one in threats.unanswered(position, prompt.question.seat) if one not in before]


def _is_worth_asking(
    foresight: Foresight, prompt: Prompt, move: str, forecast: Forecast, gives_up: bool
) -> bool:
    """Whether another move might do better."""
    others = foresight.alternatives(prompt, move)
    if gives_up:
        return any(other.fate != "lost" for other in others)
    if forecast.fate == "lucky":
        rolls = foresight.rolls_for(move)
        others = foresight.alternatives(prompt, move, rolls)
        return rolls > 1 and any(other.fate == "open" for other in others)
    # A search that ran out after meeting the very same loss is no reason to ask.
    return forecast.loss is not None and any(
        other.fate in ("open", "lucky")
        or ((forecast.fate, other.fate) == ("lost", "unknown") and other.loss != forecast.loss)
        for other in others
    )
