"""What a player brings to a table, checked against what they own."""

import json
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from issen.core.collectibles import Collectibles, Loadout
from issen.core.errors import BadOptions, IssenError
from issen.games.registry import GameType
from issen.server.club import collection
from issen.server.club.catalogue import game_of, item_of, key_of
from issen.server.club.schema import loadouts


def bring(
    connection: Connection, player_id: str, game: GameType, loadout: Loadout | None
) -> dict[str, Any]:
    """The checked loadout, which becomes the player's usual one. Given none, that usual one."""
    collectibles = collectibles_of(game)
    collection.enrol(connection, player_id, [game.id])
    if loadout is None:
        return usual(connection, player_id, game)
    checked = collectibles.check(loadout)
    if lacking := missing(connection, player_id, game, checked):
        raise BadOptions(f"You do not own {', '.join(lacking)}. A practice table lends anything.")
    mine = (loadouts.c.player_id == player_id) & (loadouts.c.game == game.id)
    connection.execute(delete(loadouts).where(mine))
    connection.execute(
        insert(loadouts).values(player_id=player_id, game=game.id, loadout=json.dumps(checked))
    )
    return checked


def stored(
    connection: Connection, player_id: str, game: GameType, loadout: Loadout | None
) -> str | None:
    """A player's own loadout as text for a ticket or a wager. None if the game has no loadouts."""
    if game.collectibles is None and loadout is None:
        return None
    return json.dumps(bring(connection, player_id, game, loadout))


def usual(connection: Connection, player_id: str, game: GameType) -> dict[str, Any]:
    """What the player brought last time, if they still can. Otherwise the game's suggestion."""
    collectibles = collectibles_of(game)
    text = connection.scalar(
        select(loadouts.c.loadout).where(
            loadouts.c.player_id == player_id, loadouts.c.game == game.id
        )
    )
    if text is not None:
        try:
            last = collectibles.check(json.loads(text))
        except IssenError:
            pass  # an upgrade of the game has made it illegal
        else:
            if not missing(connection, player_id, game, last):
                return last
    return collectibles.suggest(owned_ids(connection, player_id, game))


def owned_ids(connection: Connection, player_id: str, game: GameType) -> list[str]:
    keys = (copy.item for copy in collection.holdings(connection, player_id))
    return list(dict.fromkeys(item_of(key).id for key in keys if game_of(key) == game.id))


def missing(connection: Connection, player_id: str, game: GameType, loadout: Loadout) -> list[str]:
    """The names of the items in a checked loadout that the player does not hold."""
    owned = owned_ids(connection, player_id, game)
    needed = collectibles_of(game).needs(loadout)
    return [item_of(key_of(game.id, item)).name for item in needed if item not in owned]


def collectibles_of(game: GameType) -> Collectibles:
    if game.collectibles is None:
        raise BadOptions(f"loadout: players bring nothing to {game.title}")
    return game.collectibles
