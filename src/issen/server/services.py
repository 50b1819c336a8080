"""The parts of a running server, which routes and extensions share."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from sqlalchemy.exc import OperationalError

from issen.server.catalogue import Catalogue
from issen.server.cookie import Cookie
from issen.server.database import Database
from issen.server.errands import Errands
from issen.server.health import Health
from issen.server.limits import Limiter
from issen.server.settings import Settings
from issen.server.tables.history import History
from issen.server.tables.live.background import BackgroundWork
from issen.server.tables.live.open_tables import OpenTables
from issen.server.tables.live.sockets import Sockets
from issen.server.tables.model.facts import Hooks
from issen.server.tables.storage.store import Store
from issen.server.uptime import Uptime
from issen.server.workers import Workers

log = logging.getLogger("issen.server")

Chore = Callable[[], Awaitable[None]]


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.games = Catalogue(settings.games, settings.variants)
        self.database = Database(settings.database)
        self.health = Health(self.database)
        self.cookie = Cookie(self.database)
        self.limiter = Limiter()
        self.workers = Workers(settings.workers + 1, max(settings.workers - 1, 1))
        self.errands = Errands()
        self.uptime = Uptime(self.database, settings)
        self.hooks: list[Hooks] = []
        self.store = Store(self.games, self.hooks, self.uptime, settings)
        self.open_tables = OpenTables(self.database, self.store, self.errands)
        self.background = BackgroundWork(self.open_tables, self.workers)
        self.sockets = Sockets(self.database, self.background)
        self.history = History(self.open_tables)
        self.body_limits: dict[str, int] = {}
        """The most bytes in a request whose path starts like this, where the usual is too few."""
        self.on_stop: list[Chore] = []
        self._chores: list[tuple[float, Chore]] = []
        self.every(settings.tick, self.background.tick)
        self.every(10 * settings.tick, self._tidy)

    def every(self, seconds: float, chore: Chore) -> None:
        """Repeats a chore while the server runs. A failure is logged, and it is tried again."""
        self._chores.append((seconds, chore))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.uptime.beat()
        tasks = [asyncio.create_task(_repeat(*chore)) for chore in self._chores]
        self.background.start()
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            for chore in [*self.on_stop, self.background.stop, self.uptime.leave]:
                await _survive(chore)
            self.workers.close()
            self.errands.close()
            self.database.close()

    async def _tidy(self) -> None:
        self.limiter.forget_idle()
        self.open_tables.forget_idle()
        await self.sockets.tidy()


async def _repeat(seconds: float, chore: Chore) -> None:
    while True:
        await _survive(chore)
        await asyncio.sleep(seconds)


async def _survive(chore: Chore) -> None:
    try:
        await chore()
    except OperationalError as error:
        log.error("the database failed: %s", error.orig)
    except Exception:
        log.exception("a background chore failed")
