"""Records, frames and reviews."""

from functools import partial

from fastapi import APIRouter, Request, Response

from issen.core.files.record import Record
from issen.server import limits
from issen.server.answers import json_answer
from issen.server.refusal import Refusal
from issen.server.routes import shapes
from issen.server.routes.asking import Asked
from issen.server.routes.bodies import Version

router = APIRouter(prefix="/api", tags=["history"])

_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object"}}},
    }
}


@router.get("/tables/{table_id}/record", response_model=Record)
async def record(table_id: str, asked: Asked) -> Response:
    asked.spend(limits.DOWNLOADS)
    table = await asked.server.open_tables.fresh(table_id)
    if not table.shows_record():
        raise Refusal(403, "the record is withheld while a game has secrets, a rating or a stake")
    await asked.pace(table.play.event_count)
    facts, with_secrets = table.facts, table.holds_every_seat(asked.player_id)
    answer = json_answer(await asked.server.history.record(table, with_secrets, asked.address))
    answer.headers["content-disposition"] = f'attachment; filename="{facts.game}-{facts.id}.json"'
    return answer


@router.post("/records", response_model=shapes.Table, openapi_extra=_A_FILE)
async def load_record(request: Request, asked: Asked) -> Response:
    """Makes a finished table of a record's file."""
    server, player, asked.seat = asked.server, asked.player, None
    asked.spend(limits.RECORDS)
    table = await server.history.load_record(await request.body(), player, asked.address, asked.pay)
    return await asked.answer(table)


@router.get("/tables/{table_id}/frames/{version}", response_model=shapes.Frame)
async def frame(table_id: str, version: Version, asked: Asked) -> Response:
    """A finished game as it stood after so many entries of your log."""
    table = await asked.server.open_tables.fresh(table_id, surroundings=False)
    seat = table.seat_for(asked.player_id, asked.seat)
    return json_answer(await asked.server.history.frame(table, version, seat, asked.address))


@router.get("/tables/{table_id}/review", response_model=shapes.Review)
async def review(table_id: str, asked: Asked) -> Response:
    """Each seat's chances through a finished game, and its worst moves."""
    table = await asked.server.open_tables.fresh(table_id, surroundings=False)
    seat, charge = table.seat_for(asked.player_id, asked.seat), partial(asked.spend, limits.REVIEWS)
    await asked.pace(table.play.event_count)
    return json_answer(await asked.server.history.review(table, seat, asked.address, charge))
