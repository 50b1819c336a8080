# mypyc: compiled
"""What anyone may see of the board: all of it."""

from typing import Any

from issen.core.fast.grid import listed, union
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import GRID
from issen.games.kantan.rules.units import (
    GRADE_NAMES,
    TYPE_NAMES,
    has_attacked,
    health_of,
    steps_of,
    type_of,
)


def facts(board: Board) -> dict[str, Any]:
    units: dict[str, Any] = {}
    for square in listed(union(board.blue, board.red)):
        unit = board.unit(square)
        units[GRID.name(square)] = {
            "seat": board.owner(square),
            "type": TYPE_NAMES[type_of(unit)],
            "grade": GRADE_NAMES[unit & 1],
            "health": health_of(unit),
            "steps": steps_of(unit),
            "attacked": has_attacked(unit),
        }
    return {
        "points": [board.blue_points, board.red_points],
        "income": [board.income(0), board.income(1)],
        "units": units,
    }
