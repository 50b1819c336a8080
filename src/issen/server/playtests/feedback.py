"""What a player tells the designer: ratings, a closing note, and notes pinned to positions."""

import time
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from issen.server.limits import Pay
from issen.server.players import new_id
from issen.server.playtests.bodies import NewPin, Opinion
from issen.server.playtests.hooks import playtest_at
from issen.server.playtests.schema import notes, scores
from issen.server.playtests.shapes import OwnFeedback, Pin
from issen.server.refusal import Refusal

MOST_PINS = 30
_ROW_BYTES = 200


def require_playtest(connection: Connection, table_id: str) -> Any:
    if (found := playtest_at(connection, table_id)) is None:
        raise Refusal(404, "this table is no playtest, or its designer has deleted the game")
    return found


def _own(table_id: str, player_id: str) -> ColumnElement[bool]:
    return (notes.c.table_id == table_id) & (notes.c.player_id == player_id)


def of_player(connection: Connection, table_id: str, player_id: str) -> OwnFeedback:
    require_playtest(connection, table_id)
    written = connection.execute(
        select(notes).where(_own(table_id, player_id)).order_by(notes.c.at)
    ).all()
    given = connection.execute(
        select(scores).where(scores.c.table_id == table_id, scores.c.player_id == player_id)
    ).first()
    return OwnFeedback(
        fun=given.fun if given else None,
        clarity=given.clarity if given else None,
        note=next((note.text for note in written if note.position is None), ""),
        pins=[
            Pin(id=note.id, text=note.text, seat=note.seat, version=note.position)
            for note in written
            if note.position is not None
        ],
    )


def pin(
    connection: Connection,
    table_id: str,
    player_id: str,
    seat: int,
    new: NewPin,
    secret: bool,
    pay: Pay,
) -> None:
    """Sent twice, it is pinned once."""
    pins = of_player(connection, table_id, player_id).pins
    if any((each.seat, each.version, each.text) == (seat, new.version, new.text) for each in pins):
        return
    if len(pins) >= MOST_PINS:
        raise Refusal(409, f"you can pin {MOST_PINS} notes in a game: remove one first")
    pay(_ROW_BYTES + len(new.text.encode()))
    author = {"table_id": table_id, "seat": seat, "player_id": player_id, "at": time.time()}
    note = {"id": new_id(), "position": new.version, "text": new.text, "secret": secret}
    connection.execute(insert(notes).values(author | note))


def give_opinion(
    connection: Connection, table_id: str, player_id: str, seat: int, opinion: Opinion, pay: Pay
) -> None:
    """Replaces the player's ratings and closing note."""
    before = of_player(connection, table_id, player_id)
    author = {"table_id": table_id, "seat": seat, "player_id": player_id, "at": time.time()}
    pay(_ROW_BYTES + len(opinion.note.encode()))
    rated = (scores.c.table_id == table_id) & (scores.c.player_id == player_id)
    connection.execute(delete(scores).where(rated))
    if opinion.fun or opinion.clarity:
        connection.execute(
            insert(scores).values(**author, fun=opinion.fun, clarity=opinion.clarity)
        )
    if opinion.note == before.note:
        return
    connection.execute(delete(notes).where(_own(table_id, player_id), notes.c.position.is_(None)))
    if opinion.note:
        note = {"id": new_id(), "text": opinion.note, "secret": False}
        connection.execute(insert(notes).values(author | note))


def withdraw(connection: Connection, table_id: str, player_id: str, note_id: str) -> None:
    connection.execute(delete(notes).where(_own(table_id, player_id), notes.c.id == note_id))
