"""A sandbox: a table at which an author tries one card, alone, with dice that they can choose."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from eldertable.kernel.by_hand import sandboxes
from eldertable.kernel.chance import Loaded
from eldertable.tables import crash_reports
from eldertable.tables.commands import Context, Transition, play, undo
from eldertable.tables.errors import WrongState
from eldertable.tables.model.log import GameChange
from eldertable.tables.model.state import Sandbox, TableState, checking

AUTHOR = "Author"


def begin(table: Context, sandbox: Sandbox) -> Transition:
    """Its game number stays 0, so the store lets it expire like a lobby."""
    table.state.check_lobby()
    game, seating, chance = table.state.game, table.state.seating, Loaded.secret()
    for seat in seating.free_seats():
        seating = seating.with_seat_taken(seating.host, seat, table.limits)
    game.step_limit = table.limits.steps
    report = partial(crash_reports.of_setup, game, chance.key)
    with crash_reports.running_rules("The setup", report):
        state = sandboxes.begin(game, sandbox.card, chance)
        setup = replace(table.state.setup, seating=seating, sandbox=sandbox)
        table_state = TableState(setup, game, state)
        crash_reports.prove(state, table_state.view)
    return Transition("begin", table_state, seating.host, state.position.history.events())


def play_card(table: Context, person: int) -> Transition:
    card, before = _sandbox(table, person).card, table.state.playing()
    report = partial(crash_reports.of_move, before, 0, card, talk=False)
    with crash_reports.running_rules("That card", report):
        state, events = sandboxes.play(before, card)
    made = play.conclude(table, "adjust", person, 0, card, state, events)
    return replace(made, essential=False)


def choose_dice(table: Context, person: int, die: str, faces: Sequence[str]) -> Transition:
    _sandbox(table, person)
    with checking():
        state = sandboxes.choose_faces(table.state.playing(), die, faces)
    return Transition("draft", replace(table.state, game_state=state), person, (), seat=0)


async def start_over(table: Context, person: int) -> Transition:
    """Even after the game's end."""
    _sandbox(table, person)
    first = next(item.version for item in table.log if isinstance(item, GameChange))
    table_state = table.state.with_setup(drafts=(), rewinds=0)
    return await undo.return_to(table, "rewind", table_state, first, person, "You start over.")


def _sandbox(table: Context, person: int) -> Sandbox:
    if table.state.setup.sandbox is None:
        raise WrongState("Only a sandbox can do that.")
    table.state.seating.check_holder(person, 0)
    return table.state.setup.sandbox
