"""Waiting for an opponent."""

import time

from fastapi import APIRouter

from issen.server.auth import Caller, Server
from issen.server.club import queue
from issen.server.club.queue import Ticket
from issen.server.club.routes.fields import CHANGES, Body, Brought, Word, checked_clock
from issen.server.club.views import Json

router = APIRouter(prefix="/api/queue", tags=["queue"])


class Entry(Body):
    game: Word
    clock: int = 90
    loadout: Brought = None


@router.post("")
async def join(body: Entry, server: Server, player: Caller) -> Ticket:
    server.limiter.spend(CHANGES, player.id)
    game, clock = server.games.type_of(body.game), checked_clock(server, body.clock)
    return await server.database.write(
        lambda connection: queue.join(
            connection, server.store, player.id, game, clock, body.loadout, time.time()
        )
    )


@router.post("/poll")
async def poll(server: Server, player: Caller) -> Ticket:
    """Ask every second or two until the ticket has a `table`. A silent ticket is not paired."""
    server.limiter.spend(CHANGES, player.id)
    return await server.database.write(
        lambda connection: queue.poll(connection, server.store, player.id, time.time())
    )


@router.post("/bot")
async def take_bot(server: Server, player: Caller) -> Ticket:
    server.limiter.spend(CHANGES, player.id)
    return await server.database.write(
        lambda connection: queue.take_bot(connection, server.store, player.id, time.time())
    )


@router.delete("")
async def leave(server: Server, player: Caller) -> Json:
    """`table` is set if the ticket was paired first."""
    server.limiter.spend(CHANGES, player.id)
    table = await server.database.write(lambda connection: queue.leave(connection, player.id))
    return {"table": table}
