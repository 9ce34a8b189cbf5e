"""Playing on a Dask cluster, which plays a lost worker's games again on another."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from eldertable.kernel.errors import quoted
from eldertable.lab.workers import Batch, Crew, Plans, play_batch

PATIENCE_SECONDS = 10


@dataclass(frozen=True)
class _Job:
    plans: Plans
    version: str

    def itself(self) -> "_Job":
        return self


@contextmanager
def on_cluster(plans: Plans, address: str) -> Iterator[Crew]:
    try:
        import distributed
    except ModuleNotFoundError:
        raise ValueError("--cluster needs: pip install 'eldertable[cluster]'") from None
    dask: Any = distributed  # Most of it has no annotations.
    try:
        client = dask.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise OSError(f"No Dask scheduler answers at {quoted(address)}.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            raise OSError(f"The cluster has no worker. Start `dask worker {address}`.") from None
        # A task rather than scattered data, so that the pack outlives the workers that hold it.
        job = client.submit(_Job(plans, version("eldertable")).itself, pure=False)
        try:
            yield Crew(
                lambda numbers: client.submit(_work, job, numbers, pure=False).result,
                sum(client.nthreads().values()),
            )
        except ImportError as error:
            raise OSError(f"Elder Table must be installed on the cluster too: {error}.") from None
        except dask.KilledWorker:
            raise OSError("The same games killed several of the cluster's workers.") from None
        except CancelledError:
            raise OSError("The cluster's scheduler has gone.") from None


def _work(job: _Job, numbers: range) -> Batch:
    if (here := version("eldertable")) != job.version:
        raise ValueError(f"A worker has Elder Table {here}, and this is {job.version}.")
    return play_batch(job.plans, numbers)
