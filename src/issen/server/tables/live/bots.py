"""Plays the bots' turns, and gives hints."""

import asyncio
import logging
import time

from issen.ai.bots.names import turn_seconds, work_limits
from issen.core.errors import IssenError
from issen.core.fast.rng import Rng
from issen.core.state import State
from issen.lab.running.supervisor import TooSlow, WorkerFailed
from issen.server import thinking
from issen.server.refusal import Refusal
from issen.server.tables import actions
from issen.server.tables.live.open_tables import OpenTables
from issen.server.tables.live.sharing import Sharing, Turn
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.table import Table
from issen.server.workers import Workers

log = logging.getLogger("issen.server")

_HINTER = "normal"
_STAND_IN = "normal"
"""Takes over from a bot that thinks for too long."""
_LONGEST_TURN = 10.0
"""After so many seconds, the same owner's other tables get a chance."""
_QUICK_MOVE = 0.1
"""Seconds that a crowd allows even the smallest search for a move, before sharing."""
_SIMULATION = 50e-6
"""Typical seconds. A game's own figure may take work, which the event loop must not do."""
_WATCHED_PACE = 0.4
"""Seconds for each move of a game between bots, while somebody watches."""
_ATTEMPTS = 3


class Bots:
    def __init__(self, open_tables: OpenTables, workers: Workers) -> None:
        self._open_tables = open_tables
        self._workers = workers
        self._sharing = Sharing(open_tables.store.settings.workers)
        self._seconds = open_tables.store.settings.longest_thought
        self._tasks: dict[str, asyncio.Task[None]] = {}
        open_tables.on_lead = self._wake

    async def stop(self) -> None:
        self._open_tables.on_lead = lambda table: None
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def busy_with(self, table_id: str) -> bool:
        return table_id in self._tasks

    async def hint(self, player_id: str, state: State, seat: int) -> str:
        async with self._workers.place(player_id):
            try:
                with self._sharing.turn() as turn:
                    return await self._ask(_HINTER, turn, state, seat)
            except (WorkerFailed, IssenError) as failure:
                log.warning("a hint failed: %s", failure)
                raise Refusal(503, "the bot could not think of a hint: try again") from None

    def _wake(self, table: Table) -> None:
        if table.id not in self._tasks and table.play.bots_to_move():
            self._tasks[table.id] = asyncio.create_task(self._play(table))

    async def _play(self, table: Table) -> None:
        too_slow: set[int] = set()
        try:
            while table.leads and table.play.bots_to_move():
                between_bots = not table.play.people
                async with self._workers.place(_owner(table), between_bots):
                    with self._sharing.turn() as turn:
                        table, made = await self._play_turn(table, turn, too_slow)
                if between_bots and table.watchers:
                    await asyncio.sleep(made * _WATCHED_PACE)
        except Exception:
            log.exception("a bot could not move at table %s", table.id)
            await asyncio.sleep(10)  # and then a tick finds the table again
        finally:
            del self._tasks[table.id]

    async def _play_turn(self, table: Table, turn: Turn, too_slow: set[int]) -> tuple[Table, int]:
        table = await self._open_tables.get(table.id)
        number, due = table.play.state.turn, table.play.bots_to_move()
        until, made = time.monotonic() + _LONGEST_TURN, 0
        while due and due[0] in table.play.bots_to_move() and table.play.state.turn == number:
            seat, version = due[0], table.log.version(due[0])
            move = await self._choose(table, seat, turn, too_slow)
            table = await self._open_tables.change(table.id, _Answer(seat, version, move))
            made += 1
            if not table.leads or time.monotonic() > until:
                break
        return table, made

    async def _choose(self, table: Table, seat: int, turn: Turn, too_slow: set[int]) -> str:
        state = table.play.state
        for _ in range(_ATTEMPTS):
            name = _STAND_IN if seat in too_slow else table.facts.seats[seat].bot or _STAND_IN
            try:
                return await self._ask(name, turn, state, seat)
            except (WorkerFailed, IssenError) as failure:
                log.warning("the bot %s failed at table %s: %s", name, table.id, failure)
                if isinstance(failure, TooSlow):
                    too_slow.add(seat)
        return state.spell(state.default_move(seat))

    async def _ask(self, name: str, turn: Turn, state: State, seat: int) -> str:
        # No secret of another seat's so much as reaches the worker.
        known = state.sample(seat, Rng()) if state.has_secrets() else state
        if not (whole_turn := turn_seconds(name)):
            self._sharing.restart(turn)  # such a bot has its time by the move
        alone = whole_turn or _move_seconds(name)
        async with self._workers.lease() as worker:
            with self._sharing.thought(turn, alone) as (seconds, crowded):
                allowed = seconds if whole_turn or crowded else None
                asked = name, known, seat, allowed, crowded
                return await worker.call(thinking.choose, *asked, seconds=self._seconds)


def _move_seconds(name: str) -> float:
    simulations, seconds = work_limits(name)
    return seconds or max(simulations * _SIMULATION, _QUICK_MOVE)


def _owner(table: Table) -> str:
    """Whose place in the workers' line a table's bots take. The queue's tables have no host."""
    seated = (sitter.player.id for sitter in table.facts.seats if sitter.player)
    return table.facts.host_id or next(seated, table.id)


class _Answer:
    """A bot's move, which is dropped if the table moved on while it thought."""

    def __init__(self, seat: int, version: int, move: str) -> None:
        self.seat, self.version, self.move = seat, version, move

    def __call__(self, table: Table, draft: Draft) -> None:
        if self.seat in table.play.actors() and table.log.version(self.seat) == self.version:
            actions.move(draft, self.seat, [self.move])
