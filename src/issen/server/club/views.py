"""People, wagers and results, as anyone may see them."""

import json
import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, select

from issen.server.catalogue import Catalogue
from issen.server.club import collection, wagers
from issen.server.club.catalogue import item_of
from issen.server.club.schema import copies, members
from issen.server.schema import players

Json = dict[str, Any]
GONE = {"name": "A former player"}


def titles(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    worn = select(members.c.player_id, members.c.title).where(members.c.player_id.in_(ids))
    return {player_id: item_of(key).name for player_id, key in connection.execute(worn) if key}


def people(connection: Connection, ids: Collection[str]) -> dict[str, Json]:
    worn = titles(connection, ids)
    return {
        row.id: {
            "id": row.id,
            "name": row.name,
            "guest": row.name_key is None,
            "title": worn.get(row.id),
        }
        for row in connection.execute(select(players).where(players.c.id.in_(ids)))
    }


def earnings(result: Row[Any]) -> Json:
    fields = ("outcome", "points_before", "points_after", "mina", "note")
    return {name: getattr(result, name) for name in fields}


def wager(connection: Connection, row: Row[Any], games: Catalogue) -> Json:
    status = wagers.status(row, time.time())
    known = people(connection, [player_id for player_id in (row.host, row.rival) if player_id])
    collectibles = games.types[row.game].collectibles if row.game in games.types else None

    def side(player_id: str, loadout: str | None, copy_id: int | None) -> Json:
        staked = copy_id and connection.execute(select(copies).where(copies.c.id == copy_id)).one()
        # Once there is a table, its seats show what was brought.
        shown = loadout and not row.table_id
        return known.get(player_id, GONE) | {
            "loadout": collectibles.describe(json.loads(loadout or ""))
            if shown and collectibles
            else [],
            "stake": collection.shown_copy(staked) if staked else None,
        }

    answered = status not in ("open", "withdrawn")
    return {
        **{name: getattr(row, name) for name in ("id", "game", "clock", "kind", "mina", "dispute")},
        "status": status,
        "revision": row.revision,
        "host": side(row.host, row.host_loadout, row.host_copy),
        "rival": side(row.rival, row.rival_loadout, row.rival_copy) if answered else None,
        "table": row.table_id,
    }
