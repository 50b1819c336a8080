"""Opens a table for players whom the queue or a wager has brought together."""

import json
from secrets import SystemRandom

from sqlalchemy import Connection, func, select

from issen.games.registry import GameType
from issen.server.players import player_with_id
from issen.server.refusal import Refusal
from issen.server.schema import tables
from issen.server.tables.facts import Plan, Sitter
from issen.server.tables.store import MOST_UNFINISHED, Store


def sitter(connection: Connection, player_id: str, loadout: str | None) -> Sitter:
    player = player_with_id(connection, player_id)
    return Sitter("player", player, loadout=json.loads(loadout) if loadout else None)


def check_room(connection: Connection, player_id: str) -> None:
    """These tables have no host, so they count against everyone who sits at them."""
    unfinished = Store.seating(player_id) & (tables.c.status != "finished")
    if connection.execute(select(func.count()).where(unfinished)).scalar_one() >= MOST_UNFINISHED:
        raise Refusal(429, f"A player may have {MOST_UNFINISHED} unfinished games.", 60)


def seat(
    connection: Connection,
    store: Store,
    game: GameType,
    sitters: list[Sitter],
    clock: int,
    rated: bool = False,
) -> str:
    """Seats are drawn by lot, since no game is quite even."""
    drawn = SystemRandom().sample(sitters, len(sitters))
    listed = rated  # so that others can watch
    return store.open(connection, Plan(game, drawn, clock=clock, rated=rated, listed=listed))
