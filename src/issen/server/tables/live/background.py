"""What happens at tables when nobody asks: clocks run out, bots resume, news arrives."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy import Connection, select, update
from sqlalchemy.exc import OperationalError

from issen.server.schema import servers, tables
from issen.server.tables.live import presence
from issen.server.tables.live.bots import Bots
from issen.server.tables.live.open_tables import OpenTables
from issen.server.tables.live.relay import Relay
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.gathering import is_quick
from issen.server.tables.model.table import Presence, Table
from issen.server.workers import Workers

log = logging.getLogger("issen.server")

_Job = Callable[[str], Awaitable[None]]

_AT_ONCE = 200
_POSTPONEMENT = 60


class BackgroundWork:
    def __init__(self, open_tables: OpenTables, workers: Workers) -> None:
        self.bots = Bots(open_tables, workers)
        self._open_tables = open_tables
        self._database = open_tables.database
        self._uptime = open_tables.store.uptime
        self._relay: Relay | None = None
        self._tasks: dict[tuple[_Job, str], asyncio.Task[None]] = {}
        self._heard: set[str] = set()
        self._visited: dict[str, Table] = {}
        """The tables whose watchers have come or gone since the last tick."""
        self._servers: set[str] = set()

    def start(self) -> None:
        if self._database.shared:
            self._relay = Relay(self._database.engine, self._uptime.server_id, self._hear)

    async def stop(self) -> None:
        if self._relay is not None:
            await self._relay.stop()
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(self.bots.stop(), *tasks, return_exceptions=True)

    async def tick(self) -> None:
        # No deadline is judged until the heartbeat has shown that the server was really up.
        await self._uptime.beat()
        due, orphans, alive = await self._database.read(self._look)
        for table_id in [*due, *(each for each in orphans if not self.bots.busy_with(each))]:
            self._spawn(self._attend, table_id)
        for table_id in self._heard:
            self._spawn(self._follow, table_id)
        for table in self._open_tables.tables.values():
            if (gathering := table.play.gathering) is not None and gathering.unrecorded(
                table.watched_seats(), self._uptime.now()
            ):
                self._spawn(self._gather, table.id)
        # Whoever watched through a dead process is gone. And SQLite, if a second server is
        # started on it, has no way to tell of changes.
        if self._servers - alive or (len(alive) > 1 and self._relay is None):
            self._hear(None)
        self._servers = alive
        await self._share_presence()

    async def note_request(self, table_id: str, player_id: str) -> None:
        """Any request for a table shows that its sender is there, if a clock waits for that."""
        table = await self._open_tables.get(table_id)
        play = table.play
        # Another process may have started a table that this one has as waiting.
        if play.gathering or (play.status == "waiting" and is_quick(play.clock.seconds)):
            await self._open_tables.change(
                table_id, lambda now, draft: draft.arrive(now.facts.seats_of(player_id))
            )

    async def _gather(self, table_id: str) -> None:
        """An open socket is as good as a request."""
        await self._open_tables.change(
            table_id, lambda table, draft: draft.arrive(table.watched_seats())
        )

    def note_arrival(self, table: Table) -> None:
        self.note_visit(table)
        # News of a table is passed over while nobody watches it, as it was until just now.
        if self._database.shared and len(table.watchers) == 1:
            self._hear(table.id)

    def note_visit(self, table: Table) -> None:
        """A player's coming or going is shown at once. Spectators are counted at the next tick."""
        seats_before = table.here.seats
        table.count_watchers()
        table.encoded.clear()
        self._visited[table.id] = table
        if table.here.seats != seats_before:
            table.announce()

    def _look(self, connection: Connection) -> tuple[list[str], list[str], set[str]]:
        alive = set(connection.scalars(select(servers.c.id)))
        due = select(tables.c.id).where(tables.c.due <= self._uptime.now())
        # `> ""` rather than `IS NOT NULL`, so that SQLite uses the index.
        orphans = select(tables.c.id).where(
            tables.c.thinker > "", tables.c.thinker.not_in(alive - {self._uptime.server_id})
        )
        return (
            list(connection.scalars(due.order_by(tables.c.due).limit(_AT_ONCE))),
            list(connection.scalars(orphans)),
            alive,
        )

    async def _attend(self, table_id: str) -> None:
        row = update(tables).where(tables.c.id == table_id, tables.c.status != "finished")
        try:
            table = await self._open_tables.change(table_id, self._expire)
        except Exception as error:
            # Its game may be missing or broken, and must not be tried every second.
            log.warning("table %s is set aside for a minute: %r", table_id, error)
            row = row.values(due=self._uptime.now() + _POSTPONEMENT, thinker=None)
        else:
            self._open_tables.lead(table)
            # A table that was set aside gets its true deadline back.
            row = row.where(tables.c.due <= self._uptime.now())
            row = row.values(due=self._open_tables.store.due(table.play))
        await self._database.write(lambda connection: connection.execute(row).close())

    def _expire(self, table: Table, draft: Draft) -> None:
        due = self._open_tables.store.due(draft.play)
        if due is None or due > draft.uptime:
            return
        if late := draft.play.clock.expired(draft.uptime):
            draft.time_out(late)
        else:
            draft.abandon()

    async def _share_presence(self) -> None:
        visited, self._visited = self._visited, {}
        for table in visited.values():
            table.announce()
        if visited and self._database.shared:
            changes = {table.id: table.here for table in visited.values()}
            await self._database.write(partial(self._publish, changes), alone=False)

    def _publish(self, changes: dict[str, Presence], connection: Connection) -> None:
        presence.publish(connection, self._uptime.server_id, changes)
        self._open_tables.store.notify(connection, list(changes))

    def _hear(self, table_id: str | None) -> None:
        """Another process changed a table. None means that any may have changed."""
        for changed in list(self._open_tables.tables) if table_id is None else [table_id]:
            table = self._open_tables.tables.get(changed)
            if table is not None and table.watchers:
                self._heard.add(changed)
                self._spawn(self._follow, changed)

    async def _follow(self, table_id: str) -> None:
        while table_id in self._heard:
            self._heard.remove(table_id)
            try:
                await self._open_tables.fresh(table_id, surroundings=False)
            except OperationalError:
                self._heard.add(table_id)  # for the next tick
                return

    def _spawn(self, job: _Job, table_id: str) -> None:
        """Starts a job, unless it is running for that table already."""
        if (job, table_id) not in self._tasks:
            self._tasks[job, table_id] = asyncio.create_task(self._run(job, table_id))

    async def _run(self, job: _Job, table_id: str) -> None:
        try:
            await job(table_id)
        except Exception:
            log.exception("could not attend to table %s", table_id)
        finally:
            del self._tasks[job, table_id]
