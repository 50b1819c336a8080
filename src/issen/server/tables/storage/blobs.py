"""Keeps each picture and each long option once, however many tables use it.

A table's options are JSON in which those parts are left out. Each is named by its digest between
two control characters, which JSON never holds unescaped. A long option may name pictures in turn.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, select
from sqlalchemy.dialects import postgresql, sqlite

from issen.server.schema import blobs

_LONGEST_INLINE = 200
_PICTURE = re.compile(rf"data:image/[a-z]+;base64,[A-Za-z0-9+/=]{{{_LONGEST_INLINE},}}")
_REFERENCE = re.compile("\x01([0-9a-f]+)\x01")


class Split(NamedTuple):
    text: str
    """For a table's row."""
    parts: dict[str, str]
    """What the text leaves out, by digest."""


def split(options: Mapping[str, Any]) -> Split:
    parts: dict[str, str] = {}

    def reference(text: str) -> str:
        digest = hashlib.blake2b(text.encode(), digest_size=20).hexdigest()
        parts[digest] = text
        return f"\x01{digest}\x01"

    def shortened(value: Any) -> str:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        text = _PICTURE.sub(lambda picture: reference(picture[0]), text)
        return reference(text) if len(text) > _LONGEST_INLINE else text

    fields = ",".join(f"{json.dumps(key)}:{shortened(value)}" for key, value in options.items())
    return Split(f"{{{fields}}}", parts)


def put(connection: Connection, options: Split) -> int:
    """Stores the parts that are new. Gives how many bytes they and the text take."""
    text, parts = options.text, dict(options.parts)
    if parts:
        for digest in connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(parts))):
            del parts[digest]
    if parts:
        insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
        rows = [{"digest": digest, "text": part} for digest, part in parts.items()]
        connection.execute(insert(blobs).on_conflict_do_nothing(), rows)
    return sum(len(each.encode()) for each in (text, *parts.values()))


def get(connection: Connection, text: str) -> dict[str, Any]:
    """The options that a table's row has this text for."""
    return joined(connection, text, select(blobs))


def joined(connection: Connection, text: str, parts: Select[Any]) -> dict[str, Any]:
    """The reverse of `split`, given a query for rows with a `digest` and a `text`."""
    while digests := set(_REFERENCE.findall(text)):
        found = connection.execute(parts.where(parts.selected_columns.digest.in_(digests)))
        text = _filled(text, {row.digest: row.text for row in found})
    options: dict[str, Any] = json.loads(text)
    return options


def _filled(text: str, parts: Mapping[str, str]) -> str:
    return _REFERENCE.sub(lambda reference: parts[reference[1]], text)
