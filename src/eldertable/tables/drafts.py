"""Drafts: moves that the whole table sees and that can be changed freely, since none is made."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from eldertable.kernel.errors import quoted
from eldertable.kernel.events import Event
from eldertable.kernel.position import Position
from eldertable.kernel.rules import Planning
from eldertable.kernel.state import State
from eldertable.tables.refusals import Invalid, NotNow


class Draft(Struct, frozen=True):
    seat: int
    move: str


Drafts = tuple[Draft, ...]
"""Everyone's, oldest first, so that whoever wanted a piece first keeps it."""


class Sketch(NamedTuple):
    position: Position
    """A copy with the drafts pencilled in."""
    drafts: Drafts
    """Those that still fit."""


def planning_of(state: State) -> Planning[Any]:
    if state.game.rules.planning is None:
        raise Invalid(f"{state.game.rules.title} has no drafts.")
    return state.game.rules.planning


def moves_of(drafts: Drafts, seat: int) -> list[str]:
    return [draft.move for draft in drafts if draft.seat == seat]


def less(drafts: Drafts, made: Draft) -> Drafts:
    """Without a draft that has become a real move."""
    if made not in drafts:
        return drafts
    at = drafts.index(made)
    return drafts[:at] + drafts[at + 1 :]


def sketch(
    state: State, drafts: Drafts, before_each: Callable[[Position, Draft], None] | None = None
) -> Sketch:
    planning, position, kept = planning_of(state), state.position.copy(), []
    for draft in drafts if state.result is None else ():
        if draft.move in planning.draftable(position, draft.seat):
            if before_each:
                before_each(position, draft)
            planning.pencil(position, draft.seat, draft.move)
            kept.append(draft)
    return Sketch(position, tuple(kept))


def redrafted(
    state: State, drafts: Drafts, seat: int, moves: Sequence[str], names: Sequence[str]
) -> Drafts:
    """With one seat's plan replaced. What it keeps of its old plan keeps its place in line."""
    wanted, unchanged = [Draft(seat, move) for move in moves], []
    for draft in drafts:
        if draft.seat != seat:
            unchanged.append(draft)
        elif wanted and draft == wanted[0]:
            unchanged.append(wanted.pop(0))
    # A kept draft that rested on one that was taken out just goes with it.
    position, kept = sketch(state, tuple(unchanged))
    for draft in wanted:
        if draft.move not in planning_of(state).draftable(position, seat):
            raise _refusal(state, kept, draft, names)
        planning_of(state).pencil(position, seat, draft.move)
        kept += (draft,)
    return kept


def _refusal(state: State, drafts: Drafts, wanted: Draft, names: Sequence[str]) -> Exception:
    for rival in sorted({draft.seat for draft in drafts} - {wanted.seat}):
        others = tuple(draft for draft in drafts if draft.seat != rival)
        if wanted.move in planning_of(state).draftable(sketch(state, others).position, wanted.seat):
            return NotNow(f"That is already part of {names[rival]}'s plan.")
    position, question = sketch(state, drafts).position, planning_of(state).question(wanted.seat)
    if not planning_of(state).draftable(position, wanted.seat):
        return NotNow("Nothing can be drafted now.")
    barred = state.game.wording(names).barred(position, question)
    reason = barred.get(wanted.move) or barred.get(wanted.move.partition(":")[0])
    return Invalid(reason or f"{quoted(wanted.move)} is not a move that can be drafted now.")


def obstacle(state: State, seat: int, move: str) -> str | None:
    """Why a draft cannot be made just now."""
    prompt = state.position.prompt_for(seat)
    if not (prompt and prompt.moves and isinstance(prompt.question, planning_of(state).question)):
        return "Another question must be answered first."
    if move not in prompt.moves:
        return "It rests on a teammate's draft, which must be committed first."
    if warning := state.game.wording().warning(state.position, prompt.question, move):
        return f"{warning} If you mean it, make it as a move of its own."
    return None


def tell_bots(state: State, before: Drafts, after: Drafts) -> list[Event]:
    """Claim what has been drafted, and take back the claims of drafts that are gone."""
    claim = planning_of(state).claim
    old, new = ({(d.seat, c): None for d in ds if (c := claim(d.move))} for ds in (before, after))
    remarks = [(seat, unsay) for seat, (say, unsay) in old if (seat, (say, unsay)) not in new]
    remarks += [(seat, say) for seat, (say, unsay) in new if (seat, (say, unsay)) not in old]
    return [e for seat, r in remarks if r in state.remarks(seat) for e in state.say(seat, r)]
