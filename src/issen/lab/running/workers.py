"""Where games are played: in this process, in a pool of others, or on a Dask cluster."""

import os
from concurrent.futures import Future
from typing import Protocol

from issen.lab.running.batch import Batch, Outcome, play_range
from issen.lab.running.supervisor import Supervisor

Played = Future[tuple[list[Outcome], float]]


class Workers(Protocol):
    def capacity(self) -> int:
        """How many tasks should be under way, to keep every worker busy."""

    def submit(self, batch: Batch, indices: range) -> Played:
        """The future fails with `WorkerDied` if its worker dies."""

    def close(self) -> None:
        """Stops at once, whatever is being played."""


def finished(outcomes: list[Outcome], seconds: float) -> Played:
    played: Played = Future()
    played.set_result((outcomes, seconds))
    return played


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def hire(jobs: int | None) -> Workers:
    count = jobs or cores()
    return ThisProcess() if count == 1 else Pool(count)


class ThisProcess:
    def capacity(self) -> int:
        return 1

    def submit(self, batch: Batch, indices: range) -> Played:
        return finished(*play_range(batch, indices))

    def close(self) -> None:
        pass


class Pool:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._supervisor = Supervisor(jobs)

    def capacity(self) -> int:
        return 2 * self._jobs

    def submit(self, batch: Batch, indices: range) -> Played:
        return self._supervisor.submit(play_range, batch, indices)

    def close(self) -> None:
        self._supervisor.close()
