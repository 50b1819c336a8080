"""Taking one's data away, being forgotten, and being banned."""

import time
from typing import Any

from sqlalchemy import Connection, Executable, Table, delete, select, update

from issen.server.club import collection, ledger, queue, schema, wagers
from issen.server.playtests import gallery
from issen.server.playtests import schema as playtests
from issen.server.refusal import Refusal
from issen.server.schema import chat, players, seats, tables, tokens
from issen.server.tables.storage.rows import involving
from issen.server.workshop import history

EXPORT_FORMAT = 1


def export(connection: Connection, player_id: str) -> dict[str, Any]:
    """Everything stored about a player, but for the hashes of their password and tokens."""

    def rows(query: Executable) -> list[dict[str, Any]]:
        return [dict(row) for row in connection.execute(query).mappings()]

    def own(table: Table) -> list[dict[str, Any]]:
        return rows(select(table).where(table.c.player_id == player_id))

    holder, lines, offers = ledger.player(player_id), schema.ledger, schema.wagers
    who = select(players.c.id, players.c.name, players.c.created_at).where(
        players.c.id == player_id
    )
    sat = (seats.c.table_id == tables.c.id) & (seats.c.player_id == player_id)
    games = select(tables.c.id, tables.c.game, tables.c.status, seats.c.seat, seats.c.loadout)
    return {
        "format": EXPORT_FORMAT,
        "player": rows(who)[0],
        "mina": ledger.balance(connection, holder),
        "items": [collection.shown_copy(one) for one in collection.holdings(connection, player_id)],
        "wearing": collection.wearing(connection, player_id),
        "loadouts": own(schema.loadouts),
        "ratings": own(schema.ratings),
        "results": own(schema.results),
        "ledger": rows(select(lines).where(ledger.touching(holder)).order_by(lines.c.id)),
        "wagers": rows(select(offers).where(wagers.involving(player_id))),
        "tables": [
            row | {"record": f"/api/tables/{row['id']}/record"}
            for row in rows(games.outerjoin_from(tables, seats, sat).where(involving(player_id)))
        ],
        "chat": own(chat),
        "playtest_notes": own(playtests.notes),
        "playtest_ratings": own(playtests.scores),
        "reports": own(playtests.reports),
        "listings": gallery.exported(connection, player_id),
        "queue": own(schema.tickets),
        "variants": history.exported(connection, player_id),
    }


def step_back(connection: Connection, player_id: str) -> None:
    """Makes sure that no new game finds the player."""
    queue.leave(connection, player_id)
    wagers.forget(connection, player_id, time.time())


def erase(connection: Connection, player_id: str) -> None:
    """Call it once their games are over. What they owned goes back to the store."""
    offers = schema.wagers
    staked = select(offers.c.id).where(wagers.involving(player_id), offers.c.status == "playing")
    if connection.scalar(staked):
        raise Refusal(409, "A game for a stake has just begun. Try again.")
    step_back(connection, player_id)
    connection.execute(update(offers).where(offers.c.host == player_id).values(dispute=""))
    ledger.move_everything(connection, ledger.player(player_id), ledger.HOUSE, "account deleted")
    connection.execute(delete(players).where(players.c.id == player_id))


def ban(connection: Connection, player_id: str, banned: bool) -> None:
    """A banned player keeps what they own, so that lifting the ban restores everything."""
    connection.execute(update(players).where(players.c.id == player_id).values(banned=banned))
    if banned:
        # A guest's token is their only way back in. It is refused for as long as the ban lasts.
        account = select(players.c.id).where(
            players.c.id == player_id, players.c.name_key.is_not(None)
        )
        connection.execute(delete(tokens).where(tokens.c.player_id.in_(account)))
        step_back(connection, player_id)
