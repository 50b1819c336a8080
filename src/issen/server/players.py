"""Players, and the tokens that stand for them. Only a token's digest is stored."""

import hashlib
import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select
from sqlalchemy.dialects import sqlite

from issen.server.schema import players, tokens

# No 0, 1, l or o, so that an id can be read aloud.
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    guest: bool


def new_id() -> str:
    """Sixty random bits: a table's id is its invitation, so it must not be guessed."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))


def create_guest(connection: Connection) -> Player:
    guest = Player(new_id(), f"Guest {1000 + secrets.randbelow(9000)}", guest=True)
    connection.execute(
        insert(players), {"id": guest.id, "name": guest.name, "created_at": time.time()}
    )
    return guest


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_token(connection: Connection, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(
        insert(tokens), {"digest": digest(token), "player_id": player_id, "created_at": time.time()}
    )
    return token


_PLAYER = select(players.c.id, players.c.name, players.c.name_key.is_(None))
_VALID = tokens.join(players, (tokens.c.player_id == players.c.id) & ~players.c.banned)
_BY_TOKEN = _PLAYER.select_from(_VALID).where(tokens.c.digest == bindparam("digest"))
_BY_TOKEN_IN_SQLITE = str(_BY_TOKEN.compile(dialect=sqlite.dialect()))


def player_with_token(connection: Connection, token: str) -> Player | None:
    """None for a banned player too."""
    if connection.dialect.name == "sqlite":
        # Every request asks this, and through SQLAlchemy it would be a sixth of a move's cost.
        driver: Any = connection.connection.driver_connection
        rows = driver.execute(_BY_TOKEN_IN_SQLITE, [digest(token)]).fetchall()
    else:
        rows = connection.execute(_BY_TOKEN, {"digest": digest(token)}).all()
    return next((Player(id, name, bool(guest)) for id, name, guest in rows), None)


def player_with_id(connection: Connection, player_id: str) -> Player | None:
    row = connection.execute(_PLAYER.where(players.c.id == player_id)).first()
    return Player(*row) if row else None


def still_valid(connection: Connection, digests: Collection[str]) -> set[str]:
    found = select(tokens.c.digest).select_from(_VALID).where(tokens.c.digest.in_(digests))
    return set(connection.scalars(found))
