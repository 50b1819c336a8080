"""Records, frames, reviews, and playing on from a finished game."""

from functools import partial

from fastapi import APIRouter, Request, Response

from issen.core.errors import BadOptions
from issen.core.files.record import Record
from issen.server import limits
from issen.server.answers import json_answer
from issen.server.refusal import Refusal
from issen.server.routes import bodies, shapes
from issen.server.routes.asking import Asked, Asking
from issen.server.routes.bodies import Version
from issen.server.tables.branches import Branch
from issen.server.tables.history import check_finished
from issen.server.tables.model.facts import Sitter
from issen.server.tables.model.table import Table
from issen.server.tables.reviews import Seen
from issen.server.tables.seating import sitter_named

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
    check_finished(table)
    return json_answer(await asked.server.history.frame(table, version, seat, asked.address))


@router.get("/tables/{table_id}/review", response_model=shapes.Review)
async def review(table_id: str, asked: Asked) -> Response:
    """Each seat's chances through a finished game, its worst turns, and its luck."""
    table = await asked.server.open_tables.fresh(table_id, surroundings=False)
    await asked.pace(table.play.event_count)
    return json_answer((await _reviewed(table, asked)).json)


@router.get("/tables/{table_id}/review/{version}", response_model=shapes.Frame)
async def better_frame(table_id: str, version: Version, asked: Asked) -> Response:
    """The game as it would have stood after the better line of the mistake at this version."""
    table = await asked.server.open_tables.fresh(table_id, surroundings=False)
    if (detour := (await _reviewed(table, asked)).detours.get(version)) is None:
        raise Refusal(404, f"the review has no mistake at version {version}")
    seat, history = table.seat_for(asked.player_id, asked.seat), asked.server.history
    return json_answer(await history.detour(table, version - 1, seat, asked.address, detour))


async def _reviewed(table: Table, asked: Asking) -> Seen:
    seat, charge = table.seat_for(asked.player_id, asked.seat), partial(asked.spend, limits.REVIEWS)
    return await asked.server.history.review(table, seat, asked.address, charge)


@router.post("/tables/{table_id}/branch", response_model=shapes.Table)
async def branch(table_id: str, body: bodies.Branch, asked: Asked) -> Response:
    """Opens a practice table against bots, at a position of a finished game."""
    server, player = asked.server, asked.player
    table = await server.open_tables.fresh(table_id, surroundings=False)
    viewer, seats = table.seat_for(player.id, asked.seat), range(table.play.game.seats)
    if body.side not in seats:
        raise BadOptions(f"side: there is no seat {body.side}")
    if not (bot := sitter_named(body.bot, player)).bot:
        raise BadOptions("bot: name a bot, such as normal")
    asked.spend(limits.RECORDS)
    sitters = [Sitter("player", player) if seat == body.side else bot for seat in seats]
    wanted = Branch(body.version, sitters, body.side, body.moves)
    opened = await server.history.branch(table, wanted, viewer, player, asked.address, asked.pay)
    asked.seat = asked.since = None  # they were about the finished table
    return await asked.answer(opened)
