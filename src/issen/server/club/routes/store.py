"""The store, and what a member owns, wears and brings."""

import time
from typing import Literal

from fastapi import APIRouter
from sqlalchemy import Connection

from issen.server.auth import Caller, Server, Who
from issen.server.club import calls, collection, escrow, ledger, loadouts, profiles, shop, views
from issen.server.club.catalogue import catalogue
from issen.server.club.routes import shapes
from issen.server.club.routes.changes import Changer
from issen.server.club.views import Json
from issen.server.players import Player
from issen.server.routes.bodies import Body, Brought, Word
from issen.server.routes.games import game_named
from issen.server.services import Services

router = APIRouter(prefix="/api", tags=["store"])


class Purchase(Body):
    item: Word


class Wearing(Body):
    slot: Literal["title", "pieces", "board"]
    item: Word | None


class Usual(Body):
    loadout: Brought


@router.get("/club", response_model=shapes.Membership)
async def member(who: Who) -> Json:
    """The caller's balance and cosmetics, and what waits for them."""
    return await _member(who.server, who.visitor) if who.visitor else {"member": None}


async def _member(server: Services, player: Player) -> Json:
    await _enrol(server, player)

    def read(connection: Connection) -> Json | None:
        if (person := views.people(connection, [player.id]).get(player.id)) is None:
            return None
        return person | {
            "mina": ledger.balance(connection, ledger.player(player.id)),
            "wearing": collection.wearing(connection, player.id),
            **calls.summary(connection, player.id, time.time()),
        }

    return {"member": await server.database.read(read)}


@router.get("/club/collection", response_model=shapes.Collection)
async def owned(server: Server, player: Caller) -> Json:
    await _enrol(server, player)

    def read(connection: Connection) -> Json:
        held, sold = collection.holdings(connection, player.id), catalogue(server.games.types)
        return {
            "copies": [collection.shown_copy(copy) for copy in held if copy.item in sold],
            "staked": list(map(collection.shown_copy, escrow.staked_by(connection, player.id))),
            "ledger": profiles.statement(connection, player.id),
        }

    return await server.database.read(read)


@router.put("/club/wearing", response_model=shapes.Membership)
async def wear(body: Wearing, server: Server, player: Changer) -> Json:
    await server.database.write(
        lambda connection: collection.wear(connection, player.id, body.slot, body.item)
    )
    await server.open_tables.refresh_player(player.id)
    return await _member(server, player)


@router.get("/club/loadouts/{game_id}", response_model=shapes.UsualLoadout)
async def usual_loadout(game_id: str, server: Server, player: Caller) -> Json:
    """What the caller brings unless they say otherwise, and the ids of all that they could."""
    game = game_named(server.games, game_id)
    await _enrol(server, player)

    def read(connection: Connection) -> Json:
        usual = loadouts.usual(connection, player.id, game)
        return {
            "loadout": usual,
            "lines": loadouts.collectibles_of(game).describe(usual),
            "owned": loadouts.owned_ids(connection, player.id, game),
        }

    return await server.database.read(read)


@router.put("/club/loadouts/{game_id}", response_model=shapes.UsualLoadout)
async def keep_loadout(game_id: str, body: Usual, server: Server, player: Changer) -> Json:
    game = game_named(server.games, game_id)
    await server.database.write(
        lambda connection: loadouts.bring(connection, player.id, game, body.loadout)
    )
    return await usual_loadout(game_id, server, player)


@router.get("/store", response_model=shapes.Stock)
async def stock(server: Server, who: Who) -> Json:
    items = await server.database.read(
        lambda connection: shop.shelves(connection, who.player_id, server.games.types)
    )
    return {"items": items, "welcome": collection.WELCOME_MINA}


@router.post("/store/purchases", response_model=shapes.Membership)
async def buy(body: Purchase, server: Server, player: Changer) -> Json:
    await server.database.write(
        lambda connection: shop.buy(connection, player.id, body.item, server.games.types)
    )
    await server.open_tables.refresh_player(player.id)
    return await _member(server, player)


async def _enrol(server: Services, player: Player) -> None:
    """Only the first visit writes."""
    database, games = server.database, server.games.types
    if not await database.look_up(
        lambda connection: collection.is_enrolled(connection, player.id, games)
    ):
        await database.write(lambda connection: collection.enrol(connection, player.id, games))
