"""A game's lesson, played through the rules and laid out for the page."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct

from eldertable import games
from eldertable.kernel.chance import Seeded
from eldertable.kernel.events import Event
from eldertable.kernel.plugins.lesson import LEARNER, Lesson, LessonAction, LessonStep
from eldertable.kernel.plugins.wording import Wording
from eldertable.kernel.state import State
from eldertable.tables.commands.play import play_command
from eldertable.tables.model import drafting
from eldertable.tables.model.drafting import Drafts
from eldertable.tables.views.labels import Labels
from eldertable.tables.views.schemas import Awaited, EventLine, OpenPrompt, Outcome, SeatDrafts

T = TypeVar("T")

_PEOPLE = (LEARNER,)
"""The other seats play as bots do, with no pauses."""


class Cue(Struct):
    """What the learner does next."""

    action: LessonAction
    move: str
    """The command, the last draft, or the move that follows the plan."""
    coach: str
    marks_threats: bool


class LessonFrame(Struct):
    lines: list[EventLine]
    view: Any
    board: list[str]
    """The view in words."""
    prompts: list[OpenPrompt]
    waiting: list[Awaited]
    drafts: list[SeatDrafts]
    plan: Any
    cue: Cue | None
    """None where another seat goes on, and at the end."""


class Course(Struct):
    game: str
    title: str
    names: list[str]
    options: dict[str, Any]
    components: Any
    frames: list[LessonFrame]
    result: Outcome
    farewell: str


class _Scripted(Seeded, tag="seeded"):
    """It refuses a roll that the script did not foresee, since the coach would then be wrong."""

    word: int = 0
    script: tuple[object, ...] = ()

    def below(self, limit: int) -> int:
        return self.pick(range(limit))

    def pick(self, outcomes: Sequence[T]) -> T:
        if not self.script or self.script[0] not in outcomes:
            raise ValueError(f"The lesson has {self.script[:1]} for a roll of {outcomes}.")
        return cast(T, self._next())

    def shuffle(self, cards: list[T]) -> None:
        order = cast(Sequence[T], self._next())
        if sorted(order, key=repr) != sorted(cards, key=repr):
            raise ValueError(f"The lesson has {order} for a shuffle of {cards}.")
        cards[:] = order

    def _next(self) -> object:
        outcome, self.script = self.script[0], self.script[1:]
        return outcome


@cache
def course_of(game_id: str) -> Course:
    lesson = games.find(game_id).lesson
    if lesson is None:
        raise ValueError(f"{games.find(game_id).title} has no lesson.")
    return build_course(game_id, lesson)


def build_course(game_id: str, lesson: Lesson) -> Course:
    game = games.load(game_id, len(lesson.names), lesson.options, lesson.pack)
    chance = _Scripted(script=lesson.rolls)
    state, wording = game.begin(chance), game.wording(lesson.names)
    events: Sequence[Event] = state.position.history.events()
    drafts: Drafts = ()
    frames: list[LessonFrame] = []
    for step in (*lesson.steps, None):
        if chance.script:
            raise ValueError(f"The lesson never rolled {chance.script}.")
        frames.append(_frame(len(frames), state, events, drafts, wording, step))
        if step:
            # Afresh, or a move that fails would be rolled back by replaying spent scripts.
            state, chance.script = State(game, state.position), step.rolls
            events, drafts = _act(step, state, drafts, lesson.names)
    if (result := state.result) is None:
        raise ValueError("The lesson stops before its game ends.")
    return Course(
        game=game.id,
        title=game.rules.title,
        names=list(lesson.names),
        options=dict(game.options),
        components=game.components(),
        frames=frames,
        result=Outcome(result.winners, result.ending, wording.outcome(state.position)),
        farewell=lesson.farewell,
    )


def _act(
    step: LessonStep, state: State, drafts: Drafts, names: Sequence[str]
) -> tuple[Sequence[Event], Drafts]:
    planned = drafting.moves_of(drafts, LEARNER)
    match step.action:
        case "move":
            [command] = step.keys
            return play_command(state, step.seat, command, _PEOPLE)[1], drafts
        case "talk":
            return state.say(step.seat, *step.keys), drafts
        case "draft":
            return (), drafting.redraft(state, drafts, LEARNER, [*planned, *step.keys], names)
        case "commit":
            made, events = drafting.play_plan(state, LEARNER, [*planned, *step.keys], _PEOPLE)
            if len(made) <= len(planned):
                raise ValueError(f"The lesson's plan stops after {made}.")
            return events, ()
        case "read":
            return (), drafts


def _frame(
    number: int,
    state: State,
    events: Sequence[Event],
    drafts: Drafts,
    wording: Wording[Any],
    coming: LessonStep | None,
) -> LessonFrame:
    position, rules = state.position, state.game.rules
    view = rules.view(position, LEARNER)
    asked = filter(None, map(position.prompt_for, state.waiting))
    frame = LessonFrame(
        lines=[
            EventLine(number, text, event.cause, event, outline)
            for event, text, outline in wording.told(events)
            if event.visible_to(LEARNER)
        ],
        # Encoded now, because a view may share pieces with a position that moves on.
        view=msgspec.Raw(msgspec.json.encode(view)),
        board=wording.board(view),
        prompts=[],
        waiting=[Awaited(p.question.seat, wording.task(position, p.question)) for p in asked],
        drafts=[],
        plan=None,
        cue=None,
    )
    labels = Labels(state, wording, _PEOPLE)
    if rules.planning and state.result is None:
        frame.plan, frame.drafts = labels.plans(drafts, [LEARNER])
    if coming and coming.seat == LEARNER:
        move = coming.keys[-1] if coming.keys else ""
        frame.cue = Cue(coming.action, move, coming.coach, coming.marks_threats)
        if coming.action != "read" and (prompt := position.prompt_for(LEARNER)):
            optional = LEARNER not in state.waiting
            frame.prompts = [labels.prompt(str(prompt.id), prompt, optional=optional)]
    return frame
