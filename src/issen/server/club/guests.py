"""What becomes of a guest who signs in to an account."""

from sqlalchemy import Connection, update

from issen.server.club import accounts, departures
from issen.server.club.schema import results, wagers
from issen.server.playtests.schema import notes, reports, scores
from issen.server.schema import chat, seats, tables
from issen.server.workshop.schema import origins, variants

_HANDED_OVER = (
    tables.c.host_id,
    seats.c.player_id,
    chat.c.player_id,
    results.c.player_id,
    variants.c.owner_id,
    notes.c.player_id,
    scores.c.player_id,
    origins.c.designer_id,
    reports.c.player_id,
)


def hand_over(connection: Connection, guest_id: str, account_id: str) -> None:
    """Moves games, variants and notes. Mina and items stay, or new guests would be a mint."""
    guest = accounts.with_id(connection, guest_id)
    if guest is None or guest.name_key is not None:  # another tab has just made it an account
        return
    departures.step_back(connection, guest_id)
    for column in _HANDED_OVER:
        connection.execute(
            update(column.table).where(column == guest_id).values({column: account_id})
        )
    agreed = update(wagers).where(wagers.c.table_id.is_not(None))
    for side in (wagers.c.host, wagers.c.rival):
        connection.execute(agreed.where(side == guest_id).values({side: account_id}))
