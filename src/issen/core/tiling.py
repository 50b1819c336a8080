"""Squares and hexes: their directions, their turns, and where they lie on a page.

A place is a pair of axial coordinates, in which equal offsets are the same step everywhere.
"""

import math
from dataclasses import dataclass
from functools import cached_property

Offset = tuple[int, int]

_HEX_PITCH = math.sqrt(3) / 2
_COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")


@dataclass(frozen=True)
class Tiling:
    directions: tuple[str, ...]
    """Clockwise."""
    steps: tuple[Offset, ...]
    """The offset of each direction."""
    shifted: str = ""
    """Hexes lie in `rows` or `columns`, and every second one is half a cell right or up."""

    @property
    def hexes(self) -> bool:
        return bool(self.shifted)

    def place(self, column: int, row: int) -> Offset:
        """Both count from 0, at the bottom left."""
        if self.shifted == "rows":
            return column - row // 2, row
        return (column, row - column // 2) if self.hexes else (column, row)

    def centre(self, place: Offset) -> tuple[float, float]:
        """On a page whose y points up, with neighbours across an edge 1 apart."""
        q, r = place
        if self.shifted == "rows":
            return q + r / 2, r * _HEX_PITCH
        return (q * _HEX_PITCH, r + q / 2) if self.hexes else (q, r)

    @cached_property
    def corners(self) -> list[tuple[float, float]]:
        """A cell's corners, as fractions of an offset from its centre."""
        if not self.hexes:
            return [(0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)]
        pairs = zip(self.steps, self.steps[1:] + self.steps[:1], strict=True)
        return [((a[0] + b[0]) / 3, (a[1] + b[1]) / 3) for a, b in pairs]

    def bearing(self, direction: str) -> int:
        """Degrees clockwise from north. A compass point that this tiling lacks has its usual."""
        if direction not in self.directions:
            return 45 * _COMPASS.index(direction)
        x, y = self.centre(self.steps[self.directions.index(direction)])
        return round(math.degrees(math.atan2(x, y))) % 360

    def nearest(self, bearing: int) -> list[int]:
        """The direction nearest to a bearing, or the two that are equally near."""
        apart = [abs((self.bearing(name) - bearing + 180) % 360 - 180) for name in self.directions]
        return [index for index, angle in enumerate(apart) if angle == min(apart)]

    def turned(self, offset: Offset, notches: int) -> Offset:
        """An offset turned clockwise by that many directions."""
        for _ in range(notches % len(self.directions)):
            q, r = offset
            offset = (q + r, -q) if self.hexes else _along_its_ring(q, r)
        return offset


def _along_its_ring(x: int, y: int) -> Offset:
    """An eighth of a turn, which keeps a square as far away as a king finds it."""
    ring = max(abs(x), abs(y))
    for _ in range(ring):
        if y == ring and x < ring:
            x += 1
        elif x == ring and y > -ring:
            y -= 1
        elif y == -ring and x > -ring:
            x -= 1
        else:
            y += 1
    return x, y


SQUARES = Tiling(_COMPASS, ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)))
_HEX_STEPS = ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1))
HEX_ROWS = Tiling(("ne", "e", "se", "sw", "w", "nw"), _HEX_STEPS, "rows")
HEX_COLUMNS = Tiling(("n", "ne", "se", "s", "sw", "nw"), _HEX_STEPS, "columns")


def cell_name(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"
