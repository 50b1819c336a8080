"""Hears, through PostgreSQL, which tables other server processes have changed."""

import asyncio
import logging
import threading
from collections.abc import Callable
from typing import Any

from sqlalchemy import Engine

from issen.server.tables.storage.store import CHANNEL

log = logging.getLogger("issen.server")


class Relay:
    """It listens in a thread, because psycopg cannot use the event loop that Windows has."""

    def __init__(self, engine: Engine, server_id: str, hear: Callable[[str | None], None]) -> None:
        self._engine = engine
        self._server_id = server_id
        self._hear = hear
        self._loop = asyncio.get_running_loop()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="issen-relay", daemon=True)
        self._thread.start()

    async def stop(self) -> None:
        self._stopped.set()
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except Exception as error:
                log.warning("lost the database's notifications: %s", error)
                self._stopped.wait(1)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            self._loop.call_soon_threadsafe(self._hear, None)  # for whatever was missed until now
            while not self._stopped.is_set():
                for notice in connection.notifies(timeout=0.25):
                    sender, _, table_id = notice.payload.partition(" ")
                    if sender != self._server_id:
                        self._loop.call_soon_threadsafe(self._hear, table_id)
