"""A variant's versions. Each is valid and never changes, and its link shows the newest."""

import json
import time
from typing import Any

from sqlalchemy import Connection, insert, select, update

from issen.core.files.variant import Variant
from issen.server.limits import Pay
from issen.server.refusal import Refusal
from issen.server.workshop import parts, shelf
from issen.server.workshop.schema import variants, versions

_version = versions.c


def find(connection: Connection, variant_id: str, number: int | None = None) -> Any:
    """A version's row. Without a number, it is the newest."""
    last = shelf.find(connection, variant_id).version
    if not last:
        raise Refusal(404, "this game is still being made, and has no version to show yet")
    wanted = (_version.variant_id == variant_id, _version.number == (number or last))
    if (row := connection.execute(select(versions).where(*wanted)).first()) is None:
        raise Refusal(404, f"there is no version {number}: the newest is {last}")
    return row


def load(connection: Connection, variant_id: str, number: int | None = None) -> Variant:
    """A version's options, under the variant's present name and notes."""
    row, version = shelf.find(connection, variant_id), find(connection, variant_id, number)
    options = parts.get(connection, variant_id, version.options)
    return Variant(row.game, options, row.name, row.notes)


def add(
    connection: Connection,
    variant_id: str,
    variant: Variant,
    pay: Pay,
    label: str = "",
    summary: str = "",
) -> None:
    """Makes these options the newest version, unless they are that already, and the draft too."""
    row = shelf.find(connection, variant_id)
    text, number = parts.put(connection, variant_id, variant.options, pay), row.version
    if not number or find(connection, variant_id).options != text:
        number += 1
        pay(len((label + summary).encode()))
        version = {"options": text, "label": label, "summary": summary, "created_at": time.time()}
        connection.execute(insert(versions).values(variant_id=variant_id, number=number, **version))
    elif label:
        same = (_version.variant_id == variant_id, _version.number == number)
        connection.execute(update(versions).where(*same).values(label=label))
    change = update(variants).values(version=number, draft=None)
    connection.execute(change.where(variants.c.id == variant_id))


def newest(connection: Connection, variant_id: str) -> Variant | None:
    return load(connection, variant_id) if shelf.find(connection, variant_id).version else None


def draft(connection: Connection, variant_id: str) -> Variant:
    """What its owner is working on, which may not be valid."""
    row = shelf.find(connection, variant_id)
    if row.draft is None:
        return load(connection, variant_id)
    return Variant(row.game, parts.get(connection, variant_id, row.draft), row.name, row.notes)


def set_draft(connection: Connection, variant_id: str, variant: Variant, pay: Pay) -> None:
    earlier = shelf.find(connection, variant_id).draft or ""
    text = parts.put_draft(connection, variant_id, variant.options, pay, earlier)
    connection.execute(update(variants).values(draft=text).where(variants.c.id == variant_id))


def exported(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """A player's variants, for their export. Options are JSON text, which keeps its order."""

    def whole(variant_id: str, text: str | None) -> str | None:
        return text and json.dumps(parts.get(connection, variant_id, text))

    found = []
    for row in connection.execute(select(variants).where(variants.c.owner_id == player_id)).all():
        last = find(connection, row.id).options if row.version else None
        own = {"options": whole(row.id, last), "draft": whole(row.id, row.draft)}
        found.append({**row._mapping, **own, "versions": listed(connection, row.id)})
    return found


def listed(connection: Connection, variant_id: str) -> list[dict[str, Any]]:
    """The newest first."""
    columns = select(_version.number, _version.label, _version.summary, _version.created_at)
    query = columns.where(_version.variant_id == variant_id).order_by(_version.number.desc())
    return [dict(row) for row in connection.execute(query).mappings()]
