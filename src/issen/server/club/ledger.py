"""Moves Mina and items between holders. Nothing else changes a wallet or who has a copy.

A holder is a player, the escrow of one wager, or the house, which issues and takes back.
The database takes writers in turn, so a check here cannot race with the write after it.
"""

import time

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from issen.server.club.schema import copies, ledger, wallets
from issen.server.refusal import Refusal

HOUSE = "house"


def player(player_id: str) -> str:
    return f"player:{player_id}"


def escrow(wager_id: str) -> str:
    return f"escrow:{wager_id}"


def touching(holder: str) -> ColumnElement[bool]:
    return (ledger.c.source == holder) | (ledger.c.target == holder)


def balance(connection: Connection, holder: str) -> int:
    return connection.scalar(select(wallets.c.mina).where(wallets.c.holder == holder)) or 0


def pay(
    connection: Connection,
    source: str,
    target: str,
    mina: int,
    reason: str,
    table_id: str | None = None,
) -> None:
    if mina == 0:
        return
    if source != HOUSE:
        held = balance(connection, source)
        if held < mina:
            raise Refusal(409, f"That takes {mina} Mina, and there are only {held}.")
        _add(connection, source, -mina)
    if target != HOUSE:
        _add(connection, target, mina)
    _write(connection, source, target, reason, table_id, mina=mina)


def hand_over(
    connection: Connection,
    source: str,
    target: str,
    copy_id: int,
    reason: str,
    table_id: str | None = None,
) -> None:
    held = update(copies).where(copies.c.id == copy_id, copies.c.holder == source)
    if not connection.execute(held.values(holder=target)).rowcount:
        raise Refusal(409, "That item has changed hands.")
    _write(connection, source, target, reason, table_id, copy_id=copy_id)


def issue(
    connection: Connection, item: str, target: str, reason: str, starter: bool = False
) -> None:
    """Gives out a copy. One that came back to the house goes first, so serials respect caps."""
    of_item = copies.c.item == item
    copy_id = connection.scalar(
        select(func.min(copies.c.id)).where(
            of_item, copies.c.holder == HOUSE, copies.c.starter == starter
        )
    )
    if copy_id is None:
        serial = (connection.scalar(select(func.max(copies.c.serial)).where(of_item)) or 0) + 1
        minted = insert(copies).values(item=item, serial=serial, holder=HOUSE, starter=starter)
        copy_id = connection.execute(minted.returning(copies.c.id)).scalar_one()
    hand_over(connection, HOUSE, target, copy_id, reason)


def move_everything(connection: Connection, source: str, target: str, reason: str) -> None:
    pay(connection, source, target, balance(connection, source), reason)
    for copy_id in connection.scalars(select(copies.c.id).where(copies.c.holder == source)).all():
        hand_over(connection, source, target, copy_id, reason)


def _add(connection: Connection, holder: str, mina: int) -> None:
    wallet = update(wallets).where(wallets.c.holder == holder)
    if not connection.execute(wallet.values(mina=wallets.c.mina + mina)).rowcount:
        connection.execute(insert(wallets).values(holder=holder, mina=mina))


def _write(
    connection: Connection,
    source: str,
    target: str,
    reason: str,
    table_id: str | None,
    mina: int = 0,
    copy_id: int | None = None,
) -> None:
    connection.execute(
        insert(ledger).values(
            at=time.time(),
            source=source,
            target=target,
            mina=mina,
            copy_id=copy_id,
            reason=reason,
            table_id=table_id,
        )
    )
