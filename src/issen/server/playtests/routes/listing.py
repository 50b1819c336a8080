"""The gallery's routes."""

import base64
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response
from sqlalchemy import Connection

from issen.server import limits
from issen.server.answers import json_answer
from issen.server.auth import Who
from issen.server.playtests import gallery, moderation, showing
from issen.server.playtests.bodies import Complaint, NewListing
from issen.server.playtests.shapes import Gallery
from issen.server.refusal import Refusal
from issen.server.routes.bodies import Word

router = APIRouter(prefix="/api/gallery", tags=["gallery"])

SEARCHES = limits.Rate("searches from this address", 300, 120, by_address=True)
LISTINGS = limits.Rate("listings from this address", 60, 2, by_address=True)
REPORTS = limits.Rate("reports from this address", 30, 1, by_address=True)


@router.get("")
async def search(
    who: Who,
    q: Word = "",
    order: gallery.Order = "plays",
    skip: Annotated[int, Query(ge=0, le=gallery.MOST_LISTED)] = 0,
) -> Gallery:
    """The games whose name, blurb, designer or parent game has every word of `q`."""
    who.spend(SEARCHES)
    work = partial(gallery.search, games=who.server.games, text=q, order=order, skip=skip)
    return await who.server.database.read(work)


@router.put("/{variant_id}")
async def list_game(variant_id: str, body: NewListing, who: Who) -> Response:
    player = who.player
    who.spend(LISTINGS)
    if body.cover:
        body.cover = await who.check(showing.cover, body.cover)
    work = partial(gallery.put, variant_id=variant_id, player_id=player.id, new=body, pay=who.pay)
    await who.server.database.write(work)
    return json_answer({})


@router.delete("/{variant_id}")
async def unlist_game(variant_id: str, who: Who) -> Response:
    work = partial(gallery.take_out, variant_id=variant_id, player_id=who.player.id)
    await who.server.database.write(work)
    return json_answer({})


@router.get("/{variant_id}/cover", response_class=Response)
async def cover(variant_id: str, who: Who) -> Response:
    address = await who.server.database.read(partial(gallery.cover_of, variant_id=variant_id))
    kind, _, text = address.removeprefix("data:").partition(";base64,")
    headers = {"cache-control": "private, max-age=86400"}
    return Response(base64.b64decode(text), headers=headers, media_type=kind)


@router.post("/{variant_id}/reports")
async def report_game(variant_id: str, body: Complaint, who: Who) -> Response:
    player = who.player
    who.spend(REPORTS)

    def write(connection: Connection) -> None:
        found = gallery.find(connection, variant_id)
        # It may have been taken out for a while, to shake off reports.
        if not found.variant_id or found.barred:
            raise Refusal(404, "that game is not in the gallery")
        moderation.report(connection, variant_id, None, player.id, body.reason, who.pay)

    await who.server.database.write(write)
    return json_answer({})
