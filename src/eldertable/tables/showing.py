"""Builds up what one caller may see of a table."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from eldertable.kernel.events import History
from eldertable.kernel.position import Position
from eldertable.kernel.state import State
from eldertable.kernel.steps import Prompt, Question
from eldertable.kernel.wording import Wording
from eldertable.tables import drafts as drafting
from eldertable.tables import taking_back
from eldertable.tables.drafts import Draft, Drafts
from eldertable.tables.log import Noted, Said
from eldertable.tables.scene import Scene, secret_chance, seed_hash
from eldertable.tables.sights import (
    Awaited,
    ChatLine,
    EventLine,
    Guest,
    Line,
    Move,
    NoteLine,
    OpenPrompt,
    Outcome,
    PastGame,
    Player,
    Rewind,
    SeatDrafts,
    Sight,
)
from eldertable.tables.table import Table


class _Worded(NamedTuple):
    history: History
    wording: Wording[Any]
    prompts: dict[str, OpenPrompt]
    plans: Callable[[Drafts], tuple[Any, list[SeatDrafts]]]


_worded: WeakKeyDictionary[Table, _Worded] = WeakKeyDictionary()
_common: WeakKeyDictionary[Table, tuple[Scene, int, Sight]] = WeakKeyDictionary()


def _worded_so_far(table: Table, state: State) -> _Worded:
    """Warnings and outlooks are slow, so every caller shares them until the game moves on."""
    history = state.position.history
    if table not in _worded or _worded[table].history is not history:
        wording, seats = table.scene.wording(), list(range(state.game.players))
        planned = lru_cache(maxsize=1)(lambda drafts: plans(state, drafts, wording, seats))
        _worded[table] = _Worded(history, wording, {}, planned)
    return _worded[table]


def viewpoint(table: Table, person: int | None, wanted: int | None) -> int | None:
    """The seat through whose eyes the caller looks: the one asked for, or else their first."""
    seating = table.scene.seating
    if wanted is None:
        return next(iter(seating.seats_of(person)), None)
    seating.check_holder(person, wanted)
    return wanted


def sight(table: Table, person: int | None, seat: int | None) -> Sight:
    scene = table.scene
    game, state, seating = scene.game, scene.state, scene.seating
    shown = replace(
        _common_sight(table),
        name=None if person is None else seating.people[person].name,
        host=person == seating.host,
        seats=seating.seats_of(person),
        seat=seat,
        prompts=[],
        waiting=[],
        person=person,
        muted=() if seat is None else seating.seats[seat].muted,
        no_undo=taking_back.why_no_undo(table, person),
    )
    if state is None:
        return shown
    (_, wording, worded, planned), waiting = _worded_so_far(table, state), state.waiting
    shown.view = game.rules.view(state.position, seat)
    for id, prompt in scene.prompts().items():
        asked = prompt.question.seat
        if asked in waiting:
            task, ends = wording.task(state.position, prompt.question), table.deadlines.get(id)
            shown.waiting.append(Awaited(asked, task, ends and max(0, ends - time.monotonic())))
        if asked in shown.seats:
            if id not in worded:
                worded[id] = open_prompt(id, prompt, state, wording, asked not in waiting)
            shown.prompts.append(worded[id])
    if seat is not None:
        shown.remarks = [Move(key, wording.remark(seat, key)) for key in state.remarks(seat)]
    if game.rules.planning and state.result is None:
        shown.plan, drafts = planned(scene.setup.drafts)
        shown.drafts = [d if d.seat in shown.seats else replace(d, next=[]) for d in drafts]
    return shown


def _common_sight(table: Table) -> Sight:
    """What is the same for everyone, which they share until the table changes or stirs."""
    scene, (about, pulse, shown) = table.scene, _common.get(table, (None, 0, None))
    if shown and about is scene and (pulse, shown.version) == (table.pulse, table.version):
        return shown
    game, state, seating = scene.game, scene.state, scene.seating
    shown = Sight(
        code=table.code,
        game=game.id,
        title=game.rules.title,
        status=scene.status,
        version=table.version,
        game_number=scene.setup.game_number,
        players=[
            Player(n, s.name, s.bot, s.person == seating.host, s.person, s.kept_for, s.shared)
            for n, s in enumerate(seating.seats)
        ],
        options=dict(game.options),
        offered=[] if state else list(game.offered),
        name=None,
        host=False,
        seats=[],
        seat=None,
        view=None,
        prompts=[],
        remarks=[],
        drafts=[],
        plan=None,
        waiting=[],
        result=None,
        series=scene.standings(),
        past_games=[PastGame(g.game_number, g.winners, g.text) for g in scene.setup.finished],
        cooperative=game.rules.cooperative,
        people=[
            Guest(id, guest.name, table.is_connected(id))
            for id, guest in enumerate(seating.people)
            if guest.token_hash
        ],
        person=None,
        host_id=seating.host,
        locked=seating.locked,
        clock=scene.setup.clock,
        aids=scene.aids(),
        muted=(),
        seed_hash=None if state is None else seed_hash(secret_chance(state).key),
        no_undo=None,
        rewind=None,
    )
    if state and (result := state.result):
        shown.result = Outcome(result.winners, result.ending, scene.ending(result))
    elif proposal := scene.setup.proposal:
        awaited = [player for player in seating.players() if player not in proposal.agreed]
        shown.rewind = Rewind(proposal.version, proposal.agreed, awaited)
    _common[table] = scene, table.pulse, shown
    return shown


def lines(table: Table, seat: int | None, start: int = 0) -> list[Line]:
    """The log, from the given place in it."""
    scene = table.scene
    wording = _worded_so_far(table, scene.state).wording if scene.state else scene.wording()
    shown: list[Line] = []
    for item in table.log[start:]:
        if isinstance(item, Said):
            shown.append(ChatLine(item.version, item.name, item.text))
        elif isinstance(item, Noted):
            shown.append(NoteLine(item.version, item.text))
        else:
            shown += [
                EventLine(item.version, wording.event(event), event.cause, event)
                for event in item.events[: len(item.events) - item.asides]
                if event.visible_to(seat)
            ]
    return shown


def board(table: Table, seat: int | None) -> list[str]:
    """The seat's view in words. There is none in the lobby."""
    scene = table.scene
    if scene.state is None:
        return []
    return scene.wording().board(scene.game.rules.view(scene.state.position, seat))


def plans(
    state: State, drafts: Drafts, wording: Wording[Any], seats: list[int]
) -> tuple[Any, list[SeatDrafts]]:
    """The game's outlook and everyone's drafts, for the holder of these seats."""
    planning = drafting.planning_of(state)
    labels: list[list[Move]] = [[] for _ in range(state.game.players)]

    def label(position: Position, seat: int, move: str) -> Move:
        # No warning: a draft loses nothing, and a commit stops at a move that would.
        return Move(move, wording.move(position, planning.question(seat), move))

    def note(position: Position, draft: Draft) -> None:
        labels[draft.seat].append(label(position, draft.seat, draft.move))

    position = drafting.sketch(state, drafts, note).position
    outlook, shown = planning.outlook(position), []
    for seat, moves in enumerate(labels):
        open_to = planning.draftable(position, seat)
        if moves or open_to:
            mine = open_to if seat in seats else ()
            shown.append(SeatDrafts(seat, moves, [label(position, seat, m) for m in mine]))
    return outlook, shown


def _move(wording: Wording[Any], position: Position, question: Question[Any], key: str) -> Move:
    return Move(
        key, wording.move(position, question, key), wording.warning(position, question, key)
    )


def open_prompt(
    id: str, prompt: Prompt, state: State, wording: Wording[Any], optional: bool
) -> OpenPrompt:
    position, question = state.position, prompt.question
    return OpenPrompt(
        id=id,
        seat=question.seat,
        kind=str(question.__struct_config__.tag),
        question=wording.question(position, question),
        cause=question.cause,
        optional=optional,
        moves=[_move(wording, position, question, key) for key in prompt.moves],
        barred=wording.barred(position, question),
        offered_by=offer[0] if (offer := question.offer(position)) else (),
    )
