"""A board shared out among sheets, with flaps to glue and marks to line up."""

import math
from dataclasses import dataclass

from issen.core.components.parts import Board
from issen.core.errors import BadOptions
from issen.printer.boards import board_face, board_size, least_scale
from issen.printer.lettering import text
from issen.printer.paper import Paper, Sheet, cut_line
from issen.printer.pen import Pen
from issen.printer.svg import GREY, INK, WHITE, disc, line, moved, number, rect, tag, tint

MOST_TILES = 30
FLAP = 7.0
_GROWTH = (1.3, 1.25, 1.2, 1.15, 1.1, 1.05, 1.0)
"""A board is as large as its fewest sheets allow, within reason."""
_MARK_FROM_CORNER = 2.5


@dataclass(frozen=True)
class Tiling:
    scale: float
    columns: int
    rows: int
    sideways: bool


def _count(length: float, room: float) -> int:
    return 1 if length <= room else math.ceil(length / (room - FLAP))


def tiling_of(board: Board, paper: Paper) -> Tiling:
    least, ways = least_scale(board), []
    for growth in _GROWTH:
        width, height = board_size(board, least * growth)
        for sideways in (False, True):
            across, down = (paper.width - 1, paper.height - 1)[:: -1 if sideways else 1]
            ways.append(
                Tiling(least * growth, _count(width, across), _count(height, down), sideways)
            )
    best = min(ways, key=lambda way: way.columns * way.rows)
    if best.columns * best.rows > MOST_TILES:
        raise BadOptions(
            f"the board would take more than the limit of {MOST_TILES} pages, at a size where"
            " counters fit its closest places: move those further apart, or the rest closer"
        )
    return best


def _name(column: int, row: int) -> str:
    return f"{chr(ord('A') + row)}{column + 1}"


def _mark(x: float, y: float) -> str:
    ring = disc(x, y, 1.5, WHITE, stroke=INK, stroke_width=0.2)
    return ring + line(x - 2.2, y, x + 2.2, y, INK, 0.2) + line(x, y - 2.2, x, y + 2.2, INK, 0.2)


def _flap(length: float, neighbour: str) -> str:
    """Lying along the x axis, below it."""
    words = f"Glue {neighbour} over this flap, and match the marks"
    return rect(0, 0, length, FLAP, tint(GREY, 0.1)) + text(
        words, length / 2, FLAP / 2, 2.8, length - 16, fill=GREY
    )


def board_sheets(pen: Pen, board: Board, paper: Paper) -> list[Sheet]:
    tiling = tiling_of(board, paper)
    face = board_face(pen, board, tiling.scale)
    whole = tag("use", href=f"#{pen.define(face.body)}")
    width, height = face.width / tiling.columns, face.height / tiling.rows
    window = f"url(#{pen.define(rect(0, 0, width, height, INK), 'clipPath')})"
    sheets = []
    for row in range(tiling.rows):
        for column in range(tiling.columns):
            right, below = column + 1 < tiling.columns, row + 1 < tiling.rows
            drawn = [tag("g", moved(whole, -column * width, -row * height), clip_path=window)]
            if right:
                turn = f"translate({number(width)} {number(height)}) rotate(-90)"
                drawn.append(tag("g", _flap(height, _name(column + 1, row)), transform=turn))
            if below:
                drawn.append(moved(_flap(width, _name(column, row + 1)), 0, height))
            outer = width + FLAP * right, height + FLAP * below
            marks = [
                _mark(x, y)
                for x in [0.0] * (column > 0) + [width] * right
                for y in (_MARK_FROM_CORNER, height - _MARK_FROM_CORNER)
            ] + [
                _mark(x, y)
                for y in [0.0] * (row > 0) + [height] * below
                for x in (_MARK_FROM_CORNER, width - _MARK_FROM_CORNER)
            ]
            body = "".join(drawn + marks) + cut_line(0, 0, *outer)
            title = f"Board {_name(column, row)}" if tiling.columns * tiling.rows > 1 else "Board"
            sheets.append(Sheet([title], _centred(body, *outer, tiling.sideways, paper)))
    return sheets


def _centred(body: str, width: float, height: float, sideways: bool, paper: Paper) -> str:
    turn = "rotate(90)" if sideways else None
    about_its_middle = tag("g", moved(body, -width / 2, -height / 2), transform=turn)
    return moved(about_its_middle, paper.width / 2, paper.height / 2)
