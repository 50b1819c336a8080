# mypyc: compiled
"""Where the units stand, and what follows from that alone: reach, targets and income."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i16, i64

from issen.core.fast.grid import Squares, common, holds, nothing, occupied, only, union, without
from issen.games.kantan.rules.field import HOME_RANKS, Field, home_rank
from issen.games.kantan.rules.units import YUMI, has_attacked, steps_of, type_of


@final
class Board:
    def __init__(self, field: Field, units: vec[i16]) -> None:
        self.field = field
        # By square. 0 is an empty one.
        self.units = units
        self.blue = nothing()
        self.red = nothing()
        # The mover's units that have steps left.
        self.ready = nothing()
        self.blue_points: i64 = 0
        self.red_points: i64 = 0

    def copy(self) -> "Board":
        twin = Board(self.field, self.units[:])
        twin.blue = self.blue
        twin.red = self.red
        twin.ready = self.ready
        twin.blue_points = self.blue_points
        twin.red_points = self.red_points
        return twin

    def army(self, seat: i64) -> Squares:
        return self.blue if seat == 0 else self.red

    def points(self, seat: i64) -> i64:
        return self.blue_points if seat == 0 else self.red_points

    def add_points(self, seat: i64, points: i64) -> None:
        if seat == 0:
            self.blue_points += points
        else:
            self.red_points += points

    def unit(self, square: i64) -> i64:
        return i64(self.units[square])

    def owner(self, square: i64) -> i64:
        """Whose unit stands on a square that has one."""
        return 0 if holds(self.blue, square) else 1

    def put(self, seat: i64, square: i64, unit: i64) -> None:
        here = only(square)
        self.units[square] = i16(unit)
        if seat == 0:
            self.blue = union(self.blue, here)
        else:
            self.red = union(self.red, here)
        self.ready = union(self.ready, here) if steps_of(unit) > 0 else without(self.ready, here)

    def remove(self, square: i64) -> None:
        here = only(square)
        self.units[square] = 0
        self.blue = without(self.blue, here)
        self.red = without(self.red, here)
        self.ready = without(self.ready, here)

    def empty(self) -> Squares:
        return without(self.field.ground, union(self.blue, self.red))

    def reach(self, start: Squares, steps: i64) -> Squares:
        """The start, and every square that many steps through empty ones can get to."""
        empty, reached = self.empty(), start
        for _step in range(steps):
            reached = union(reached, common(self.field.spread(reached), empty))
        return reached

    def destinations(self, square: i64) -> Squares:
        return without(self.reach(only(square), steps_of(self.unit(square))), only(square))

    def path_length(self, origin: i64, target: i64) -> i64:
        """The steps of the shortest path through empty squares, or 0 if there is none."""
        empty, edge = self.empty(), only(origin)
        steps: i64 = 0
        while occupied(edge):
            edge = common(self.field.spread(edge), empty)
            empty = without(empty, edge)
            steps += 1
            if holds(edge, target):
                return steps
        return 0

    def may_attack(self, unit: i64) -> bool:
        again = self.field.repeat_fire and type_of(unit) == YUMI
        return steps_of(unit) > 0 and (again or not has_attacked(unit))

    def in_range(self, unit: i64, square: i64) -> Squares:
        """The squares that such a unit could attack from there."""
        near = self.field.beside.at(square)
        return union(near, self.field.in_bowshot.at(square)) if type_of(unit) == YUMI else near

    def targets(self, seat: i64, square: i64) -> Squares:
        unit = self.unit(square)
        if not self.may_attack(unit):
            return nothing()
        return common(self.in_range(unit, square), self.army(1 - seat))

    def is_clear(self, seat: i64, rank: i64) -> bool:
        squares = self.field.ranks.at(rank)
        invaded = occupied(common(squares, self.army(1 - seat)))
        return not invaded or occupied(common(squares, self.army(seat)))

    def income(self, seat: i64) -> i64:
        """What the side's ranks would pay as things stand, before the cap."""
        income: i64 = 0
        for index in range(HOME_RANKS):
            if self.is_clear(seat, home_rank(seat, index)):
                income += self.field.income
        return income

    def can_buy(self, seat: i64, kind: i64) -> bool:
        return 0 < self.field.prices[kind] <= self.points(seat)

    def has_won(self, seat: i64) -> bool:
        if occupied(self.army(1 - seat)):
            return False
        return not occupied(without(self.field.spawns.at(1 - seat), self.army(seat)))
