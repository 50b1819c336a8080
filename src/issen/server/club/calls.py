"""What waits for a player, so that they hear of it wherever they are on the site."""

from collections import defaultdict
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Row, select

from issen.server.club import queue, schema, wagers
from issen.server.club.schema import results, tickets
from issen.server.club.views import Json
from issen.server.schema import events, seats, tables
from issen.server.settings import DAY
from issen.server.tables.model.facts import Facts
from issen.server.tables.model.gathering import is_quick
from issen.server.tables.storage import rows

REMATCH_SECONDS, QUICK_REMATCH_SECONDS = 3 * DAY, 300
"""How long a request for a rematch is shown away from its table."""
_RECENT = 30 * DAY


class Rematch(NamedTuple):
    facts: Facts
    asked: bool
    """Whether the player has asked for it too, and so waits for somebody else."""


def summary(connection: Connection, player_id: str, now: float) -> Json:
    """A member's `turns`, `calls` and `expecting`."""
    sitting = connection.execute(
        select(tables.c.id, tables.c.game, tables.c.status, tables.c.clock, tables.c.actors)
        .add_columns(seats.c.seat)
        .join_from(seats, tables)
        .where(seats.c.player_id == player_id, tables.c.status != "finished")
    ).all()
    playing = [row for row in sitting if row.status == "playing"]
    offers = connection.execute(
        select(schema.wagers).where(wagers.involving(player_id), wagers.pending(now))
    ).all()
    answered = [
        offer
        for offer in offers
        if offer.host == player_id and wagers.status(offer, now) == "answered"
    ]
    again = rematches(connection, player_id, now)
    offered = [each.facts for each in again if not each.asked]
    waiting: dict[str, list[Any]] = {
        "table": list({row.id: row for row in playing}.values()),
        "answer": answered,
        "rematch": offered,
    }
    open_business: list[Any] = [*sitting, *offers, *(each.facts for each in again)]
    return {
        "turns": len({row.id for row in playing if row.actors >> row.seat & 1})
        + len(answered)
        + len(offered),
        "calls": [
            {"kind": kind, "id": each.id, "game": each.game}
            for kind, found in waiting.items()
            for each in found
            if is_quick(each.clock)
        ],
        "expecting": any(is_quick(each.clock) for each in open_business)
        or _is_queueing(connection, player_id, now),
    }


def rematches(connection: Connection, player_id: str, now: float) -> list[Rematch]:
    """The player's finished tables at which a rematch has been asked for, and not yet agreed."""
    requests: dict[str, list[Row[Any]]] = defaultdict(list)
    for request in connection.execute(_requests(player_id, now - _RECENT)):
        requests[request.table_id].append(request)
    latest = {
        table_id: max(request.at for request in made)
        for table_id, made in requests.items()
        if not any(request.text for request in made)
    }
    fresh = [table_id for table_id, at in latest.items() if now - at < REMATCH_SECONDS]
    return [
        Rematch(facts, any(one.seat in facts.seats_of(player_id) for one in requests[facts.id]))
        for facts in (rows.find(connection, tables.c.id.in_(fresh)) if fresh else [])
        if not is_quick(facts.clock) or now - latest[facts.id] < QUICK_REMATCH_SECONDS
        if all(sitter.player or sitter.bot for sitter in facts.seats)
    ]


def _requests(player_id: str, since: float) -> Executable:
    """Reads each table's events backwards as far as its end, and never the game itself."""
    earlier = events.alias()
    end = (
        select(earlier.c.number)
        .where(earlier.c.table_id == results.c.table_id, earlier.c.kind == "end")
        .order_by(earlier.c.number.desc())
        .limit(1)
        .correlate(results)
    )
    after = (events.c.table_id == results.c.table_id) & (events.c.number > end.scalar_subquery())
    return (
        select(events)
        .select_from(results.join(events, after))
        .where(results.c.player_id == player_id, results.c.at > since, events.c.kind == "rematch")
    )


def _is_queueing(connection: Connection, player_id: str, now: float) -> bool:
    seen = connection.scalar(select(tickets.c.seen).where(tickets.c.player_id == player_id))
    return seen is not None and now - seen < queue.SILENT_SECONDS
