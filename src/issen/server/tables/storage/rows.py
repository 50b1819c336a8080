"""Reads tables from the database."""

import json
from collections import defaultdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, select

from issen.games.registry import GameType
from issen.server.players import Player
from issen.server.refusal import Refusal
from issen.server.schema import chat, events, players, seats, tables
from issen.server.tables import known_games
from issen.server.tables.model.events import Event
from issen.server.tables.model.facts import Facts, Outcome, Sitter

CHAT_SHOWN = 100
FINISHED = tables.c.status + "" == "finished"
"""Nearly every table is. Given the bare column, SQLite would go through them all by its index."""

_BULKY = ("options", "bare_options")
_TABLES = select(*(column for column in tables.c if column.name not in _BULKY))
_TABLE = _TABLES.where(tables.c.id == bindparam("id"))
_SEATS = (
    select(seats, players.c.name, players.c.name_key)
    .select_from(seats.outerjoin(players))
    .where(seats.c.table_id.in_(bindparam("ids", expanding=True)))
    .order_by(seats.c.seat)
)
_EVENTS = (
    select(events.c.kind, events.c.seat, events.c.text, events.c.at, events.c.uptime)
    .where(events.c.table_id == bindparam("id"), events.c.number >= bindparam("first"))
    .order_by(events.c.number)
)
_CHAT = (
    select(chat.c.number, chat.c.seat, chat.c.text, chat.c.emote)
    .where(chat.c.table_id == bindparam("id"))
    .order_by(chat.c.number.desc())
    .limit(CHAT_SHOWN)
)


def facts(connection: Connection, table_id: str) -> Facts:
    if not (found := _seated(connection, list(connection.execute(_TABLE, {"id": table_id})))):
        raise Refusal(404, "there is no such table")
    return found[0]


def find(
    connection: Connection, where: ColumnElement[bool], limit: int | None = None
) -> list[Facts]:
    """The most recently active first."""
    query = _TABLES.where(where).order_by(tables.c.active_at.desc()).limit(limit)
    return _seated(connection, list(connection.execute(query)))


def seating(player_id: str) -> ColumnElement[bool]:
    """Picks the tables at which a player sits."""
    return tables.c.id.in_(select(seats.c.table_id).where(seats.c.player_id == player_id))


def involving(player_id: str) -> ColumnElement[bool]:
    """Picks the tables that a player opened or sits at."""
    hosted = select(tables.c.id).where(tables.c.host_id == player_id).correlate(None)
    seated = select(seats.c.table_id).where(seats.c.player_id == player_id).correlate(None)
    return tables.c.id.in_(hosted.union(seated))


def events_from(connection: Connection, table_id: str, first: int) -> list[Event]:
    return [Event(*row) for row in connection.execute(_EVENTS, {"id": table_id, "first": first})]


def chat_lines(connection: Connection, table_id: str) -> list[dict[str, Any]]:
    return [row._asdict() for row in connection.execute(_CHAT, {"id": table_id})][::-1]


def rules(connection: Connection, table_id: str, bare: bool) -> tuple[str, int, str]:
    """The table's game, the version of its rules, and the text that stands for its options."""
    row = connection.execute(select(tables).where(tables.c.id == table_id)).one()
    return row.game, row.rules_version, (bare and row.bare_options) or row.options


def bare_rules(connection: Connection, game: GameType, table_id: str) -> known_games.Rules:
    """The table's rules before any loadout was put in, as a plan takes them."""
    return known_games.renewed(connection, game, *rules(connection, table_id, bare=True)[1:])


def as_bits(seat_numbers: list[int]) -> int:
    return sum(1 << seat for seat in set(seat_numbers))


def _seated(connection: Connection, found: list[Row[Any]]) -> list[Facts]:
    sitters: dict[str, list[Sitter]] = defaultdict(list)
    for row in connection.execute(_SEATS, {"ids": [table.id for table in found]}):
        player = Player(row.player_id, row.name, row.name_key is None) if row.player_id else None
        loadout = json.loads(row.loadout) if row.loadout else None
        sitters[row.table_id].append(Sitter(row.kind, player, row.bot, loadout, row.label))
    return [_facts(row, sitters[row.id]) for row in found]


def _facts(row: Row[Any], sitters: list[Sitter]) -> Facts:
    return Facts(
        id=row.id,
        game=row.game,
        variant=row.variant,
        status=row.status,
        seats=sitters,
        host_id=row.host_id,
        clock=row.clock,
        rated=row.rated,
        practice=row.practice,
        standard=row.standard,
        loaded=row.loaded,
        turn=row.turn,
        actors=[seat for seat in range(len(sitters)) if row.actors >> seat & 1],
        active_at=row.active_at,
        outcome=Outcome(**json.loads(row.result)) if row.result else None,
    )
