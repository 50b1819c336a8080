"""What the tables ask of the club."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from issen.core.collectibles import Loadout
from issen.games.registry import GameType


@dataclass(frozen=True)
class Ended:
    """How a table ended."""

    table_id: str
    game: str
    players: Sequence[str | None]
    """Each seat's player, or None for a bot or an empty seat."""
    bots: Sequence[str | None]
    winner: int | None
    reason: str
    aborted: bool
    rated: bool
    standard: bool
    """The options were the defaults or a bundled preset, and nothing was lent."""
    assisted: bool
    """Somebody used a hint or an undo."""
    forfeit: bool
    """A resignation, an agreed draw or the clock ended it, and not the rules."""
    turns: int
    seconds: float


def table_ended(conn: Connection, ended: Ended) -> None:
    """Rates, rewards and pays the stake. Call it in the transaction that stores the ending."""


def bring(
    conn: Connection, player_id: str, game: GameType, loadout: Loadout | None, practice: bool
) -> dict[str, Any]:
    """The checked loadout that a player sits down with."""
    assert game.collectibles
    return game.collectibles.check(loadout) if loadout else bot_loadout(game, None)


def bot_loadout(game: GameType, like: Loadout | None) -> dict[str, Any]:
    assert game.collectibles
    return game.collectibles.suggest([item.id for item in game.collectibles.catalogue()], like)
