"""Whether a move is sure to lose the game, found by playing it out on copies."""

from eldertable.games.cultistorm.rules import terror
from eldertable.games.cultistorm.rules.hands import Refill
from eldertable.games.cultistorm.rules.insanity import Suffer
from eldertable.games.cultistorm.safety import plainly_fatal, plainly_safe
from eldertable.games.cultistorm.state import Storm
from eldertable.kernel.chance import Seeded
from eldertable.kernel.errors import EndlessMove
from eldertable.kernel.steps import Prompt, Question

# A move that involves luck counts as sure to lose if it loses in so many trials out of as many.
_TRIALS = 20
_QUESTIONS_AHEAD = 3
_DICE = [Seeded.of("foresight", number) for number in range(_TRIALS)]


def doom(state: Storm, question: Question[Storm], move: str) -> Storm | None:
    """The lost game that the move leads to, if any. It never looks at the real Terror cards."""
    if plainly_safe(state, question.seat, move):
        return None
    if not plainly_fatal(state, question.seat, move):
        return played_out(state, question, move)
    end = state.copy()
    Suffer("foresight", question.seat).run(end)
    return end


def played_out(state: Storm, question: Question[Storm], move: str) -> Storm | None:
    prompt = next((prompt for prompt in state.prompts if prompt.question == question), None)
    if prompt is None:
        return None
    for dice in _DICE:
        trial = state.copy()
        trial.chance = dice.copy()
        terror.redeal(trial, question.seat)
        if move == "pass" and state.phase == "investigator":
            # The last to pass may be a bot, which needs no warning.
            for board in trial.investigators:
                board.ready = True
        untouched = trial.chance.copy()
        ends = _losses(trial, prompt, move, state.asked, _QUESTIONS_AHEAD)
        if not ends:
            return None
        if all(end.chance == untouched and end.terror_card == state.terror_card for end in ends):
            break
    return ends[0]


def _losses(trial: Storm, prompt: Prompt, move: str, asked: int, ahead: int) -> list[Storm]:
    """How it ends for each answer to the questions that the move raises. Empty if one survives."""
    try:
        trial.answer(prompt, move)
    except EndlessMove:
        return []
    if trial.result:
        return [] if trial.result.winners else [trial]
    raised = [p for p in trial.prompts if p.id > asked and not p.question.standing]
    if raised and isinstance(raised[-1].question, Refill) and _worst_is_over(trial):
        return []
    ends: list[Storm] = []
    for answer in raised[-1].moves if raised and ahead else ():
        if not (more := _losses(trial.copy(), raised[-1], answer, asked, ahead - 1)):
            return []
        ends += more
    return ends


def _worst_is_over(state: Storm) -> bool:
    """In the Preparation Phase: whether nothing more can strike before the Investigators act."""
    return state.terror_first and not state.hears("start of investigator phase")
