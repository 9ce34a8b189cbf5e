"""The questions and drafts of a game as it stands, in words."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.state import State
from eldertable.kernel.steps import Prompt, Question
from eldertable.tables.model.drafting import Drafts
from eldertable.tables.views.json_cache import JsonCache
from eldertable.tables.views.plans import Plans
from eldertable.tables.views.schemas import Move, OpenPrompt, Preview, SeatDrafts


class Labels:
    """Everything is cached, because previews, warnings and outlooks are slow."""

    def __init__(self, state: State, wording: Wording[Any], people: tuple[int, ...] = ()) -> None:
        """Previews stop where the table will pause for the `people`'s seats."""
        self._people = people
        self._state = state
        self._wording = wording
        self._prompts = JsonCache(OpenPrompt)
        self._moves = JsonCache(Move)
        self._plans: Plans | None = None

    def prompt(self, id: str, prompt: Prompt, *, optional: bool) -> OpenPrompt:
        return self._prompts.get(id, partial(self._open_prompt, id, prompt, optional))

    def veiled(self, id: str, prompt: Prompt, *, optional: bool) -> OpenPrompt:
        """Only what anyone may know of it, for a holder who is looking at another seat."""
        question = prompt.question
        return OpenPrompt(
            id=id,
            seat=question.seat,
            kind=str(question.__struct_config__.tag),
            question="Open this seat to see its question.",
            cause=question.cause,
            optional=optional,
            moves=[],
            commands=[],
            barred={},
            offered_by=(),
        )

    def _open_prompt(self, id: str, prompt: Prompt, optional: bool) -> OpenPrompt:
        wording, position, question = self._wording, self._state.position, prompt.question
        labelled = self._describe(question, (*prompt.moves, *question.commands(position)))
        return OpenPrompt(
            id=id,
            seat=question.seat,
            kind=str(question.__struct_config__.tag),
            question=wording.question(position, question),
            cause=question.cause,
            optional=optional,
            moves=labelled[: len(prompt.moves)],
            commands=labelled[len(prompt.moves) :],
            barred=wording.barred(position, question),
            offered_by=offer[0] if (offer := question.offer(position)) else (),
        )

    def command(self, question: Question[Any], key: str) -> Move:
        """A legal move or command, with what it will do."""
        return self._describe(question, [key])[0]

    def _describe(self, question: Question[Any], keys: Sequence[str]) -> list[Move]:
        wording, position, seat = self._wording, self._state.position, question.seat
        lookahead = Lookahead(self._state.game.rules, position, seat, self._people)

        def label(key: str) -> Move:
            trial = lookahead.trial(key)
            text = wording.preview(position, question, key, trial)
            return Move(
                key,
                wording.move(position, question, key),
                wording.warning(position, question, key, trial),
                Preview(trial.events, trial.until, text),
            )

        return [self._moves.get(f"{seat} {key}", partial(label, key)) for key in keys]

    def plans(self, drafts: Drafts, seats: list[int]) -> tuple[Any, list[SeatDrafts]]:
        """The game's outlook and everyone's drafts, for the holder of these seats."""
        if self._plans is None or self._plans.drafts != drafts:
            self._plans = Plans(self._state, self._wording, drafts)
        return self._plans.outlook, self._plans.shown_to(seats, self._describe)
