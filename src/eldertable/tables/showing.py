"""Builds up what one caller may see of a table."""

from typing import Any

from eldertable.kernel.position import Position
from eldertable.kernel.state import State
from eldertable.kernel.steps import Prompt, Question
from eldertable.kernel.wording import Wording
from eldertable.tables import drafts as drafting
from eldertable.tables.drafts import Draft, Drafts
from eldertable.tables.scene import Said
from eldertable.tables.sights import (
    Awaited,
    ChatLine,
    EventLine,
    Line,
    Move,
    OpenPrompt,
    Outcome,
    Player,
    SeatDrafts,
    Sight,
)
from eldertable.tables.table import Table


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
    shown = Sight(
        code=table.code,
        game=game.id,
        title=game.rules.title,
        status=scene.status,
        version=table.version,
        game_number=scene.setup.game_number,
        players=[
            Player(number, held.name, held.bot, held.person == seating.host)
            for number, held in enumerate(seating.seats)
        ],
        options=dict(game.options),
        offered=list(game.offered),
        name=None if person is None else seating.people[person].name,
        host=person == seating.host,
        seats=seating.seats_of(person),
        seat=seat,
        view=None,
        prompts=[],
        remarks=[],
        drafts=[],
        plan=None,
        waiting=[],
        result=None,
        series=scene.standings(),
    )
    if state is None:
        return shown
    wording, waiting = scene.wording(), state.waiting
    shown.view = game.rules.view(state.position, seat)
    for id, prompt in scene.prompts().items():
        asked = prompt.question.seat
        if asked in waiting:
            shown.waiting.append(Awaited(asked, wording.task(state.position, prompt.question)))
        if asked in shown.seats:
            shown.prompts.append(_open_prompt(id, prompt, state, wording, asked not in waiting))
    if seat is not None:
        shown.remarks = [Move(key, wording.remark(seat, key)) for key in state.remarks(seat)]
    if game.rules.planning and state.result is None:
        _add_drafts(shown, state, scene.setup.drafts, wording)
    if result := state.result:
        shown.result = Outcome(result.winners, result.ending, wording.ending(result))
    return shown


def lines(table: Table, seat: int | None, start: int = 0) -> list[Line]:
    """The log, from the given place in it."""
    wording = table.scene.wording()
    shown: list[Line] = []
    for item in table.log[start:]:
        if isinstance(item, Said):
            shown.append(ChatLine(item.version, item.name, item.text))
        else:
            shown += [
                EventLine(item.version, wording.event(event), event.cause, event)
                for event in item.events
                if event.visible_to(seat)
            ]
    return shown


def _add_drafts(shown: Sight, state: State, drafts: Drafts, wording: Wording[Any]) -> None:
    planning = drafting.planning_of(state)
    labels: list[list[Move]] = [[] for _ in range(state.game.players)]

    def label(position: Position, seat: int, move: str) -> Move:
        return _move(wording, position, planning.question(seat), move)

    def note(position: Position, draft: Draft) -> None:
        labels[draft.seat].append(label(position, draft.seat, draft.move))

    position = drafting.sketch(state, drafts, note).position
    shown.plan = planning.outlook(position)
    for seat, moves in enumerate(labels):
        open_to = planning.draftable(position, seat)
        if moves or open_to:
            mine = open_to if seat in shown.seats else ()
            shown.drafts.append(SeatDrafts(seat, moves, [label(position, seat, m) for m in mine]))


def _move(wording: Wording[Any], position: Position, question: Question[Any], key: str) -> Move:
    return Move(
        key, wording.move(position, question, key), wording.warning(position, question, key)
    )


def _open_prompt(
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
    )
