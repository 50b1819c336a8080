"""A board shared out among sheets, with flaps to glue and marks to line up."""

import math
from dataclasses import dataclass
from itertools import combinations, pairwise, product

from issen.core.components.parts import Board
from issen.core.errors import BadOptions
from issen.printer.boards import board_face, board_size, footprints, least_scale
from issen.printer.lettering import text
from issen.printer.paper import Paper, Sheet, cut_line
from issen.printer.pen import Pen
from issen.printer.svg import GREY, INK, WHITE, disc, line, moved, number, rect, tag, tint

MOST_TILES = 30
FLAP = 7.0
_GROWTH = (1.3, 1.25, 1.2, 1.15, 1.1, 1.05, 1.0)
"""A board is as large as its fewest sheets allow, within reason."""
_NARROWEST = 50.0


@dataclass(frozen=True)
class Tiling:
    scale: float
    columns: int
    rows: int
    sideways: bool


def _room(paper: Paper, sideways: bool) -> tuple[float, float]:
    across, down = paper.width - 1, paper.height - 1
    return (down, across) if sideways else (across, down)


def _count(length: float, room: float) -> int:
    return 1 if length <= room else math.ceil(length / (room - FLAP))


def tiling_of(board: Board, paper: Paper) -> Tiling:
    least, ways = least_scale(board), []
    for growth in _GROWTH:
        width, height = board_size(board, least * growth)
        for sideways in (False, True):
            across, down = _room(paper, sideways)
            ways.append(
                Tiling(least * growth, _count(width, across), _count(height, down), sideways)
            )
    best = min(ways, key=lambda way: way.columns * way.rows)
    if best.columns * best.rows > MOST_TILES:
        one, other = min(
            combinations(board.layout["cells"], 2),
            key=lambda pair: math.dist(*((cell["x"], cell["y"]) for cell in pair)),
        )
        raise BadOptions(
            f"the board would take more than the limit of {MOST_TILES} pages, at a size where"
            f" counters fit on both {one['name']} and {other['name']}: move those further apart"
        )
    return best


def _name(column: int, row: int) -> str:
    return f"{chr(ord('A') + row)}{column + 1}"


def _mark(x: float, y: float) -> str:
    ring = disc(x, y, 1.5, WHITE, stroke=INK, stroke_width=0.2)
    return ring + line(x - 2.2, y, x + 2.2, y, INK, 0.2) + line(x, y - 2.2, x, y + 2.2, INK, 0.2)


def _insets(start: float, end: float, length: float) -> tuple[float, float]:
    """Of a seam's two marks: on the board's rim if it ends there, or else clear of a corner."""
    return 11.0 if start else 2.5, end - start - (11.0 if end < length else 2.5)


def _flap(length: float, neighbour: str) -> str:
    """Lying along the x axis, below it."""
    words = f"Glue {neighbour} over this flap, and match the marks"
    return rect(0, 0, length, FLAP, tint(GREY, 0.1)) + text(
        words, length / 2, FLAP / 2, 2.8, length - 16, fill=GREY
    )


def _seams(
    length: float, parts: int, room: float, centres: list[float], size: float
) -> list[float]:
    """Where the parts begin and end, through as few cells as the paper allows."""
    seams, edges = [0.0], {centre + side * size / 2 for centre in centres for side in (-1, 1)}
    for left in range(parts - 1, 0, -1):
        even = seams[-1] + (length - seams[-1]) / (left + 1)
        least, most = max(length - left * room, seams[-1] + _NARROWEST), seams[-1] + room
        choices = [
            even,
            *(edge for edge in edges if least <= edge <= min(most, length - _NARROWEST)),
        ]
        costs = (
            (sum(abs(centre - at) < size / 2 - 0.1 for centre in centres), abs(at - even), at)
            for at in choices
        )
        seams.append(min(costs)[2])
    return [*seams, length]


def board_parts(board: Board, paper: Paper) -> tuple[Tiling, list[float], list[float]]:
    """With the seams across, and the seams down."""
    tiling = tiling_of(board, paper)
    (width, height), (centres, size) = (
        board_size(board, tiling.scale),
        footprints(board, tiling.scale),
    )
    across, down = _room(paper, tiling.sideways)
    xs = _seams(width, tiling.columns, across - FLAP, [at.real for at in centres], size.real)
    ys = _seams(height, tiling.rows, down - FLAP, [at.imag for at in centres], size.imag)
    return tiling, xs, ys


def board_sheets(pen: Pen, board: Board, paper: Paper) -> list[Sheet]:
    tiling, xs, ys = board_parts(board, paper)
    whole = tag("use", href=f"#{pen.define(board_face(pen, board, tiling.scale).body)}")
    sheets = []
    for (row, (top, bottom)), (column, (left, right)) in product(
        enumerate(pairwise(ys)), enumerate(pairwise(xs))
    ):
        width, height = right - left, bottom - top
        window = f"url(#{pen.define(rect(0, 0, width, height, INK), 'clipPath')})"
        drawn = [tag("g", moved(whole, -left, -top), clip_path=window)]
        upright, level = [0.0] * (column > 0), [0.0] * (row > 0)
        if right < xs[-1]:
            turn = f"translate({number(width)} {number(height)}) rotate(-90)"
            drawn.append(tag("g", _flap(height, _name(column + 1, row)), transform=turn))
            upright.append(width)
        if bottom < ys[-1]:
            drawn.append(moved(_flap(width, _name(column, row + 1)), 0, height))
            level.append(height)
        drawn += [_mark(x, y) for x in upright for y in _insets(top, bottom, ys[-1])]
        drawn += [_mark(x, y) for y in level for x in _insets(left, right, xs[-1])]
        outer = width + FLAP * (right < xs[-1]), height + FLAP * (bottom < ys[-1])
        title = f"Board {_name(column, row)}" if upright or level else "Board"
        body = "".join(drawn) + cut_line(0, 0, *outer)
        sheets.append(Sheet([title], _centred(body, *outer, tiling.sideways, paper)))
    return sheets


def _centred(body: str, width: float, height: float, sideways: bool, paper: Paper) -> str:
    turn = "rotate(90)" if sideways else None
    about_its_middle = tag("g", moved(body, -width / 2, -height / 2), transform=turn)
    return moved(about_its_middle, paper.width / 2, paper.height / 2)
