"""Waiting for an opponent."""

import time

from fastapi import APIRouter

from issen.server.auth import Server
from issen.server.club import queue
from issen.server.club.queue import Ticket
from issen.server.club.routes.changes import Changer
from issen.server.club.views import Json
from issen.server.routes.bodies import Body, Brought, Word

router = APIRouter(prefix="/api/queue", tags=["queue"])


class Entry(Body):
    game: Word
    clock: int = 90
    loadout: Brought = None


@router.post("")
async def join(body: Entry, server: Server, player: Changer) -> Ticket:
    game = server.games.type_of(body.game)
    server.settings.check_clock(body.clock)
    return await server.database.write(
        lambda connection: queue.join(
            connection, server.store, player.id, game, body.clock, body.loadout, time.time()
        )
    )


@router.post("/poll")
async def poll(server: Server, player: Changer) -> Ticket:
    """Ask every second or two until the ticket has a `table`. A silent ticket is not paired."""
    return await server.database.write(
        lambda connection: queue.poll(connection, server.store, player.id, time.time())
    )


@router.post("/bot")
async def take_bot(server: Server, player: Changer) -> Ticket:
    return await server.database.write(
        lambda connection: queue.take_bot(connection, server.store, player.id, time.time())
    )


@router.delete("")
async def leave(server: Server, player: Changer, joined: float | None = None) -> Json:
    """`table` is set if the ticket was paired first. `joined` spares any later ticket."""
    table = await server.database.write(
        lambda connection: queue.leave(connection, player.id, joined)
    )
    return {"table": table}
