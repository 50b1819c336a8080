"""The board that an author's `grid`, or `points` and `roads`, describe, and the pieces on it."""

import math
import re
from itertools import combinations

from issen.core.plain import rules as authored
from issen.core.plain.grid import Grid
from issen.core.plain.rules import Rules
from issen.core.plain.screen.art import Art, slug, terrain_picture
from issen.core.screen.grids import grid_layout
from issen.core.screen.scene import Badge, Layout, Piece
from issen.core.screen.screen import grid_cells, sentence
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS

_MAP_SIZE, _MAP_MARGIN = 800, 90
_FEWEST_HEXES, _MOST_HEXES = 7, 26 * 26
_ASTRAY = 0.08
"""How far from a hex's centre a point may be, in widths of a hex."""


def board_layout(rules: type[Rules], art: Art) -> Layout | None:
    layout: Layout
    if isinstance(rules.grid, Grid):
        layout = grid_layout(rules.grid.tiling, rules.grid.coordinates)
    elif rules.grid is not None:
        files, ranks = rules.grid
        cells = grid_cells(files, ranks)
        layout = {"kind": "grid", "width": files, "height": ranks, "cells": cells}
    elif rules.points:
        layout = _as_hexes(rules) or _as_map(rules)
    else:
        return None
    for cell in layout["cells"]:
        if not (name := rules.landmarks.get(cell["id"])):
            continue
        cell["name"] += f", {name}"
        picture = art.own(name)
        if not picture and (drawn := terrain_picture(name)):
            picture = slug(name)
            layout.setdefault("pictures", {})[picture] = drawn
        if not picture:
            cell["kind"] = "landmark"
        elif layout["kind"] == "grid":
            cell["terrain"], cell["glyph"] = picture, name[0].lower()
        else:
            cell["art"] = picture
    return layout


def _as_hexes(rules: type[Rules]) -> Layout | None:
    """Points on a honeycomb are one, if their roads say no more than which hexes touch."""
    points = {name: complex(x, -y) for name, (x, y) in rules.points.items()}
    if not _FEWEST_HEXES <= len(points) <= _MOST_HEXES:
        return None
    apart = {(a, b): abs(points[a] - points[b]) for a, b in combinations(sorted(points), 2)}
    width, passable = min(apart.values()), {name for road in rules.roads for name in road}
    touching = {pair for pair, gap in apart.items() if gap < 1.2 * width and passable >= {*pair}}
    if width == 0 or touching != {(min(road), max(road)) for road in rules.roads}:
        return None
    origin, pitch = next(iter(points.values())), math.sqrt(3) / 2
    offsets = [(point - origin) / width for point in points.values()]
    for tiling in (HEX_ROWS, HEX_COLUMNS):
        cells = []
        for offset in offsets:
            x, y = offset.real, offset.imag
            along, across = (x, y) if tiling is HEX_ROWS else (y, x)
            line = round(across / pitch)
            step = round(along - line % 2 / 2)
            cell = (step, line) if tiling is HEX_ROWS else (line, step)
            if abs(complex(*tiling.centre(tiling.place(*cell))) - offset) > _ASTRAY:
                break
            cells.append(cell)
        else:
            # An even shift keeps which lines are offset.
            left, bottom = (min(each) // 2 * 2 for each in zip(*cells, strict=True))
            layout = grid_layout(tiling, [(x - left, y - bottom) for x, y in cells])
            for drawn, name in zip(layout["cells"], points, strict=True):
                drawn["id"], drawn["name"] = name, name
            return layout
    return None


def _as_map(rules: type[Rules]) -> Layout:
    """Scales the author's coordinates, whatever their unit, to the size that maps are drawn at."""
    xs, ys = zip(*rules.points.values(), strict=True)
    scale = _MAP_SIZE / (max(max(xs) - min(xs), max(ys) - min(ys)) or 1)
    return {
        "kind": "map",
        "width": (max(xs) - min(xs)) * scale + 2 * _MAP_MARGIN,
        "height": (max(ys) - min(ys)) * scale + 2 * _MAP_MARGIN,
        "cells": [
            {
                "id": name,
                "name": sentence(name),
                "x": (x - min(xs)) * scale + _MAP_MARGIN,
                "y": (y - min(ys)) * scale + _MAP_MARGIN,
            }
            for name, (x, y) in rules.points.items()
        ],
        "links": [{"a": a, "b": b} for a, b in rules.roads],
    }


def board_pieces(rules: Rules, seat: int | None, art: Art) -> list[Piece]:
    return [_piece(at, authored.Piece(*given), art) for at, given in rules.pieces(seat).items()]


def split_number(name: str) -> tuple[str, str]:
    """`tank 3` is a tank and a 3."""
    found = re.fullmatch(r"(.+) (-?\d+)", name)
    return (found[1], found[2]) if found else (name, "")


def _piece(at: str, given: authored.Piece, art: Art) -> Piece:
    kind, number = split_number(given.name)
    piece: Piece = {
        "at": at,
        "seat": given.owner,
        "name": given.name,
        "kind": "counter",
        "glyph": given.name[:2].title(),
    }
    if picture := art.own(kind, given.owner):
        piece["art"] = picture
        piece["counter"] = not art.is_for_one_seat(kind, given.owner)
    if given.health is not None:
        piece["health"] = given.health
    if given.spent:
        piece["spent"] = True
    names = [given.badges] if isinstance(given.badges, str) else given.badges
    badges: list[Badge] = [{"text": number, "name": ""}] if number else []
    for name in names:
        badges.append({"text": split_number(name)[1] or name[:1].upper(), "name": name})
        if picture := art.own(name):
            badges[-1].update({"art": picture, "text": ""})
    if badges:
        piece["badges"] = badges
    return piece
