"""Playtests with their notes and ratings, and the gallery."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def _table(
    name: str,
    key: list[str],
    required: dict[str, Any],
    optional: dict[str, Any],
    links: dict[str, tuple[str, str]],
    *rest: Any,
) -> None:
    """`links` gives a column's target, and what deleting that does. Each is indexed."""
    op.create_table(
        name,
        *(sa.Column(column, kind, nullable=False) for column, kind in required.items()),
        *(sa.Column(column, kind) for column, kind in optional.items()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint([column], [to], name=f"fk_{name}_{column}", ondelete=effect)
            for column, (to, effect) in links.items()
        ),
        *rest,
    )
    for column in links:
        if column != key[0]:
            op.create_index(f"ix_{name}_{column}", name, [column])


def upgrade() -> None:
    text, whole, real, flag = sa.Text, sa.Integer, sa.Double, sa.Boolean
    player, variant = ("players.id", "CASCADE"), ("variants.id", "CASCADE")
    from_a_seat = {"table_id": ("playtests.table_id", "CASCADE"), "player_id": player}
    _table(
        "playtests",
        ["table_id"],
        {"table_id": text, "variant_id": text, "version": whole, "sides": text, "counted": flag},
        {"length": whole, "minutes": real, "leavers": whole, "assisted": flag, "people": whole},
        {"table_id": ("tables.id", "CASCADE")},
        sa.ForeignKeyConstraint(
            ["variant_id", "version"],
            ["versions.variant_id", "versions.number"],
            name="fk_playtests_variant_id",
            ondelete="CASCADE",
        ),
    )
    op.create_index("ix_playtests_variant_id_version", "playtests", ["variant_id", "version"])
    _table(
        "playtest_notes",
        ["id"],
        {"id": text, "table_id": text, "seat": whole, "player_id": text}
        | {"text": text, "secret": flag, "at": real},
        {"position": whole},
        from_a_seat,
    )
    _table(
        "playtest_scores",
        ["table_id", "seat"],
        {"table_id": text, "seat": whole, "player_id": text, "at": real},
        {"fun": whole, "clarity": whole},
        from_a_seat,
    )
    _table(
        "listings",
        ["variant_id"],
        {"variant_id": text, "blurb": text, "listed": flag, "barred": flag}
        | {"listed_at": real, "changed_at": real},
        {"cover": text},
        {"variant_id": variant},
    )
    _table(
        "origins",
        ["variant_id"],
        {"variant_id": text, "name": text, "quoted": flag},
        {"original_id": text, "designer_id": text},
        {
            "variant_id": variant,
            "original_id": ("variants.id", "SET NULL"),
            "designer_id": ("players.id", "SET NULL"),
        },
    )
    _table(
        "reports",
        ["id"],
        {"id": text, "variant_id": text, "player_id": text, "reason": text, "at": real},
        {"note_id": text},
        {"variant_id": variant, "player_id": player, "note_id": ("playtest_notes.id", "CASCADE")},
    )
