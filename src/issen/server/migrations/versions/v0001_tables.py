"""Players, tables and their events."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _needed(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _refers(table: str, column: str, target: str, ondelete: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{target}.id"], name=f"fk_{table}_{column}", ondelete=ondelete
    )


def upgrade() -> None:
    op.create_table(
        "players",
        _needed("id", sa.Text),
        _needed("name", sa.Text),
        sa.Column("name_key", sa.Text),
        sa.Column("password_hash", sa.Text),
        sa.Column("banned", sa.Boolean, nullable=False, server_default=sa.false()),
        _needed("created_at", sa.Double),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("name_key", name="uq_players_name_key"),
    )
    op.create_table(
        "tokens",
        _needed("digest", sa.Text),
        _needed("player_id", sa.Text),
        _needed("created_at", sa.Double),
        sa.PrimaryKeyConstraint("digest", name="pk_tokens"),
        _refers("tokens", "player_id", "players", "CASCADE"),
    )
    op.create_table(
        "tables",
        _needed("id", sa.Text),
        _needed("game", sa.Text),
        _needed("rules_version", sa.Integer),
        _needed("variant", sa.Text),
        _needed("options", sa.Text),
        sa.Column("bare_options", sa.Text),
        sa.Column("clock", sa.Integer),
        _needed("rated", sa.Boolean),
        _needed("listed", sa.Boolean),
        _needed("practice", sa.Boolean),
        _needed("standard", sa.Boolean),
        _needed("loaded", sa.Boolean),
        sa.Column("host_id", sa.Text),
        _needed("created_at", sa.Double),
        _needed("status", sa.Text),
        _needed("turn", sa.Integer),
        _needed("actors", sa.Integer),
        sa.Column("result", sa.Text),
        _needed("active_at", sa.Double),
        sa.Column("due", sa.Double),
        sa.Column("thinker", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_tables"),
        _refers("tables", "host_id", "players", "SET NULL"),
    )
    op.create_table(
        "seats",
        _needed("table_id", sa.Text),
        _needed("seat", sa.Integer),
        _needed("kind", sa.Text),
        sa.Column("player_id", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("label", sa.Text),
        sa.Column("loadout", sa.Text),
        sa.PrimaryKeyConstraint("table_id", "seat", name="pk_seats"),
        _refers("seats", "table_id", "tables", "CASCADE"),
        _refers("seats", "player_id", "players", "SET NULL"),
    )
    op.create_table(
        "events",
        _needed("table_id", sa.Text),
        _needed("number", sa.Integer),
        _needed("kind", sa.Text),
        sa.Column("seat", sa.Integer),
        _needed("text", sa.Text),
        _needed("at", sa.Double),
        _needed("uptime", sa.Double),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_events"),
        _refers("events", "table_id", "tables", "CASCADE"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "chat",
        _needed("table_id", sa.Text),
        _needed("number", sa.Integer),
        _needed("seat", sa.Integer),
        _needed("player_id", sa.Text),
        _needed("text", sa.Text),
        _needed("emote", sa.Boolean),
        _needed("at", sa.Double),
        sa.PrimaryKeyConstraint("table_id", "number", name="pk_chat"),
        _refers("chat", "table_id", "tables", "CASCADE"),
        _refers("chat", "player_id", "players", "CASCADE"),
    )
    op.create_table(
        "uptime",
        sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
        _needed("seconds", sa.Double),
        _needed("beat_at", sa.Double),
        sa.PrimaryKeyConstraint("id", name="pk_uptime"),
    )
    op.execute("INSERT INTO uptime (id, seconds, beat_at) VALUES (1, 0, 0)")
    op.create_table(
        "servers",
        _needed("id", sa.Text),
        _needed("beat_at", sa.Double),
        sa.PrimaryKeyConstraint("id", name="pk_servers"),
    )
    op.create_table(
        "presence",
        _needed("table_id", sa.Text),
        _needed("server_id", sa.Text),
        _needed("seats", sa.Integer),
        _needed("spectators", sa.Integer),
        sa.PrimaryKeyConstraint("table_id", "server_id", name="pk_presence"),
    )
    for table, column in [
        ("tokens", "player_id"),
        ("tables", "host_id"),
        ("tables", "status"),
        ("tables", "due"),
        ("tables", "thinker"),
        ("seats", "player_id"),
        ("chat", "player_id"),
    ]:
        op.create_index(f"ix_{table}_{column}", table, [column])
