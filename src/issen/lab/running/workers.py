"""Where games are played: in this process, in a pool of others, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import wait
from typing import Any, Protocol

from issen.lab.running.batch import Batch, Outcome, play_range

Played = Future[tuple[list[Outcome], float]]


class Workers(Protocol):
    def capacity(self) -> int:
        """How many tasks should be under way, to keep every worker busy."""

    def submit(self, batch: Batch, indices: range) -> Played:
        """The future fails with `BrokenProcessPool` if its worker dies."""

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
        self._jobs = min(jobs, 61) if os.name == "nt" else jobs  # all that Windows can wait for
        self._context = multiprocessing.get_context("spawn")
        self._lifeline, self._held_end = self._context.Pipe(duplex=False)
        self._pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._jobs, self._context, _begin_work, (self._lifeline,))

    def capacity(self) -> int:
        return 2 * self._jobs

    def submit(self, batch: Batch, indices: range) -> Played:
        try:
            return self._pool.submit(play_range, batch, indices)
        except BrokenProcessPool:
            self._pool.shutdown()
            self._pool = self._start()
            return self._pool.submit(play_range, batch, indices)

    def close(self) -> None:
        self._held_end.close()
        self._pool.shutdown()
        self._lifeline.close()


def _begin_work(lifeline: Any) -> None:
    """Leaves Ctrl-C to the parent, and exits as soon as the parent lets go or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        wait([lifeline])
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
