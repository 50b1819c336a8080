"""Connects to SQLite or PostgreSQL, each set up so that a commit is on disk."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from issen.core.errors import IssenError

READERS = 4
_FORMS = "a database is a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"
# A process that freezes while it writes must not hold up the others for ever. This is a statement
# because PgBouncer refuses it as an option of the connection.
_LIMIT_IDLING = """
    SELECT set_config('idle_in_transaction_session_timeout', '60s', false)
    WHERE current_setting('idle_in_transaction_session_timeout') = '0'
"""


def connect(address: str, as_it_is: bool = False) -> Engine:
    try:
        url = make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (ArgumentError, ValueError):
        raise IssenError(_FORMS) from None
    if url.get_backend_name() == "sqlite":
        return _sqlite(url, as_it_is)
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url)
    raise IssenError(_FORMS)


def _sqlite(url: URL, as_it_is: bool) -> Engine:
    if url.database in (None, "", ":memory:") or url.host:
        raise IssenError(_FORMS)
    path = Path(url.database or "").expanduser()
    # Opening a mistyped path would make an empty database.
    if as_it_is and not path.is_file():
        raise IssenError(f"there is no database at {path}")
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
        if not as_it_is:
            connection.execute("PRAGMA journal_mode=WAL")  # this one is written into the file
        for pragma in ("synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    # The URL's own settings are kept, except that text travels as UTF-8.
    settings = {"connect_timeout": "10", **url.query, "client_encoding": "utf8"}
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=settings), pool_size=READERS + 2
        )
    except ImportError:
        raise IssenError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from None

    @event.listens_for(engine, "connect", insert=True)
    def set_up(connection: Any, _: object) -> None:
        (encoding,) = connection.execute("SHOW server_encoding").fetchone()
        if encoding != "UTF8":
            connection.close()
            raise IssenError(
                f"the database is encoded in {encoding}, and Issen needs UTF-8:"
                " make one with createdb --encoding=UTF8 --template=template0"
            )
        connection.execute(_LIMIT_IDLING)
        connection.commit()

    return engine
