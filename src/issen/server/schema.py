"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # An account's name, folded. A guest has neither this nor a password.
    Column("name_key", Text, unique=True),
    Column("password_hash", Text),
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("created_at", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("variant", Text, nullable=False),
    # JSON as text, because the order of its keys is a rule in some games. See `storage.blobs`.
    Column("options", Text, nullable=False),
    # The options before any loadout was put in, if the game has loadouts.
    Column("bare_options", Text),
    Column("clock", Integer),
    Column("rated", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("standard", Boolean, nullable=False),
    Column("loaded", Boolean, nullable=False),
    Column("host_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("created_at", Double, nullable=False),
    # The rest follows from the events, and is kept so that lists need not replay them.
    Column("status", Text, nullable=False, index=True),
    Column("turn", Integer, nullable=False),
    Column("actors", Integer, nullable=False),  # a bit for each seat
    Column("result", Text),
    Column("active_at", Double, nullable=False),
    # The uptime at which a clock runs out or the table is abandoned.
    Column("due", Double, index=True),
    # The server process that owes the table a bot's move.
    Column("thinker", Text, index=True),
)

blobs = Table(
    "blobs",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("text", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("bot", Text),
    # The name in a loaded record.
    Column("label", Text),
    Column("loadout", Text),
)

events = Table(
    "events",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("uptime", Double, nullable=False),
    sqlite_with_rowid=False,
)

chat = Table(
    "chat",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("player_id", ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("text", Text, nullable=False),
    Column("emote", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

# One row: for how many seconds some server has been running, as of the last heartbeat.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seconds", Double, nullable=False),
    Column("beat_at", Double, nullable=False),
)

# One row, which tells this database from others.
site = Table("site", metadata, Column("id", Text, primary_key=True))

servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat_at", Double, nullable=False),
)

# Who watches a table through each process. It is kept only where processes share a database.
presence = Table(
    "presence",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("server_id", Text, primary_key=True),
    Column("seats", Integer, nullable=False),  # a bit for each seat
    Column("spectators", Integer, nullable=False),
)
