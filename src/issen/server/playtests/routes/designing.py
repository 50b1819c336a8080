"""For a game's designer alone: its results, and replays of its playtests."""

from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from sqlalchemy import Connection, select

from issen.lab.output.sheets import as_csv
from issen.server import limits
from issen.server.answers import json_answer
from issen.server.auth import Asker, Who
from issen.server.playtests import evidence, feedback, moderation, results, sheets
from issen.server.playtests.bodies import Complaint
from issen.server.playtests.routes.listing import REPORTS
from issen.server.playtests.schema import notes
from issen.server.playtests.shapes import Note, Replay, Results
from issen.server.refusal import Refusal
from issen.server.routes import shapes
from issen.server.routes.bodies import SeatNumber, Version, Word
from issen.server.tables import views
from issen.server.tables.model.table import Table
from issen.server.workshop import shelf

router = APIRouter(prefix="/api/playtests", tags=["playtests"])

RESULTS = limits.Rate("readings of results from this address", 100, 30, by_address=True)
_NOT_YOURS = "only a game's designer sees its playtests"


def _gathered(
    connection: Connection, variant_id: str, who: Asker
) -> tuple[evidence.Evidence, Results]:
    row = shelf.find(connection, variant_id)
    if row.owner_id != who.player.id:
        raise Refusal(403, _NOT_YOURS)
    found = evidence.of_game(connection, variant_id, row.owner_id)
    game = who.server.games.types.get(row.game)
    return found, results.results(connection, variant_id, found, game.turn_name if game else "turn")


@router.get("/games/{variant_id}/results", response_model=Results)
async def game_results(variant_id: str, who: Who) -> Response:
    who.spend(RESULTS)
    read = who.server.database.read
    return json_answer(await read(lambda opened: to_json(_gathered(opened, variant_id, who)[1])))


@router.get("/games/{variant_id}/{name}.csv", response_class=Response)
async def sheet(
    variant_id: str, name: Literal["summary", "games", "notes"], request: Request, who: Who
) -> Response:
    who.spend(RESULTS)

    def write(connection: Connection) -> str:
        found, summed = _gathered(connection, variant_id, who)
        if name == "notes":
            return as_csv(sheets.notes(found, str(request.base_url)))
        return as_csv(sheets.games(found) if name == "games" else sheets.summary(summed))

    headers = {"content-disposition": f'attachment; filename="playtest-{name}.csv"'}
    return Response(await who.server.database.read(write), headers=headers, media_type="text/csv")


def _own_playtest(connection: Connection, table_id: str, designer_id: str) -> evidence.Playtest:
    if feedback.require_playtest(connection, table_id).owner_id != designer_id:
        raise Refusal(403, _NOT_YOURS)
    if (found := evidence.of_table(connection, table_id, designer_id)) is None:
        raise Refusal(404, "that game never began")
    return found


def _note_in(playtest: evidence.Playtest, note_id: str) -> Note:
    if (note := next((each for each in playtest.notes if each.id == note_id), None)) is None:
        raise Refusal(404, "there is no such note: its author may have removed it")
    return note


def _is_open(table: Table) -> bool:
    """Whether its record has every move, so that any seat's view may be shown."""
    return table.play.status == "finished" and not table.play.keeps_secrets()


@router.get("/tables/{table_id}/replay", response_model=Replay)
async def replay(table_id: str, who: Who, note: Word | None = None) -> Response:
    """The game so far, at a note's position, or else at its last."""
    designer_id, server = who.player.id, who.server
    who.spend(limits.DOWNLOADS)

    def read(connection: Connection) -> tuple[Note | None, Any]:
        playtest = _own_playtest(connection, table_id, designer_id)
        if note is None:
            return None, None
        pinned = select(notes).where(notes.c.id == note, notes.c.position.is_not(None))
        return _note_in(playtest, note), connection.execute(pinned).first()

    shown, pin = await server.database.read(read)
    table = await server.open_tables.fresh(table_id)
    if table.play.event_count > limits.LONG_READ:
        await server.limiter.pace(limits.LONG_READS, who.address)
    viewer = views.Viewer(None, pin.seat if pin and _is_open(table) else None, screen=True)
    position = None
    if pin:
        asked = table, pin.position, pin.seat, viewer.seat, who.address
        position = await server.history.seen_by(*asked)
    await views.drawn(table, lambda: viewer)
    about = {
        "position": table.log.version(viewer.seat) if position is None else position,
        "note": shown,
        "withheld": table.play.keeps_secrets(),
    }
    seen = views.table_json(table, viewer, server.uptime.now(), since=0, layout=True)
    return json_answer(b'{%b,"table":%b}' % (to_json(about)[1:-1], seen))


@router.get("/tables/{table_id}/frames/{version}", response_model=shapes.Frame)
async def replay_frame(
    table_id: str, version: Version, who: Who, seat: SeatNumber | None = None
) -> Response:
    """As a spectator saw it. Once nothing is secret, `seat` looks through a player's eyes."""
    found = await who.server.database.read(partial(feedback.require_playtest, table_id=table_id))
    if found.owner_id != who.player.id:
        raise Refusal(403, _NOT_YOURS)
    table = await who.server.open_tables.fresh(table_id, surroundings=False)
    if table.play.started_at is None:
        raise Refusal(404, "that game never began")
    if seat is not None and not (_is_open(table) and seat < table.play.game.seats):
        raise Refusal(403, f"what seat {seat} knows is not yours to see")
    return json_answer(await who.server.history.frame(table, version, seat, who.address))


@router.post("/tables/{table_id}/notes/{note_id}/reports")
async def report_note(table_id: str, note_id: str, body: Complaint, who: Who) -> Response:
    designer_id = who.player.id
    who.spend(REPORTS)

    def write(connection: Connection) -> None:
        playtest = _own_playtest(connection, table_id, designer_id)
        about = playtest.row.variant_id, _note_in(playtest, note_id).id
        moderation.report(connection, *about, designer_id, body.reason, who.pay)

    await who.server.database.write(write)
    return json_answer({})
