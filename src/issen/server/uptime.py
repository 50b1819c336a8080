"""The time that shot clocks go by. It passes only while some server is running."""

import time

from sqlalchemy import Connection, delete, insert, select, update

from issen.server.database import Database
from issen.server.players import new_id
from issen.server.schema import presence, servers, uptime
from issen.server.settings import Settings


class Uptime:
    def __init__(self, database: Database, settings: Settings) -> None:
        self.server_id = new_id()
        self._database = database
        self._grace = settings.reconnect_grace
        self._longest_gap = settings.tick + 2.0
        """A longer silence between heartbeats is an outage: a crash, a sleep, a lost database."""
        self._seconds = 0.0
        self._read_at: float | None = None

    def now(self) -> float:
        if self._read_at is None:
            return self._seconds
        return self._seconds + min(time.monotonic() - self._read_at, self._longest_gap)

    async def beat(self) -> None:
        self._seconds, self._read_at = await self._database.write(self._beat)

    async def leave(self) -> None:
        """Lets other processes take over this one's bots at once."""
        gone = delete(servers).where(servers.c.id == self.server_id)
        await self._database.write(lambda connection: connection.execute(gone).close())

    def _beat(self, connection: Connection) -> tuple[float, float]:
        seconds, beat_at = connection.execute(select(uptime.c.seconds, uptime.c.beat_at)).one()
        now, read_at = time.time(), time.monotonic()
        # A small step back is another machine's clock, and the next step makes up for it.
        if self._read_at is not None and abs(now - beat_at) <= self._longest_gap:
            seconds += now - beat_at
        else:
            seconds -= self._grace
        connection.execute(update(uptime).values(seconds=seconds, beat_at=now))
        stale = (servers.c.id == self.server_id) | (servers.c.beat_at < now - self._longest_gap)
        connection.execute(delete(servers).where(stale))
        connection.execute(insert(servers).values(id=self.server_id, beat_at=now))
        if self._read_at is None:
            alive = select(servers.c.id)
            connection.execute(delete(presence).where(presence.c.server_id.not_in(alive)))
        return seconds, read_at
