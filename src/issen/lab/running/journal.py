"""Finished games on disk, so that an interrupted run goes on where it stopped."""

import sqlite3
import zlib
from pathlib import Path

from pydantic import TypeAdapter

from issen.core.errors import IssenError
from issen.lab.running.batch import Outcome

FORMAT = 1
_SIGNATURE = 0x4953534E  # "ISSN", in SQLite's application id
_OUTCOME = TypeAdapter(Outcome)


class Journal:
    """As a context, it removes its file unless the run was cut short with games in it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._store = sqlite3.connect(path)
        except sqlite3.Error as error:
            raise IssenError(f"{path}: cannot keep progress there: {error}") from None
        try:
            self._prepare()
        except sqlite3.Error as error:
            self._store.close()
            busy = "locked" in str(error)
            cause = "another run is using it" if busy else f"{error}. Move it away to start afresh"
            raise IssenError(f"{path}: cannot keep progress there: {cause}") from None

    def _prepare(self) -> None:
        run = self._store.execute
        run("PRAGMA busy_timeout = 0")
        run("PRAGMA locking_mode = EXCLUSIVE")
        run("PRAGMA cache_size = -512")
        stamp = (*run("PRAGMA application_id").fetchone(), *run("PRAGMA user_version").fetchone())
        if stamp != (_SIGNATURE, FORMAT) and run("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is not a progress file of this Issen")
        run("PRAGMA journal_mode = WAL")
        run("PRAGMA synchronous = NORMAL")
        run(f"PRAGMA application_id = {_SIGNATURE}")
        run(f"PRAGMA user_version = {FORMAT}")
        run("CREATE TABLE IF NOT EXISTS games (batch, number, outcome, UNIQUE (batch, number))")

    def __enter__(self) -> "Journal":
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        worth_keeping = failure and self._store.execute("SELECT 1 FROM games").fetchone()
        self._store.close()
        if not worth_keeping:
            self._path.unlink(missing_ok=True)

    def keep(self, key: str, outcomes: list[Outcome]) -> None:
        rows = [(key, each.index, zlib.compress(_OUTCOME.dump_json(each), 1)) for each in outcomes]
        try:
            with self._store:
                self._store.executemany("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", rows)
        except sqlite3.Error as error:
            raise IssenError(f"{self._path}: cannot keep progress there: {error}") from None

    def read(self, key: str, indices: range) -> list[Outcome]:
        """These games, up to the first that is missing."""
        found = []
        for index in indices:
            query = "SELECT outcome FROM games WHERE batch = ? AND number = ?"
            if (row := self._store.execute(query, (key, index)).fetchone()) is None:
                break
            found.append(_OUTCOME.validate_json(zlib.decompress(row[0])))
        return found
