"""A variant's versions. Each is valid and never changes, and its owner chooses which to share."""

import json
import time
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, insert, select, update

from issen.core.files.variant import Variant
from issen.server.limits import Pay
from issen.server.refusal import Refusal
from issen.server.workshop import credit, parts, shelf
from issen.server.workshop.drafts import NextVersion
from issen.server.workshop.schema import variants, versions

_version = versions.c


def find(connection: Connection, variant_id: str, number: int | None = None) -> Any:
    """A version's row. Without a number, it is the newest."""
    last = shelf.find(connection, variant_id).version
    if not last:
        raise Refusal(404, "this game is still being made, and has no version yet")
    wanted = (_version.variant_id == variant_id, _version.number == (number or last))
    if (row := connection.execute(select(versions).where(*wanted)).first()) is None:
        raise Refusal(404, f"there is no version {number}: the newest is {last}")
    return row


def _with_options(connection: Connection, row: Any, text: str) -> Variant:
    based_on, _ = credit.find(connection, row.id)
    return Variant(row.game, parts.get(connection, row.id, text), row.name, row.notes, based_on)


def load(connection: Connection, variant_id: str, number: int | None = None) -> Variant:
    """A version's options, under the variant's present name and notes."""
    row, version = shelf.find(connection, variant_id), find(connection, variant_id, number)
    return _with_options(connection, row, version.options)


def shared(connection: Connection, variant_id: str) -> tuple[int, Variant]:
    """The one version that anybody but the owner may have, and its number."""
    number = shelf.on_show(connection, variant_id).shared
    return number, load(connection, variant_id, number)


def share(connection: Connection, variant_id: str, number: int | None = None) -> None:
    """Makes the link show a version. Without a number, it is the newest."""
    number = find(connection, variant_id, number).number
    shown = (_version.variant_id == variant_id, _version.number == number)
    connection.execute(update(versions).where(*shown).values(was_shared=True))
    connection.execute(update(variants).where(variants.c.id == variant_id).values(shared=number))


def same_rules(one: FromClause, other: FromClause) -> ColumnElement[bool]:
    """Whether the lab's report on one version holds for another of its variant."""
    return (one.c.options == other.c.options) | (one.c.rules == other.c.rules)


def add(
    connection: Connection, variant_id: str, made: NextVersion, pay: Pay, label: str = ""
) -> None:
    """Makes these options the newest version, unless they are that already, and the draft too."""
    row = shelf.find(connection, variant_id)
    text, number = parts.put(connection, variant_id, made.variant.options, pay), row.version
    if not number or find(connection, variant_id).options != text:
        number += 1
        pay(len((label + made.summary).encode()))
        key = {"variant_id": variant_id, "number": number}
        version = {"options": text, "rules": made.rules, "label": label, "summary": made.summary}
        connection.execute(
            insert(versions).values(**key, **version, was_shared=False, created_at=time.time())
        )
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
    return _with_options(connection, row, row.draft)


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
        own["based_on"], _ = credit.find(connection, row.id)
        address = f"/api/workshop/variants/{row.id}/versions"
        kept = [
            each | {"link": f"{address}/{each['number']}"} for each in listed(connection, row.id)
        ]
        found.append({**row._mapping, **own, "versions": kept})
    return found


def listed(connection: Connection, variant_id: str) -> list[dict[str, Any]]:
    """The newest first."""
    columns = select(_version.number, _version.label, _version.summary, _version.created_at)
    query = columns.where(_version.variant_id == variant_id).order_by(_version.number.desc())
    return [dict(row) for row in connection.execute(query).mappings()]
