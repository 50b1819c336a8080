"""Pairs waiting players by rating.

The queue is a database table, and a waiting player asks after their ticket every second or two.
Each such call tries to pair that ticket, so any process serves it and no background task runs.
"""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from issen.core.collectibles import Loadout
from issen.games.registry import GameType
from issen.server.club import accounts, loadouts, ratings, seating
from issen.server.club.schema import tickets
from issen.server.refusal import Refusal
from issen.server.tables.model.facts import Sitter
from issen.server.tables.storage import rows
from issen.server.tables.storage.store import Store, check_room

FIRST_REACH = 100
REACH_PER_SECOND = 15
BOT_OFFER_SECONDS = 15
SILENT_SECONDS = 10
"""A ticket that nobody has asked after for this long is not paired: its tab has probably closed."""


@dataclass(frozen=True)
class Ticket:
    game: str
    clock: int
    bracket: str
    points: int
    joined: float
    """When it was taken, which tells it from a later ticket of the same player."""
    waited: int
    reach: int
    """How many points away an opponent may be by now."""
    bot: str | None
    """The level of bot on offer, once the wait is long."""
    table: str | None


def join(
    connection: Connection,
    store: Store,
    player_id: str,
    game: GameType,
    clock: int,
    loadout: Loadout | None,
    now: float,
) -> Ticket:
    """Replaces the player's ticket, unless that has a table that they have yet to hear of."""
    old = _ticket(connection, player_id)
    just_paired = old is not None and old.table_id and now - old.seen < SILENT_SECONDS
    if old and just_paired and rows.facts(connection, old.table_id).status == "playing":
        return _shown(old, now)
    check_room(connection, player_id)
    text = loadouts.stored(connection, player_id, game, loadout)
    connection.execute(delete(tickets).where(tickets.c.player_id == player_id))
    connection.execute(
        insert(tickets).values(
            player_id=player_id,
            game=game.id,
            clock=clock,
            bracket=loadouts.collectibles_of(game).bracket(json.loads(text)) if text else "",
            loadout=text,
            points=ratings.points_of(connection, [player_id], game.id).get(
                player_id, ratings.START
            ),
            joined=now,
            seen=now,
        )
    )
    return poll(connection, store, player_id, now)


def poll(connection: Connection, store: Store, player_id: str, now: float) -> Ticket:
    mine = _required(connection, player_id)
    if mine.table_id is None:
        connection.execute(update(tickets).where(tickets.c.player_id == player_id).values(seen=now))
        _pair(connection, store, mine, now)
    return _shown(_required(connection, player_id), now)


def leave(connection: Connection, player_id: str, joined: float | None = None) -> str | None:
    """Gives up a ticket, unless it is newer than `joined`. Returns its table, if it has one."""
    mine = _ticket(connection, player_id)
    if mine is None or (joined is not None and mine.joined > joined):
        return None
    connection.execute(delete(tickets).where(tickets.c.player_id == player_id))
    table_id: str | None = mine.table_id
    return table_id


def take_bot(connection: Connection, store: Store, player_id: str, now: float) -> Ticket:
    """Seats the player against bots, unless a person came first."""
    mine = _required(connection, player_id)
    if mine.table_id is None:
        game = store.games.type_of(mine.game)
        me = seating.sitter(connection, player_id, mine.loadout)
        bots = [Sitter("bot", bot=_level(mine.points)) for _ in range(game.configure({}).seats - 1)]
        _assign(connection, [mine], seating.seat(connection, store, game, [me, *bots], mine.clock))
    return _shown(_required(connection, player_id), now)


def waiting(connection: Connection, now: float) -> list[dict[str, Any]]:
    pool = (tickets.c.game, tickets.c.clock, tickets.c.bracket)
    counts = (
        select(*pool, func.count().label("players"))
        .where(tickets.c.table_id.is_(None), tickets.c.seen > now - SILENT_SECONDS)
        .group_by(*pool)
        .order_by(*pool)
    )
    return [dict(row) for row in connection.execute(counts).mappings()]


def reach(ticket: Row[Any], now: float) -> int:
    return FIRST_REACH + int(REACH_PER_SECOND * max(0, now - ticket.joined))


def _pair(connection: Connection, store: Store, mine: Row[Any], now: float) -> None:
    game = store.games.type_of(mine.game)
    if not _still_owned(connection, game, mine):
        raise Refusal(409, "Something that you queued with has left your collection.")
    pool = connection.execute(
        select(tickets).where(
            tickets.c.game == mine.game,
            tickets.c.clock == mine.clock,
            tickets.c.bracket == mine.bracket,
            tickets.c.player_id != mine.player_id,
            tickets.c.table_id.is_(None),
            tickets.c.seen > now - SILENT_SECONDS,
        )
    ).all()
    if not pool:
        return
    ids = [ticket.player_id for ticket in (mine, *pool)]
    people = accounts.in_good_standing(connection, ids)
    if mine.player_id not in people:
        raise Refusal(403, "You are banned.")

    def gap(other: Row[Any]) -> int:
        return int(abs(other.points - mine.points))

    near = [
        other
        for other in pool
        if gap(other) <= max(reach(mine, now), reach(other, now))
        and other.player_id in people
        and _still_owned(connection, game, other)
    ]
    # Accounts meet accounts where they can, since only such games are rated.
    guest = people[mine.player_id].guest
    near.sort(key=lambda other: (people[other.player_id].guest != guest, gap(other), other.joined))
    seats = game.configure({}).seats
    group = [mine, *near][:seats]
    if len(group) == seats:
        sitters = [seating.sitter(connection, one.player_id, one.loadout) for one in group]
        rated = not any(people[one.player_id].guest for one in group)
        table_id = seating.seat(connection, store, game, sitters, mine.clock, rated)
        _assign(connection, group, table_id)


def _still_owned(connection: Connection, game: GameType, ticket: Row[Any]) -> bool:
    text = ticket.loadout
    return not (text and loadouts.missing(connection, ticket.player_id, game, json.loads(text)))


def _assign(connection: Connection, group: list[Row[Any]], table_id: str) -> None:
    paired = tickets.c.player_id.in_([ticket.player_id for ticket in group])
    connection.execute(update(tickets).where(paired).values(table_id=table_id))


def _level(points: int) -> str:
    return "easy" if points <= ratings.START else "normal" if points < 1400 else "hard"


def _ticket(connection: Connection, player_id: str) -> Row[Any] | None:
    return connection.execute(select(tickets).where(tickets.c.player_id == player_id)).first()


def _required(connection: Connection, player_id: str) -> Row[Any]:
    ticket = _ticket(connection, player_id)
    if ticket is None:
        raise Refusal(404, "You are not in the queue.")
    return ticket


def _shown(ticket: Row[Any], now: float) -> Ticket:
    waited = int(max(0, now - ticket.joined))
    return Ticket(
        game=ticket.game,
        clock=ticket.clock,
        bracket=ticket.bracket,
        points=ticket.points,
        joined=ticket.joined,
        waited=waited,
        reach=reach(ticket, now),
        bot=_level(ticket.points) if waited >= BOT_OFFER_SECONDS else None,
        table=ticket.table_id,
    )
