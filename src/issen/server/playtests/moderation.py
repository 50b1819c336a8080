"""Reports to the host, and what the host can do about them."""

import time
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from issen.core.errors import IssenError, quoted
from issen.server.limits import Pay
from issen.server.players import new_id
from issen.server.playtests.schema import listings, notes, playtests, reports
from issen.server.refusal import Refusal
from issen.server.schema import players
from issen.server.workshop.schema import variants

MOST_A_GAME = 200
"""Open reports. By then the host has been told."""


def report(
    connection: Connection,
    variant_id: str,
    note_id: str | None,
    player_id: str,
    reason: str,
    pay: Pay,
) -> None:
    """A player's second report on the same thing replaces their first."""
    about = (reports.c.variant_id == variant_id) & (reports.c.note_id == note_id)
    connection.execute(delete(reports).where(about, reports.c.player_id == player_id))
    waiting = select(func.count()).where(reports.c.variant_id == variant_id)
    if connection.execute(waiting).scalar_one() >= MOST_A_GAME:
        raise Refusal(409, f"the host has yet to read {MOST_A_GAME} reports on this game")
    pay(len(reason.encode()))
    row = {"variant_id": variant_id, "note_id": note_id, "player_id": player_id, "reason": reason}
    connection.execute(insert(reports).values(**row, id=new_id(), at=time.time()))


def open_reports(connection: Connection) -> list[dict[str, Any]]:
    """The oldest first."""
    query = (
        select(reports.c.id, reports.c.at, reports.c.reason, players.c.name.label("reporter"))
        .add_columns(reports.c.player_id.label("reporter_id"), variants.c.id.label("game"))
        .add_columns(variants.c.name, variants.c.owner_id.label("designer_id"), reports.c.note_id)
        .add_columns(notes.c.text.label("note"), notes.c.player_id.label("author_id"))
        .join_from(reports, variants)
        .join(players, players.c.id == reports.c.player_id)
        .outerjoin(notes, notes.c.id == reports.c.note_id)
        .order_by(reports.c.at)
    )
    return [dict(row) for row in connection.execute(query).mappings()]


def dismiss(connection: Connection, report_id: str) -> None:
    if not connection.execute(delete(reports).where(reports.c.id == report_id)).rowcount:
        raise IssenError(f"no open report has the id {quoted(report_id)}")


def name_of(connection: Connection, variant_id: str) -> str:
    name: str | None = connection.scalar(select(variants.c.name).where(variants.c.id == variant_id))
    if name is None:
        raise IssenError(f"no game has the id {quoted(variant_id)}")
    return name


def bar(connection: Connection, variant_id: str, barred: bool) -> None:
    """Barring closes the reports on the listing, and drops its cover and its words."""
    listing = update(listings).where(listings.c.variant_id == variant_id).values(barred=barred)
    if barred:
        listing = listing.values(cover=None, blurb="")
        about = (reports.c.variant_id == variant_id) & reports.c.note_id.is_(None)
        connection.execute(delete(reports).where(about))
    if not connection.execute(listing).rowcount:
        raise IssenError("that game has never been in the gallery")


def notes_on(connection: Connection, variant_id: str) -> list[dict[str, Any]]:
    query = (
        select(notes.c.id, notes.c.at, notes.c.text, playtests.c.version)
        .add_columns(players.c.name.label("author"), players.c.id.label("author_id"))
        .join_from(notes, playtests)
        .join(players)
        .where(playtests.c.variant_id == variant_id)
        .order_by(notes.c.at)
    )
    return [dict(row) for row in connection.execute(query).mappings()]


def remove_note(connection: Connection, note_id: str) -> None:
    if not connection.execute(delete(notes).where(notes.c.id == note_id)).rowcount:
        raise IssenError(f"no note has the id {quoted(note_id)}")
