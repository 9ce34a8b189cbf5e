"""One live table. Every change is stored before it is made, and made before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Concatenate, ParamSpec, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from eldertable.tables import crash_reports
from eldertable.tables.commands import Context, Deletion, Transition, Unchanged, drafts
from eldertable.tables.errors import (
    Forbidden,
    InternalError,
    Invalid,
    NoSuchTable,
    VersionConflict,
    WrongState,
)
from eldertable.tables.limits import Limits, Usage
from eldertable.tables.model import resuming, setups, snapshots
from eldertable.tables.model.changes import change_of
from eldertable.tables.model.entries import Entry, Past
from eldertable.tables.model.log import Log, add_entry, between_games, outlasts_game
from eldertable.tables.model.seats import naming
from eldertable.tables.model.state import TableState, secret_chance
from eldertable.tables.presence import Ping, Presence
from eldertable.tables.store import Peers, Store

logger = logging.getLogger(__name__)

P = ParamSpec("P")
Decision = Transition | Unchanged | Deletion
Command = Callable[Concatenate[Context, P], Decision | Awaitable[Decision]]

_TRIES = 50


class Receipt(Struct, frozen=True):
    version: int
    left: list[str] = []
    """The moves of a plan that were not made."""


class Table:
    def __init__(
        self, store: Store, code: str, state: TableState, limits: Limits, reports: Path | None
    ) -> None:
        """`reports` is the folder for crash reports."""
        self.store = store
        self.code = code
        self.limits = limits
        self.version = 0
        self.state = state
        self.log = Log()
        """Added to in place, and replaced whenever lines leave it."""
        self.server = store.server
        """The one that made the latest change."""
        self.deleted = False
        self.presence = Presence(self._publish, self._announce_company)
        self.peers: Peers | None = None
        self.deadlines: dict[str, float] = {}
        """When the clock runs out on each prompt, in seconds since 1970."""
        self.on_change: Callable[[], None] = lambda: None
        self.used = time.monotonic()
        self._usage = Usage()
        self._lock = asyncio.Lock()
        self._reports = reports

    @classmethod
    def resume(
        cls, store: Store, code: str, past: Past, limits: Limits, reports: Path | None
    ) -> Self:
        with resuming.reporting_damage(code):
            state, log = resuming.resume(past)
        table = cls(store, code, state, limits, reports)
        table._usage = Usage(past.size, past.counts)
        table._move_to(past.version, past.server, state, log)
        return table

    async def open(self) -> None:
        """Store a new table. Raises `VersionConflict` if its code is taken."""
        await self._commit(Transition("setup", self.state, self.state.seating.host))

    async def apply(
        self, command: Command[P], /, *arguments: P.args, **keywords: P.kwargs
    ) -> Receipt:
        """Run a command, store its change and publish it. Retry if another server got in first."""
        async with self._lock:
            for _ in range(_TRIES):
                self.check_present()
                try:
                    decision = command(self._context(), *arguments, **keywords)
                    if isinstance(decision, Awaitable):
                        decision = await decision
                    return await self._carry_out(decision)
                except VersionConflict:
                    await self._read_news()
                except crash_reports.RulesFailure as failure:
                    self._report(failure)
                    raise InternalError(str(failure)) from failure.error
                except (WrongState, Forbidden, Invalid):
                    # The caller may have seen a later table, through another server.
                    if not (self.store.shared and await self._read_news()):
                        raise
            raise VersionConflict

    @property
    def is_busy(self) -> bool:
        return self._lock.locked()

    def watched(
        self, person: int | None, listener: Callable[[], None], away: bool = False
    ) -> AbstractContextManager[None]:
        """Connect someone. The listener is called at every change."""
        seats_of, others = self.state.seating.seats_of, self.presence.watchers.values()
        if not seats_of(person):
            self.limits.check_spectators(sum(not seats_of(other) for other in others))
        return self.presence.connect(person, listener, away)

    def mark_shown(self, listener: Callable[[], None], version: int) -> bool:
        """A connection's page has caught up with this version. False if that is no news."""
        version = min(version, self.version)
        if version <= self.presence.shown.get(listener, 0):
            return False
        self.presence.shown[listener] = version
        self.on_change()
        return True

    def ping(self, person: int, thing: str, seat: int | None = None) -> None:
        ping = Ping(naming.speaker(self.state.seating, person, seat), thing)
        self.presence.show_ping(ping)
        if self.peers:
            self.peers.tell_ping(self, ping)

    def mark_deleted(self) -> None:
        self.deleted = True
        self.presence.notify()

    def check_present(self) -> None:
        if self.deleted:
            raise NoSuchTable(f"Table {self.code} has been deleted.")

    async def catch_up(self, version: int | None = None) -> None:
        """Take in what other servers have stored, unless the table has reached that version."""
        if version is None and await self.store.version_of(self.code) == self.version:
            return
        async with self._lock:
            if version is None or self.version < version:
                await self._read_news()

    def _context(self) -> Context:
        return Context(
            self.code, self.version, self.state, self.log, self.presence, self.limits, self.store
        )

    async def _carry_out(self, decision: Decision) -> Receipt:
        if isinstance(decision, Deletion):
            if not await self.store.delete(self.code, self.version):
                raise VersionConflict
            self.mark_deleted()
            return Receipt(self.version)
        if isinstance(decision, Transition):
            if decision.kind != "setup" or decision.state.setup != self.state.setup:
                if not decision.essential:
                    seats = len(self.state.seating.seats_of(decision.person))
                    self._usage.check(self.limits, decision.person, decision.kind, seats)
                await self._commit(drafts.settle(self.state, decision))
                return Receipt(self.version, decision.left)
            decision = Unchanged(self.version)
        # It may change nothing only because this server is behind.
        if self.store.shared and await self.store.version_of(self.code) != self.version:
            raise VersionConflict
        return Receipt(decision.version)

    async def _commit(self, transition: Transition) -> None:
        automatic = transition.person is None or transition.kind == "skip"
        same_turn = automatic and not any(event.begins_turn for event in transition.events or ())
        state = transition.state.with_deadlines(self.state, time.time(), same_turn=same_turn)
        entry = self._entry(replace(transition, state=state))
        await self.store.commit(change_of(entry, self.state, state, transition.events or ()))
        self._usage.add(entry)
        log = self.log
        if self.state.game_state and not state.game_state:
            log = between_games(log)
        elif state.game_state or outlasts_game(entry):
            log = add_entry(log, entry, transition.events, state.seating)
        self._move_to(entry.version, self.store.server, state, log)

    def _entry(self, transition: Transition) -> Entry:
        setup, game_state = transition.state.setup, transition.state.game_state
        entry = Entry(
            code=self.code,
            version=self.version + 1,
            time=time.time(),
            kind=transition.kind,
            game_number=setup.game_number,
            person=transition.person,
            seat=transition.seat,
            prompt=transition.prompt,
            words=transition.words,
            note=transition.note,
            reveals_information=transition.reveals_information,
            asides=transition.asides,
            returns_to=transition.returns_to,
            setup=setups.encode(self.state.setup, setup, self.version + 1),
        )
        if game_state is not None and transition.events is not None:
            entry.events = msgspec.json.encode(transition.events)
            entry.draws = msgspec.json.encode(secret_chance(game_state).take_draws())
            entry.snapshot = snapshots.take(game_state)
        return entry

    def _report(self, failure: crash_reports.RulesFailure) -> None:
        code, error = self.code, failure.error
        logger.error(
            "The rules failed at table %s, version %d.", code, self.version, exc_info=error
        )
        if self._reports:
            crash_reports.write(self._reports, code, self.state.game.id, error, failure.report)

    async def _read_news(self) -> bool:
        """Whether the store had anything new. The caller holds the lock."""
        news = await self.store.news(self.code, self.version)
        if news and news.version == self.version:
            return False
        if news and resuming.continues(self.state, news):
            with resuming.reporting_damage(self.code):
                state, log = resuming.advance(self.state, self.log, news.entries)
            for entry in news.entries:
                self._usage.add(entry)
                if entry.person is not None:
                    self.presence.hear_from(entry.person)
            self._move_to(news.version, news.server, state, log)
        elif news and (past := await self.store.past(self.code)):
            with resuming.reporting_damage(self.code):
                state, log = resuming.resume(past)
            self._usage = Usage(past.size, past.counts)
            self._move_to(past.version, past.server, state, log)
        else:
            self.mark_deleted()
        return True

    def _move_to(self, version: int, server: str, state: TableState, log: Log) -> None:
        state.game.step_limit = self.limits.steps
        self.version, self.server, self.state, self.log = version, server, state, log
        self.used = time.monotonic()
        self._publish()

    def _publish(self) -> None:
        self.on_change()
        for listener in self.presence.watchers:
            listener()

    def _announce_company(self) -> None:
        self.used = time.monotonic()
        if self.peers:
            self.peers.tell_company(self)
