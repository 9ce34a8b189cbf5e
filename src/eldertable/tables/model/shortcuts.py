"""What a table does after a command, so that nobody is asked a question with nothing in it."""

from collections.abc import Iterable

from eldertable.kernel.events import Event
from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.state import State

MOST_ANSWERS = 20
"""After one command. A pack can loop through empty questions for ever."""


def answer_empty_questions(state: State, pause_for: tuple[int, ...] = ()) -> list[Event]:
    """Play on to a question that has something to decide, and return what happened."""
    events: list[Event] = []
    for _ in range(MOST_ANSWERS):
        answers = ((seat, move) for seat in state.waiting if (move := obvious_answer(state, seat)))
        if (answer := next(answers, None)) is None:
            break
        events += state.play_pausing(*answer, pause_for)
    return events


def obvious_answer(state: State, seat: int) -> str | None:
    """The move that the table would make for the seat, if no other could be better."""
    rules, position = state.game.rules, state.position
    if rules.obvious_answer is None:
        return None
    # Looked for without `prompt_for`, which would work out a standing question's many moves.
    prompt = [asked for asked in position.prompts if asked.question.seat == seat][-1]
    if prompt.question.standing or prompt.question.always_asked or len(prompt.moves) < 2:
        return None
    move = rules.obvious_answer(rules, position, prompt)
    # A game's last move is a player's, since there is no rewinding after it.
    if move and Lookahead(rules, position, seat).trial(move).until in ("question", "chance"):
        return move
    return None


def keep_ready(before: State, state: State, seats: Iterable[int]) -> None:
    """Those of the seats whom a teammate's command gave nothing new to decide stay ready."""
    if planning := state.game.rules.planning:
        for seat in seats:
            if len(state.waiting) > 1 and seat in state.waiting and seat not in before.waiting:
                planning.keep_ready(before.position, state.position, seat)
