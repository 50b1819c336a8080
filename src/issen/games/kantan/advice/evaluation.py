# mypyc: compiled
"""How well a side stands."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.grid import common, first, occupied, rest, size
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import SIZE
from issen.games.kantan.rules.state import Kantan
from issen.games.kantan.rules.units import TYPE_NAMES, health_of, type_of


@final
class Evaluation:
    def __init__(self, weights: Weights) -> None:
        self._units = _by_type(weights, "unit", [0.25, 0.55, 0.4])
        self._spare_health = _by_type(weights, "spare_health", [0.2, 0.35, 0.3])
        self._points = weights.feature("points", 0.1)
        self._income = weights.feature("income", 0.2)
        self._advance = weights.feature("advance", 0.025)
        self._late_advance = weights.feature("late_advance", 0.15)
        self._off_centre = weights.feature("off_centre", -0.005)
        self._spawns_held = weights.feature("spawns_held", 0.25)
        self._to_move = weights.feature("to_move", 0.4)
        self._stragglers = weights.feature("stragglers", -0.02)
        # The rank, and the share of the turns, past which an advance counts for no more.
        self._deepest = i64(int(weights.search("deepest", 9.0)))
        self._latest = weights.search("latest", 0.5)
        # With this many more units than the enemy, what is left is to hunt down the rest.
        self._rout = i64(int(weights.search("rout", 5.0)))

    def appraise(self, state: Kantan, seat: i64, sheet: Sheet) -> None:
        board = state.board
        grid, army = board.field.grid, board.army(seat)
        advance: i64 = 0
        off_centre: i64 = 0
        units = army
        while occupied(units):
            square, units = first(units), rest(units)
            unit = board.unit(square)
            sheet.add(self._units[type_of(unit)], 1.0)
            sheet.add(self._spare_health[type_of(unit)], float(health_of(unit) - 1))
            depth = grid.rank_of[square] if seat == 0 else SIZE - 1 - grid.rank_of[square]
            advance += depth if depth < self._deepest else self._deepest
            off_centre += grid.files_apart(square, SIZE * SIZE // 2)
        sheet.add(self._points, float(board.points(seat)))
        sheet.add(self._income, float(board.income(seat)))
        sheet.add(self._advance, float(advance))
        lateness = board.field.lateness(state.turn)
        sheet.add(
            self._late_advance,
            float(advance) * (lateness if lateness < self._latest else self._latest),
        )
        sheet.add(self._off_centre, float(off_centre))
        sheet.add(self._spawns_held, float(size(common(army, board.field.spawns.at(1 - seat)))))
        sheet.add(self._to_move, float(seat == state.mover))
        if size(army) >= size(board.army(1 - seat)) + self._rout:
            sheet.add(self._stragglers, float(_distance_to_stragglers(board, seat)))


def _by_type(weights: Weights, name: str, starts: list[float]) -> vec[i64]:
    pairs = zip(TYPE_NAMES, starts, strict=True)
    return vec[i64]([weights.feature(f"{each}_{name}", start) for each, start in pairs])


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
