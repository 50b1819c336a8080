"""Processes that think, so that the server never has to, and the line that waits for them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from issen.lab.running.supervisor import Supervisor

T = TypeVar("T")


class Worker:
    def __init__(self) -> None:
        self._supervisor = Supervisor(priority="low")

    async def call(self, function: Callable[..., T], *arguments: Any, **limits: Any) -> T:
        return await asyncio.wrap_future(self._supervisor.submit(function, *arguments, **limits))

    def close(self) -> None:
        self._supervisor.close()


class Workers:
    def __init__(self, count: int, in_background: int = 1) -> None:
        self._all = [Worker() for _ in range(count)]
        self._idle = list(self._all)
        self._free = asyncio.Semaphore(count)
        self._free_for_background = asyncio.Semaphore(in_background)
        self._places: WeakValueDictionary[tuple[str, bool], asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def place(self, owner: str, background: bool = False) -> AsyncIterator[None]:
        """An owner has one place in the line, however much it asks for."""
        place = self._places.setdefault((owner, background), asyncio.Lock())
        async with place, self._free_for_background if background else nullcontext():
            yield

    @asynccontextmanager
    async def lease(self) -> AsyncIterator[Worker]:
        """The worker that was busy last, so that the others start only when they are needed."""
        async with self._free:
            worker = self._idle.pop()
            try:
                yield worker
            finally:
                self._idle.append(worker)

    def close(self) -> None:
        for worker in self._all:
            worker.close()
