"""The workshop's tables. A change here needs a migration."""

from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, Table, Text

from issen.server.schema import metadata

variants = Table(
    "variants",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("notes", Text, nullable=False),
    # What its variant file would hold, as JSON text, which keeps the order of keys.
    Column("options", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
)

lab_runs = Table(
    "lab_runs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant_id", ForeignKey("variants.id", ondelete="CASCADE"), nullable=False, index=True),
    # The variant's options when the run was asked for.
    Column("options", Text, nullable=False),
    Column("wishes", Text, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("stage", Text, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    # How often it was started. Only the latest start may write to it.
    Column("attempts", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("beat_at", Double, nullable=False),
    # JSON: the verdicts, or why it failed.
    Column("outcome", Text),
)

lab_files = Table(
    "lab_files",
    metadata,
    Column("run_id", ForeignKey("lab_runs.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)
