"""Everyone's drafts as the table shows them, with what each seat could add."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Raw, json
from msgspec.structs import replace

from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.position import Position
from eldertable.kernel.state import State
from eldertable.kernel.steps import Question
from eldertable.tables.model import drafting
from eldertable.tables.model.drafting import Draft, Drafts
from eldertable.tables.views.json_cache import JsonCache
from eldertable.tables.views.schemas import Move, Preview, SeatDrafts

Describe = Callable[[Question[Any], Sequence[str]], list[Move]]
"""Labels legal moves, which is what first drafts would be."""


class Plans:
    def __init__(self, state: State, wording: Wording[Any], drafts: Drafts) -> None:
        self.drafts = drafts
        self._state, self._wording = state, wording
        self._planning = planning = drafting.planning_of(state)
        self._position = state.position
        self._next = JsonCache(list[Move])
        drafted: list[list[Move]] = [[] for _ in range(state.game.players)]

        def note(position: Position, draft: Draft) -> None:
            label = wording.brief(position, planning.question(draft.seat), draft.move)
            drafted[draft.seat].append(Move(draft.move, label))

        if drafts:
            self._position = drafting.sketch(state, drafts, note).position
        outlook = planning.outlook(self._position, state.game.rules.view(self._position, None))
        self.outlook = None if outlook is None else Raw(json.encode(outlook))
        self._seats = [
            SeatDrafts(seat, moves, [], planning.ready_move, self._can_commit(seat, moves))
            for seat, moves in enumerate(drafted)
            if moves or planning.draftable(self._position, seat)
        ]

    def shown_to(self, seats: list[int], describe: Describe) -> list[SeatDrafts]:
        return [
            replace(one, next=self._next_of(one.seat, describe)) if one.seat in seats else one
            for one in self._seats
        ]

    def _can_commit(self, seat: int, moves: list[Move]) -> bool:
        return drafting.can_act(self._planning, self._state.position, seat) and (
            not moves or moves[0].key in self._state.moves(seat)
        )

    def _next_of(self, seat: int, describe: Describe) -> list[Move]:
        return self._next.get(str(seat), partial(self._draftable, seat, describe))

    def _draftable(self, seat: int, describe: Describe) -> list[Move]:
        position, wording, question = self._position, self._wording, self._planning.question(seat)
        keys = self._planning.draftable(position, seat)
        if not drafting.can_act(self._planning, position, seat):
            return [Move(key, wording.move(position, question, key)) for key in keys]
        if not self.drafts:
            # No warning: a draft loses nothing, and a commit stops at a move that would.
            return [replace(move, warning=None) for move in describe(question, keys)]
        lookahead, moves = Lookahead(self._state.game.rules, position, seat), []
        for key in keys:
            trial = lookahead.trial(key)
            text = wording.preview(position, question, key, trial)
            preview = Preview(trial.events, trial.until, text)
            moves.append(Move(key, wording.move(position, question, key), None, preview))
        return moves
