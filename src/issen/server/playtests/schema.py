"""The tables of playtests and of the gallery. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    Table,
    Text,
)

from issen.server.schema import metadata
from issen.server.workshop.schema import variants, versions


def _player() -> Column[str]:
    leaves_with = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", leaves_with, nullable=False, index=True)


# The tables whose options the server took from a version.
playtests = Table(
    "playtests",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("variant_id", Text, nullable=False),
    Column("version", Integer, nullable=False),
    # The seats' names, as JSON.
    Column("sides", Text, nullable=False),
    # Whether it adds to the game's count of plays.
    Column("counted", Boolean, nullable=False),
    # The rest is null until the game ends, and stays so if it never began.
    Column("length", Integer),
    Column("minutes", Double),
    Column("leavers", Integer),  # a bit for each seat that resigned or ran out of time
    Column("assisted", Boolean),
    Column("people", Integer),  # how many different players sat at it
    ForeignKeyConstraint(
        ["variant_id", "version"], [versions.c.variant_id, versions.c.number], ondelete="CASCADE"
    ),
    Index(None, "variant_id", "version"),
)

notes = Table(
    "playtest_notes",
    metadata,
    Column("id", Text, primary_key=True),
    Column(
        "table_id", ForeignKey(playtests.c.table_id, ondelete="CASCADE"), nullable=False, index=True
    ),
    Column("seat", Integer, nullable=False),
    _player(),
    # How many entries of the seat's log lead to it. Null for the note that closes a game.
    Column("position", Integer),
    Column("text", Text, nullable=False),
    # Whether the game had secrets when it was written.
    Column("secret", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

scores = Table(
    "playtest_scores",
    metadata,
    Column("table_id", ForeignKey(playtests.c.table_id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    _player(),
    Column("fun", Integer),
    Column("clarity", Integer),
    Column("at", Double, nullable=False),
)

listings = Table(
    "listings",
    metadata,
    Column("variant_id", ForeignKey(variants.c.id, ondelete="CASCADE"), primary_key=True),
    Column("blurb", Text, nullable=False),
    # The designer's wish, and the host's veto.
    Column("listed", Boolean, nullable=False),
    Column("barred", Boolean, nullable=False),
    Column("listed_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    # A `data:` address. It comes last, because SQLite reads a row from its start.
    Column("cover", Text),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant_id", ForeignKey(variants.c.id, ondelete="CASCADE"), nullable=False, index=True),
    # Set if it is about a note, and not the listing.
    Column("note_id", ForeignKey(notes.c.id, ondelete="CASCADE"), index=True),
    _player(),
    Column("reason", Text, nullable=False),
    Column("at", Double, nullable=False),
)
