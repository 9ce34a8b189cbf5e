"""What a command will do, found by running the rules on a copy as far as the next die or draw."""

from typing import Generic

from eldertable.kernel import commands
from eldertable.kernel.chance import Chance, Seeded
from eldertable.kernel.events import Event
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.rules import Rules
from eldertable.kernel.steps import P
from eldertable.kernel.trial import Trial, Until


class _UnknownOutcome(Exception):
    pass


class _NoChance(Chance):
    def below(self, limit: int) -> int:
        raise _UnknownOutcome


class Lookahead(Generic[P]):
    """Tries one seat's commands. It never holds the real dice or another seat's secrets."""

    def __init__(
        self,
        rules: Rules[P],
        position: P,
        seat: int,
        pause_for: tuple[int, ...] = (),
        supposing: Chance | None = None,
    ) -> None:
        """With `supposing`, a trial goes on with the dice that it gives."""
        self._rules, self._seat, self._pause_for = rules, seat, pause_for
        position.prompt_for(seat)  # So that its moves are worked out once, not in each copy.
        self._start = position.copy()
        self._start.chance, self._start.looking_ahead = Seeded(0), True
        rules.redeal(self._start, seat)
        self._start.chance = supposing or _NoChance()
        self._hidden = rules.hidden(self._start)

    def trial(self, command: str) -> Trial[P]:
        """The command's first move must be legal."""
        position, seat = self._start.copy(), self._seat
        events: list[Event] = []
        known = 0

        def after_step() -> None:
            nonlocal known
            if self._rules.hidden(position) != self._hidden:
                del position.unrecorded[known:]
                raise _UnknownOutcome
            known = len(position.unrecorded)

        def play(move: str) -> bool:
            nonlocal known
            prompt, known = position.prompt_for(seat), 0
            assert prompt is not None
            watch = None if self._hidden is None else after_step
            events.extend(position.answer(prompt, move, self._pause_for, watch))
            return True

        until: Until
        try:
            commands.carry_out(position, seat, command, play)
            until = "question" if position.result is None else "end"
        except _UnknownOutcome:
            until = "chance"
            events += position.unrecorded
        except Exception:
            # An endless or faulty move is refused when it is made. It must not hide the others.
            until, events = "unknown", []
        return Trial(tuple(e for e in events if e.visible_to(seat)), until, position)


def warning_for(wording: Wording[P], position: P, seat: int, command: str) -> str | None:
    """The warning on one legal command, for a caller that has no trial of it yet."""
    prompt = position.prompt_for(seat)
    assert prompt is not None
    trial = Lookahead(wording.game.rules, position, seat).trial(command)
    return wording.warning(position, prompt.question, command, trial)
