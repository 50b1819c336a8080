"""Keeps each picture and long option once for all versions of a variant, and goes with it."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from issen.server.limits import Pay
from issen.server.tables.storage import blobs
from issen.server.workshop.schema import variant_parts

_part = variant_parts.c


def put(connection: Connection, variant_id: str, options: Mapping[str, Any], pay: Pay) -> str:
    """The text that stands for these options for as long as the variant lasts."""
    text, parts = blobs.split(options)
    pay(len(text.encode()) + _add(connection, variant_id, parts))
    used = (_part.variant_id == variant_id, _part.digest.in_(parts), ~_part.lasting)
    connection.execute(update(variant_parts).where(*used).values(lasting=True))
    return text


def put_draft(
    connection: Connection, variant_id: str, options: Mapping[str, Any], pay: Pay, earlier: str
) -> str:
    """Likewise, but it takes the place of the earlier draft, and only growth is paid for."""
    text, parts = blobs.split(options)
    unused = (_part.variant_id == variant_id, _part.digest.not_in(parts), ~_part.lasting)
    freed = connection.scalars(delete(variant_parts).where(*unused).returning(_part.text)).all()
    added = len(text.encode()) + _add(connection, variant_id, parts)
    pay(max(added - sum(len(each.encode()) for each in (earlier, *freed)), 0))
    return text


def _add(connection: Connection, variant_id: str, parts: Mapping[str, str]) -> int:
    """How many bytes were new."""
    known = select(_part.digest).where(_part.variant_id == variant_id, _part.digest.in_(parts))
    new = parts.keys() - set(connection.scalars(known))
    if new:
        rows = [{"digest": digest, "text": parts[digest]} for digest in new]
        connection.execute(insert(variant_parts).values(variant_id=variant_id, lasting=False), rows)
    return sum(len(parts[digest].encode()) for digest in new)


def get(connection: Connection, variant_id: str, text: str) -> dict[str, Any]:
    own = select(_part.digest, _part.text).where(_part.variant_id == variant_id)
    return blobs.joined(connection, text, own)
