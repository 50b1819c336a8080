"""Many events as one JSON text, which the database writes and reads by itself.

Row by row, a long game would hold the interpreter for tens of milliseconds each time that it was
read, stored or sent to a worker.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import JSON, Connection, Text, cast, column, func, insert, literal, select

from issen.server.schema import events
from issen.server.tables.model.events import Event

_COLUMNS = ["number", *Event._fields]


class Packed(Sequence[Event]):
    """It is unpacked by whoever first looks inside. SQLite keeps 15 digits of each time."""

    def __init__(self, text: str, length: int) -> None:
        self.text, self._length = text, length

    @staticmethod
    def of(some: Sequence[Event], first_number: int) -> "Packed":
        rows = [(number, *event) for number, event in enumerate(some, first_number)]
        return Packed(to_json(rows).decode(), len(rows))

    @cached_property
    def _events(self) -> list[Event]:
        return [Event(*row[1:]) for row in sorted(from_json(self.text))]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events)

    def __getitem__(self, at: Any) -> Any:
        return self._events[at]


def read(connection: Connection, table_id: str, count: int | None = None) -> Packed:
    """A table's first events, or all of them."""
    fields = [events.c[name] for name in _COLUMNS]
    if connection.dialect.name == "sqlite":
        rows = func.json_group_array(func.json_array(*fields))
    else:
        rows = func.json_agg(func.json_build_array(*fields))
    query = select(cast(rows, Text), func.count()).where(events.c.table_id == table_id)
    if count is not None:
        query = query.where(events.c.number < count)
    text, length = connection.execute(query).one()
    return Packed(text or "[]", length)


def write(connection: Connection, table_id: str, packed: Packed) -> None:
    if connection.dialect.name == "sqlite":
        rows = func.json_each(packed.text)
    else:
        rows = func.json_array_elements(cast(literal(packed.text), JSON))
    row = rows.table_valued(column("value", JSON)).c.value
    number, seat = row[0].as_integer(), row[2].as_integer()
    kind, text = row[1].as_string(), row[3].as_string()
    found = select(
        literal(table_id), number, kind, seat, text, row[4].as_float(), row[5].as_float()
    )
    connection.execute(insert(events).from_select(["table_id", *_COLUMNS], found))
