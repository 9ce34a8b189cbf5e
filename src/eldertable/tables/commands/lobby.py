"""Commands before and between games: joining, choosing options and house rules, and starting."""

from collections.abc import Collection, Mapping
from functools import partial

from msgspec.structs import replace

from eldertable.kernel.chance import Keyed
from eldertable.kernel.options import Options
from eldertable.tables import crash_reports
from eldertable.tables.commands import Context, Deletion, Transition
from eldertable.tables.errors import Invalid, WrongState
from eldertable.tables.model.house_rules import HOUSE_RULES
from eldertable.tables.model.seats import handovers
from eldertable.tables.model.state import TableState


def join(table: Context, name: str, token: str, returning: int | None = None) -> Transition:
    table.state.check_lobby()
    _check_unlocked(table.state)
    seating = table.state.seating.with_player(name, token, table.limits, returning)
    return Transition("setup", table.state.with_seating(seating), seating.identify(token))


def watch(table: Context, name: str, token: str, returning: int | None = None) -> Transition:
    _check_unlocked(table.state)
    seating = table.state.seating.with_spectator(name, token, table.limits, returning)
    return Transition("setup", table.state.with_seating(seating), seating.identify(token))


def _check_unlocked(table_state: TableState) -> None:
    if table_state.setup.house_rules.locked:
        raise WrongState("The host has locked this table.")


def configure(table: Context, person: int, players: int | None, options: Options) -> Transition:
    check_may_set(table.state, person, options if players is None else ())
    table.state.check_lobby()
    return Transition("setup", table.state.configure(players, options), person)


def check_may_set(state: TableState, person: int, options: Collection[str]) -> None:
    """Only the host may, except that a player may choose the options of their own seats."""
    seats = state.seating.seats_of(person)
    own = {option.name for option in state.game.offered if option.seat in seats}
    if not options or not own.issuperset(options):
        state.seating.check_host(person, "change the table")


def set_house_rules(table: Context, person: int, values: Mapping[str, object]) -> Transition:
    table.state.seating.check_host(person, "change the house rules")
    rules, notes = table.state.setup.house_rules, []
    for name, value in values.items():
        _, rule = HOUSE_RULES[name]
        if problem := rule.problem(value, table.state.game.rules):
            raise Invalid(problem)
        if value != getattr(rules, name):
            notes.append(rule.note(value))
    table_state = table.state.with_setup(house_rules=replace(rules, **values))
    note = " ".join(notes) if table_state.game_state else None
    return Transition("setup", table_state, person, note=note)


def start(table: Context, person: int) -> Transition:
    table.state.seating.check_host(person, "start the game")
    table.state.check_lobby()
    return _begin(table, table.state, person)


def rematch(table: Context, person: int, *, lobby: bool) -> Transition:
    table.state.seating.check_host(person, "call a rematch")
    cleared = table.state.next_lobby(table.limits)
    return Transition("setup", cleared, person) if lobby else _begin(table, cleared, person)


def delete(table: Context, person: int) -> Deletion:
    table.state.seating.check_host(person, "delete the table")
    return Deletion()


def _begin(table: Context, lobby: TableState, person: int) -> Transition:
    chance = Keyed.secret()
    report = partial(crash_reports.of_setup, lobby.game, chance.key)
    with crash_reports.running_rules("The setup", report):
        table_state = lobby.begin(chance, table.limits)
        assert table_state.game_state is not None
        crash_reports.prove(table_state.game_state, table_state.view)
    events = table_state.game_state.position.history.events()
    note = handovers.opening_note(table_state)
    return Transition("begin", table_state, person, events, note=note)
