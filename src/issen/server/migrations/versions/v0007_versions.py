"""A variant has a draft and a history of versions, and each lab run belongs to a version."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from issen.server.tables.storage.blobs import split

revision = "0007"
down_revision = "0006"

_SAVED = sa.text("SELECT options, saved_at FROM variants WHERE id = :id")
_RUNS = sa.text(
    "SELECT id, options, created_at FROM lab_runs WHERE variant_id = :id ORDER BY created_at"
)
_ADD_VERSION = sa.text(
    "INSERT INTO versions VALUES (:id, :number, :options, '', '', :at, NULL, TRUE)"
)
_ADD_PART = sa.text("INSERT INTO variant_parts VALUES (:id, :digest, :text, TRUE)")
_TIE_RUN = sa.text("UPDATE lab_runs SET version = :number WHERE id = :id")
_TIE_VARIANT = sa.text("UPDATE variants SET version = :number, shared = :number WHERE id = :id")


def _of_a_variant(table: str, key: sa.Column[Any], *columns: sa.Column[Any]) -> None:
    op.create_table(
        table,
        sa.Column("variant_id", sa.Text, nullable=False),
        key,
        *columns,
        sa.PrimaryKeyConstraint("variant_id", key.name, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            ["variant_id"], ["variants.id"], name=f"fk_{table}_variant_id", ondelete="CASCADE"
        ),
    )


def upgrade() -> None:
    _of_a_variant(
        "versions",
        sa.Column("number", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("options", "label", "summary")),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("rules", sa.Text),
        sa.Column("was_shared", sa.Boolean, nullable=False),
    )
    _of_a_variant(
        "variant_parts",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("lasting", sa.Boolean, nullable=False),
    )
    op.add_column("variants", sa.Column("draft", sa.Text))
    for table in ("variants", "lab_runs"):
        op.add_column(table, sa.Column("version", sa.Integer, nullable=False, server_default="0"))
    op.add_column("variants", sa.Column("shared", sa.Integer, nullable=False, server_default="0"))
    connection = op.get_bind()
    for variant_id in connection.scalars(sa.text("SELECT id FROM variants")).all():
        _give_history(connection, variant_id)
    for table in ("variants", "lab_runs"):
        op.drop_column(table, "options")


def _give_history(connection: sa.Connection, variant_id: str) -> None:
    """What each run tested becomes a version, and what was saved last becomes the newest."""
    own = {"id": variant_id}
    runs = connection.execute(_RUNS, own).all()
    saved = connection.execute(_SAVED, own).one()
    number, latest, parts = 0, None, dict[str, str]()
    for run_id, options, at in [*runs, (None, *saved)]:
        if options != latest:
            number, latest = number + 1, options
            text, its_parts = split(json.loads(options))
            parts |= its_parts
            connection.execute(_ADD_VERSION, own | {"number": number, "options": text, "at": at})
        connection.execute(_TIE_RUN, {"id": run_id, "number": number})
    connection.execute(_TIE_VARIANT, own | {"number": number})
    for digest, text in parts.items():
        connection.execute(_ADD_PART, own | {"digest": digest, "text": text})
