"""Brings a database up to this version's schema.

Each migration is `versions/vNNNN_subject.py`, whose revision is NNNN.
"""

from pathlib import Path

from sqlalchemy import Connection, inspect

from issen.core.errors import IssenError

_FOLDER = Path(__file__).parent


def _revisions() -> list[str]:
    return sorted(path.name[1:5] for path in _FOLDER.glob("versions/v*.py"))


def newest() -> str:
    return _revisions()[-1]


def revision_of(connection: Connection) -> str | None:
    """None if Issen has never used this database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if found is not None and found not in _revisions():
        raise IssenError("the database was written by a newer Issen: upgrade, or restore a backup")
    return found


def upgrade(connection: Connection) -> None:
    if revision_of(connection) != newest():
        # Importing Alembic would take a fifth of an ordinary start.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")
