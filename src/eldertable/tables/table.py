"""One live table. Every change is stored before it is made, and made before anyone hears of it."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct

from eldertable.kernel import undo
from eldertable.kernel.errors import EndlessMove, IllegalMove
from eldertable.kernel.events import Event
from eldertable.kernel.options import Options
from eldertable.kernel.state import State
from eldertable.tables import drafts as drafting
from eldertable.tables.drafts import Draft
from eldertable.tables.log import Log, chat_of, extended
from eldertable.tables.refusals import Fault, Invalid, NotNow, NotYours
from eldertable.tables.scene import Scene, secret_chance, snapshot
from eldertable.tables.schema import Entry, Kind
from eldertable.tables.seating import check_room
from eldertable.tables.store import Change, Store
from eldertable.tables.words import tidy_chat

logger = logging.getLogger(__name__)


class Ping(Struct, frozen=True):
    """Someone points at a piece. It is not stored."""

    name: str
    thing: str


class Table:
    """Each method that changes the table returns its new version, or raises a `Refusal`."""

    def __init__(self, store: Store, code: str, version: int, scene: Scene, log: Log) -> None:
        self.code = code
        self.version = version
        self.scene = scene
        self.log = log
        """Added to in place, and replaced whenever lines leave it."""
        self.watchers: dict[asyncio.Event, int | None] = {}
        self.pulse = 0
        """Counts what watchers hear of though nothing is stored: pings, comings and goings."""
        self.pings: deque[tuple[int, Ping]] = deque(maxlen=20)
        self.deadlines: dict[str, float] = {}
        """When the clock runs out on each prompt."""
        self.on_change: Callable[[], None] = lambda: None
        self.store = store
        self.lock = asyncio.Lock()
        self._opened = time.monotonic()
        self._heard: dict[int, float] = {}

    @contextmanager
    def watched(self, person: int | None) -> Iterator[asyncio.Event]:
        """An event that is set at every change."""
        seats_of = self.scene.seating.seats_of
        if not seats_of(person):
            check_room(sum(not seats_of(other) for other in self.watchers.values()))
        changed, arriving = asyncio.Event(), not self.is_connected(person)
        self.watchers[changed] = person
        try:
            if arriving and person is not None:
                self.stir()
            yield changed
        finally:
            del self.watchers[changed]
            if person is not None and not self.is_connected(person):
                self.hear_from(person)
                self.stir()

    def is_connected(self, person: int | None) -> bool:
        return person is not None and person in self.watchers.values()

    def hear_from(self, person: int) -> None:
        self._heard[person] = time.monotonic()

    def seconds_away(self, person: int) -> float:
        since = self._heard.get(person, self._opened)
        return 0 if self.is_connected(person) else time.monotonic() - since

    def ping(self, person: int, thing: str) -> None:
        self.pings.append((self.pulse + 1, Ping(self.scene.seating.people[person].name, thing)))
        self.stir()

    def stir(self) -> None:
        self.pulse += 1
        self._tell()

    # The lobby.

    async def join(self, name: str, token: str) -> int:
        """Returns the seat."""
        async with self.lock:
            self.scene.check_lobby()
            seating = self.scene.seating.with_player(name, token)
            person = seating.identify(token)
            await self.commit("setup", self.scene.with_seating(seating), person)
            return seating.seats_of(person)[0]

    async def watch(self, name: str, token: str) -> int:
        async with self.lock:
            seating = self.scene.seating.with_spectator(name, token)
            scene = self.scene.with_seating(seating)
            return await self.commit("setup", scene, seating.identify(token))

    async def configure(self, person: int, players: int | None, options: Options) -> int:
        async with self.lock:
            seats = self.scene.seating.seats_of(person)
            own = {option.name for option in self.scene.game.offered if option.seat in seats}
            if players is not None or not options or not own.issuperset(options):
                self.scene.seating.check_host(person, "change the table")
            self.scene.check_lobby()
            return await self.commit("setup", self.scene.configured(players, options), person)

    async def start(self, person: int) -> int:
        async with self.lock:
            self.scene.seating.check_host(person, "start the game")
            self.scene.check_lobby()
            return await self._begin(self.scene, person)

    async def rematch(self, person: int, *, lobby: bool) -> int:
        async with self.lock:
            self.scene.seating.check_host(person, "call a rematch")
            cleared = self.scene.cleared()
            if lobby:
                return await self.commit("setup", cleared, person)
            return await self._begin(cleared, person)

    # The game.

    async def move(
        self, person: int | None, prompt: str, move: str, note: str | None = None
    ) -> int:
        """A person of None is a bot."""
        async with self.lock:
            asked = self.scene.prompts().get(prompt)
            if asked is None:
                return await self._repeated(person, prompt, move)
            seat, seating = asked.question.seat, self.scene.seating
            holder = seating.seats[seat]
            if not (holder.bot if person is None else seat in seating.seats_of(person)):
                raise NotYours(f"That question is for {holder.name}, not for you.")
            if move not in asked.moves:
                self._explain_barred(asked.question, move)
            return await self.act("move", State.play, person, seat, move, prompt, note)

    async def talk(self, person: int, seat: int, remark: str) -> int:
        async with self.lock:
            self.scene.seating.check_holder(person, seat)
            return await self.act("talk", State.say, person, seat, remark)

    async def draft(self, person: int, seat: int, moves: Sequence[str]) -> int:
        """Replace a seat's plan."""
        async with self.lock:
            self.scene.seating.check_holder(person, seat)
            state, before = self.playing().copy(), self.scene.setup.drafts
            drafts = drafting.redrafted(state, before, seat, moves, self.scene.seating.names())
            scene, said = self.scene.with_state(state, drafts)
            return await self.commit(
                "draft", scene, person, said or None, seat=seat, asides=len(said)
            )

    async def commit_drafts(self, person: int, seat: int) -> int:
        """Make a seat's drafted moves, up to the first that has to wait."""
        async with self.lock:
            self.scene.seating.check_holder(person, seat)
            self.playing()
            before = self.version
            while moves := drafting.moves_of(self.scene.setup.drafts, seat):
                if obstacle := drafting.obstacle(self.playing(), seat, moves[0]):
                    if self.version == before:
                        raise NotNow(obstacle)
                    break
                [id] = [id for id, p in self.scene.prompts().items() if p.question.seat == seat]
                await self.act("move", State.play, person, seat, moves[0], id)
            return self.version

    async def chat(self, person: int, text: str) -> int:
        async with self.lock:
            return await self.commit("chat", self.scene, person, words=tidy_chat(text))

    async def _begin(self, lobby: Scene, person: int) -> int:
        with self._running_rules("The setup"):
            scene = lobby.begun()
        assert scene.state is not None
        return await self.commit("begin", scene, person, scene.state.position.history.events())

    async def _repeated(self, person: int | None, prompt: str, move: str) -> int:
        plausible = prompt.isascii() and prompt.isprintable()
        earlier = await self.store.answer_to(self.code, prompt) if plausible else None
        if earlier is None:
            self.playing()
            raise NotNow("That question is not open. Look at the table again.")
        if (earlier.person, earlier.words) != (person, move):
            raise NotNow("That question has already been answered.")
        return earlier.version

    def _explain_barred(self, question: Any, move: str) -> None:
        """The engine would give the same reason, but without the players' names."""
        if reason := self.scene.wording().barred(self.playing().position, question).get(move):
            raise Invalid(reason)

    async def act(
        self,
        kind: Kind,
        act: Callable[[State, int, str], Sequence[Event]],
        person: int | None,
        seat: int,
        words: str,
        prompt: str | None = None,
        note: str | None = None,
    ) -> int:
        """Make a move or a remark. The caller holds the lock."""
        before = self.playing()
        state = before.copy()
        with self._running_rules("That move"):
            events = act(state, seat, words)
            drafts = drafting.less(self.scene.setup.drafts, Draft(seat, words))
            scene, said = self.scene.with_state(state, drafts)
        return await self.commit(
            kind,
            scene,
            person,
            [*events, *said],
            words=words,
            seat=seat,
            prompt=prompt,
            note=note,
            asides=len(said),
            teaches=undo.teaches(before, state),
        )

    def playing(self) -> State:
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
        return await self.commit("setup", self.scene, self.scene.seating.host)

    async def commit(
        self,
        kind: Kind,
        scene: Scene,
        person: int | None,
        events: Sequence[Event] | None = None,
        **details: Any,
    ) -> int:
        """Store an entry, and then show it. The caller holds the lock."""
        entry = Entry(
            code=self.code,
            version=self.version + 1,
            time=time.time(),
            kind=kind,
            game_number=scene.setup.game_number,
            person=person,
            **details,
        )
        if kind in ("setup", "begin") or scene.setup is not self.scene.setup:
            entry.setup = msgspec.json.encode(scene.setup)
        if scene.state is not None and events is not None:
            entry.events = msgspec.json.encode(events)
            entry.draws = msgspec.json.encode(secret_chance(scene.state).take_draws())
            entry.snapshot = snapshot(scene.state)
        bot_to_move = bool(scene.awaited(bots=True))
        await self.store.commit(Change(entry, scene.game, scene.status, bot_to_move))
        if self.scene.state and not scene.state:
            self.log = chat_of(self.log)
        elif scene.state or kind == "chat":
            self.log = extended(self.log, entry, events, scene.seating)
        self.version, self.scene = entry.version, scene
        self._tell()
        return entry.version

    def _tell(self) -> None:
        self.on_change()
        for changed in self.watchers:
            changed.set()
