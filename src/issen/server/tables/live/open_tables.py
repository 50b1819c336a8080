"""The tables that this process holds in memory, and the one way in which any of them changes."""

import asyncio
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from issen.core.errors import IssenError
from issen.server import errands
from issen.server.batches import Batches
from issen.server.database import Database, attempt
from issen.server.refusal import Refusal
from issen.server.schema import tables
from issen.server.tables import actions
from issen.server.tables.live import presence
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.events import Event
from issen.server.tables.model.log import Entry
from issen.server.tables.model.play import Play
from issen.server.tables.model.replay import from_the_start, replayed
from issen.server.tables.model.scenes import Scenes
from issen.server.tables.model.table import Presence, Surroundings, Table
from issen.server.tables.seating import described
from issen.server.tables.storage import bulk, rows
from issen.server.tables.storage.store import Overtaken, Store

T = TypeVar("T")

FEW_MOVES = 5
"""So many may be made, or taken back, on the event loop."""
LONG_HISTORY = 1000
"""So many events are too many to replay in this process."""
_LONG_CHANGED_HISTORY = 100
"""The same with a user's options, on which the cost of an event depends."""
_IDLE_SECONDS = 120
_BUSY_PAUSE = 0.01
"""Seconds between commits of moves under load. A commit costs as much as the move in it."""
_MOST_IDLE_EVENTS = 300_000
"""Among the tables that nobody watches. Each event takes about half a kilobyte."""


class _News(NamedTuple):
    play: Play
    events: Sequence[Event]
    """Those that `play` has yet to see."""
    around: Surroundings | None
    elsewhere: Presence


class OpenTables:
    def __init__(self, database: Database, store: Store, workers: errands.Errands) -> None:
        self.database = database
        self.store = store
        self.errands = workers
        self.tables: dict[str, Table] = {}
        self.on_lead: Callable[[Table], None] = lambda table: None
        """Called when this process has written a table's last event."""
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._appends: Batches[Draft] = Batches(self._append, _BUSY_PAUSE)
        self._threads = asyncio.Semaphore(2)

    async def get(self, table_id: str) -> Table:
        """The table as this process last knew it."""
        if (table := self.tables.get(table_id)) is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.used_at = time.monotonic()
        return table

    async def fresh(self, table_id: str, surroundings: bool = True) -> Table:
        """The table as the database has it now."""
        known = table_id in self.tables
        table = await self.get(table_id)
        if known:
            async with table.lock:
                await self._catch_up(table, surroundings)
        return table

    async def opened(self, table_id: str) -> Table:
        """A table that this process has just stored. Its bots need not wait for the next tick."""
        table = await self.get(table_id)
        self.lead(table)
        return table

    def lead(self, table: Table) -> None:
        table.leads = True
        self.on_lead(table)

    async def change(
        self, table_id: str, decide: Callable[[Table, Draft], object], lengthy: bool = False
    ) -> Table:
        """Stores the events that `decide` adds to a draft, then shows them to the watchers.

        Memory may be behind the database. If it proves to be, `decide` is asked again. It runs in a
        thread if it is `lengthy`, or if the options, and so the cost of a move, are a user's own.
        """
        table = await self.get(table_id)
        async with table.lock:
            while True:
                draft = Draft(table.id, table.play, self.store.uptime.now())
                try:
                    if lengthy or not table.facts.standard:
                        await self._aside(decide, table, draft)
                    else:
                        decide(table, draft)
                except IssenError:
                    if await self._catch_up(table):
                        continue
                    raise
                if draft.events and await self._commit(table, draft):
                    self.lead(table)
                    await table.scenes.settle()  # so that watchers see each change by itself
                    return table
                if not await self._catch_up(table):
                    if draft.events:
                        raise Refusal(404, "there is no such table")
                    return table

    async def refresh_player(self, player_id: str) -> None:
        """Shows a player's new name or looks at each of their unfinished tables."""
        await self._change_all(player_id, lambda _, draft: draft.amend())

    async def withdraw(self, player_id: str) -> None:
        """Resigns, or calls off, every game of a player's."""
        await self._change_all(player_id, partial(actions.withdraw, player_id=player_id))

    def forget_idle(self) -> None:
        now, kept = time.monotonic(), 0
        for table in sorted(self.tables.values(), key=lambda table: -table.used_at):
            if table.watchers or table.lock.locked():
                continue
            kept += table.play.event_count + 50
            if now - table.used_at > (_IDLE_SECONDS if kept <= _MOST_IDLE_EVENTS else 5):
                del self.tables[table.id]

    async def _change_all(self, player_id: str, decide: Callable[[Table, Draft], object]) -> None:
        theirs = rows.involving(player_id) & (tables.c.status != "finished")
        for facts in await self.database.read(partial(rows.find, where=theirs)):
            try:
                await self.change(facts.id, decide)
            except Refusal as refusal:
                if refusal.status != 410:
                    raise

    async def _commit(self, table: Table, draft: Draft) -> bool:
        plain = not draft.ends_game and draft.also is None and draft.events[0].kind != "amend"
        try:
            if plain:
                await self._appends.submit(draft)
                table.advance(draft.play, draft.entries)
            else:
                await self.database.write(lambda connection: self.store.commit(connection, draft))
                await self._catch_up(table)
        except Overtaken:
            return False
        return True

    async def _append(self, drafts: list[Draft]) -> list[Any]:
        # Every process takes its rows in the same order, so none can deadlock another.
        ordered = sorted(drafts, key=lambda draft: draft.table_id)

        def one_by_one(connection: Connection) -> list[Any]:
            outcomes = {
                draft: attempt(connection, partial(self.store.append, drafts=[draft]))
                for draft in ordered
            }
            return [outcomes[draft] for draft in drafts]

        try:
            await self.database.write(partial(self.store.append, drafts=ordered), alone=False)
        except Overtaken:
            return await self.database.write(one_by_one, alone=False)
        return [None] * len(drafts)

    async def _aside(self, work: Callable[..., T], *arguments: Any) -> T:
        """For work that is bounded and brief. Each busy thread slows the loop, so few may run."""
        async with self._threads:
            return await asyncio.to_thread(work, *arguments)

    async def _load(self, table_id: str) -> Table:
        try:
            news = await self.database.read(partial(self._read, table_id, None, True))
            assert news.around is not None
            facts, history = news.around.facts, (news.play, news.events)
            owner = facts.host_id or table_id
            if len(news.events) < (LONG_HISTORY if facts.standard else _LONG_CHANGED_HISTORY):
                play, log = await self._aside(from_the_start, *history)
            else:
                play, log = await self.errands.run(
                    errands.REPLAYING, owner, from_the_start, *history
                )
        finally:
            del self._loading[table_id]
        scenes = Scenes(self.errands, owner, facts.standard)
        table = self.tables[table_id] = Table(news.around, play, log, scenes)
        table.elsewhere = news.elsewhere
        return table

    async def _catch_up(self, table: Table, surroundings: bool = False) -> bool:
        """Whether the database had events that memory lacked."""
        news = await self.database.read(partial(self._read, table.id, table.play, surroundings))
        play, entries = news.play, list[Entry]()
        if news.events:
            play, entries = await self._aside(replayed, play, news.events)
        behind = play is not table.play
        if behind or news.around is not None or news.elsewhere != table.elsewhere:
            table.leads &= not behind
            table.around, table.elsewhere = news.around or table.around, news.elsewhere
            table.count_watchers()
            table.advance(play, entries)
        return behind

    def _read(
        self, table_id: str, play: Play | None, surroundings: bool, connection: Connection
    ) -> _News:
        """Runs in a thread. Events come first, so that nothing else is older than they are."""
        events = (
            rows.events_from(connection, table_id, play.event_count)
            if play
            else bulk.read(connection, table_id)
        )
        if play is not None and play.status == "waiting" and events:
            # Whoever joins may change the options, and nothing is in the log yet.
            return self._read(table_id, None, True, connection)
        around = None
        if play is None or surroundings or any(event.kind in ("amend", "end") for event in events):
            facts = rows.facts(connection, table_id)
            if play is None:
                game = self.store.rules_of(connection, table_id).game
                play = Play(game, facts.seats, facts.clock)
            decor, chat = self.store.decor(connection, facts), rows.chat_lines(connection, table_id)
            around = Surroundings(facts, decor, chat, described(play.game, facts.seats))
        assert play is not None
        elsewhere = Presence()
        if self.database.shared:
            elsewhere = presence.elsewhere(connection, table_id, self.store.uptime.server_id)
        return _News(play, events, around, elsewhere)
