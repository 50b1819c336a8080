"""Processes that think, so that the server never has to."""

import asyncio
import multiprocessing
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from issen.server.thinking import serve_calls

T = TypeVar("T")


class WorkerFailed(Exception):
    """The process died, or the call raised."""


class TooSlow(WorkerFailed):
    """The process was stopped because it ran out of time."""


class Worker:
    """One process, which is started when it is first needed, and again if it dies."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "issen-worker")
        self._process: multiprocessing.context.SpawnProcess | None = None
        self._pipe: Any = None
        self._closed = False

    async def call(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        loop = asyncio.get_running_loop()
        answer: T = await loop.run_in_executor(
            self._thread, self._call, seconds, function, arguments
        )
        return answer

    def close(self) -> None:
        self._closed = True
        if (process := self._process) is not None:
            process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._discard()

    def _call(self, seconds: float, function: Callable[..., Any], arguments: Any) -> Any:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((function, arguments))
            if not self._pipe.poll(seconds):
                self._discard()
                raise TooSlow(f"no answer in {seconds:g} s")
            succeeded, answer = self._pipe.recv()
        except (EOFError, OSError) as error:
            self._discard()
            raise WorkerFailed("the worker died") from error
        if not succeeded:
            raise WorkerFailed(answer)
        return answer

    def _start(self) -> None:
        self._discard()
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=serve_calls, args=(far_end,), daemon=True)
        process.start()
        self._process = process
        far_end.close()
        if self._closed:
            process.kill()
        self._pipe.recv()  # its start does not count against a call's time

    def _discard(self) -> None:
        if (process := self._process) is not None:
            self._process = None
            process.kill()
            process.join()
            self._pipe.close()


class Workers:
    def __init__(self, count: int) -> None:
        self._all = [Worker() for _ in range(count)]
        self._idle = list(self._all)
        self._free = asyncio.Semaphore(count)
        self._free_for_background = asyncio.Semaphore(max(count - 1, 1))
        self._places: WeakValueDictionary[tuple[str, bool], asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def lease(self, owner: str, background: bool = False) -> AsyncIterator[Worker]:
        """Waits for a worker.

        An owner has one place in the line, however many tables it opens. Background work leaves
        one worker for the games that people are playing.
        """
        place = self._places.setdefault((owner, background), asyncio.Lock())
        async with AsyncExitStack() as held:
            await held.enter_async_context(place)
            if background:
                await held.enter_async_context(self._free_for_background)
            await held.enter_async_context(self._free)
            worker = self._idle.pop()
            held.callback(self._idle.append, worker)
            yield worker

    def close(self) -> None:
        for worker in self._all:
            worker.close()
