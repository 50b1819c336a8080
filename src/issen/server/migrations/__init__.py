"""Brings a database up to this version's schema.

Each migration is `versions/vNNNN_subject.py`, whose revision is NNNN.
"""

from pathlib import Path

from sqlalchemy import Connection, inspect

from issen.core.errors import IssenError

_FOLDER = Path(__file__).parent


def upgrade(connection: Connection) -> None:
    revisions = sorted(path.name[1:5] for path in _FOLDER.glob("versions/v*.py"))
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if current is not None and current not in revisions:
        raise IssenError("the database was written by a newer Issen: upgrade, or restore a backup")
    if current != revisions[-1]:
        # Importing Alembic would take a fifth of an ordinary start.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")
