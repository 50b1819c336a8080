"""The store."""

from collections.abc import Container
from typing import Any

from sqlalchemy import Connection, func, select

from issen.core.errors import quoted
from issen.server.club import collection, ledger
from issen.server.club.catalogue import CLUB, catalogue, game_of, item_of, on_offer
from issen.server.club.schema import copies
from issen.server.refusal import Refusal


def in_circulation(connection: Connection) -> dict[str, int]:
    """How many copies of each capped item are out of the house's hands."""
    capped = [key for key, item in catalogue().items() if item.cap is not None]
    counts = connection.execute(
        select(copies.c.item, func.count())
        .where(copies.c.item.in_(capped), copies.c.holder != ledger.HOUSE)
        .group_by(copies.c.item)
    )
    return dict(counts.all())


def buy(connection: Connection, player_id: str, key: str, games: Container[str]) -> None:
    if key not in catalogue() or not on_offer(key, games):
        raise Refusal(404, f"The store has no {quoted(key)}.")
    item = item_of(key)
    collection.enrol(connection, player_id)
    if key in _bought(connection, player_id):
        raise Refusal(409, f"You own {item.name} already.")
    if item.cap is not None and in_circulation(connection).get(key, 0) >= item.cap:
        raise Refusal(409, f"{item.name} is sold out: this server has only {item.cap}.")
    holder = ledger.player(player_id)
    ledger.pay(connection, holder, ledger.HOUSE, item.price, "purchase")
    ledger.issue(connection, key, holder, "purchase")
    if game_of(key) == CLUB:
        collection.wear(connection, player_id, item.kind, key)


def shelves(
    connection: Connection, player_id: str | None, games: Container[str]
) -> list[dict[str, Any]]:
    out = in_circulation(connection)
    owned = _bought(connection, player_id) if player_id else set()
    return [
        collection.shown_item(key)
        | {
            "left": None if item.cap is None else max(0, item.cap - out.get(key, 0)),
            "owned": key in owned,
        }
        for key, item in catalogue().items()
        if on_offer(key, games)
    ]


def _bought(connection: Connection, player_id: str) -> set[str]:
    """What there is no point in buying. A starter's owner may want a copy that can be staked."""
    held = collection.holdings(connection, player_id)
    return {copy.item for copy in held if not (copy.starter and item_of(copy.item).stakeable)}
