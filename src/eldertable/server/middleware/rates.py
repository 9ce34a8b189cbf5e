"""Limits on rates and on concurrency, counted in this process's memory."""

import logging
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network
from math import ceil
from time import monotonic

from starlette.requests import HTTPConnection

from eldertable.tables.errors import Refusal

logger = logging.getLogger(__name__)


class TooMany(Refusal):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds
        """Until it is worth trying again."""


def address_of(connection: HTTPConnection) -> str:
    """Behind a proxy that the host named, uvicorn has already put the forwarded one here."""
    client = connection.scope.get("client")
    return _subscriber(client[0]) if client else "unknown"


def _subscriber(host: str) -> str:
    """One subscriber has a whole /64 of IPv6 addresses to choose from."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ip_network((int(address) >> 64 << 64, 64)))


class Limit:
    """`most` is None for no limit. `rule` is the refusal, with `{}` for the number."""

    def __init__(self, most: int | None, rule: str) -> None:
        self.most = most
        self.refusals = 0
        self._rule = rule

    def _refusal(self, seconds: int, advice: str | None = None) -> TooMany:
        self.refusals += 1
        wait = "a second" if seconds == 1 else f"{seconds} seconds"
        advice = advice or f"Try again in {wait}."
        return TooMany(f"{self._rule.format(f'{self.most:,}')} {advice}", seconds)


@dataclass(slots=True)
class _Window:
    ends: float
    used: int = 0
    logged: bool = False


class RateLimit(Limit):
    """At most `most` uses in a window of time, which begins with the caller's first use."""

    def __init__(self, most: int | None, seconds: float, rule: str) -> None:
        super().__init__(most, rule)
        self._seconds = seconds
        self.windows: OrderedDict[Hashable, _Window] = OrderedDict()
        """In the order in which they end."""

    def check(self, caller: Hashable) -> None:
        window = self.windows.get(caller)
        if window is None or self.most is None or window.used < self.most:
            return
        if (left := window.ends - monotonic()) > 0:
            if not window.logged:
                window.logged = True
                facts = {"caller": caller, "limit": self._rule.format(self.most)}
                logger.warning("A caller is past a limit.", extra=facts)
            raise self._refusal(ceil(left))

    def spend(self, caller: Hashable) -> None:
        if self.most is None:
            return
        self.check(caller)
        now, windows = monotonic(), self.windows
        window = windows.get(caller)
        if window is None or window.ends <= now:
            while windows and next(iter(windows.values())).ends <= now:
                windows.popitem(last=False)
            window = windows[caller] = _Window(now + self._seconds)
        window.used += 1

    @contextmanager
    def spent_unless_refused(self, caller: Hashable) -> Iterator[None]:
        """Spent beforehand, or requests that run together would all pass."""
        self.spend(caller)
        window = self.windows.get(caller)
        try:
            yield
        except Exception:
            if window:
                window.used -= 1
            raise


class ConcurrencyLimit(Limit):
    """`advice` is for a limit that waiting alone does not lift."""

    def __init__(self, most: int | None, rule: str, advice: str | None = None) -> None:
        super().__init__(most, rule)
        self._advice = advice
        self.held: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, caller: Hashable = None) -> Iterator[None]:
        if self.most is not None and self.held[caller] >= self.most:
            raise self._refusal(5, self._advice)
        self.held[caller] += 1
        try:
            yield
        finally:
            self.held[caller] -= 1
            if not self.held[caller]:
                del self.held[caller]
