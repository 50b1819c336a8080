"""Transactions. Writers take turns on either database, so a check and its write never race."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError

from issen.core.errors import IssenError
from issen.server import engines, migrations
from issen.server.batches import Batches
from issen.server.refusal import Refusal

T = TypeVar("T")

_WRITE_LOCK = int.from_bytes(b"issen")


class _Write(NamedTuple):
    work: Callable[[Connection], Any]
    alone: bool


class Database:
    def __init__(self, address: str, as_it_is: bool = False) -> None:
        """Connects, and creates or migrates the schema, unless it is to be left `as_it_is`."""
        self.engine = engines.connect(address, as_it_is)
        self.shared = self.engine.dialect.name == "postgresql"
        """Whether other server processes may be using it."""
        self._readers = ThreadPoolExecutor(engines.READERS, "issen-read")
        self._writer = ThreadPoolExecutor(1, "issen-write")
        self._writes: Batches[_Write] = Batches(self._commit_in_thread)
        self._at_hand: Connection | None = None
        with self.refusing("open"), (self.snapshot if as_it_is else self.transaction)() as opened:
            if not as_it_is:
                migrations.upgrade(opened)
            self.revision = migrations.revision_of(opened)
        if self.revision is None:
            self.close()
            raise IssenError(f"{self} is not a database of Issen's")

    def require_current(self) -> None:
        """An older server may be running on it, so only `issen serve` migrates."""
        if self.revision != migrations.newest():
            raise IssenError(f"{self} is from an older Issen: `issen serve` upgrades it")

    @contextmanager
    def refusing(self, verb: str) -> Iterator[None]:
        """Turns the driver's failure into one line for the host."""
        try:
            yield
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise IssenError(f"cannot {verb} the database {self}: {cause}") from None

    def __str__(self) -> str:
        url = self.engine.url
        return str(url.set(drivername="postgresql", query={}) if self.shared else url.database)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        if self._at_hand is not None:
            self._at_hand.close()
        self.engine.dispose()

    @contextmanager
    def transaction(self, alone: bool = True) -> Iterator[Connection]:
        """Blocks until no other process writes. A running server uses `write` instead."""
        with self.engine.begin() as connection:
            if self.shared:
                lock = "pg_advisory_xact_lock" if alone else "pg_advisory_xact_lock_shared"
                connection.exec_driver_sql(f"SELECT {lock}({_WRITE_LOCK})")
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Every statement sees the same moment, and no writer has to wait."""
        with self.engine.connect() as connection:
            if self.shared:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    async def write(self, work: Callable[[Connection], T], alone: bool = True) -> T:
        """Runs `work` in a thread, all or nothing, and returns when that is on disk.

        Work that a unique key guards need not be `alone`, and then other processes' need not wait.
        """
        try:
            outcome: T = await self._writes.submit(_Write(work, alone))
        except IntegrityError as error:
            # A request may outlive its player, who is deleted from another tab meanwhile.
            if "foreign key" in str(error.orig).lower():
                raise Refusal(409, "a player in this has just been deleted") from None
            raise
        return outcome

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` in a thread. Each statement sees what has been committed by then."""
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, work)

    async def look_up(self, work: Callable[[Connection], T]) -> T:
        """Reads a few rows by key. SQLite answers that faster than a thread can be woken."""
        if self.shared:
            return await self.read(work)
        self._at_hand = self._at_hand or self.engine.connect()
        return work(self._at_hand)

    def _read(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            if self.shared:
                connection.execution_options(isolation_level="AUTOCOMMIT")
            return work(connection)

    async def _commit_in_thread(self, writes: list[_Write]) -> list[Any]:
        commit = partial(self._commit, writes)
        return await asyncio.get_running_loop().run_in_executor(self._writer, commit)

    def _commit(self, writes: list[_Write]) -> list[Any]:
        """All waiting writes share one flush to disk, and each may fail by itself."""
        with self.transaction(any(write.alone for write in writes)) as connection:
            if len(writes) == 1:
                return [writes[0].work(connection)]
            return [attempt(connection, write.work) for write in writes]


def attempt(connection: Connection, work: Callable[[Connection], T]) -> T | Exception:
    """The work's outcome, or the exception that rolled it back, within a larger transaction."""
    savepoint = connection.begin_nested()
    try:
        outcome = work(connection)
    except Exception as error:
        # If this fails too, the whole transaction is lost, and so the failure must travel on.
        savepoint.rollback()
        return error
    savepoint.commit()
    return outcome
