"""The store, and what a member owns, wears and brings."""

from typing import Literal

from fastapi import APIRouter, Depends
from sqlalchemy import Connection

from issen.server.auth import Caller, Server, Visitor
from issen.server.club import collection, escrow, ledger, loadouts, lobby, profiles, shop, views
from issen.server.club.catalogue import on_offer
from issen.server.club.routes.fields import CHANGES, Body, Brought, Word, count_request
from issen.server.club.views import Json
from issen.server.players import Player
from issen.server.services import Services

router = APIRouter(prefix="/api", tags=["store"], dependencies=[Depends(count_request)])


class Purchase(Body):
    item: Word


class Wearing(Body):
    slot: Literal["title", "pieces", "board"]
    item: Word | None


class Usual(Body):
    loadout: Brought


@router.get("/club")
async def member(server: Server, player: Visitor) -> Json:
    """The caller's balance and cosmetics, and how many games wait for their move."""
    if player is None:
        return {"member": None}
    await _enrol(server, player)

    def read(connection: Connection) -> Json:
        return views.people(connection, [player.id]).get(player.id, views.GONE) | {
            "mina": ledger.balance(connection, ledger.player(player.id)),
            "wearing": collection.wearing(connection, player.id),
            "turns": lobby.waiting_for(connection, player.id),
        }

    return {"member": await server.database.read(read)}


@router.get("/club/collection")
async def owned(server: Server, player: Caller) -> Json:
    await _enrol(server, player)

    def read(connection: Connection) -> Json:
        held = collection.holdings(connection, player.id)
        return {
            "copies": [
                collection.shown_copy(copy)
                for copy in held
                if on_offer(copy.item, server.games.types)
            ],
            "staked": list(map(collection.shown_copy, escrow.staked_by(connection, player.id))),
            "ledger": profiles.statement(connection, player.id),
        }

    return await server.database.read(read)


@router.put("/club/wearing")
async def wear(body: Wearing, server: Server, player: Caller) -> Json:
    server.limiter.spend(CHANGES, player.id)
    await server.database.write(
        lambda connection: collection.wear(connection, player.id, body.slot, body.item)
    )
    await server.hall.refresh_player(player.id)
    return await member(server, player)


@router.get("/club/loadouts/{game_id}")
async def usual_loadout(game_id: str, server: Server, player: Caller) -> Json:
    """What the caller brings unless they say otherwise, and the ids of all that they could."""
    game = server.games.type_of(game_id)
    await _enrol(server, player)

    def read(connection: Connection) -> Json:
        usual = loadouts.usual(connection, player.id, game)
        return {
            "loadout": usual,
            "lines": loadouts.collectibles_of(game).describe(usual),
            "owned": loadouts.owned_ids(connection, player.id, game),
        }

    return await server.database.read(read)


@router.put("/club/loadouts/{game_id}")
async def keep_loadout(game_id: str, body: Usual, server: Server, player: Caller) -> Json:
    server.limiter.spend(CHANGES, player.id)
    game = server.games.type_of(game_id)
    await server.database.write(
        lambda connection: loadouts.bring(connection, player.id, game, body.loadout)
    )
    return await usual_loadout(game_id, server, player)


@router.get("/store")
async def stock(server: Server, player: Visitor) -> Json:
    buyer = player.id if player else None
    items = await server.database.read(
        lambda connection: shop.shelves(connection, buyer, server.games.types)
    )
    return {"items": items, "welcome": collection.WELCOME_MINA}


@router.post("/store/purchases")
async def buy(body: Purchase, server: Server, player: Caller) -> Json:
    server.limiter.spend(CHANGES, player.id)
    await server.database.write(
        lambda connection: shop.buy(connection, player.id, body.item, server.games.types)
    )
    await server.hall.refresh_player(player.id)
    return await member(server, player)


async def _enrol(server: Services, player: Player) -> None:
    """Only the first visit writes."""
    database = server.database
    if not await database.look_up(lambda connection: collection.is_enrolled(connection, player.id)):
        await database.write(lambda connection: collection.enrol(connection, player.id))
