"""Three keys that save typing. Each is worked into the others, so the options never hold it."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from issen.core.errors import nearest, quoted
from issen.core.fast.geometry import LONGEST_SIDE
from issen.core.options import describe, option_key
from issen.core.tiling import cell_name
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.board import NO_CELL, PLAIN
from issen.games.skirmish.options.values import Cells, Drawing, block

_CELLS = TypeAdapter[list[str]](Cells)
_DRAWING = TypeAdapter[list[str]](Drawing)


def spelled_out(given: Mapping[str, Any]) -> dict[str, Any]:
    """Whatever is not shaped as it should be is left for the models to refuse."""
    options = _keyed(given)
    if isinstance(options.get("units"), Mapping) and len(options["units"]) <= limits.KINDS:
        options["units"] = _with_likenesses(options["units"])
    if isinstance(options.get("board"), Mapping):
        board = options["board"] = _keyed(options["board"])
        if "size" in board:
            board["rows"] = _resized(_rows(board), *_size(board.pop("size")))
        if isinstance(options.get("terrain"), Mapping) and len(options["terrain"]) <= limits.PARTS:
            options["terrain"] = {
                key: _painted(board, str(key), entry) for key, entry in options["terrain"].items()
            }
    return options


def _keyed(table: Mapping[Any, Any]) -> dict[str, Any]:
    return {option_key(key): value for key, value in table.items()}


def _with_likenesses(units: Mapping[Any, Any]) -> dict[Any, Any]:
    """`like` starts a unit as a copy of one above it."""
    whole: dict[str, Any] = {}
    for key, given in units.items():
        unit = _keyed(given) if isinstance(given, Mapping) else given
        if isinstance(given, Mapping) and "like" in unit:
            like = str(unit.pop("like")).strip().lower()
            if not isinstance(model := whole.get(like), Mapping):
                problem = f"there is no unit {quoted(like)} above it: {nearest(like, whole)}"
                raise ValueError(f"units.{str(key)[:40]}.like: {problem}")
            for table in ("stats", "against"):
                if isinstance(unit.get(table), Mapping) and isinstance(model.get(table), Mapping):
                    unit[table] = {**model[table], **unit[table]}
            unit = {**model, "name": "", **unit}
        whole[str(key).strip().lower()] = unit
    return whole


def _read(kind: TypeAdapter[list[str]], place: str, given: object) -> list[str]:
    try:
        return kind.validate_python(given)
    except ValidationError as error:
        raise ValueError(f"{place}: {describe(error.errors()[0])}") from None


def _rows(board: Mapping[str, Any]) -> list[str]:
    return _read(_DRAWING, "board.rows", board.get("rows", []))


def _size(given: object) -> tuple[int, int]:
    """`size` is columns and rows: 13, [13, 11] or "13x11"."""
    found = re.fullmatch(r"\W*(\d\d?)(?:\D+(\d\d?))?\W*", str(given)[:40])
    size = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not all(1 <= side <= LONGEST_SIDE for side in size):
        problem = f"should be columns and rows up to {LONGEST_SIDE}, as [9, 7], not {quoted(given)}"
        raise ValueError(f"board.size: {problem}")
    return size


def _resized(rows: list[str], width: int, height: int) -> list[str]:
    """Rows come and go in the middle and columns at both sides, so each side keeps its home."""
    rows = [_widened(row, width) for row in rows]
    kept = min(len(rows), height)
    top, bottom = rows[: (kept + 1) // 2], rows[len(rows) - kept // 2 :]
    return [*top, *[PLAIN * width] * (height - kept), *bottom]


def _widened(row: str, width: int) -> str:
    cut = max(0, len(row) - width) // 2
    return (PLAIN * ((width - len(row)) // 2) + row[cut : cut + width]).ljust(width, PLAIN)


def _painted(board: dict[str, Any], key: str, given: object) -> object:
    """`cells` paints a terrain onto the rows."""
    if not isinstance(given, Mapping):
        return given
    terrain, place = _keyed(given), f"terrain.{key[:40]}.cells"
    terrain["letter"] = terrain.get("letter") or key.strip().lower()[:1]
    if "cells" in terrain:
        rows = [list(row) for row in _rows(board)]
        for word in _read(_CELLS, place, terrain.pop("cells")):
            for column, row in block(word):
                if not (0 <= row < len(rows) and column < len(rows[-1 - row])):
                    raise ValueError(f"{place}: the board has no cell {cell_name(column, row)}")
                if rows[-1 - row][column] != NO_CELL:
                    rows[-1 - row][column] = str(terrain["letter"]).strip()[:1] or PLAIN
        board["rows"] = ["".join(row) for row in rows]
    return terrain
