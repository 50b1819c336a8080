"""Connects to SQLite or PostgreSQL, each set up so that a commit is on disk."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from issen.core.errors import IssenError

READERS = 4
_FORMS = "a database is a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"


def connect(address: str) -> Engine:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise IssenError(_FORMS) from None
    if url.get_backend_name() == "sqlite":
        return _sqlite(url)
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    raise IssenError(_FORMS)


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:") or url.host:
        raise IssenError(_FORMS)
    path = Path(url.database or "").expanduser()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it will hold password hashes and secret moves
    except OSError as error:
        raise IssenError(f"{path}: cannot be created: {error.strerror}") from None
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        # The driver's own BEGIN comes too late for savepoints, so `Database` sends one itself.
        connect_args={"timeout": 30, "isolation_level": None},
        pool_size=READERS + 2,
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            # A process that freezes while it writes must not hold up the others for ever.
            connect_args={
                "connect_timeout": 10,
                "options": "-c idle_in_transaction_session_timeout=60s",
            },
            pool_size=READERS + 2,
        )
    except ImportError:
        raise IssenError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from None
