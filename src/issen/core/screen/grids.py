"""Boards of squares or hexes, of any outline: their layout, and their look in a terminal."""

from collections.abc import Iterable

from issen.core.screen.scene import Cell, Layout, Scene
from issen.core.tiling import Tiling, cell_name


def grid_layout(tiling: Tiling, cells: Iterable[tuple[int, int]]) -> Layout:
    """Each cell is a column and a row, from 0 at the bottom left. They keep their order."""
    centres = {cell: tiling.centre(tiling.place(*cell)) for cell in cells}
    xs, ys = zip(*centres.values(), strict=True)
    half_width, half_height = (max(each) for each in zip(*outline(tiling), strict=True))
    left, top = min(xs) - half_width, max(ys) + half_height
    placed: list[Cell] = [
        {"id": name, "name": name, "x": round(x - left - 0.5, 3), "y": round(top - y - 0.5, 3)}
        for cell, (x, y) in centres.items()
        for name in [cell_name(*cell)]
    ]
    layout: Layout = {
        "kind": "grid",
        "width": round(max(xs) + half_width - left, 3),
        "height": round(top - min(ys) + half_height, 3),
        "cells": placed,
    }
    if tiling.hexes:
        layout["hexes"] = "rows" if tiling.shifted == "rows" else "columns"
    return layout


def outline(tiling: Tiling) -> list[tuple[float, float]]:
    """A cell's corners on the page, from its centre."""
    (qx, qy), (rx, ry) = tiling.centre((1, 0)), tiling.centre((0, 1))
    return [(q * qx + r * rx, q * qy + r * ry) for q, r in tiling.corners]


def grid_lines(layout: Layout, scene: Scene) -> list[str]:
    """Hex rows are indented by turns, and hex columns take two lines for each row."""
    shown = {cell["id"]: cell.get("glyph", ".") for cell in layout["cells"]}
    for piece in scene["pieces"]:
        glyph = piece.get("glyph", piece["name"][:2])
        shown[piece["at"]] = glyph.lower() if piece["seat"] else glyph.upper()
    hexes = layout.get("hexes")
    wide = max(map(len, shown.values())) + 1
    wide += wide % 2 * (hexes == "rows")
    rows: dict[int, dict[int, str]] = {}
    letters: dict[str, int] = {}
    numbers: dict[int, str] = {}
    for cell in layout["cells"]:
        x, y = _in_characters(cell, hexes, wide)
        letter, number = _labels(cell, layout)
        rows.setdefault(y, {})[x] = shown[cell["id"]]
        letters[letter], numbers[y] = min(x, letters.get(letter, x)), number
    lines = [f"{numbers.get(y, ''):>2} {_line(rows.get(y, {}))}" for y in range(max(rows) + 1)]
    return [*lines, "   " + _line({x: letter for letter, x in letters.items()})]


def _in_characters(cell: Cell, hexes: str | None, wide: int) -> tuple[int, int]:
    pitch = 3**0.5 / 2
    if hexes == "columns":
        return round(cell["x"] / pitch) * wide, round(2 * cell["y"])
    return round(cell["x"] * wide), round(cell["y"] / (pitch if hexes else 1))


def _labels(cell: Cell, layout: Layout) -> tuple[str, str]:
    name = cell["id"]
    if not (name[:1].isalpha() and name[1:].isdecimal()):
        name = cell_name(int(cell["x"]), int(layout["height"] - 1 - cell["y"]))
    return name[0], name[1:]


def _line(words: dict[int, str]) -> str:
    line = ""
    for x in sorted(words):
        line = line.ljust(x) + words[x]
    return line
