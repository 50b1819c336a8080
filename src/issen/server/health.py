"""Whether the server could store a move now."""

import asyncio
import logging

from sqlalchemy import Connection, delete, insert
from sqlalchemy.exc import DBAPIError

from issen.server.batches import Batches
from issen.server.database import Database
from issen.server.players import new_id
from issen.server.refusal import Refusal
from issen.server.schema import blobs

log = logging.getLogger("issen.server")

PATIENCE = 5.0
"""Seconds. A write that waits longer for a lock has failed, as far as a player can tell."""
_BALLAST = "x" * 16_000


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._probes: Batches[None] = Batches(self._probe, pause=0.25)

    async def check(self) -> None:
        """Refuses with a 503 unless a write succeeds. Those who ask together share one."""
        try:
            await asyncio.wait_for(self._probes.submit(None), PATIENCE)
        except TimeoutError:
            raise Refusal(503, f"the database has stored nothing for {PATIENCE:g} s", 2) from None
        except DBAPIError as error:
            log.error("the database failed: %s", error.orig)
            raise Refusal(503, "the database cannot be written to just now", 2) from None

    async def _probe(self, askers: list[None]) -> list[None]:
        await self._database.write(_take_room)
        return askers


def _take_room(connection: Connection) -> None:
    """On a full disk, a row can still be changed where it lies."""
    name = new_id()
    connection.execute(insert(blobs), {"digest": name, "text": _BALLAST})
    connection.execute(delete(blobs).where(blobs.c.digest == name))
