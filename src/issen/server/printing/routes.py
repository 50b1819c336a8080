"""The printer's routes."""

from collections.abc import Callable
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import Field

from issen.server import errands, limits
from issen.server.answers import json_answer
from issen.server.auth import Who
from issen.server.printing import jobs
from issen.server.routes.bodies import Choices
from issen.server.routes.games import game_named
from issen.server.routes.shapes import Shape

router = APIRouter(tags=["print"])

PRINTING = errands.Kind("laying out this set", 20)
PRINTS = limits.Rate("sets to print", 30, 60)


class NamedChoices(Choices):
    name: str = Field("", max_length=200)
    """What the cover calls these options. By default, the preset's name."""


class PrintOrder(NamedChoices):
    paper: Literal["a4", "letter"] = "a4"


class PrintedSet(Shape):
    title: str
    sheets: int
    """The pages before the rulebook, whose length depends on the browser's fonts."""
    style: str
    html: str


class TabletopPicture(Shape):
    name: str
    width: int
    height: int
    svg: str
    use: str


class TabletopPictures(Shape):
    file: str
    notes: str
    pictures: list[TabletopPicture]


class Face(Shape):
    name: str
    group: str
    picture: str
    width: int
    height: int


class Faces(Shape):
    faces: list[Face]


async def _made(
    who: Who, game_id: str, body: NamedChoices, job: Callable[..., bytes], *more: str
) -> Response:
    games = who.server.games
    order = game_named(games, game_id).id, body.variant, body.options or {}, body.name.strip()
    who.spend(PRINTS)
    return json_answer(
        await who.server.errands.run(PRINTING, who.address, job, games, order, *more)
    )


@router.post("/api/games/{game_id}/print", response_model=PrintedSet)
async def print_and_play(game_id: str, body: PrintOrder, who: Who) -> Response:
    """The pages of a set, as HTML and its CSS."""
    return await _made(who, game_id, body, jobs.pages, body.paper)


@router.post("/api/games/{game_id}/pictures", response_model=TabletopPictures)
async def tabletop_pictures(game_id: str, body: NamedChoices, who: Who) -> Response:
    """The same components for a virtual tabletop, each as SVG of the size for its PNG."""
    return await _made(who, game_id, body, jobs.pictures)


@router.post("/api/games/{game_id}/faces", response_model=Faces)
async def faces(game_id: str, body: Choices, who: Who) -> Response:
    """One picture of each card and counter, to show while a design is edited."""
    order = game_named(who.server.games, game_id).id, body.variant, body.options or {}, ""
    who.spend(limits.CHECKS)
    return json_answer(await who.check(jobs.faces, order))
