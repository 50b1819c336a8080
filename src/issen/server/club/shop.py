"""The store."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, func, select

from issen.core.errors import quoted
from issen.server.club import collection, ledger
from issen.server.club.catalogue import CLUB, catalogue, game_of, item_of
from issen.server.club.schema import copies
from issen.server.refusal import Refusal


def in_circulation(connection: Connection, keys: Collection[str]) -> dict[str, int]:
    """How many copies of each of these items are out of the house's hands."""
    counts = connection.execute(
        select(copies.c.item, func.count())
        .where(copies.c.item.in_(keys), copies.c.holder != ledger.HOUSE)
        .group_by(copies.c.item)
    )
    return dict.fromkeys(keys, 0) | dict(counts.all())


def buy(connection: Connection, player_id: str, key: str, games: Collection[str]) -> None:
    if (item := catalogue(games).get(key)) is None:
        raise Refusal(404, f"The store has no {quoted(key)}.")
    collection.enrol(connection, player_id, games)
    if key in _bought(connection, player_id):
        raise Refusal(409, f"You own {item.name} already.")
    if item.cap is not None and in_circulation(connection, [key])[key] >= item.cap:
        raise Refusal(409, f"{item.name} is sold out: this server has only {item.cap}.")
    holder = ledger.player(player_id)
    ledger.pay(connection, holder, ledger.HOUSE, item.price, "purchase")
    ledger.issue(connection, key, holder, "purchase")
    if game_of(key) == CLUB:
        collection.wear(connection, player_id, item.kind, key)


def shelves(
    connection: Connection, player_id: str | None, games: Collection[str]
) -> list[dict[str, Any]]:
    items = catalogue(games)
    out = in_circulation(connection, [key for key, item in items.items() if item.cap is not None])
    owned = _bought(connection, player_id) if player_id else set()
    return [
        collection.shown_item(key)
        | {
            "left": None if item.cap is None else max(0, item.cap - out[key]),
            "owned": key in owned,
        }
        for key, item in items.items()
    ]


def _bought(connection: Connection, player_id: str) -> set[str]:
    """What there is no point in buying. A starter's owner may want a copy that can be staked."""
    held = collection.holdings(connection, player_id)
    return {copy.item for copy in held if not (copy.starter and item_of(copy.item).stakeable)}
