"""The socket of a table."""

from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import DBAPIError

from issen.core.errors import IssenError
from issen.core.options import validate
from issen.server.answers import NO_DATABASE
from issen.server.auth import token_of
from issen.server.players import digest
from issen.server.refusal import Refusal
from issen.server.routes.asking import asking
from issen.server.routes.bodies import Looking
from issen.server.tables.live.sockets import Socket
from issen.server.tables.views import Viewer

router = APIRouter()

_LONGEST_REASON = 120


class _Query(Looking):
    pulse: bool = False


@router.websocket("/api/tables/{table_id}/live")
async def live(websocket: WebSocket, table_id: str) -> None:
    # A browser cannot read why a handshake failed, so a refusal follows it as a close code.
    await websocket.accept()
    try:
        await _watch(websocket, table_id)
    except IssenError as error:
        await _refuse(websocket, error if isinstance(error, Refusal) else Refusal(422, str(error)))
    except DBAPIError:
        await _refuse(websocket, NO_DATABASE)


async def _watch(websocket: WebSocket, table_id: str) -> None:
    query = validate(_Query, dict(websocket.query_params))
    asked = await asking(websocket, query.since, query.seat, query.screen)
    server = asked.server
    table = await server.open_tables.fresh(table_id)
    await asked.pace(table.log.version(asked.viewer(table).seat) - (asked.since or 0))
    table = await server.open_tables.get(table_id)
    viewer = Viewer(asked.player_id, asked.seat, asked.screen)
    token = digest(token_of(websocket) or "") if asked.visitor else None
    with server.sockets.watching(
        Socket(websocket, table, viewer, asked.since, token, server.uptime), query.pulse
    ):
        while (await websocket.receive())["type"] != "websocket.disconnect":
            pass


async def _refuse(websocket: WebSocket, refusal: Refusal) -> None:
    reason = str(refusal).encode()[:_LONGEST_REASON].decode(errors="ignore")
    with suppress(WebSocketDisconnect, RuntimeError):
        await websocket.close(4000 + refusal.status, reason)
