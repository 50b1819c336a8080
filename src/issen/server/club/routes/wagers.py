"""Offering, answering and accepting a stake."""

import time
from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from pydantic import Field, StringConstraints
from sqlalchemy import Connection

from issen.server.auth import Server, asker
from issen.server.club import views, wagers
from issen.server.club.routes import shapes
from issen.server.club.routes.changes import Changer
from issen.server.club.views import Json
from issen.server.routes.bodies import Body, Brought, Word
from issen.server.services import Services

router = APIRouter(prefix="/api/wagers", tags=["wagers"], dependencies=[Depends(asker)])

Count = Annotated[int, Field(ge=1, le=2**31 - 1)]


class Offer(Body):
    game: Word
    kind: Literal["mina", "item", "dispute"]
    mina: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    dispute: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] = ""
    staked: Count | None = None
    loadout: Brought = None
    clock: int = 90
    listed: bool = True


class Revision(Body):
    revision: Count


class Answer(Revision):
    staked: Count | None = None
    loadout: Brought = None


@router.post("", response_model=shapes.Wager)
async def offer(body: Offer, server: Server, player: Changer) -> Json:
    game = server.games.type_of(body.game)
    server.settings.check_clock(body.clock)
    terms = wagers.Terms(game, body.clock, body.kind, body.mina, body.dispute, body.listed)
    side = wagers.Side(player.id, body.loadout, body.staked)
    wager_id = await server.database.write(
        lambda connection: wagers.offer(connection, terms, side, time.time())
    )
    return await read(wager_id, server)


@router.get("/{wager_id}", response_model=shapes.Wager)
async def read(wager_id: str, server: Server) -> Json:
    return await server.database.read(lambda connection: _shown(connection, server, wager_id))


@router.post("/{wager_id}/answer", response_model=shapes.Wager)
async def answer(wager_id: str, body: Answer, server: Server, player: Changer) -> Json:
    side = wagers.Side(player.id, body.loadout, body.staked)

    def step(connection: Connection, now: float) -> None:
        wagers.answer(connection, server.store, wager_id, body.revision, side, now)

    return await _change(server, wager_id, step)


@router.post("/{wager_id}/accept", response_model=shapes.Wager)
async def accept(wager_id: str, body: Revision, server: Server, player: Changer) -> Json:
    def step(connection: Connection, now: float) -> None:
        wagers.accept(connection, server.store, wager_id, body.revision, player.id, now)

    return await _change(server, wager_id, step)


@router.post("/{wager_id}/decline", response_model=shapes.Wager)
async def decline(wager_id: str, body: Revision, server: Server, player: Changer) -> Json:
    def step(connection: Connection, now: float) -> None:
        wagers.decline(connection, wager_id, body.revision, player.id, now)

    return await _change(server, wager_id, step)


@router.delete("/{wager_id}", response_model=shapes.Wager)
async def withdraw(wager_id: str, server: Server, player: Changer) -> Json:
    def step(connection: Connection, now: float) -> None:
        wagers.withdraw(connection, wager_id, player.id, now)

    return await _change(server, wager_id, step)


async def _change(
    server: Services, wager_id: str, step: Callable[[Connection, float], None]
) -> Json:
    def change(connection: Connection) -> Json:
        step(connection, time.time())
        return _shown(connection, server, wager_id)

    return await server.database.write(change)


def _shown(connection: Connection, server: Services, wager_id: str) -> Json:
    return views.wager(connection, wagers.find(connection, wager_id), server.games)
