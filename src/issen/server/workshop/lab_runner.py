"""Plays the queue's runs, one at a time, in a process that yields to the live tables."""

import asyncio
import time
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from issen.core.errors import IssenError
from issen.lab.changes import standard
from issen.lab.inquiry import Request, Subject
from issen.lab.running.job import Failed, Finished, Job
from issen.lab.running.workers import cores
from issen.server.services import Services
from issen.server.workshop import drafts, runs
from issen.server.workshop.bodies import Wishes

# By whether the run is deep: the seconds that its first batches aim for, and its limit in minutes.
_AIM = {False: 80.0, True: 50.0}
MINUTES = {False: 6.0, True: 20.0}
_MOST_CORES = 4


@dataclass(frozen=True)
class _Busy:
    run: Any
    job: Job
    deadline: float


class LabRunner:
    def __init__(self, services: Services) -> None:
        self._games, self._database = services.games, services.database
        self._busy: _Busy | None = None
        self._starting: asyncio.Task[None] | None = None

    async def look_in(self) -> None:
        if self._busy:
            await self._tend(self._busy)
        elif await self._database.look_up(runs.next_due):
            # A server that stops now must still learn of the process, to end it.
            self._starting = asyncio.create_task(self._start())
            await asyncio.shield(self._starting)

    async def stop(self) -> None:
        """The run goes back to the head of the queue."""
        if self._starting:
            await asyncio.wait([self._starting])
        if busy := self._busy:
            await self._dismiss(busy)
            await self._database.write(partial(runs.note, run=busy.run, status="queued"))

    async def _start(self) -> None:
        if (run := await self._database.write(runs.claim)) is None:
            return
        wishes = Wishes.model_validate_json(run.wishes)
        try:
            job = await asyncio.to_thread(self._job, run, wishes)
        except IssenError as error:
            await self._database.write(partial(runs.fail, run=run, cause=str(error)))
        else:
            self._busy = _Busy(run, job, time.monotonic() + 60 * MINUTES[wishes.deep])

    def _job(self, run: Any, wishes: Wishes) -> Job:
        variant = drafts.stored(run)
        game = drafts.game_of(self._games, variant)
        against = Subject(f"Standard {game.title}", standard(game)) if variant.options else None
        flags = " --deep" * wishes.deep + f" --against {game.id}" * bool(against)
        jobs = min(max(cores() - 1, 1), _MOST_CORES)
        request = Request(
            f"issen lab {drafts.file_name(variant)}{flags}",
            f"search:{wishes.simulations}" if wishes.simulations else None,
            wishes.games,
            wishes.seed or 0,
            wishes.deep,
            seconds=_AIM[wishes.deep] * jobs,
        )
        return Job(Subject(variant.name, game), request, against, jobs)

    async def _tend(self, busy: _Busy) -> None:
        news, write = await asyncio.to_thread(busy.job.news), self._database.write
        if isinstance(news, Finished):
            await write(partial(runs.finish, run=busy.run, files=news.files))
        elif isinstance(news, Failed):
            await write(partial(runs.fail, run=busy.run, cause=news.cause))
        elif time.monotonic() > busy.deadline:
            cause = "it took too long for this server: download the variant, and run issen lab"
            await write(partial(runs.fail, run=busy.run, cause=cause))
        elif await write(partial(runs.note, run=busy.run, **asdict(news))):
            return
        await self._dismiss(busy)

    async def _dismiss(self, busy: _Busy) -> None:
        await asyncio.to_thread(busy.job.stop)
        self._busy = None
