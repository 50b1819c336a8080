"""Plays the queue's runs, one at a time, in a process that yields to the live tables."""

import asyncio
import logging
from dataclasses import asdict
from functools import partial
from typing import Any

from issen.core.errors import IssenError
from issen.core.files.variant import Variant
from issen.lab.changes import standard
from issen.lab.inquiry import Request, Subject
from issen.lab.running.job import Progress, report_files
from issen.lab.running.supervisor import Supervisor, TooSlow
from issen.lab.running.workers import cores
from issen.server.services import Services
from issen.server.workshop import drafts, history, runs
from issen.server.workshop.bodies import Wishes

log = logging.getLogger("issen.server")

# By whether the run is deep: the seconds on each core that size it, and its limit in minutes.
_AIM = {False: 95.0, True: 60.0}
MINUTES = {False: 6.0, True: 20.0}
_MOST_CORES = 4


class _Busy:
    """A run, and the worker that is playing it."""

    def __init__(
        self, run: Any, subject: Subject, request: Request, against: Subject | None, jobs: int
    ) -> None:
        self.run = run
        self.progress = Progress("Starting")
        self.worker = Supervisor(priority="idle")
        seconds = 60 * MINUTES[request.deep]
        self.files = self.worker.submit(
            report_files, subject, request, against, jobs, seconds=seconds, on_news=self._note
        )

    def _note(self, progress: Progress) -> None:
        self.progress = progress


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
            load = partial(history.load, variant_id=run.variant_id, number=run.version)
            variant = await self._database.read(load)
            self._busy = await asyncio.to_thread(self._begin, run, variant, wishes)
        except IssenError as error:
            await self._database.write(partial(runs.fail, run=run, cause=str(error)))

    def _begin(self, run: Any, variant: Variant, wishes: Wishes) -> _Busy:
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
        return _Busy(run, Subject(variant.name, game), request, against, jobs)

    async def _tend(self, busy: _Busy) -> None:
        write = self._database.write
        if not busy.files.done():
            if await write(partial(runs.note, run=busy.run, **asdict(busy.progress))):
                return
        elif failure := busy.files.exception():
            await write(partial(runs.fail, run=busy.run, cause=_cause(failure)))
        else:
            await write(partial(runs.finish, run=busy.run, files=busy.files.result()))
        await self._dismiss(busy)

    async def _dismiss(self, busy: _Busy) -> None:
        await asyncio.to_thread(busy.worker.close)
        self._busy = None


def _cause(failure: BaseException) -> str:
    if isinstance(failure, IssenError):
        return str(failure)
    if isinstance(failure, TooSlow):
        return "it took too long for this server: download the variant, and run issen lab"
    log.warning("a lab run failed: %s", failure)
    return "the lab's process stopped unexpectedly"
