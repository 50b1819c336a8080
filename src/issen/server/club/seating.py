"""Opens a table for players whom the queue or a wager has brought together."""

import json
from secrets import SystemRandom

from sqlalchemy import Connection

from issen.games.registry import GameType
from issen.server.players import player_with_id
from issen.server.tables.model.facts import Plan, Sitter
from issen.server.tables.storage.store import Store


def sitter(connection: Connection, player_id: str, loadout: str | None) -> Sitter:
    player = player_with_id(connection, player_id)
    return Sitter("player", player, loadout=json.loads(loadout) if loadout else None)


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
