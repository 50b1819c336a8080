# mypyc: compiled
"""Breakthrough's one kind of move."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.notation import Form, Notation, squares
from issen.games.breakthrough.rules.board import STRAIGHT, square_name

MOVE: Final[i64] = 0


def step_code(seat: i64, way: i64, target: i64) -> i64:
    return move_code(MOVE, target - (8 if seat == 0 else -8) - (way - STRAIGHT), target)


def _steps() -> list[int]:
    return [
        move_code(MOVE, origin, target)
        for origin in range(64)
        for target in range(64)
        if abs((origin >> 3) - (target >> 3)) == 1 and abs((origin & 7) - (target & 7)) <= 1
    ]


_SQUARE: Final = squares([square_name(square) for square in range(64)])
NOTATION: Final = Notation(Form(MOVE, "move", _SQUARE, _SQUARE, possible=_steps))
