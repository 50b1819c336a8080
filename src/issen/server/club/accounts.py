"""Names and passwords. An account is a guest's row with both filled in, so nothing is lost."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from issen.core.errors import IssenError, quoted
from issen.server.players import Player, create_guest
from issen.server.refusal import Refusal
from issen.server.schema import players, tokens

LONGEST_NAME = 30
_RESERVED = re.compile(r"guest ?\d*|\S+ bot|a former player")


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def name_key(name: str) -> str:
    """Names that differ only in case, width or spacing are the same name."""
    return tidy_name(name).casefold()


def checked_name(name: str) -> str:
    name = tidy_name(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise IssenError(f"A name has 1 to {LONGEST_NAME} characters.")
    if not name.isprintable():
        raise IssenError("A name has no invisible characters.")
    if _RESERVED.fullmatch(name_key(name)):
        raise IssenError(f"{quoted(name)} would be taken for a guest or a bot.")
    return name


def register(connection: Connection, guest_id: str | None, name: str, password_hash: str) -> Player:
    """Makes an account of a guest, or a new one."""
    if named(connection, name) is not None:
        raise Refusal(409, f"The name {quoted(name)} is taken.")
    player_id = guest_id or create_guest(connection).id
    guest = update(players).where(players.c.id == player_id, players.c.name_key.is_(None))
    fields = {"name": name, "name_key": name_key(name), "password_hash": password_hash}
    if not connection.execute(guest.values(fields)).rowcount:
        raise Refusal(409, "This guest has just become an account.")
    return Player(player_id, name, guest=False)


def named(connection: Connection, name: str) -> Row[Any] | None:
    return connection.execute(select(players).where(players.c.name_key == name_key(name))).first()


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
