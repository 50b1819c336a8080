"""Who the caller is, and where they play."""

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from issen.server.answers import json_answer
from issen.server.auth import Caller, Server, Who, bearer_of
from issen.server.routes import shapes
from issen.server.tables import views
from issen.server.tables.model.facts import Facts
from issen.server.tables.storage import rows

router = APIRouter(prefix="/api", tags=["players"])

_FINISHED_LISTED = 20


@router.get("/me", response_model=shapes.Me)
async def me(who: Who, request: Request) -> Response:
    """Every page asks this, and so it is here that a cookie in use is kept from expiring."""
    answer = json_answer({"player": who.visitor})
    if who.visitor and bearer_of(request) is None:
        who.server.cookie.renew(request, answer)
    return answer


@router.get("/me/tables", response_model=shapes.MyTables)
async def my_tables(server: Server, player: Caller) -> Response:
    def find(connection: Connection) -> list[Facts]:
        mine, over = rows.involving(player.id), rows.FINISHED
        unfinished = rows.find(connection, mine & ~over)
        return unfinished + rows.find(connection, mine & over, _FINISHED_LISTED)

    found = await server.database.read(find)
    return json_answer({"tables": [views.summary(each, server.games, player.id) for each in found]})
