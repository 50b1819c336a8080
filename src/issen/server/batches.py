"""Group commit: whatever arrives while one batch is being handled forms the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

Job = TypeVar("Job")


class Batches(Generic[Job]):
    def __init__(
        self, handle: Callable[[list[Job]], Awaitable[list[Any]]], pause: float = 0
    ) -> None:
        """`handle` gives an outcome for each job. One that is an exception is raised.

        While jobs keep coming, batches are `pause` seconds apart, and so larger and fewer.
        """
        self._handle = handle
        self._pause = pause
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Any]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._handle([job for job, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
            if self._waiting and self._pause:
                await asyncio.sleep(self._pause)
