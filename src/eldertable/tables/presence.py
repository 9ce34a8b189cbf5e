"""Who is connected to a table, who looks at it, and what they point at. None of it is stored."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct


class Ping(Struct, frozen=True):
    """Someone points at a piece."""

    name: str
    thing: str


class Presence:
    """A person of None is a spectator without a token."""

    def __init__(self, on_change: Callable[[], None], on_company: Callable[[], None]) -> None:
        """`on_company` is called when someone on this server comes, goes or looks away."""
        self.watchers: dict[Callable[[], None], int | None] = {}
        """Each connection to this server: its listener, and its person."""
        self.version = 0
        """Counts pings, arrivals and departures."""
        self.pings: deque[tuple[int, Ping]] = deque(maxlen=20)
        """The latest, each with the version that it made."""
        self._on_change, self._on_company = on_change, on_company
        self._elsewhere: frozenset[int | None] = frozenset()
        self._last_heard: dict[int, float] = {}
        self._opened = time.monotonic()
        self.known_since = time.time()
        """Nothing is known of who looked before this."""
        self._away: set[Callable[[], None]] = set()
        """The connections whose page is in the background, or left alone."""
        self.looking_here: frozenset[int] = frozenset()
        """The people with a connection to this server that is not away."""
        self._looking_elsewhere: frozenset[int] = frozenset()
        self._looking: frozenset[int] = frozenset()
        self._looked_until: dict[int, float] = {}
        self.shown: dict[Callable[[], None], int] = {}
        """For the connections that say so, the version of the table that is on their screen."""
        self.televisions: set[Callable[[], None]] = set()
        """The connections to this server that show the table to a whole room."""
        self._television_elsewhere = False

    @contextmanager
    def connect(
        self, person: int | None, listener: Callable[[], None], away: bool = False
    ) -> Iterator[None]:
        arriving = person not in self.watchers.values()
        self.watchers[listener] = person
        try:
            self.set_away(listener, away)
            if arriving:
                self._arrive_or_leave(person)
            yield
        finally:
            del self.watchers[listener]
            self.shown.pop(listener, None)
            self.set_television(listener, False)
            self.set_away(listener, False)
            if person not in self.watchers.values():
                self._arrive_or_leave(person)

    def _arrive_or_leave(self, person: int | None) -> None:
        self._on_company()
        if person is not None:
            self.hear_from(person)
            self.notify()

    def set_away(self, listener: Callable[[], None], away: bool) -> None:
        if away:
            self._away.add(listener)
        else:
            self._away.discard(listener)
        shown = (person for one, person in self.watchers.items() if one not in self._away)
        here = frozenset(person for person in shown if person is not None)
        if here != self.looking_here:
            self.looking_here = here
            self._update_looking()
            self._on_company()

    def set_television(self, listener: Callable[[], None], on: bool) -> None:
        if on != (listener in self.televisions):
            self.televisions ^= {listener}
            self._on_company()
            self.notify()

    @property
    def has_television(self) -> bool:
        return bool(self.televisions) or self._television_elsewhere

    def is_behind(self, person: int | None, version: int) -> bool:
        """Whether the person has pages that say what they show, and none has come so far."""
        shown = [at for listener, at in self.shown.items() if self.watchers[listener] == person]
        return max(shown, default=version) < version

    def _update_looking(self) -> None:
        looking = self.looking_here | self._looking_elsewhere
        self._looked_until |= dict.fromkeys(self._looking - looking, time.time())
        self._looking = looking

    def last_looked(self, person: int) -> float | None:
        """In seconds since 1970. None if they have not since `known_since`."""
        return time.time() if person in self._looking else self._looked_until.get(person)

    def looked_within(self, person: int, seconds: float) -> bool:
        """True also of a table that has only just been opened: their page may be reconnecting."""
        return time.time() - (self.last_looked(person) or self.known_since) <= seconds

    def meet(
        self, elsewhere: frozenset[int | None], looking: frozenset[int], television: bool
    ) -> None:
        """Record who is connected to other servers, who of them looks, and any television."""
        self._looking_elsewhere = looking
        self._update_looking()
        changed = [person for person in elsewhere ^ self._elsewhere if person is not None]
        self._elsewhere = elsewhere
        for person in changed:
            self.hear_from(person)
        if changed or television != self._television_elsewhere:
            self._television_elsewhere = television
            self.notify()

    @property
    def connected(self) -> frozenset[int | None]:
        """Through any server."""
        return self._elsewhere.union(self.watchers.values())

    @property
    def is_watched(self) -> bool:
        return bool(self.watchers or self._elsewhere)

    def is_connected(self, person: int | None) -> bool:
        return person is not None and person in self.connected

    def hear_from(self, person: int) -> None:
        self._last_heard[person] = time.monotonic()

    def seconds_away(self, person: int) -> float:
        since = self._last_heard.get(person, self._opened)
        return 0 if self.is_connected(person) else time.monotonic() - since

    def show_ping(self, ping: Ping) -> None:
        self.pings.append((self.version + 1, ping))
        self.notify()

    def notify(self) -> None:
        self.version += 1
        self._on_change()
