"""One live table. Every change is stored before it is made, and made before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from eldertable import games
from eldertable.kernel.errors import EndlessMove, IllegalMove
from eldertable.kernel.events import Event
from eldertable.kernel.options import Options
from eldertable.kernel.state import State
from eldertable.tables import drafts as drafting
from eldertable.tables.drafts import Draft
from eldertable.tables.refusals import Fault, Invalid, NotNow, NotYours
from eldertable.tables.scene import Happened, Log, Said, Scene, checking, secret_chance, snapshot
from eldertable.tables.schema import Entry, Kind
from eldertable.tables.seating import Seating, check_room
from eldertable.tables.store import Change, Store
from eldertable.tables.words import tidy_chat

logger = logging.getLogger(__name__)


class Table:
    """Each method that changes the table returns its new version, or raises a `Refusal`."""

    def __init__(self, store: Store, code: str, version: int, scene: Scene, log: Log) -> None:
        self.code = code
        self.version = version
        self.scene = scene
        self.log = log
        """Added to in place, and replaced when a game begins or is cleared away."""
        self.watchers: dict[asyncio.Event, int | None] = {}
        self.on_change: Callable[[], None] = lambda: None
        self._store = store
        self._lock = asyncio.Lock()

    @contextmanager
    def watched(self, person: int | None) -> Iterator[asyncio.Event]:
        """An event that is set at every change."""
        seats_of = self.scene.seating.seats_of
        if not seats_of(person):
            check_room(sum(not seats_of(other) for other in self.watchers.values()))
        changed = asyncio.Event()
        self.watchers[changed] = person
        try:
            yield changed
        finally:
            del self.watchers[changed]

    # The lobby.

    async def join(self, name: str, token: str) -> int:
        """Returns the seat."""
        async with self._lock:
            self.scene.check_lobby()
            seating = self.scene.seating.with_player(name, token)
            person = seating.identify(token)
            await self._commit("setup", self.scene.with_seating(seating), person)
            return seating.seats_of(person)[0]

    async def watch(self, name: str, token: str) -> int:
        async with self._lock:
            seating = self.scene.seating.with_spectator(name, token)
            scene = self.scene.with_seating(seating)
            return await self._commit("setup", scene, seating.identify(token))

    async def take_seat(self, person: int, seat: int) -> int:
        return await self._reseat(person, lambda seating: seating.with_seat_taken(person, seat))

    async def free_seat(self, person: int, seat: int) -> int:
        return await self._reseat(person, lambda seating: seating.with_seat_freed(person, seat))

    async def seat_bot(self, person: int, seat: int, level: str) -> int:
        self.scene.seating.check_host(person, "seat a bot")
        with checking():
            games.check_level(level)
        return await self._reseat(person, lambda seating: seating.with_bot(seat, level))

    async def configure(self, person: int, players: int | None, options: Options) -> int:
        async with self._lock:
            self.scene.seating.check_host(person, "change the table")
            self.scene.check_lobby()
            return await self._commit("setup", self.scene.configured(players, options), person)

    async def start(self, person: int) -> int:
        async with self._lock:
            self.scene.seating.check_host(person, "start the game")
            self.scene.check_lobby()
            return await self._begin(self.scene, person)

    async def rematch(self, person: int, *, lobby: bool) -> int:
        async with self._lock:
            self.scene.seating.check_host(person, "call a rematch")
            cleared = self.scene.cleared()
            if lobby:
                return await self._commit("setup", cleared, person)
            return await self._begin(cleared, person)

    # The game.

    async def move(self, person: int | None, prompt: str, move: str) -> int:
        """A person of None is a bot."""
        async with self._lock:
            asked = self.scene.prompts().get(prompt)
            if asked is None:
                return await self._repeated(person, prompt, move)
            seat = asked.question.seat
            holder = self.scene.seating.seats[seat]
            if holder.person != person:
                raise NotYours(f"That question is for {holder.name}, not for you.")
            if move not in asked.moves:
                self._explain_barred(asked.question, move)
            return await self._act("move", State.play, person, seat, move, prompt)

    async def talk(self, person: int, seat: int, remark: str) -> int:
        async with self._lock:
            self.scene.seating.check_holder(person, seat)
            return await self._act("talk", State.say, person, seat, remark)

    async def draft(self, person: int, seat: int, moves: Sequence[str]) -> int:
        """Replace a seat's plan."""
        async with self._lock:
            self.scene.seating.check_holder(person, seat)
            state, before = self._playing().copy(), self.scene.setup.drafts
            names = [held.name or "" for held in self.scene.seating.seats]
            drafts = drafting.redrafted(state, before, seat, moves, names)
            scene, said = self.scene.with_state(state, drafts)
            return await self._commit("draft", scene, person, said or None, seat=seat)

    async def commit_drafts(self, person: int, seat: int) -> int:
        """Make a seat's drafted moves, up to the first that has to wait."""
        async with self._lock:
            self.scene.seating.check_holder(person, seat)
            self._playing()
            before = self.version
            while moves := drafting.moves_of(self.scene.setup.drafts, seat):
                if obstacle := drafting.obstacle(self._playing(), seat, moves[0]):
                    if self.version == before:
                        raise NotNow(obstacle)
                    break
                [id] = [id for id, p in self.scene.prompts().items() if p.question.seat == seat]
                await self._act("move", State.play, person, seat, moves[0], id)
            return self.version

    async def chat(self, person: int, text: str) -> int:
        async with self._lock:
            return await self._commit("chat", self.scene, person, words=tidy_chat(text))

    async def _reseat(self, person: int, change: Callable[[Seating], Seating]) -> int:
        async with self._lock:
            self.scene.check_lobby()
            scene = self.scene.with_seating(change(self.scene.seating))
            return await self._commit("setup", scene, person)

    async def _begin(self, lobby: Scene, person: int) -> int:
        with self._running_rules("The setup"):
            scene = lobby.begun()
        assert scene.state is not None
        return await self._commit("begin", scene, person, scene.state.position.history.events())

    async def _repeated(self, person: int | None, prompt: str, move: str) -> int:
        plausible = prompt.isascii() and prompt.isprintable()
        earlier = await self._store.answer_to(self.code, prompt) if plausible else None
        if earlier is None:
            self._playing()
            raise NotNow("That question is not open. Look at the table again.")
        if (earlier.person, earlier.words) != (person, move):
            raise NotNow("That question has already been answered.")
        return earlier.version

    def _explain_barred(self, question: Any, move: str) -> None:
        """The engine would give the same reason, but without the players' names."""
        if reason := self.scene.wording().barred(self._playing().position, question).get(move):
            raise Invalid(reason)

    async def _act(
        self,
        kind: Kind,
        act: Callable[[State, int, str], Sequence[Event]],
        person: int | None,
        seat: int,
        words: str,
        prompt: str | None = None,
    ) -> int:
        state = self._playing().copy()
        with self._running_rules("That move"):
            events = act(state, seat, words)
            drafts = drafting.less(self.scene.setup.drafts, Draft(seat, words))
            scene, said = self.scene.with_state(state, drafts)
        return await self._commit(kind, scene, person, [*events, *said], words, seat, prompt)

    def _playing(self) -> State:
        state = self.scene.state
        if state is None:
            raise NotNow("The game has not begun.")
        if state.result is not None:
            raise NotNow("The game is over.")
        return state

    @contextmanager
    def _running_rules(self, deed: str) -> Iterator[None]:
        try:
            yield
        except IllegalMove as error:
            raise Invalid(str(error)) from error
        except EndlessMove as error:
            raise Invalid(f"{deed} would never end, so it was taken back: {error}") from error
        except Exception as error:
            # The error's own words could hold a secret, so only the host's log gets them.
            logger.exception("The rules failed at table %s, version %d.", self.code, self.version)
            raise Fault(f"{deed} hit a bug in the rules, so it was taken back.") from error

    async def open(self) -> int:
        """Store a new table."""
        return await self._commit("setup", self.scene, self.scene.seating.host)

    async def _commit(
        self,
        kind: Kind,
        scene: Scene,
        person: int | None,
        events: Sequence[Event] | None = None,
        words: str | None = None,
        seat: int | None = None,
        prompt: str | None = None,
    ) -> int:
        entry = Entry(
            code=self.code,
            version=self.version + 1,
            time=time.time(),
            kind=kind,
            game_number=scene.setup.game_number,
            person=person,
            seat=seat,
            prompt=prompt,
            words=words,
        )
        if kind in ("setup", "begin") or scene.setup is not self.scene.setup:
            entry.setup = msgspec.json.encode(scene.setup)
        if scene.state is not None and events is not None:
            entry.events = msgspec.json.encode(events)
            entry.draws = msgspec.json.encode(secret_chance(scene.state).take_draws())
            entry.snapshot = snapshot(scene.state)
        bot_to_move = bool(scene.awaited(bots=True))
        await self._store.commit(Change(entry, scene.game, scene.status, bot_to_move))
        self._show(entry, scene, events)
        return entry.version

    def _show(self, entry: Entry, scene: Scene, events: Sequence[Event] | None) -> None:
        if entry.kind == "begin" or (self.scene.state and not scene.state):
            self.log = [item for item in self.log if isinstance(item, Said)]
        if events:
            self.log.append(Happened(entry.version, events))
        if entry.kind == "chat" and entry.person is not None and entry.words:
            self.log.append(
                Said(entry.version, scene.seating.people[entry.person].name, entry.words)
            )
        self.version, self.scene = entry.version, scene
        for changed in self.watchers:
            changed.set()
        self.on_change()
