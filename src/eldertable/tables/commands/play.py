"""Commands in a game: moves, table talk and chat."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from eldertable.bots import Bot
from eldertable.kernel import commands, undo
from eldertable.kernel.events import Event
from eldertable.kernel.lookahead import Lookahead
from eldertable.kernel.state import State
from eldertable.tables import crash_reports
from eldertable.tables.commands import Context, Transition, Unchanged
from eldertable.tables.errors import Forbidden, Invalid, WrongState
from eldertable.tables.model import drafting, shortcuts
from eldertable.tables.model.entries import Kind
from eldertable.tables.model.seats import naming
from eldertable.tables.model.seats.typed_text import tidy


async def move(
    table: Context, person: int | None, prompt: str, move: str, note: str | None = None
) -> Transition | Unchanged:
    """Play a move, or several joined as one. A person of None is a bot."""
    asked = table.state.prompts().get(prompt)
    if asked is None:
        return await _repeat(table, person, prompt, move)
    seat, seating = asked.question.seat, table.state.seating
    holder = seating.seats[seat]
    if not (holder.bot if person is None else seat in seating.seats_of(person)):
        raise Forbidden(f"That question is for {holder.name}, not for you.")
    first, *rest = commands.split(move)
    if len(rest) >= commands.MOST_MOVES:
        raise Invalid(f"A command can have at most {commands.MOST_MOVES} moves.")
    if first not in asked.moves:
        # The engine would give the same reason, but without the players' names.
        barred = table.state.wording().barred(table.state.playing().position, asked.question)
        if reason := barred.get(first):
            raise Invalid(reason)
    return act(table, "move", person, seat, move, prompt, note)


async def _repeat(table: Context, person: int | None, prompt: str, move: str) -> Unchanged:
    """A move that is sent again gets the same answer as the first time."""
    plausible = prompt.isascii() and prompt.isprintable()
    earlier = await table.store.answer_to(table.code, prompt) if plausible else None
    if earlier is None:
        table.state.playing()
        raise WrongState("That question is not open. Look at the table again.")
    # A command may have stopped early, at a question.
    if earlier.person != person or not f"{move} ".startswith(f"{earlier.words} "):
        raise WrongState("That question has already been answered.")
    return Unchanged(earlier.version)


def talk(table: Context, person: int, seat: int, remark: str) -> Transition:
    table.state.seating.check_holder(person, seat)
    state = table.state.playing()
    if remark not in state.remarks(seat) and state.may_say(seat, remark):
        raise Invalid("That is not among the remarks that you can make now.")
    return act(table, "talk", person, seat, remark)


def chat(table: Context, person: int, text: str, seat: int | None = None) -> Transition:
    """The seat says who speaks, if several people share the device."""
    words = tidy(text, "A chat line", table.limits.chat)
    speaker = naming.speaker(table.state.seating, person, seat)
    return Transition("chat", table.state, person, words=words, note=speaker)


def act(
    table: Context,
    kind: Kind,
    person: int | None,
    seat: int,
    words: str,
    prompt: str | None = None,
    note: str | None = None,
) -> Transition:
    """Make a move or a remark for a seat, without checking who asks."""
    before = table.state.playing()
    state = before.copy()
    report = partial(crash_reports.of_move, before, seat, words, talk=kind == "talk")
    with crash_reports.running_rules("That move", report):
        if kind == "talk":
            events = state.say(seat, words)
        else:
            words, events = play_command(state, seat, words, table.state.people_seats)
    transition = conclude(table, kind, person, seat, words, state, events)
    return replace(transition, prompt=prompt, note=note)


def conclude(
    table: Context,
    kind: Kind,
    person: int | None,
    seat: int,
    words: str,
    state: State,
    events: Sequence[Event],
) -> Transition:
    """The transition to a state in which the words have been played. It changes that state."""
    before = table.state.playing()
    drafts = drafting.without_moves(table.state.setup.drafts, seat, commands.split(words))
    report = partial(crash_reports.of_move, before, seat, words, talk=kind == "talk")
    with crash_reports.running_rules("That move", report):
        if kind != "talk":
            people = table.state.people_seats
            events = [*events, *shortcuts.answer_empty_questions(state, people)]
            shortcuts.keep_ready(before, state, set(people) - {seat})
        table_state, said = table.state.with_state(state, drafts)
        if kind == "move" and table_state.setup.free_hands and _carries_out(before, seat):
            table_state = table_state.with_setup(free_hands=False)
        crash_reports.prove(state, table_state.view)
    return Transition(
        kind,
        table_state,
        person,
        [*events, *said],
        seat=seat,
        words=words,
        reveals_information=undo.reveals_information(before, state),
        asides=len(said),
        wanted=drafts,
        essential=person is None or (kind != "talk" and seat in before.waiting),
    )


def _carries_out(state: State, seat: int) -> bool:
    prompt = state.position.prompt_for(seat)
    return prompt is not None and prompt.question.by_hand


def play_command(
    state: State, seat: int, command: str, pause_for: tuple[int, ...] = ()
) -> tuple[str, tuple[Event, ...]]:
    """Returns the moves that were made, as a command, and their events."""
    before = state.copy()
    events: list[Event] = []

    def play(move: str) -> bool:
        events.extend(state.play_pausing(seat, move, pause_for))
        return not undo.reveals_information(before, state)

    return commands.carry_out(state.position, seat, command, play), tuple(events)


def choose_command(bot: Bot, state: State, seat: int) -> str:
    """The bot's move with the rest of its action, so that a Run is one entry in the log."""
    first = state.position.prompt_for(seat)
    assert first is not None
    lookahead = Lookahead(state.game.rules, state.position, seat)
    moves: list[str] = []
    while len(moves) < commands.MOST_MOVES:
        moves.append(bot.choose(state.seen_by(seat)))
        if moves[-1] not in state.moves(seat):
            raise ValueError(f"{moves[-1]!r} is not a legal move.")
        trial = lookahead.trial(commands.join(moves))
        if trial.until != "question" or not commands.next_prompt(trial.position, first):
            break
        state = State(state.game, trial.position)
    return commands.join(moves)
