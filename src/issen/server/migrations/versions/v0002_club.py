"""The club: members, the ledger, ratings, results, the queue and wagers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _table(name: str, key: list[str], required: dict[str, Any], *rest: Any) -> None:
    columns = [sa.Column(column, kind, nullable=False) for column, kind in required.items()]
    op.create_table(name, *columns, *rest, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def _optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def _player(table: str, ondelete: str, column: str = "player_id") -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], ["players.id"], name=f"fk_{table}_{column}", ondelete=ondelete
    )


def upgrade() -> None:
    text, whole, real, flag = sa.Text, sa.Integer, sa.Double, sa.Boolean
    _table(
        "members",
        ["player_id"],
        {"player_id": text},
        *_optional(text, "title", "pieces", "board"),
        _player("members", "CASCADE"),
    )
    _table(
        "wallets",
        ["holder"],
        {"holder": text, "mina": whole},
        sa.CheckConstraint("mina >= 0", name=op.f("ck_wallets_no_debts")),
    )
    _table(
        "copies",
        ["id"],
        {"id": whole, "item": text, "serial": whole, "holder": text, "starter": flag},
        sa.UniqueConstraint("item", "serial", name="uq_copies_item_serial"),
    )
    _table(
        "ledger",
        ["id"],
        {"id": whole, "at": real, "source": text, "target": text, "mina": whole, "reason": text},
        *_optional(whole, "copy_id"),
        *_optional(text, "table_id"),
    )
    _table(
        "loadouts",
        ["player_id", "game"],
        {"player_id": text, "game": text, "loadout": text},
        _player("loadouts", "CASCADE"),
    )
    _table(
        "ratings",
        ["player_id", "game"],
        {
            "player_id": text,
            "game": text,
            "mu": real,
            "sigma": real,
            "points": whole,
            "wins": whole,
            "draws": whole,
            "losses": whole,
        },
        _player("ratings", "CASCADE"),
    )
    _table(
        "settlements", ["table_id"], {"table_id": text, "game": text, "at": real, "reason": text}
    )
    _table(
        "results",
        ["table_id", "seat"],
        {"table_id": text, "seat": whole, "at": real, "outcome": text, "mina": whole, "note": text},
        *_optional(text, "player_id", "bot", "purse"),
        *_optional(whole, "points_before", "points_after"),
        _player("results", "SET NULL"),
    )
    _table(
        "tickets",
        ["player_id"],
        {
            "player_id": text,
            "game": text,
            "clock": whole,
            "bracket": text,
            "points": whole,
            "joined": real,
            "seen": real,
        },
        *_optional(text, "loadout", "table_id"),
        _player("tickets", "CASCADE"),
    )
    _table(
        "wagers",
        ["id"],
        {
            "id": text,
            "game": text,
            "clock": whole,
            "listed": flag,
            "kind": text,
            "mina": whole,
            "dispute": text,
            "status": text,
            "revision": whole,
            "changed": real,
        },
        *_optional(text, "host", "host_loadout", "rival", "rival_loadout", "table_id"),
        *_optional(whole, "host_copy", "rival_copy"),
        _player("wagers", "SET NULL", "host"),
        _player("wagers", "SET NULL", "rival"),
        sa.UniqueConstraint("table_id", name="uq_wagers_table_id"),
    )
    for table, column in [
        ("copies", "holder"),
        ("ledger", "source"),
        ("ledger", "target"),
        ("wagers", "status"),
        ("wagers", "host"),
        ("wagers", "rival"),
    ]:
        op.create_index(f"ix_{table}_{column}", table, [column])
    op.create_index("ix_ratings_standings", "ratings", ["game", "points"])
    op.create_index("ix_results_history", "results", ["player_id", "at"])
