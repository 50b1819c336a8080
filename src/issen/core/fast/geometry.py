# mypyc: compiled
"""A board of squares or hexes, of any outline up to 26 by 26: steps, distance, facing and sight.

Cells are numbered a1, a2, … b1, without the missing ones. An offset is one number, a *shift*, so a
pattern is a list that serves every cell.
"""

import math
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from issen.core.fast.bounds import greater
from issen.core.fast.cells import CellSet
from issen.core.fast.grid import NOWHERE

LONGEST_SIDE: Final = 26
FARTHEST: Final = 50
"""No two cells are farther apart, and no offset may be longer in either coordinate."""

FRONT: Final[i64] = 0
FRONT_FLANK: Final[i64] = 1
FLANK: Final[i64] = 2
REAR_FLANK: Final[i64] = 3
REAR: Final[i64] = 4

# Places lie in a table whose margins keep every shift inside it.
_MARGIN: Final = 64
_STRIDE: Final = 160
_DIAGONAL_COSINE: Final = 0.7072
_NUDGE: Final = 1e-5


def shift_of(q: i64, r: i64) -> i64:
    return q * _STRIDE + r


def offset_of(shift: i64) -> tuple[i64, i64]:
    q = (shift + _STRIDE // 2) // _STRIDE
    return q, shift - q * _STRIDE


@final
class Geometry:
    def __init__(self, tiling: Any, cells: list[tuple[int, int]], diagonals: bool) -> None:
        """`cells` are columns and rows. With `diagonals`, a square has eight neighbours."""
        # A `core.tiling.Tiling`, which is not compiled.
        self.tiling = tiling
        self.coordinates = sorted(cells)
        self.cells: i64 = len(cells)
        self.hexes: bool = tiling.hexes
        self.diagonals = diagonals
        places: list[tuple[int, int]] = [tiling.place(*cell) for cell in self.coordinates]
        self.q = vec[i64]([i64(q) for q, _ in places])
        self.r = vec[i64]([i64(r) for _, r in places])
        self.x = vec[float]([float(tiling.centre(place)[0]) for place in places])
        self.y = vec[float]([float(tiling.centre(place)[1]) for place in places])
        self.spot = vec[i64]([shift_of(q + _MARGIN, r + _MARGIN) for q, r in places])
        self.cell_at = vec[i16]([i16(NOWHERE)] * (_STRIDE * _STRIDE))
        for cell in range(self.cells):
            self.cell_at[self.spot[cell]] = i16(cell)
        # By direction: eight on squares, whichever are neighbours, and six on hexes.
        self.shifts = vec[i64]([shift_of(q, r) for q, r in tiling.steps])
        angles = [math.radians(tiling.bearing(name)) for name in tiling.directions]
        self._east = vec[float]([math.sin(angle) for angle in angles])
        self._north = vec[float]([math.cos(angle) for angle in angles])
        self.neighbours = vec[i64](
            [self.shifts[way] for way in range(0, len(angles), 1 if self.hexes or diagonals else 2)]
        )
        self._corners = vec[float]([float(part) for corner in tiling.corners for part in corner])

    def shifted(self, cell: i64, shift: i64) -> i64:
        """The cell at an offset, or `NOWHERE`."""
        return i64(self.cell_at[self.spot[cell] + shift])

    def step(self, cell: i64, direction: i64) -> i64:
        return self.shifted(cell, self.shifts[direction])

    def distance(self, a: i64, b: i64) -> i64:
        return self.length(self.q[b] - self.q[a], self.r[b] - self.r[a])

    def length(self, q: i64, r: i64) -> i64:
        """How many steps between neighbours an offset takes."""
        across, up = q if q >= 0 else -q, r if r >= 0 else -r
        if self.diagonals or (self.hexes and q * r < 0):
            return across if across > up else up
        return across + up

    def direction(self, a: i64, b: i64, every: i64) -> i64:
        """The direction that points most nearly from a to b, of all or of `every` second."""
        x, y = self.x[b] - self.x[a], self.y[b] - self.y[a]
        # Of two that are equally near, the clockwise one, so that both sides fare alike.
        x, y = x + _NUDGE * y, y - _NUDGE * x
        best: i64 = 0
        way = every
        while way < len(self.shifts):
            if self._along(way, x, y) > self._along(best, x, y):
                best = way
            way += every
        return best

    def aspect(self, cell: i64, facing: i64, other: i64) -> i64:
        """Which side of a piece another cell lies on. An exact diagonal is on a flank."""
        x, y = self.x[other] - self.x[cell], self.y[other] - self.y[cell]
        ahead, limit = self._along(facing, x, y), _DIAGONAL_COSINE * math.sqrt(x * x + y * y)
        if ahead >= limit:
            return FRONT
        if ahead > _NUDGE:
            return FRONT_FLANK
        if ahead > -_NUDGE:
            return FLANK
        return REAR_FLANK if ahead > -limit else REAR

    def _along(self, direction: i64, x: float, y: float) -> float:
        return x * self._east[direction] + y * self._north[direction]

    def sees(self, a: i64, b: i64, walls: CellSet, also: CellSet, and_also: CellSet) -> bool:
        """Whether no cell of these sets is between two centres. A tie needs both cells blocked."""
        return self._clear(a, b, _NUDGE, 2 * _NUDGE, walls, also, and_also) or self._clear(
            a, b, -_NUDGE, -2 * _NUDGE, walls, also, and_also
        )

    def sees_from_a_corner(
        self, a: i64, b: i64, walls: CellSet, also: CellSet, and_also: CellSet
    ) -> bool:
        """Like `sees`, but the line may also start at any corner of `a`."""
        for corner in range(len(self._corners) >> 1):
            q, r = self._corners[2 * corner], self._corners[2 * corner + 1]
            if self._clear(a, b, q * (1 - _NUDGE), r * (1 - _NUDGE), walls, also, and_also):
                return True
        return self.sees(a, b, walls, also, and_also)

    def _clear(
        self, a: i64, b: i64, q: float, r: float, walls: CellSet, also: CellSet, and_also: CellSet
    ) -> bool:
        """Visits the nearest cell at each step of a line that starts (q, r) off a's centre."""
        across, up = self.q[b] - self.q[a], self.r[b] - self.r[a]
        steps = (
            self.length(across, up)
            if self.hexes
            else greater(greater(across, -across), greater(up, -up))
        )
        for step in range(1, steps):
            part = float(step) / float(steps)
            shift = self._rounded(q + (float(across) - q) * part, r + (float(up) - r) * part)
            cell = self.shifted(a, shift)
            between = cell != NOWHERE and cell != a and cell != b
            if between and (walls.holds(cell) or also.holds(cell) or and_also.holds(cell)):
                return False
        return True

    def _rounded(self, q: float, r: float) -> i64:
        whole_q, whole_r = _nearest(q), _nearest(r)
        if self.hexes:
            whole_sum = _nearest(q + r)
            off_q, off_r = abs(q - float(whole_q)), abs(r - float(whole_r))
            off_sum = abs(q + r - float(whole_sum))
            if off_q > off_r and off_q > off_sum:
                whole_q = whole_sum - whole_r
            elif off_r > off_sum:
                whole_r = whole_sum - whole_q
        return shift_of(whole_q, whole_r)


def _nearest(number: float) -> i64:
    return i64(int(number + 128.5)) - 128
