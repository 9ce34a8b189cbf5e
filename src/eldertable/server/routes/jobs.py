"""Runs a route's work on a pack in a worker, since anything in a pack may be costly."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect

from eldertable.lab.workshop import uploads
from eldertable.server.routes.dependencies import registry_of
from eldertable.tables.bots.jobs import Priority
from eldertable.tables.errors import Invalid

B = TypeVar("B")
T = TypeVar("T")


async def run_on_body(
    request: Request, job: Callable[[B], T], body: type[B], priority: Priority = "slow"
) -> T:
    """Even the JSON is decoded in the worker."""
    return await run(request, partial(uploads.decoded, job, body, await request.body()), priority)


async def run(request: Request, job: Callable[[], T], priority: Priority = "slow") -> T:
    """A job's `ValueError` is a refusal. One that nobody waits for any more leaves the queue."""
    await request.body()
    work = asyncio.create_task(registry_of(request).runner.run(job, priority, *uploads.limits()))
    hang_up = asyncio.create_task(request.receive())  # type: ignore[var-annotated, arg-type]
    try:
        await asyncio.wait((work, hang_up), return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    except ChildProcessError:
        raise Invalid(uploads.TOO_COSTLY) from None
    except ValueError as error:
        raise Invalid(str(error)) from None
    finally:
        work.cancel()
        hang_up.cancel()


@contextmanager
def warming(request: Request, job: Callable[[], object], priority: Priority) -> Iterator[None]:
    """Run a job meanwhile, only for what it loads into a worker. It is dropped if it queues."""

    async def load() -> None:
        with suppress(ValueError, ChildProcessError):
            await registry_of(request).runner.run(job, priority, *uploads.limits())

    loading = asyncio.create_task(load())
    try:
        yield
    finally:
        loading.cancel()
