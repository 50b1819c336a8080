# mypyc: compiled
"""How well a side stands. The features are in the order of weights.toml."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.grid import common, first, occupied, rest, size
from issen.core.sheet import Sheet
from issen.games.kantan.board import Board
from issen.games.kantan.field import SIZE
from issen.games.kantan.units import health_of, type_of

_UNITS: Final[i64] = 0  # one for each type
_SPARE_HEALTH: Final[i64] = 3  # likewise
_POINTS: Final[i64] = 6
_INCOME: Final[i64] = 7
_ADVANCE: Final[i64] = 8
_OFF_CENTRE: Final[i64] = 9
_SPAWNS_HELD: Final[i64] = 10
_TO_MOVE: Final[i64] = 11
_STRAGGLERS: Final[i64] = 12
_LATE_ADVANCE: Final[i64] = 13

_DEEPEST: Final[i64] = 9
_ROUT: Final[i64] = 5
"""With this many more units than the enemy, what is left is to hunt down the rest."""


def appraise(board: Board, seat: i64, to_move: bool, turn: i64, sheet: Sheet) -> None:
    grid, army = board.field.grid, board.army(seat)
    advance: i64 = 0
    off_centre: i64 = 0
    units = army
    while occupied(units):
        square, units = first(units), rest(units)
        unit = board.unit(square)
        sheet.add(_UNITS + type_of(unit), 1.0)
        sheet.add(_SPARE_HEALTH + type_of(unit), float(health_of(unit) - 1))
        depth = grid.rank_of[square] if seat == 0 else SIZE - 1 - grid.rank_of[square]
        advance += depth if depth < _DEEPEST else _DEEPEST
        off_centre += grid.files_apart(square, SIZE * SIZE // 2)
    sheet.add(_POINTS, float(board.points(seat)))
    sheet.add(_INCOME, float(board.income(seat)))
    sheet.add(_ADVANCE, float(advance))
    lateness = board.field.lateness(turn)
    sheet.add(_LATE_ADVANCE, float(advance) * (lateness if lateness < 0.5 else 0.5))
    sheet.add(_OFF_CENTRE, float(off_centre))
    sheet.add(_SPAWNS_HELD, float(size(common(army, board.field.spawns.at(1 - seat)))))
    sheet.add(_TO_MOVE, float(to_move))
    if size(army) >= size(board.army(1 - seat)) + _ROUT:
        sheet.add(_STRAGGLERS, float(_distance_to_stragglers(board, seat)))


def _distance_to_stragglers(board: Board, seat: i64) -> i64:
    """The sum, over the enemy's units, of the distance to this side's nearest."""
    near, enemies = board.army(seat), board.army(1 - seat)
    total: i64 = 0
    while True:
        near = board.field.spread(near)
        beyond = size(enemies) - size(common(enemies, near))
        if beyond == 0:
            return total
        total += beyond
