"""Calls to services, each in a thread of its own, so that one that hangs holds up nothing."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future

from eldertable.notices.sending import Undelivered
from eldertable.notices.services import TITLES, Service
from eldertable.storage.notices import Destination

logger = logging.getLogger(__name__)

MOST_AT_ONCE = 50
"""For each service."""
DEADLINE_SECONDS = 25.0


class Calls:
    """A pool would not do: Python waits for a pool's threads before it exits."""

    def __init__(self) -> None:
        self._open: dict[Service, set[str]] = {service: set() for service in TITLES}
        """The destinations whose threads have not ended, even if nobody waits for them."""

    def has_room(self, destination: Destination) -> bool:
        open = self._open[destination.service]
        return destination.id not in open and len(open) < MOST_AT_ONCE

    async def make(self, destination: Destination, call: Callable[[], None]) -> Undelivered | None:
        """Return what went wrong, if anything."""
        title, open = TITLES[destination.service], self._open[destination.service]
        if not self.has_room(destination):
            return Undelivered(f"{title} has yet to answer an earlier notice.")
        outcome: Future[Undelivered | None] = Future()
        outcome.set_running_or_notify_cancel()

        def run() -> None:
            failure = _failure_of(call)
            open.discard(destination.id)
            outcome.set_result(failure)

        open.add(destination.id)
        threading.Thread(target=run, name="notice", daemon=True).start()
        try:
            return await asyncio.wait_for(asyncio.wrap_future(outcome), DEADLINE_SECONDS)
        except TimeoutError:
            return Undelivered(f"{title} did not answer in time.")


def _failure_of(call: Callable[[], None]) -> Undelivered | None:
    try:
        call()
    except Undelivered as failure:
        return failure
    except Exception as error:
        # Only its kind, since its text may quote the address.
        logger.error("Sending a notice raised %s.", type(error).__name__)
        return Undelivered("The server could not send it. Tell whoever runs it.")
    return None
