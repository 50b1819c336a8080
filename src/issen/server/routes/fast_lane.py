"""Hands a well-formed move straight to its route.

Nearly every request is a move, and FastAPI's routing and dependencies cost more than playing one.
Whatever is unusual about a request sends it the ordinary way, to be refused there.
"""

import re

from fastapi import Request, Response
from pydantic import ValidationError
from sqlalchemy.exc import InterfaceError, OperationalError
from starlette.types import ASGIApp, Receive, Scope, Send

from issen.core.errors import IssenError
from issen.server.answers import refused, unreachable
from issen.server.routes import bodies, tables
from issen.server.routes.asking import asking

_MOVES = re.compile(r"/api/tables/(\w+)/moves")


class FastLane:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = scope.get("method") == "POST" and _MOVES.fullmatch(scope["path"])
        answer = await _answer(Request(scope), found[1]) if found else None
        await (answer or self._app)(scope, receive, send)


async def _answer(request: Request, table_id: str) -> Response | None:
    if not request.headers.get("content-type", "").startswith("application/json"):
        return None
    try:
        body = bodies.Move.model_validate_json(request.scope["issen.body"])
        query = bodies.Looking.model_validate(dict(request.query_params))
    except ValidationError:
        return None
    try:
        asked = await asking(request, query.since, query.seat, query.screen)
        return await tables.move(table_id, body, asked)
    except IssenError as error:
        return refused(error)
    except (OperationalError, InterfaceError) as error:
        return unreachable(error)
