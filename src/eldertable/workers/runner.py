"""Runs jobs in worker processes. In a thread, a long job would slow every table."""

import asyncio
import os
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from eldertable.workers.worker import run_within_limits

T = TypeVar("T")

_WORKER_ENVIRONMENT = {
    # Nothing is imported from the folder in which the server was started.
    "PYTHONSAFEPATH": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


class ProcessRunner:
    """Each priority has its own share of the workers, so no job waits behind one of another.

    Workers start when they are needed, are reused, and end with the event loop.
    """

    def __init__(self) -> None:
        os.environ.update(_WORKER_ENVIRONMENT)
        cores = min(4, max(2, os.cpu_count() or 1))
        shares = {"urgent": cores, "editing": cores // 2, "checking": 1, "slow": 2}
        shares |= {"background": cores // 2, "lab": cores // 2}
        self._queues = {priority: asyncio.Semaphore(share) for priority, share in shares.items()}
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    async def run(
        self,
        job: Callable[[], T],
        priority: Literal["urgent", "editing", "checking", "slow", "background", "lab"],
        seconds: float = 180,
        megabytes: int = 1000,
    ) -> T:
        """Return what the job returns, or raise what it raises. All three are pickled.

        Raises `ChildProcessError` if the worker dies, or passes the limit on time or memory.
        """
        queue = self._queues[priority]
        await queue.acquire()
        if self._closed:
            queue.release()
            raise asyncio.CancelledError
        task = asyncio.create_task(self._run_in_worker(job, seconds, megabytes))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: queue.release())
        # If its caller has given up, nobody else takes its error.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        # A job that has begun outlives a caller who gives up: what it loads speeds the next.
        return await asyncio.shield(task)

    async def run_light(self, job: Callable[[], T]) -> T:
        """Run a job of a few milliseconds in a thread, which costs less than sending it away."""
        return await asyncio.to_thread(job)

    async def close(self) -> None:
        """Cancel every job. An event loop that ends while a worker is starting would hang."""
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    async def _run_in_worker(self, job: Callable[[], T], seconds: float, megabytes: int) -> T:
        try:
            async with asyncio.timeout(seconds):
                return await to_process.run_sync(
                    run_within_limits,
                    job,
                    os.getpid(),
                    seconds,
                    megabytes,
                    cancellable=True,
                    limiter=CapacityLimiter(1),  # The queues have already let it through.
                )
        except TimeoutError:
            raise ChildProcessError(f"The job took over {seconds:g} seconds.") from None
        except (BrokenWorkerProcess, OSError) as error:
            raise ChildProcessError("The worker died, or ran out of memory.") from error
