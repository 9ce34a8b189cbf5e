"""What a move will do, and its short name in a plan."""

from collections.abc import Iterable

from eldertable.games.cultistorm.rules.investigators import price_of
from eldertable.games.cultistorm.state import events as e
from eldertable.games.cultistorm.state.position import CultistormPosition
from eldertable.games.cultistorm.text.log import Log
from eldertable.games.cultistorm.text.naming import CultistormQuestion
from eldertable.games.cultistorm.text.prompts import Prompts
from eldertable.kernel.events import Event
from eldertable.kernel.trial import Trial
from eldertable.packs.language.events import AbilityUsed, DoneByHand, OptionChosen

_MOST_LINES = 4
_SAME_AS_LABEL = (
    *(e.Moved, e.DieGained, e.DieChanged, e.Targeted, e.Readied, e.Supported),
    *(e.TrophyPlaced, e.Learned, e.CardDiscarded, e.Defeated, e.Activated, e.SealTaken),
    *(AbilityUsed, DoneByHand, OptionChosen),
)
"""As a move's first event, these say no more than its label."""
_OMITTED = (e.PhaseBegan, e.MarkerMoved)


class Previews(Log, Prompts):
    def brief(self, position: CultistormPosition, question: CultistormQuestion, move: str) -> str:
        match move.split(":"):
            case "target", enemy:
                return f"Target {self.called(enemy)}"
            case "support", card, ally:
                price = price_of(position, question.seat, move)
                cost = f"{price} Insanity" if price else "free"
                return f"Support {self.called(ally)} with {self.card(card)} ({cost})"
        return self.move(position, question, move)

    def preview(
        self,
        position: CultistormPosition,
        question: CultistormQuestion,
        command: str,
        trial: Trial[CultistormPosition],
    ) -> str:
        events = trial.events
        events = events[bool(events) and isinstance(events[0], _SAME_AS_LABEL) :]
        told = zip(events, self.log(events), strict=True)
        lines = [*self._lifted_targets(position, trial.events)]
        lines += [line for event, line in told if not isinstance(event, _OMITTED)]
        if len(lines) > _MOST_LINES:
            return " ".join([*lines[:_MOST_LINES], "More follows."])
        if asked := _new_question(trial, position.asked):
            who = self.investigator(trial.position, asked.seat)
            lines.append(f"{who} must then {self.task(trial.position, asked)}.")
        price = price_of(position, question.seat, command)
        unfinished = asked or trial.until == "chance"
        if price and unfinished and not _price_is_paid(events, position.id_of(question.seat)):
            lines.append(f"Its price of {price} Insanity is paid afterwards.")
        elif lines and trial.until == "chance":
            lines.append("A draw or a roll follows.")
        if not price and command.startswith("support:"):
            lines.insert(0, "Giving it costs no Insanity.")
        return " ".join(lines)

    def _lifted_targets(self, position: CultistormPosition, events: Iterable[Event]) -> list[str]:
        """Moving lifts an Investigator's Target markers, and no event says so."""
        movers = {event.who for event in events if isinstance(event, e.Moved)}
        return [
            f"{self.called(board.id)} no longer targets {self.all_called(board.targets)}."
            for board in position.investigators
            if board.id in movers and board.targets
        ]


def _new_question(trial: Trial[CultistormPosition], last_id: int) -> CultistormQuestion | None:
    """The question at which the trial stopped, if the move brought it up."""
    prompts = trial.position.prompts if trial.until == "question" else ()
    new = [one.question for one in prompts if one.id > last_id and not one.question.standing]
    return new[-1] if new else None


def _price_is_paid(events: tuple[Event, ...], who: str) -> bool:
    return any(
        event.who == who and event.cause in ("movement", "dice", "support", "insanity")
        for event in events
        if isinstance(event, e.InsanityChanged | e.ProtectionSpent)
    )
