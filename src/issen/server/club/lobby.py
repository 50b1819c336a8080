"""Who is looking for a game, and which games wait for a player."""

import time

from sqlalchemy import ColumnElement, Connection, select

from issen.server.catalogue import Catalogue
from issen.server.club import calls, queue, schema, views, wagers
from issen.server.club.views import Json
from issen.server.playtests.schema import playtests
from issen.server.schema import players, tables
from issen.server.tables.model.facts import Facts
from issen.server.tables.storage import rows

MOST_LISTED = 50
LIVELY_SECONDS = 600


def everyone(connection: Connection, games: Catalogue) -> Json:
    now = time.time()
    listed = tables.c.listed & tables.c.game.in_(list(games.types))
    lively = (tables.c.status == "playing") & (tables.c.active_at > now - LIVELY_SECONDS)
    banned = select(players).where(players.c.id == tables.c.host_id, players.c.banned).exists()
    waiting = rows.find(connection, listed & (tables.c.status == "waiting") & ~banned, MOST_LISTED)
    offers = _offers(connection, games, schema.wagers.c.listed)
    return {
        "open": _listings(connection, games, waiting),
        "live": _listings(connection, games, rows.find(connection, listed & lively, MOST_LISTED)),
        "wagers": [offer for offer in offers if not offer["shortfall"]],
        "queues": queue.waiting(connection, now),
    }


def own(connection: Connection, games: Catalogue, player_id: str) -> Json:
    unfinished = rows.seating(player_id) & (tables.c.status != "finished")
    found = rows.find(connection, unfinished)
    offers = _offers(connection, games, wagers.involving(player_id))
    again = calls.rematches(connection, player_id, time.time())
    return {
        "tables": _listings(connection, games, found, player_id),
        "rematches": _listings(connection, games, [one.facts for one in again if not one.asked]),
        # An answer that has lapsed is still stored, but the offer is no longer its rival's.
        "wagers": [one for one in offers if one["rival"] or one["host"].get("id") == player_id],
    }


def _listings(
    connection: Connection, games: Catalogue, found: list[Facts], viewer: str | None = None
) -> list[Json]:
    ids = {sitter.player.id for facts in found for sitter in facts.seats if sitter.player}
    people = views.people(connection, ids)
    among = playtests.c.table_id.in_([facts.id for facts in found])
    tested = set(connection.scalars(select(playtests.c.table_id).where(among)))

    def listing(facts: Facts) -> Json:
        taken = [sitter for sitter in facts.seats if sitter.kind != "open"]
        to_move = facts.actors if facts.status == "playing" else []
        return {
            "id": facts.id,
            "game": facts.game,
            "variant": facts.variant,
            "clock": facts.clock,
            "rated": facts.rated,
            "practice": facts.practice,
            "standard": facts.standard,
            "playtest": facts.id in tested,
            "bracket": views.bracket(facts, games),
            "seated": [
                people.get(sitter.player.id if sitter.player else "", {"name": sitter.label})
                for sitter in taken
            ],
            "open_seats": len(facts.seats) - len(taken),
            "my_turn": any(seat in to_move for seat in facts.seats_of(viewer)),
            "active_at": facts.active_at,
        }

    return [listing(facts) for facts in found]


def _offers(connection: Connection, games: Catalogue, which: ColumnElement[bool]) -> list[Json]:
    table = schema.wagers
    newest = (
        select(table).where(which, wagers.pending(time.time())).order_by(table.c.changed.desc())
    )
    found = connection.execute(newest.limit(MOST_LISTED)).all()
    return [views.wager(connection, row, games) for row in found]
