"""Becoming a player, and finding one's tables."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from issen.core.errors import IssenError
from issen.server import limits
from issen.server.answers import json_answer
from issen.server.auth import Caller, Server, Visitor, set_cookie
from issen.server.players import Player, create_guest, issue_token
from issen.server.refusal import Refusal
from issen.server.routes import bodies, shapes
from issen.server.schema import tables
from issen.server.tables import rows, views
from issen.server.tables.facts import Facts

router = APIRouter(prefix="/api", tags=["players"])

_UNFINISHED_LISTED = 500
_FINISHED_LISTED = 20


@router.post("/players", response_model=shapes.Welcome)
async def new_player(
    request: Request, server: Server, body: bodies.NewPlayer | None = None
) -> Response:
    """A guest, or with a name and a password an account."""
    if (address := limits.address_of(request)) != limits.LOCAL:
        server.limiter.spend(limits.GUESTS, address)
    account = await _account(request, server, body or bodies.NewPlayer())

    def admit(connection: Connection) -> tuple[Player, str]:
        player = account or create_guest(connection)
        return player, issue_token(connection, player.id)

    player, token = await server.database.write(admit)
    answer = json_answer({"token": token, **asdict(player)})
    set_cookie(request, answer, token)
    return answer


async def _account(request: Request, server: Server, body: bodies.NewPlayer) -> Player | None:
    if body.name is None and body.password is None:
        return None
    if body.name is None or body.password is None:
        raise IssenError("an account needs both a name and a password")
    if server.sign_up is None:
        raise Refusal(403, "this server has only guests")
    return await server.sign_up(request, body.name, body.password)


@router.get("/me", response_model=shapes.Me)
async def me(player: Visitor) -> Response:
    return json_answer({"player": player})


@router.get("/me/tables", response_model=shapes.MyTables)
async def my_tables(server: Server, player: Caller) -> Response:
    server.limiter.spend(limits.REQUESTS, player.id)

    def find(connection: Connection) -> list[Facts]:
        mine, over = rows.involving(player.id), tables.c.status == "finished"
        unfinished = rows.find(connection, mine & ~over, _UNFINISHED_LISTED)
        return unfinished + rows.find(connection, mine & over, _FINISHED_LISTED)

    found = await server.database.read(find)
    return json_answer({"tables": [views.summary(each, server.games, player.id) for each in found]})
