# mypyc: compiled
"""How well a side stands."""

import math
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.advice.sheet import Sheet
from issen.core.advice.weights import Weights
from issen.core.fast.grid import (
    Squares,
    common,
    first,
    nothing,
    occupied,
    only,
    rest,
    size,
    union,
    without,
)
from issen.games.kantan.advice.threats import strike_zone
from issen.games.kantan.advice.worths import TYPES, archery, pace
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import SIZE, Field
from issen.games.kantan.rules.state import Kantan
from issen.games.kantan.rules.units import TYPE_NAMES, YUMI, health_of, type_of


@final
class Evaluation:
    def __init__(self, field: Field, weights: Weights, boldness: float) -> None:
        self._units = _by_type(field, weights, "unit", 0.35, 1.1)
        self._spare_health = _by_type(field, weights, "spare_health", 0.3, 2.0)
        # A unit counts for more in a small army.
        self._log_health = weights.feature("log_health", 1.1)
        self._points = weights.feature("points", 0.17)
        self._income = weights.feature("income", 0.15)
        self._advance = weights.feature("advance", 0.012)
        self._off_centre = weights.feature("off_centre", 0.0)
        self._alone = weights.feature("alone", 0.0)
        self._engaged = weights.feature("engaged", 0.0)
        self._spawns_held = weights.feature("spawns_held", 0.25)
        self._stragglers = weights.feature("stragglers", -0.02)
        self._to_move = weights.feature("to_move", -0.15)
        # What the side to move can hit: with arrows, and bows with blows. Then the other side.
        self._shots = weights.feature("shots", 0.14)
        self._bows_shot = weights.feature("bows_shot", 0.45)
        self._bows_struck = weights.feature("bows_struck", 0.17)
        self._shots_later = weights.feature("shots_later", 0.05)
        # A lead is worth less as the turns run out, since the game may be drawn.
        self._late_health = weights.feature("late_health", -0.3)
        # What a rank of advance is worth to a bold bot, for each share of the turns gone.
        self._haste = boldness * weights.search("haste", 0.15)
        # The rank, and the share of the turns, past which an advance counts for no more.
        self._deepest = i64(int(weights.search("deepest", 9.0)))
        self._latest = weights.search("latest", 0.5)
        # With this many more units than the enemy, what is left is to hunt down the rest.
        self._rout = i64(int(weights.search("rout", 5.0)))

    def appraise(self, state: Kantan, seat: i64, sheet: Sheet) -> None:
        board, field = state.board, state.board.field
        grid, army, enemies = field.grid, board.army(seat), board.army(1 - seat)
        advance = off_centre = health = alone = i64(0)
        units = army
        while occupied(units):
            square, units = first(units), rest(units)
            unit = board.unit(square)
            sheet.add(self._units[type_of(unit)], 1.0)
            sheet.add(self._spare_health[type_of(unit)], float(health_of(unit) - 1))
            health += health_of(unit)
            depth = grid.rank_of[square] if seat == 0 else SIZE - 1 - grid.rank_of[square]
            advance += min(depth, self._deepest)
            off_centre += grid.files_apart(square, SIZE * SIZE // 2)
            alone += i64(not occupied(common(field.beside.at(square), army)))
        lateness = field.lateness(state.turn)
        sheet.add(self._log_health, math.log(float(health + 2)))
        sheet.add(self._late_health, float(health) * lateness * lateness)
        sheet.add(self._points, float(board.points(seat)))
        sheet.add(self._income, float(board.income(seat)))
        sheet.add(self._advance, float(advance))
        sheet.credit(self._haste * float(advance) * min(lateness, self._latest))
        sheet.add(self._off_centre, float(off_centre))
        sheet.add(self._alone, float(alone))
        sheet.add(self._spawns_held, float(size(common(army, field.spawns.at(1 - seat)))))
        sheet.add(self._to_move, float(seat == state.mover))
        self._appraise_threats(board, seat, seat == state.mover, sheet)
        if size(army) >= size(enemies) + self._rout:
            sheet.add(self._stragglers, float(_distance_to_stragglers(board, seat)))

    def _appraise_threats(self, board: Board, seat: i64, to_move: bool, sheet: Sheet) -> None:
        field, enemies = board.field, board.army(1 - seat)
        open_ground, enemy_bows = without(field.ground, enemies), _of_type(board, 1 - seat, YUMI)
        bows = _of_type(board, seat, YUMI)
        arrows = strike_zone(field, YUMI, bows, open_ground)
        shooters = size(common(bows, strike_zone(field, YUMI, enemies, field.ground)))
        shots = float(min(shooters, size(common(arrows, enemies))))
        sheet.add(self._shots if to_move else self._shots_later, shots)
        if to_move:
            blows = nothing()
            for each in range(TYPES):
                if each != YUMI:
                    units = _of_type(board, seat, each)
                    blows = union(blows, strike_zone(field, each, units, open_ground))
            sheet.add(self._bows_shot, float(min(shooters, size(common(arrows, enemy_bows)))))
            sheet.add(self._bows_struck, float(size(common(without(blows, arrows), enemy_bows))))
            sheet.add(self._engaged, float(size(common(blows, enemies))))


def _by_type(field: Field, weights: Weights, name: str, plain: float, bow: float) -> vec[i64]:
    """Starting from the worth of a plain unit, and what a bow adds to it."""
    lines = vec[i64]([0] * TYPES)
    for each in range(TYPES):
        start = plain * math.sqrt(pace(field, each)) * (1.0 + bow * archery(field, each))
        lines[each] = weights.feature(f"{TYPE_NAMES[each]}_{name}", start)
    return lines


def _of_type(board: Board, seat: i64, unit_type: i64) -> Squares:
    found, units = nothing(), board.army(seat)
    while occupied(units):
        if type_of(board.unit(first(units))) == unit_type:
            found = union(found, only(first(units)))
        units = rest(units)
    return found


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
