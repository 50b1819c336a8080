"""Plays on Dask. Its scheduler gives a dead worker's tasks to another."""

import pickle
import time
from typing import Any

from issen.core.errors import IssenError, quoted
from issen.lab.running.batch import Batch, Outcome, play_range
from issen.lab.running.supervisor import WorkerDied
from issen.lab.running.workers import Played

_PATIENCE_SECONDS = 30
_RECOUNT_SECONDS = 5


class DaskCluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise IssenError('--cluster needs Dask: pip install ".[cluster]"') from None
        try:
            self._client = Client(address, timeout=10, set_as_default=False)
        except (OSError, ValueError) as error:
            raise IssenError(f"no Dask scheduler answers at {quoted(address)}: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            self._client.close()
            raise IssenError(f"the Dask scheduler at {quoted(address)} has no workers") from None
        self._threads, self._counted = 0, 0.0
        # Dask forgets a task as soon as nobody holds its future.
        self._held: set[Any] = set()

    def capacity(self) -> int:
        if self._client.status != "running":
            raise IssenError("lost the Dask scheduler")
        if not self._threads or time.monotonic() > self._counted + _RECOUNT_SECONDS:
            self._threads, self._counted = sum(self._client.nthreads().values()), time.monotonic()
        return 2 * max(self._threads, 1)

    def submit(self, batch: Batch, indices: range) -> Played:
        played = Played()

        def relay(task: Any) -> None:
            from distributed import KilledWorker

            try:
                played.set_result(task.result())
            except KilledWorker as error:
                played.set_exception(WorkerDied(str(error)))
            except Exception as error:
                lost = task.cancelled()
                played.set_exception(IssenError("lost the Dask scheduler") if lost else error)
            self._held.discard(task)

        task = self._client.submit(_play_pickled, pickle.dumps(batch), indices, pure=False)
        self._held.add(task)
        task.add_done_callback(relay)
        return played

    def close(self) -> None:
        self._client.close()


def _play_pickled(batch: bytes, indices: range) -> tuple[list[Outcome], float]:
    """The batch travels as bytes, so that the scheduler never loads a game."""
    return play_range(pickle.loads(batch), indices)
