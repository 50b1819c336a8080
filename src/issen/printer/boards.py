"""The board, whole: a grid of squares or hexes, or a map."""

import re
from itertools import combinations

from issen.core.components.parts import Board, Road, Space
from issen.core.screen.grids import outline
from issen.core.screen.scene import Cell
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS, SQUARES
from issen.printer.lettering import text, width_of
from issen.printer.pen import Pen
from issen.printer.pieces import COUNTER
from issen.printer.roads import bend_around, road_line, road_sign
from issen.printer.svg import (
    CREAM,
    GOLD,
    GREY,
    INK,
    WHITE,
    Drawing,
    disc,
    moved,
    polygon,
    rect,
    tag,
    tint,
)

_SQUARE, _HEX = COUNTER + 2, COUNTER * 1.4
"""The least widths of cells that hold a counter whole."""
_RIM, _KEY = 5.0, 9.0
_AREA_GAP = complex(10, 8)
_SHADE = "#e4dac0"


def _area_size(board: Board) -> complex:
    """Of a place on a map: its stacks, between its name and its first note."""
    return complex(board.stacks * COUNTER + 8, COUNTER + 13)


def least_scale(board: Board) -> float:
    """Millimetres to one of the layout's units, at which the pieces just fit."""
    layout = board.layout
    if layout["kind"] == "grid":
        return _HEX if "hexes" in layout else _SQUARE
    room = _area_size(board) + _AREA_GAP
    apart = (
        max(abs(a["x"] - b["x"]) / room.real, abs(a["y"] - b["y"]) / room.imag)
        for a, b in combinations(layout["cells"], 2)
    )
    return 1 / max(min(apart, default=1), 1e-6)


def board_size(board: Board, scale: float) -> tuple[float, float]:
    layout, area = board.layout, _area_size(board)
    if layout["kind"] == "grid":
        return layout["width"] * scale + 2 * _RIM, layout["height"] * scale + 2 * _RIM
    xs, ys = [cell["x"] for cell in layout["cells"]], [cell["y"] for cell in layout["cells"]]
    return (
        (max(xs) - min(xs)) * scale + area.real + 2 * _RIM,
        (max(ys) - min(ys)) * scale + area.imag + 2 * _RIM + _KEY,
    )


def footprints(board: Board, scale: float) -> tuple[list[complex], complex]:
    """Each cell's centre on the board, and the size of one."""
    cells = [complex(cell["x"], cell["y"]) for cell in board.layout["cells"]]
    if board.layout["kind"] == "grid":
        size, corner = complex(scale, scale), 0j
    else:
        size = _area_size(board)
        corner = complex(min(cell.real for cell in cells), min(cell.imag for cell in cells))
    return [(cell - corner) * scale + size / 2 + complex(_RIM, _RIM) for cell in cells], size


def board_face(pen: Pen, board: Board, scale: float) -> Drawing:
    width, height = board_size(board, scale)
    drawn = [rect(0, 0, width, height, WHITE)]
    if board.layout["kind"] == "grid":
        drawn += _grid(pen, board, scale)
    else:
        drawn += [rect(1, 1, width - 2, height - 2, CREAM, rx=3), *_map(pen, board, scale)]
        words = " · ".join(filter(None, [pen.game.title, board.key]))
        heavy = len(pen.game.title)
        drawn.append(text(words, width / 2, height - _KEY / 2 - 2, 3.6, width - 10, bold=heavy))
    return Drawing("Board", width, height, "".join(drawn))


def _badge(words: str, x: float, y: float, radius: float) -> str:
    if not words:
        return ""
    ring = disc(x, y, radius, GOLD, stroke=INK, stroke_width=0.2)
    return ring + text(words, x, y, radius * 1.3, radius * 1.7, bold=True)


def _plate(words: str, x: float, y: float, size: float, room: float, bold: bool = False) -> str:
    """Words on white, which read over any picture."""
    if not words:
        return ""
    wide = min(width_of(words, size, bold), room)
    ground = rect(x - wide / 2 - 0.6, y - size * 0.62, wide + 1.2, size * 1.24, WHITE, rx=0.7)
    return ground + text(words, x, y, size, wide + 0.01, bold=bold)


def _grid(pen: Pen, board: Board, scale: float) -> list[str]:
    layout = board.layout
    tiling = {"rows": HEX_ROWS, "columns": HEX_COLUMNS}.get(layout.get("hexes", ""), SQUARES)
    corners = [(x * scale, y * scale) for x, y in outline(tiling)]
    clip = f"url(#{pen.define(polygon(corners, INK), 'clipPath')})"
    span = 2 * max(abs(each) for corner in corners for each in corner)
    # How far from the middle small print may go: a hex is narrow towards its ends.
    reach, room = (scale * 0.34, scale * 0.6) if tiling.hexes else (scale / 2 - 2.2, scale - 3)
    grounds, lines = [], []
    for cell in layout["cells"]:
        space = board.spaces.get(cell["id"], Space())
        livery, shaded = pen.livery(space.seat), space.shaded
        ground = _SHADE if shaded else CREAM
        if space.seat is not None:
            ground = tint(livery.colour, 0.13 + 0.11 * shaded)
        drawn = [polygon(corners, ground)]
        if terrain := pen.picture(cell.get("terrain", ""), -span / 2, -span / 2, span):
            drawn.append(tag("g", terrain, clip_path=clip))
        art = space.art or cell.get("art", "")
        drawn.append(pen.picture(art, -COUNTER * 0.42, -COUNTER * 0.48, COUNTER * 0.84))
        side = reach * (0.75 if tiling.hexes else 1)
        if space.seat is not None:
            drawn += [disc(side, -reach, 1.6, WHITE)] * bool(terrain)
            drawn.append(livery.emblem(side, -reach, 1.0, livery.colour))
        if terrain:
            drawn.append(_plate(cell["id"], -side + 0.6, -reach, 2.1, room / 2))
        else:
            drawn.append(text(cell["id"], -side + 0.6, -reach, 2.1, room / 2, fill=GREY))
        drawn.append(_badge(space.prize, 0, -reach + 0.2, 1.8))
        drawn.append(_plate(space.label, 0, reach, 2.1, room, True))
        drawn.append(_plate(space.start.name if space.start else "", 0, 0, 2.4, scale - 4))
        x, y = _RIM + (cell["x"] + 0.5) * scale, _RIM + (cell["y"] + 0.5) * scale
        grounds.append(moved("".join(drawn), x, y))
        lines.append(polygon([(x + dx, y + dy) for dx, dy in corners], "none"))
    edges = tag("g", "".join(lines), stroke=INK, stroke_width=0.3, stroke_linejoin="round")
    north = polygon([(4.4, 0.9), (5.4, 4.1), (3.4, 4.1)], GREY) + text(
        "N", 2.1, 2.6, 2.8, 3, fill=GREY
    )
    return [*grounds, edges, north, *([] if tiling.hexes else _coordinates(board, scale))]


def _coordinates(board: Board, scale: float) -> list[str]:
    layout, (width, height) = board.layout, board_size(board, scale)
    named = [(re.fullmatch(r"([a-z])(\d+)", cell["id"]), cell) for cell in layout["cells"]]
    files = {found[1]: _RIM + (cell["x"] + 0.5) * scale for found, cell in named if found}
    ranks = {found[2]: _RIM + (cell["y"] + 0.5) * scale for found, cell in named if found}
    spots = [(name, x, y) for name, x in files.items() for y in (_RIM / 2, height - _RIM / 2)]
    spots += [(name, x, y) for name, y in ranks.items() for x in (_RIM / 2, width - _RIM / 2)]
    return [text(name, x, y, 3, _RIM - 0.6, bold=True, fill=GREY) for name, x, y in spots]


def _map(pen: Pen, board: Board, scale: float) -> list[str]:
    cells, (centres, area) = board.layout["cells"], footprints(board, scale)
    at = {cell["id"]: centre for cell, centre in zip(cells, centres, strict=True)}
    roads, bridges, labels = list[str](), list[str](), []
    whole = complex(*board_size(board, scale))
    for link in board.layout.get("links", []):
        road, start, end = (
            board.roads.get(link.get("kind", ""), Road()),
            at[link["a"]],
            at[link["b"]],
        )
        bend = bend_around(start, end, centres, area, whole)
        (bridges if bend is None else roads).append(road_line(road, start, end, bend or 0))
        labels.append(road_sign(road, (start + end) / 2 + (bend or 0)))
    areas = [
        moved(_area(pen, cell, board.spaces.get(cell["id"], Space()), area), spot.real, spot.imag)
        for cell in cells
        for spot in [at[cell["id"]] - area / 2]
    ]
    # What cannot go round a place goes over it, faintly enough to leave its words readable.
    return [*roads, *areas, tag("g", "".join(bridges), opacity=0.35), *labels]


def _area(pen: Pen, cell: Cell, space: Space, size: complex) -> str:
    width, height, livery = size.real, size.imag, pen.livery(space.seat)
    band = _SHADE if space.seat is None and space.shaded else livery.ground
    name, indent = f"{cell['name']} {space.label}", 2.0 if space.seat is None else 5.4
    room = width - indent - (8 if space.prize else 2)
    art = pen.picture(space.art or cell.get("art", ""), width - 15.5, 8, 14)
    drawn = [
        rect(0, 0, width, height, WHITE, rx=2.5),
        rect(0, 0, width, 7, band, rx=2.5),
        rect(0, 3, width, 4, band),
        art,
        rect(
            0, 0, width, height, "none", rx=2.5, stroke=INK, stroke_width=0.4 + 0.5 * space.shaded
        ),
        livery.emblem(3, 3.6, 1.3),
        text(name, indent, 3.6, 4, room, anchor="start", bold=True, serif=True, fill=livery.ink),
        _badge(space.prize, width - 4, 3.7, 3.0),
    ]
    notes = [*space.notes, *([f"{space.start.name} starts here"] if space.start else [])]
    # The first note is lowest, where counters leave it in sight.
    for row, note in enumerate(notes[:6]):
        room = width - 4 - 13 * bool(art and row > 1)
        drawn.append(
            text(note, 2, height - 2.8 - 3.6 * row, 2.8, room, anchor="start", bold=not row)
        )
    return "".join(drawn)
