"""People, wagers and results, as anyone may see them."""

import json
import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, select

from issen.server.catalogue import Catalogue
from issen.server.club import collection, ratings, wagers
from issen.server.club.catalogue import item_of
from issen.server.club.schema import copies, members, results
from issen.server.schema import players
from issen.server.tables.model.facts import Facts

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


def seat_extras(connection: Connection, facts: Facts) -> list[Json]:
    """Each seat's title and rating. A finished game has the ratings of its own day."""
    seated = {seat: one.player.id for seat, one in enumerate(facts.seats) if one.player}
    worn = titles(connection, seated.values())
    extras: list[Json] = [{} for _ in facts.seats]
    points: dict[int, int | None] = {}
    if facts.outcome:
        for result in connection.execute(
            select(results).where(results.c.table_id == facts.id)
        ).all():
            extras[result.seat]["earned"] = earnings(result)
            points[result.seat] = ratings.points_after(connection, result, facts.game)
    else:
        today = ratings.points_of(connection, seated.values(), facts.game)
        points = {seat: today.get(player_id) for seat, player_id in seated.items()}
    for seat, player_id in seated.items():
        if player_id in worn:
            extras[seat]["title"] = worn[player_id]
        if (rating := points.get(seat)) is not None:
            extras[seat] |= {"rating": rating, "rank": ratings.rank(rating)}
    return extras


def bracket(facts: Facts, games: Catalogue) -> str:
    """The size of the teams that wait at a table for a player, in words."""
    game = games.types.get(facts.game)
    if facts.status != "waiting" or game is None or (collectibles := game.collectibles) is None:
        return ""
    return ", ".join(
        sorted({collectibles.bracket(one.loadout) for one in facts.seats if one.loadout})
    )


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
        "shortfall": wagers.shortfall(connection, games, row) if status in wagers.PENDING else "",
        "host": side(row.host, row.host_loadout, row.host_copy),
        "rival": side(row.rival, row.rival_loadout, row.rival_copy) if answered else None,
        "table": row.table_id,
    }
