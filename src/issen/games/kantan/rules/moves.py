# mypyc: compiled
"""The four orders."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of
from issen.core.notation import Form, Names, Notation, squares
from issen.games.kantan.rules.field import GRID, SPAWN_NAMES
from issen.games.kantan.rules.units import GRADE_NAMES, KINDS, TYPE_NAMES

MOVE: Final[i64] = 0
ATTACK: Final[i64] = 1
SPAWN: Final[i64] = 2
END: Final[i64] = 3


def spawn_code(kind: i64, square: i64) -> i64:
    return move_code(SPAWN, kind >> 1, kind & 1, square)


def spawned_kind(code: i64) -> i64:
    return 2 * first_of(code) + second_of(code)


def _spawns() -> list[int]:
    return [spawn_code(kind, GRID.find(name)) for kind in range(KINDS) for name in SPAWN_NAMES]


_SQUARE: Final = squares(GRID.names())
_TYPE: Final = Names("type", TYPE_NAMES)
NOTATION: Final = Notation(
    Form(MOVE, "move", _SQUARE, _SQUARE),
    Form(ATTACK, "attack", _SQUARE, _SQUARE),
    Form(SPAWN, "spawn", _TYPE, Names("grade", GRADE_NAMES), _SQUARE, possible=_spawns),
    Form(END, "end"),
)
