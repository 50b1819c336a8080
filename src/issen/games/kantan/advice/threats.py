# mypyc: compiled
"""What the enemy could do next turn to one unit, on each square that the unit can reach."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.grid import (
    NOWHERE,
    Squares,
    common,
    first,
    holds,
    nothing,
    occupied,
    only,
    rest,
    union,
    without,
)
from issen.games.kantan.advice.temper import Temper
from issen.games.kantan.advice.worths import Worths
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import SQUARES, Field
from issen.games.kantan.rules.units import YUMI, health_of, type_of


@final
class Threats:
    def __init__(self, temper: Temper, worths: Worths) -> None:
        self._temper = temper
        self._worths = worths
        # By square: the two worst threats, and where the worst comes from.
        self._worst = vec[float]([0.0] * SQUARES)
        self._second = self._worst[:]
        self._source = vec[i64]([NOWHERE] * SQUARES)
        # The squares within some enemy's reach. The lists mean nothing for any other.
        self.covered: Squares = nothing()

    def survey(self, board: Board, seat: i64, origin: i64, unit: i64, places: Squares) -> None:
        """For a unit that would go from `origin` to one of these places, all within its steps."""
        field, enemies = board.field, board.army(1 - seat)
        comrades = without(board.army(seat), only(origin))
        # The enemy's own units can step out of each other's way.
        open_ground = without(field.ground, comrades)
        steps = field.steps[type_of(unit)] + 2
        self.covered = nothing()
        while occupied(enemies):
            square, enemies = first(enemies), rest(enemies)
            enemy = board.unit(square)
            if field.distance(origin, square) > steps + strike_distance(field, type_of(enemy)):
                continue
            zone = strike_zone(field, type_of(enemy), only(square), open_ground)
            if occupied(common(zone, places)):
                other = self._best_target(board, enemy, common(zone, comrades))
                gain = self._gain(enemy, unit)
                gain -= min(gain, self._temper.distraction * other)
                self._mark(common(zone, places), square, gain)

    def at(self, square: i64, unit: i64, killed: i64) -> float:
        """The threat there, once the enemy on `killed` is gone."""
        if not holds(self.covered, square):
            return 0.0
        if self._source[square] == killed:
            return self._second[square]
        temper = self._temper
        share = temper.second_threat if health_of(unit) > 1 else temper.overkill
        return self._worst[square] + share * self._second[square]

    def _gain(self, enemy: i64, unit: i64) -> float:
        temper, wound = self._temper, self._worths.wound(unit)
        if type_of(enemy) == YUMI:
            return temper.fear_of_arrows * wound
        exchange = wound - self._worths.wound(enemy) + temper.enemy_eagerness
        return temper.fear_of_blows * exchange if exchange > 0.0 else 0.0

    def _best_target(self, board: Board, enemy: i64, targets: Squares) -> float:
        best = 0.0
        while occupied(targets):
            best = max(best, self._gain(enemy, board.unit(first(targets))))
            targets = rest(targets)
        return best

    def _mark(self, squares: Squares, source: i64, gain: float) -> None:
        known, self.covered = self.covered, union(self.covered, squares)
        while occupied(squares):
            square, squares = first(squares), rest(squares)
            worst = self._worst[square] if holds(known, square) else -1.0
            if gain > worst:
                self._second[square] = max(worst, 0.0)
                self._worst[square], self._source[square] = gain, source
            elif gain > self._second[square]:
                self._second[square] = gain


def strike_distance(field: Field, unit_type: i64) -> i64:
    """How far such a unit can hit in one turn. The attack takes its last step."""
    return field.steps[unit_type] - 1 + (field.arrow_range if unit_type == YUMI else i64(1))


def strike_zone(field: Field, unit_type: i64, units: Squares, open_ground: Squares) -> Squares:
    """The squares that some units of a type could hit in one turn."""
    for _step in range(field.steps[unit_type] - 1):
        units = union(units, common(field.spread(units), open_ground))
    for _step in range(field.arrow_range if unit_type == YUMI else i64(1)):
        units = field.spread(units)
    return units
