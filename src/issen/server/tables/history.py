"""Looking back at a finished game: its frames, and its review."""

import asyncio
import logging
from bisect import bisect_right
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from dataclasses import astuple
from functools import partial
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from issen.ai.review import Review, review
from issen.lab.running.supervisor import WorkerFailed
from issen.server.limits import Pay
from issen.server.players import Player
from issen.server.refusal import Refusal
from issen.server.tables import views
from issen.server.tables.live.open_tables import OpenTables
from issen.server.tables.model.events import numbers_that_stand
from issen.server.tables.model.play import Play
from issen.server.tables.model.table import Table
from issen.server.tables.storage import records, rows
from issen.server.workers import Workers

log = logging.getLogger("issen.server")

T = TypeVar("T")

_STRIDE = 40
"""Events between the states that a film keeps."""
_LONGEST_REVIEW = 180.0


class Film:
    """A finished table, replayed once so that any moment of it can be reached quickly."""

    def __init__(self, table: Table, connection: Connection) -> None:
        self.events = rows.events_from(connection, table.id)
        play = Play(table.play.game, table.facts.seats, None)
        self._stills: list[Play] = []
        self._known: dict[int | None, list[int]] = {
            seat: [] for seat in [None, *range(play.game.seats)]
        }
        """For each viewer, the numbers of the events in their log."""
        for number, event in enumerate(self.events):
            if number % _STRIDE == 0:
                self._stills.append(play.copy())
            entry = play.apply(event)
            for seat, known in self._known.items():
                if entry and entry.known_to(seat):
                    known.append(number)

    def version_after(self, number: int, seat: int | None) -> int:
        return bisect_right(self._known[seat], number)

    def knows(self, number: int, seat: int | None) -> bool:
        return self.version_after(number, seat) > self.version_after(number - 1, seat)

    def frame(self, version: int, seat: int | None) -> dict[str, Any]:
        known = self._known[seat]
        if version > len(known):
            raise Refusal(404, f"the last frame is {len(known)}")
        last = known[version - 1] if version else 0
        play = self._stills[last // _STRIDE].copy()
        for event in self.events[play.event_count : last + 1]:
            play.apply(event)
        return {"version": version, **views.position(play, seat, screen=True, frozen=True)}


class _Recent(Generic[T]):
    """The latest results by table. Those who ask while one is being made share the work."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._tasks: OrderedDict[str, asyncio.Task[T]] = OrderedDict()

    async def get(self, key: str, make: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(make())
            if len(self._tasks) > self._most:
                self._tasks.popitem(last=False)
        self._tasks.move_to_end(key)
        try:
            return await asyncio.shield(self._tasks[key])
        except Exception:
            self._tasks.pop(key, None)
            raise


class History:
    def __init__(self, open_tables: OpenTables, workers: Workers) -> None:
        self._open_tables = open_tables
        self._database = open_tables.database
        self._uploading = asyncio.Lock()
        self._workers = workers
        self._films: _Recent[Film] = _Recent(24)
        self._reviews: _Recent[Review] = _Recent(100)

    async def load_record(self, data: bytes, host: Player, pay: Pay) -> Table:
        store = self._open_tables.store
        async with self._uploading:  # each replays a whole game, and live tables come first
            plan, draft = await asyncio.to_thread(records.read_upload, data, host, store)
            await self._database.write(partial(records.store_upload, plan, draft, store, pay))
            return await self._open_tables.get(plan.id)

    async def frame(self, table: Table, version: int, seat: int | None) -> dict[str, Any]:
        return (await self._film(table)).frame(version, seat)

    async def review(
        self, table: Table, seat: int | None, owner: str, charge: Callable[[], None]
    ) -> dict[str, Any]:
        """`charge` is called if the review has yet to be made, and may refuse."""
        film = await self._film(table)
        found = await self._reviews.get(table.id, partial(self._judge, table, film, owner, charge))
        numbers = numbers_that_stand(film.events)
        versions = [0, *(film.version_after(number, seat) for number in numbers)]
        # The review stops short wherever the record does.
        curve = dict(zip(versions, found.chances, strict=False))
        if table.play.out and table.play.state.result() is not None:
            curve[versions[-1]] = table.play.shares()  # the bots know nothing of who left
        return {
            "chances": [{"version": v, "chances": shares} for v, shares in curve.items()],
            "mistakes": [
                {
                    "version": versions[index + 1],
                    "seat": by,
                    "move": move,
                    "better": better,
                    "loss": loss,
                }
                for index, by, move, better, loss in map(astuple, found.mistakes)
                if film.knows(numbers[index], seat)
            ],
        }

    async def _film(self, table: Table) -> Film:
        if table.play.status != "finished":
            raise Refusal(403, "the game is not over yet")
        return await self._films.get(table.id, lambda: self._database.read(partial(Film, table)))

    async def _judge(
        self, table: Table, film: Film, owner: str, charge: Callable[[], None]
    ) -> Review:
        charge()
        record = await asyncio.to_thread(
            records.record_of, table.facts, table.play, film.events, with_secrets=False
        )
        async with self._workers.lease(owner, background=True) as worker:
            try:
                game, seconds = table.play.game, self._open_tables.store.settings.review_seconds
                return await worker.call(_LONGEST_REVIEW, review, game, record.moves, seconds)
            except WorkerFailed as failure:
                log.warning("the review of table %s failed: %s", table.id, failure)
                raise Refusal(503, "the review could not be made: try again") from None
