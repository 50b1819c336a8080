"""Processes that think, so that the server never has to."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from issen.lab.running.supervisor import Supervisor

T = TypeVar("T")


class Worker:
    def __init__(self) -> None:
        self._supervisor = Supervisor(priority="low")

    async def call(self, seconds: float, function: Callable[..., T], *arguments: Any) -> T:
        answer = self._supervisor.submit(function, *arguments, seconds=seconds)
        return await asyncio.wrap_future(answer)

    def close(self) -> None:
        self._supervisor.close()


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
