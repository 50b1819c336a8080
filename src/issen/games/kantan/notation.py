# mypyc: compiled
"""The board written out: as a position, as a view and as an observation."""

from typing import Any

from mypy_extensions import i64

from issen.core.fast.grid import holds, listed, union
from issen.core.position import Reader
from issen.core.state import OVER
from issen.games.kantan.board import Board
from issen.games.kantan.field import GRID, SQUARES
from issen.games.kantan.units import (
    GRADE_NAMES,
    HAS_ATTACKED,
    KINDS,
    ONE_HEALTH,
    TYPE_NAMES,
    has_attacked,
    health_of,
    kind_of,
    steps_of,
    type_of,
    with_steps,
)


def save(board: Board, out: list[int]) -> None:
    squares = listed(union(board.blue, board.red))
    out.extend([board.blue_points, board.red_points, len(squares)])
    for square in squares:
        unit = board.unit(square)
        out.extend([square, board.owner(square), kind_of(unit), health_of(unit), steps_of(unit)])
        out.append(1 if has_attacked(unit) else 0)


def load(board: Board, mover: i64, reader: Reader) -> None:
    field = board.field
    board.blue_points = reader.number("Blue's points", 0, field.point_cap)
    board.red_points = reader.number("Red's points", 0, field.point_cap)
    for _ in range(reader.number("number of units", 0, SQUARES)):
        square = reader.number("unit's square", 0, SQUARES - 1)
        reader.require(holds(board.empty(), square), f"{GRID.name(square)} is not free")
        seat, kind = reader.number("unit's side", 0, 1), reader.number("unit's kind", 0, KINDS - 1)
        unit = kind + reader.number("unit's health", 1, field.healths[kind]) * ONE_HEALTH
        most_steps = field.steps[type_of(unit)] if mover == seat or mover == OVER else 0
        unit = with_steps(unit, reader.number("unit's steps", 0, most_steps))
        board.put(seat, square, unit | HAS_ATTACKED if reader.flag("unit's attack") else unit)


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


def observe(board: Board, out: list[float]) -> None:
    """Nine numbers a square (side, type, grade, health, steps, attacked), then the points."""
    field = board.field
    for square in range(SQUARES):
        unit = board.unit(square)
        if unit == 0:
            out.extend([0.0] * 9)
            continue
        out.extend([float(board.owner(square) == seat) for seat in range(2)])
        out.extend([float(type_of(unit) == unit_type) for unit_type in range(3)])
        out.append(float(unit & 1))
        out.append(float(health_of(unit)) / float(field.healths[kind_of(unit)]))
        out.append(float(steps_of(unit)) / float(field.steps[type_of(unit)]))
        out.append(float(has_attacked(unit)))
    out.extend([float(board.points(seat)) / float(field.point_cap) for seat in range(2)])
