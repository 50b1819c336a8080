"""The workshop: saved variants, their lab runs, and the runs' reports."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _columns(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _belongs(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{owner}.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "variants",
        *_columns(sa.Text, "id", "owner_id", "game", "name", "notes", "options"),
        *_columns(sa.Integer, "revision"),
        *_columns(sa.Double, "saved_at"),
        sa.PrimaryKeyConstraint("id", name="pk_variants"),
        _belongs("variants", "owner_id", "players"),
    )
    op.create_index("ix_variants_owner_id", "variants", ["owner_id"])
    op.create_table(
        "lab_runs",
        *_columns(sa.Text, "id", "variant_id", "options", "wishes", "status", "stage"),
        *_columns(sa.Integer, "done", "total", "attempts"),
        *_columns(sa.Double, "created_at", "beat_at"),
        sa.Column("outcome", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_lab_runs"),
        _belongs("lab_runs", "variant_id", "variants"),
    )
    op.create_index("ix_lab_runs_variant_id", "lab_runs", ["variant_id"])
    op.create_index("ix_lab_runs_status", "lab_runs", ["status"])
    op.create_table(
        "lab_files",
        *_columns(sa.Text, "run_id", "name"),
        *_columns(sa.LargeBinary, "content"),
        sa.PrimaryKeyConstraint("run_id", "name", name="pk_lab_files"),
        _belongs("lab_files", "run_id", "lab_runs"),
    )
