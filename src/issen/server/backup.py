"""Copies of a database, which may be in use meanwhile. Making one never changes the original."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL

from issen.core.errors import IssenError
from issen.server import migrations
from issen.server.database import Database


def back_up(database: Database, target: Path) -> None:
    """Only its owner may read the copy, and it takes its name only when it is whole."""
    if os.path.lexists(target):
        raise IssenError(f"{target} exists already: choose another name")
    try:
        handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
        try:
            with open(handle, "wb") as file:
                if database.shared:
                    _dump(database.engine.url, file.fileno())
                else:
                    with database.refusing("copy"), database.engine.connect() as connection:
                        connection.exec_driver_sql("VACUUM INTO ?", (name,))
                os.fsync(file.fileno())
            os.replace(name, target)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise IssenError(f"{target}: cannot be written: {error.strerror}") from None


def _dump(url: URL, file: int) -> None:
    if (program := shutil.which("pg_dump")) is None:
        raise IssenError("a backup of PostgreSQL needs pg_dump, which comes with its client tools")
    # Anyone on the machine can read a command's arguments.
    password = url.password or url.query.get("password")
    secret = {"PGPASSWORD": str(password)} if password else {}
    place = {"host": url.host, "port": url.port, "user": url.username, "dbname": url.database}
    settings = {key: value for key, value in (place | dict(url.query)).items() if value}
    settings.pop("password", None)

    from psycopg.conninfo import make_conninfo

    command = [program, "--format=custom", "--no-password", make_conninfo(**settings)]  # type: ignore[arg-type]
    done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, env=os.environ | secret)
    if done.returncode:
        raise IssenError(" ".join(done.stderr.decode(errors="replace").split())[:300])


@contextmanager
def up_to_date(database: Database) -> Iterator[Database]:
    """The database, for reading. An older Issen's file is read from a migrated copy."""
    if database.shared or database.revision == migrations.newest():
        database.require_current()
        yield database
        return
    with tempfile.TemporaryDirectory(prefix="issen-") as folder:
        back_up(database, Path(folder, "copy.db"))
        with closing(Database(str(Path(folder, "copy.db")))) as copy:
            yield copy
