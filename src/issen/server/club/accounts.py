"""Names and passwords. An account is a guest's row with both filled in, so nothing is lost."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from issen.core.errors import quoted
from issen.server.club import names
from issen.server.players import Player, create_guest
from issen.server.refusal import Refusal
from issen.server.schema import players, tokens


def register(connection: Connection, guest_id: str | None, name: str, password_hash: str) -> Player:
    """Makes an account of a guest, or a new one."""
    if named(connection, name) is not None:
        raise Refusal(409, f"The name {quoted(name)} is taken.")
    player_id = guest_id or create_guest(connection).id
    guest = update(players).where(players.c.id == player_id, players.c.name_key.is_(None))
    fields = {"name": name, "name_key": names.key_of(name), "password_hash": password_hash}
    if not connection.execute(guest.values(fields)).rowcount:
        raise Refusal(409, "This guest has just become an account.")
    return Player(player_id, name, guest=False)


def named(connection: Connection, name: str) -> Row[Any] | None:
    return connection.execute(
        select(players).where(players.c.name_key == names.key_of(name))
    ).first()


def with_id(connection: Connection, player_id: str) -> Row[Any] | None:
    return connection.execute(select(players).where(players.c.id == player_id)).first()


def in_good_standing(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    rows = connection.execute(select(players).where(players.c.id.in_(ids), ~players.c.banned))
    return {row.id: Player(row.id, row.name, guest=row.name_key is None) for row in rows}


def set_password(connection: Connection, player_id: str, password_hash: str) -> None:
    """Also signs the player out everywhere."""
    account = update(players).where(players.c.id == player_id)
    connection.execute(account.values(password_hash=password_hash))
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id))
