"""Saved variants. Whoever has one's id may read what is shared, and only its owner the rest."""

import time
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from issen.core.files.variant import Variant
from issen.server.limits import Pay
from issen.server.players import new_id
from issen.server.refusal import Refusal
from issen.server.workshop.schema import variants

MOST_VARIANTS = 50


def find(connection: Connection, variant_id: str) -> Any:
    row = connection.execute(select(variants).where(variants.c.id == variant_id)).first()
    if row is None:
        raise Refusal(404, "there is no such variant: its owner may have deleted it")
    return row


def on_show(connection: Connection, variant_id: str) -> Any:
    row = find(connection, variant_id)
    if not row.shared:
        raise Refusal(404, "this game is still being made, and has not been shared yet")
    return row


def own(connection: Connection, variant_id: str, player_id: str) -> Any:
    row = find(connection, variant_id)
    if row.owner_id != player_id:
        raise Refusal(403, "that variant is not yours: make a copy of it first")
    return row


def of_player(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    columns = select(*variants.c["id", "game", "name", "saved_at", "version", "shared"])
    query = columns.where(variants.c.owner_id == player_id).order_by(variants.c.saved_at.desc())
    return [dict(row) for row in connection.execute(query).mappings()]


def _columns(variant: Variant) -> dict[str, Any]:
    return {
        "game": variant.game,
        "name": variant.name,
        "notes": variant.notes,
        "saved_at": time.time(),
    }


def _size(row: Mapping[str, Any]) -> int:
    return sum(len(row[column].encode()) for column in ("name", "notes"))


def add(
    connection: Connection, player_id: str, variant: Variant, pay: Pay, variant_id: str = ""
) -> str:
    """Only its name and notes. Its options come as a draft or as a version."""
    mine = select(func.count()).where(variants.c.owner_id == player_id)
    if connection.execute(mine).scalar_one() >= MOST_VARIANTS:
        raise Refusal(409, f"you can keep {MOST_VARIANTS} variants: download one, and delete it")
    variant_id = variant_id or new_id()
    row = _columns(variant) | {"id": variant_id, "owner_id": player_id, "revision": 1}
    pay(_size(row))
    connection.execute(insert(variants).values(row))
    return variant_id


def revise(
    connection: Connection,
    variant_id: str,
    player_id: str,
    variant: Variant,
    revision: int,
    pay: Pay,
) -> None:
    row = own(connection, variant_id, player_id)
    if row.game != variant.game:
        raise Refusal(422, f"that is a variant of {row.game}")
    require_revision(row, revision)
    revised = _columns(variant) | {"revision": revision + 1}
    pay(max(_size(revised) - _size(row._mapping), 0))
    connection.execute(update(variants).where(variants.c.id == variant_id).values(revised))


def require_revision(row: Any, revision: int) -> None:
    if row.revision != revision:
        raise Refusal(409, "it was changed from another tab meanwhile")


def remove(connection: Connection, variant_id: str, player_id: str) -> None:
    own(connection, variant_id, player_id)
    connection.execute(delete(variants).where(variants.c.id == variant_id))
