"""The workshop's tables. A change here needs a migration."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Table, Text

from issen.server.schema import metadata

variants = Table(
    "variants",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("notes", Text, nullable=False),
    # Counts every change, so that a tab which missed one cannot overwrite it.
    Column("revision", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    # Every option as the editor holds it, valid or not. Null stands for the newest version.
    Column("draft", Text),
    # The number of the newest version, or 0.
    Column("version", Integer, nullable=False, server_default="0"),
    # The number of the version that its link shows, or 0. Only its owner sees the others.
    Column("shared", Integer, nullable=False, server_default="0"),
)

versions = Table(
    "versions",
    metadata,
    Column("variant_id", ForeignKey("variants.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    # What its variant file would hold. Like a draft, it is text that `parts` reads.
    Column("options", Text, nullable=False),
    Column("label", Text, nullable=False),
    # How it differs from the version before, in a line.
    Column("summary", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    # A digest of the options without their captions. Null if it was saved before versions were.
    Column("rules", Text),
    Column("was_shared", Boolean, nullable=False),
)

# What a variant was copied from.
origins = Table(
    "origins",
    metadata,
    Column("variant_id", ForeignKey("variants.id", ondelete="CASCADE"), primary_key=True),
    Column("original_id", ForeignKey("variants.id", ondelete="SET NULL"), index=True),
    Column("designer_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    # The original's at the time, so that the credit outlasts it.
    Column("name", Text, nullable=False),
    # Whether the name is the whole credit, as a file gave it.
    Column("quoted", Boolean, nullable=False),
)

variant_parts = Table(
    "variant_parts",
    metadata,
    Column("variant_id", ForeignKey("variants.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("text", Text, nullable=False),
    # False while only the draft has it.
    Column("lasting", Boolean, nullable=False),
)

lab_runs = Table(
    "lab_runs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant_id", ForeignKey("variants.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False, server_default="0"),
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
