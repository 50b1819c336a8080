"""The route that nearly every request takes."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError

from issen.core.options import validate
from issen.server.routes import bodies, shapes
from issen.server.routes.asking import Asked, asking
from issen.server.tables import actions
from issen.server.tables.live.open_tables import FEW_MOVES
from issen.server.tables.model.draft import Draft
from issen.server.tables.model.table import Table


class _CalledDirectly(APIRoute):
    """FastAPI only describes this route: its general way of finding arguments is slow."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            query = validate(bodies.Looking, dict(request.query_params))
            asked = await asking(request, query.since, query.seat, query.screen)
            return await move(request.path_params["table_id"], await _body(request), asked)

        return handle


async def _body(request: Request) -> bodies.Move:
    is_json = "json" in request.headers.get("content-type", "").lower()
    try:
        return bodies.Move.model_validate_json(await request.body() if is_json else b"")
    except ValidationError as error:
        fault = error.errors()[0]
        raise RequestValidationError([{**fault, "loc": ("body", *fault["loc"])}]) from None


router = APIRouter(tags=["tables"], route_class=_CalledDirectly)


@router.post("/api/tables/{table_id}/moves", response_model=shapes.Table)
async def move(table_id: str, body: bodies.Move, asked: Asked) -> Response:
    """Refuses with 403 if it is not your seat or turn, then 409 if stale, then 422 if illegal."""
    player, wanted = asked.player, asked.seat_in(body)

    def decide(table: Table, draft: Draft) -> None:
        seat = actions.acting_seat(table, player, wanted)
        actions.check_version(table, seat, body.version)
        actions.move(draft, seat, body.moves or [body.move or ""])

    lengthy = len(body.moves or ()) > FEW_MOVES
    return await asked.answer(await asked.server.open_tables.change(table_id, decide, lengthy))
