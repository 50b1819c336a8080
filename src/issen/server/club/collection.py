"""What a member owns and wears."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, Row, insert, select, update

from issen.core.errors import quoted
from issen.server.club import ledger
from issen.server.club.catalogue import CLUB, SLOTS, catalogue, game_of, item_of
from issen.server.club.schema import copies, members
from issen.server.refusal import Refusal

WELCOME_MINA = 100


def membership(connection: Connection, player_id: str) -> Row[Any] | None:
    return connection.execute(select(members).where(members.c.player_id == player_id)).first()


def is_enrolled(connection: Connection, player_id: str, games: Iterable[str]) -> bool:
    known = membership(connection, player_id) is not None
    return known and not _starters_due(connection, player_id, games)


def enrol(connection: Connection, player_id: str, games: Iterable[str] = ()) -> None:
    """Gives a player what they lack of the welcome, and of these games' starters."""
    holder = ledger.player(player_id)
    if membership(connection, player_id) is None:
        connection.execute(insert(members).values(player_id=player_id))
        ledger.pay(connection, ledger.HOUSE, holder, WELCOME_MINA, "welcome")
    for key in _starters_due(connection, player_id, games):
        ledger.issue(connection, key, holder, "starter", starter=True)


def _starters_due(connection: Connection, player_id: str, games: Iterable[str]) -> list[str]:
    def shelf(key: str) -> tuple[str, str]:
        return game_of(key), item_of(key).kind

    starters = [key for key, item in catalogue(games).items() if item.starter]
    if not starters:
        return []
    stocked = {shelf(copy.item) for copy in holdings(connection, player_id)}
    return [key for key in starters if shelf(key) not in stocked]


def holdings(connection: Connection, player_id: str) -> list[Row[Any]]:
    held = select(copies).where(copies.c.holder == ledger.player(player_id))
    return list(connection.execute(held.order_by(copies.c.id)))


def wear(connection: Connection, player_id: str, slot: str, key: str | None) -> None:
    """Puts on a title, piece set or board. None goes back to the plain one."""
    enrol(connection, player_id)
    if key is not None:
        owned = any(copy.item == key for copy in holdings(connection, player_id))
        if not owned or game_of(key) != CLUB or item_of(key).kind != slot:
            raise Refusal(409, f"You own no {slot} called {quoted(key)}.")
    connection.execute(update(members).where(members.c.player_id == player_id).values({slot: key}))


def wearing(connection: Connection, player_id: str) -> dict[str, str | None]:
    """The id of the item in each slot."""
    member = membership(connection, player_id)
    keys = {slot: getattr(member, slot, None) for slot in SLOTS}
    return {slot: key and item_of(key).id for slot, key in keys.items()}


def shown_item(key: str) -> dict[str, Any]:
    return {"key": key, "game": game_of(key), **asdict(item_of(key))}


def shown_copy(copy: Row[Any]) -> dict[str, Any]:
    return shown_item(copy.item) | {
        "copy": copy.id,
        "serial": copy.serial,
        "starter": copy.starter,
        "stakeable": item_of(copy.item).stakeable and not copy.starter,
    }
