"""The club's tables. Times are seconds since 1970."""

from sqlalchemy import (
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from issen.server.schema import metadata


def _owner() -> Column[str]:
    return Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def _player() -> ForeignKey:
    """For history that outlives a deleted player."""
    return ForeignKey("players.id", ondelete="SET NULL")


members = Table(
    "members",
    metadata,
    _owner(),
    Column("title", Text),
    Column("pieces", Text),
    Column("board", Text),
)

wallets = Table(
    "wallets",
    metadata,
    Column("holder", Text, primary_key=True),
    Column("mina", Integer, nullable=False),
    CheckConstraint("mina >= 0", name="no_debts"),
)

copies = Table(
    "copies",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("item", Text, nullable=False),
    Column("serial", Integer, nullable=False),
    Column("holder", Text, nullable=False, index=True),
    Column("starter", Boolean, nullable=False),
    UniqueConstraint("item", "serial"),
)

ledger = Table(
    "ledger",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("source", Text, nullable=False, index=True),
    Column("target", Text, nullable=False, index=True),
    Column("mina", Integer, nullable=False),
    Column("copy_id", Integer),
    Column("reason", Text, nullable=False),
    Column("table_id", Text),
)

loadouts = Table(
    "loadouts",
    metadata,
    _owner(),
    Column("game", Text, primary_key=True),
    Column("loadout", Text, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    _owner(),
    Column("game", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("points", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Index("ix_ratings_standings", "game", "points"),
)

# The primary key is what makes a table settle once.
settlements = Table(
    "settlements",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("reason", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("player_id", _player()),
    Column("bot", Text),
    Column("outcome", Text, nullable=False),
    Column("points_before", Integer),
    Column("points_after", Integer),
    Column("mina", Integer, nullable=False),
    Column("purse", Text),
    Column("note", Text, nullable=False),
    Index("ix_results_history", "player_id", "at"),
)

# One row for each player, so nobody waits twice or meets themselves.
tickets = Table(
    "tickets",
    metadata,
    _owner(),
    Column("game", Text, nullable=False),
    Column("clock", Integer, nullable=False),
    Column("bracket", Text, nullable=False),
    Column("loadout", Text),
    Column("points", Integer, nullable=False),
    Column("joined", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Column("table_id", Text),
)

wagers = Table(
    "wagers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("clock", Integer, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("kind", Text, nullable=False),
    Column("mina", Integer, nullable=False),
    Column("dispute", Text, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("changed", Double, nullable=False),
    Column("host", _player(), index=True),
    Column("host_loadout", Text),
    Column("host_copy", Integer),
    Column("rival", _player(), index=True),
    Column("rival_loadout", Text),
    Column("rival_copy", Integer),
    Column("table_id", Text, unique=True),
)
