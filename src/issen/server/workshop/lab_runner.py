"""Plays the queue's runs, one at a time, in a process that yields to the live tables."""

import asyncio
import logging
from dataclasses import asdict
from functools import partial
from typing import Any

from issen.core.errors import IssenError
from issen.core.files.variant import Variant
from issen.lab.running.job import Progress
from issen.lab.running.supervisor import Supervisor, TooSlow
from issen.lab.running.workers import cores
from issen.server.catalogue import Catalogue
from issen.server.services import Services
from issen.server.workshop import history, lab_job, runs
from issen.server.workshop.bodies import Wishes

log = logging.getLogger("issen.server")

MINUTES = {False: 15.0, True: 60.0}
"""By whether it is more than a quick run. They allow for a machine that is busy with tables."""
_MOST_CORES = 4


class _Busy:
    """A run, and the worker that is playing it."""

    def __init__(self, run: Any, games: Catalogue, variant: Variant) -> None:
        wishes = Wishes.model_validate_json(run.wishes)
        long = wishes.deep or wishes.games is not None or wishes.tune is not None
        self.run = run
        self.progress = Progress("Starting")
        self.worker = Supervisor(priority="idle")
        jobs = min(max(cores() - 1, 1), _MOST_CORES)
        arguments = jobs, games, variant, wishes, run.id
        self.findings = self.worker.submit(
            lab_job.play, *arguments, seconds=60 * MINUTES[long], on_news=self._note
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
        try:
            load = partial(history.load, variant_id=run.variant_id, number=run.version)
            variant = await self._database.read(load)
            self._busy = await asyncio.to_thread(_Busy, run, self._games, variant)
        except IssenError as error:
            await self._database.write(partial(runs.fail, run=run, cause=str(error)))

    async def _tend(self, busy: _Busy) -> None:
        write = self._database.write
        if not busy.findings.done():
            if await write(partial(runs.note, run=busy.run, **asdict(busy.progress))):
                return
        elif failure := busy.findings.exception():
            await write(partial(runs.fail, run=busy.run, cause=_cause(failure)))
        else:
            await write(partial(runs.finish, run=busy.run, findings=busy.findings.result()))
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
