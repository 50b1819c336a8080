"""A server's database, for the host's commands. None of them migrates it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from issen.server.database import Database

Address = Annotated[
    str | None,
    typer.Option("--db", metavar="URL", help="The database.", show_default="that of issen serve"),
]


def opened(address: str | None) -> closing["Database"]:
    from issen.server.database import Database
    from issen.server.settings import default_database

    return closing(Database(address or default_database(), as_it_is=True))


@contextmanager
def reading(address: str | None) -> Iterator["Connection"]:
    with opened(address) as database:
        database.require_current()
        with database.refusing("read"), database.snapshot() as connection:
            yield connection


@contextmanager
def changing(address: str | None) -> Iterator["Connection"]:
    with opened(address) as database:
        database.require_current()
        with database.refusing("change"), database.transaction() as connection:
            yield connection
