"""Holds both sides' stakes from the moment a wager is agreed until its table ends."""

from typing import Any

from sqlalchemy import Connection, Row, select, update

from issen.server.club import ledger
from issen.server.club.schema import copies, wagers


def take(connection: Connection, wager: Row[Any], table_id: str) -> None:
    for player_id, copy_id in _sides(wager):
        _move(
            connection,
            wager,
            copy_id,
            ledger.player(player_id),
            ledger.escrow(wager.id),
            "stake",
            table_id,
        )


def release(connection: Connection, table_id: str, winner: str | None) -> bool:
    """The winner takes both stakes. Without one, each side takes back its own.

    False if the table had no stake.
    """
    wager = connection.execute(select(wagers).where(wagers.c.table_id == table_id)).first()
    if wager is None:
        return False
    reason = "stake won" if winner else "stake returned"
    for player_id, copy_id in _sides(wager):
        target = ledger.player(winner or player_id)
        _move(connection, wager, copy_id, ledger.escrow(wager.id), target, reason, table_id)
    connection.execute(update(wagers).where(wagers.c.id == wager.id).values(status="settled"))
    return True


def staked_by(connection: Connection, player_id: str) -> list[Row[Any]]:
    """The player's copies that are in escrow."""
    as_host = (wagers.c.host == player_id) & (wagers.c.host_copy == copies.c.id)
    as_rival = (wagers.c.rival == player_id) & (wagers.c.rival_copy == copies.c.id)
    held = select(copies).join(wagers, as_host | as_rival).where(wagers.c.status == "playing")
    return list(connection.execute(held))


def _sides(wager: Row[Any]) -> list[tuple[str, int | None]]:
    return [(wager.host, wager.host_copy), (wager.rival, wager.rival_copy)]


def _move(
    connection: Connection,
    wager: Row[Any],
    copy_id: int | None,
    source: str,
    target: str,
    reason: str,
    table_id: str,
) -> None:
    ledger.pay(connection, source, target, wager.mina, reason, table_id)
    if copy_id is not None:
        ledger.hand_over(connection, source, target, copy_id, reason, table_id)
