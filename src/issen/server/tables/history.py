"""Looking back at a game: its record, its frames, its review, and playing on from it.

An `owner` is whose place in the workers' line a request takes.
"""

import asyncio
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Generic, TypeVar

from issen.server import errands
from issen.server.limits import Pay
from issen.server.players import Player
from issen.server.refusal import Refusal
from issen.server.tables import film, reviews
from issen.server.tables.branches import Branch, first_events
from issen.server.tables.live.open_tables import LONG_HISTORY, OpenTables
from issen.server.tables.model.facts import Plan
from issen.server.tables.model.table import Table
from issen.server.tables.storage import bulk, records

T = TypeVar("T")

_MOST_EVENTS_KEPT = 200_000


class _Recent(Generic[T]):
    """The latest results by table and position. Those who ask for one at once share the work."""

    def __init__(self) -> None:
        self._tasks: OrderedDict[tuple[str, int], tuple[asyncio.Task[T], int]] = OrderedDict()

    async def get(self, table: Table, make: Callable[[], Coroutine[Any, Any, T]]) -> T:
        key = table.id, 0 if table.play.status == "finished" else table.play.event_count
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(make()), table.play.event_count + 1000
            while sum(size for _, size in self._tasks.values()) > _MOST_EVENTS_KEPT:
                if len(self._tasks) == 1:
                    break
                self._tasks.popitem(last=False)
        self._tasks.move_to_end(key)
        try:
            return await asyncio.shield(self._tasks[key][0])
        except Exception:
            self._tasks.pop(key, None)
            raise


class History:
    def __init__(self, open_tables: OpenTables) -> None:
        self._open_tables = open_tables
        self._database, self._store = open_tables.database, open_tables.store
        self._run = open_tables.errands.run
        self._films: _Recent[film.Film] = _Recent()
        self._reviews: _Recent[dict[int | None, reviews.Seen]] = _Recent()

    async def record(self, table: Table, with_secrets: bool, owner: str) -> bytes:
        asked = table.facts, table.play, await self._events(table), with_secrets
        if table.facts.standard and table.play.event_count < LONG_HISTORY:
            return await asyncio.to_thread(records.file_of, *asked)
        return await self._run(errands.REPLAYING, owner, records.file_of, *asked)

    async def load_record(self, data: bytes, host: Player, owner: str, pay: Pay) -> Table:
        store = self._store
        upload = await self._run(
            errands.REPLAYING, owner, records.read_upload, data, store.games, store.uptime.now()
        )
        for step in records.steps_to_store(upload, host, store, pay):
            await self._database.write(step)
        return await self._open_tables.get(upload.last.table_id)

    async def frame(self, table: Table, version: int, seat: int | None, owner: str) -> bytes:
        """Of a game that is over or not. It shows only what `seat` knew then."""
        place = (await self._film(table, owner)).locate(version, seat)
        return await self._run(
            errands.DRAWING, owner, film.frame, table.play.game, *place, version, seat
        )

    async def seen_by(
        self, table: Table, version: int, seat: int, other: int | None, owner: str
    ) -> int:
        """The version of another viewer's log at the moment when a seat's had this one."""
        shot = await self._film(table, owner)
        return bisect_left(shot.known[other], shot.events_to(version, seat))

    async def review(
        self, table: Table, seat: int | None, owner: str, charge: Callable[[], None]
    ) -> reviews.Seen:
        """`charge` is called if the review has yet to be made, and may refuse."""

        async def judge() -> dict[int | None, reviews.Seen]:
            charge()
            asked = await self._film(table, owner), table.facts, table.play
            events, seconds = await self._events(table), self._store.settings.review_seconds
            return await self._run(
                errands.REVIEWING, owner, reviews.reviews, *asked, events, seconds
            )

        check_finished(table)
        return (await self._reviews.get(table, judge))[seat]

    async def detour(
        self, table: Table, version: int, seat: int | None, owner: str, detour: film.Detour
    ) -> bytes:
        """The frame that other moves would have led to."""
        place = (await self._film(table, owner)).before(detour.number)
        asked = table.play.game, *place, version, seat, detour
        return await self._run(errands.DRAWING, owner, film.frame, *asked)

    async def branch(
        self, table: Table, branch: Branch, viewer: int | None, host: Player, owner: str, pay: Pay
    ) -> Table:
        check_finished(table)
        count = (await self._film(table, owner)).events_to(branch.version, viewer)
        play, store = table.play, self._store
        if play.keeps_secrets() and not table.holds_every_seat(host.id):
            raise Refusal(403, "this game stopped while something was secret, and it stays secret")
        asked = play.game, await self._events(table, count), branch, store.uptime.now()
        played = await self._run(errands.REPLAYING, owner, first_events, *asked)
        plan = Plan(
            type(play.game),
            played.sitters,
            host,
            played.rules,
            table.facts.variant,
            practice=True,
            id=played.last.table_id,
        )
        pay(played.size)
        await self._database.write(
            partial(store.open_at, plan=plan, past=played.past, draft=played.last, pay=pay)
        )
        return await self._open_tables.opened(plan.id)

    async def _film(self, table: Table, owner: str) -> film.Film:
        async def shoot() -> film.Film:
            asked = table.play.game, table.facts.seats, await self._events(table)
            return await self._run(errands.REPLAYING, owner, film.Film, *asked)

        return await self._films.get(table, shoot)

    async def _events(self, table: Table, count: int | None = None) -> bulk.Packed:
        return await self._database.read(partial(bulk.read, table_id=table.id, count=count))


def check_finished(table: Table) -> None:
    if table.play.status != "finished":
        raise Refusal(403, "the game is not over yet")
