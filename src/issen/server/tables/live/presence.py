"""Shares who is watching between server processes."""

from sqlalchemy import Connection, bindparam, delete, insert, select

from issen.server.schema import presence, servers
from issen.server.tables.model.table import Presence

_ELSEWHERE = (
    select(presence.c.seats, presence.c.spectators)
    .join(servers, servers.c.id == presence.c.server_id)
    .where(presence.c.table_id == bindparam("table"), presence.c.server_id != bindparam("server"))
)


def elsewhere(connection: Connection, table_id: str, server_id: str) -> Presence:
    total = Presence()
    for seats, watching in connection.execute(_ELSEWHERE, {"table": table_id, "server": server_id}):
        total = Presence(total.seats | seats, total.spectators + watching)
    return total


def publish(connection: Connection, server_id: str, changes: dict[str, Presence]) -> None:
    own = (presence.c.server_id == server_id) & presence.c.table_id.in_(list(changes))
    connection.execute(delete(presence).where(own))
    watched = [
        {"table_id": table_id, "server_id": server_id, **here._asdict()}
        for table_id, here in changes.items()
        if any(here)
    ]
    if watched:
        connection.execute(insert(presence), watched)
