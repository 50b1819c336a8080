"""Leaderboards, and one player's ranks, history and statement."""

from collections import defaultdict

from sqlalchemy import Connection, select

from issen.server.club import collection, ledger, ratings, schema, views
from issen.server.club.catalogue import item_of
from issen.server.club.schema import copies, results, settlements
from issen.server.club.views import Json
from issen.server.refusal import Refusal
from issen.server.schema import players, tables

PAGE = 20
STATEMENT_LINES = 50


def leaders(connection: Connection, game: str, most: int) -> list[Json]:
    table = schema.ratings
    best = select(table).join(players).where(table.c.game == game, ~players.c.banned)
    rows = connection.execute(best.order_by(table.c.points.desc(), players.c.id).limit(most)).all()
    people = views.people(connection, [row.player_id for row in rows])
    return [ratings.shown(row) | {"player": people.get(row.player_id, views.GONE)} for row in rows]


def profile(
    connection: Connection, player_id: str, viewer: str | None, before: float | None
) -> Json:
    person = views.people(connection, [player_id]).get(player_id)
    if person is None:
        raise Refusal(404, "There is no such player.")
    table = schema.ratings
    own = select(table).where(table.c.player_id == player_id).order_by(table.c.points.desc())
    past = _history(connection, player_id, viewer, before)
    held = map(collection.shown_copy, collection.holdings(connection, player_id))
    return person | {
        "standings": [ratings.shown(row) for row in connection.execute(own)],
        "showcase": [copy for copy in held if copy["stakeable"]],
        "history": past[:PAGE],
        "older": past[PAGE - 1]["at"] if len(past) > PAGE else None,
    }


def _history(
    connection: Connection, player_id: str, viewer: str | None, before: float | None
) -> list[Json]:
    """One page of finished games, and one more if there is another page."""
    # A shared screen gives a player several results at one table. The first stands for them.
    earlier = results.alias()
    repeated = select(earlier).where(
        earlier.c.table_id == results.c.table_id,
        earlier.c.player_id == player_id,
        earlier.c.seat < results.c.seat,
    )
    query = (
        select(results, settlements.c.game, settlements.c.reason)
        .join(settlements, settlements.c.table_id == results.c.table_id)
        .where(results.c.player_id == player_id, results.c.outcome != "aborted", ~repeated.exists())
    )
    if viewer != player_id:
        # A table's id opens its rules, which may be a draft that its designer has not shared.
        public = tables.c.standard | tables.c.listed
        query = query.join(tables, tables.c.id == results.c.table_id).where(public)
    if before is not None:
        query = query.where(results.c.at < before)
    rows = connection.execute(query.order_by(results.c.at.desc()).limit(PAGE + 1)).all()
    everyone = select(results).where(results.c.table_id.in_([row.table_id for row in rows]))
    others = [seat for seat in connection.execute(everyone) if seat.player_id != player_id]
    people = views.people(connection, {seat.player_id for seat in others if seat.player_id})
    opponents = defaultdict(list)
    for seat in others:
        stranger = {"name": f"{seat.bot.capitalize()} bot"} if seat.bot else views.GONE
        opponents[seat.table_id].append(people.get(seat.player_id, stranger))
    return [
        views.earnings(row)
        | {"table": row.table_id, "game": row.game, "at": row.at, "reason": row.reason}
        | {"opponents": opponents[row.table_id]}
        for row in rows
    ]


def statement(connection: Connection, player_id: str) -> list[Json]:
    """The player's latest lines of the ledger."""
    holder, lines = ledger.player(player_id), schema.ledger
    latest = (
        select(lines, copies.c.item)
        .outerjoin(copies, copies.c.id == lines.c.copy_id)
        .where(ledger.touching(holder))
        .order_by(lines.c.id.desc())
        .limit(STATEMENT_LINES)
    )
    return [
        {
            "at": line.at,
            "reason": line.reason,
            "gained": line.target == holder,
            "mina": line.mina,
            "item": line.item and item_of(line.item).name,
            "table": line.table_id,
        }
        for line in connection.execute(latest)
    ]
