"""The lobby, a player's games, leaderboards and profiles."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from sqlalchemy import Connection

from issen.server.auth import Caller, Server, Who, asker
from issen.server.club import lobby, profiles, ratings
from issen.server.club.routes import shapes
from issen.server.club.views import Json
from issen.server.routes.games import game_named
from issen.server.services import Services

router = APIRouter(prefix="/api", tags=["club"], dependencies=[Depends(asker)])


@router.get("/lobby", response_model=shapes.Lobby)
async def open_tables(server: Server) -> Json:
    return await server.database.read(lambda connection: lobby.everyone(connection, server.games))


@router.get("/club/games", response_model=shapes.OwnGames)
async def own_games(server: Server, player: Caller) -> Json:
    """The caller's unfinished tables, open wagers, and the rematches that they are offered."""
    return await server.database.read(
        lambda connection: lobby.own(connection, server.games, player.id)
    )


@router.get("/leaderboards", response_model=shapes.Leaderboards)
async def leaderboards(server: Server) -> Json:
    return await _boards(server, list(server.games.types), 5)


@router.get("/leaderboards/{game_id}", response_model=shapes.Leaderboards)
async def leaderboard(game_id: str, server: Server) -> Json:
    return await _boards(server, [game_named(server.games, game_id).id], 100)


@router.get("/profiles/{player_id}", response_model=shapes.Profile)
async def profile(
    player_id: str,
    server: Server,
    who: Who,
    before: Annotated[float | None, Query(ge=0, le=1e11)] = None,
) -> Json:
    """For the next page of history, give the answer's `older` as `before`."""
    return await server.database.read(
        lambda connection: profiles.profile(connection, player_id, who.player_id, before)
    )


async def _boards(server: Services, games: list[str], most: int) -> Json:
    def read(connection: Connection) -> list[Json]:
        return [
            {"game": game, "leaders": profiles.leaders(connection, game, most)} for game in games
        ]

    return {
        "ranks": [{"name": name, "points": points} for name, points in ratings.RANKS],
        "boards": await server.database.read(read),
    }
