"""The battle kit's geometry for an author, with cells named as in moves: `a1` and onward."""

from collections.abc import Collection, Iterable, Mapping
from heapq import heappop, heappush

from issen.core.errors import nearest, quoted
from issen.core.fast.cells import cell_set
from issen.core.fast.geometry import LONGEST_SIDE, Geometry
from issen.core.fast.grid import NOWHERE
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS, SQUARES, cell_name

_TILINGS = {"squares": SQUARES, "hexes": HEX_ROWS, "hex columns": HEX_COLUMNS}


class Grid:
    """A board of squares or hexes. Make it once, as the class attribute `grid`.

    `hexes` lie in rows, with the even ranks half a cell to the right, and `hex columns` have the
    files b, d… half a cell up. With `diagonals`, a square has eight neighbours.
    """

    def __init__(
        self,
        files: int,
        ranks: int,
        shape: str = "squares",
        *,
        diagonals: bool = False,
        without: Collection[str] = (),
    ) -> None:
        if shape not in _TILINGS:
            raise ValueError(f"a grid cannot be {quoted(shape)}: {nearest(shape, _TILINGS)}")
        if not (0 < files <= LONGEST_SIDE and 0 < ranks <= LONGEST_SIDE):
            raise ValueError(f"a grid has 1 to {LONGEST_SIDE} files and ranks")
        self.tiling = _TILINGS[shape]
        whole = {cell_name(x, y): (x, y) for x in range(files) for y in range(ranks)}
        if strays := sorted(set(without) - set(whole)):
            raise _no_cell(strays[0])
        self.cells = tuple(name for name in whole if name not in without)
        self.coordinates = [whole[name] for name in self.cells]
        self._numbers = {name: number for number, name in enumerate(self.cells)}
        geometry = Geometry(self.tiling, self.coordinates, diagonals and not self.tiling.hexes)
        self._geometry = geometry
        self._neighbours = [
            tuple(
                self.cells[other]
                for shift in geometry.neighbours
                if (other := geometry.shifted(number, shift)) != NOWHERE
            )
            for number in range(len(self.cells))
        ]

    def neighbours(self, cell: str) -> tuple[str, ...]:
        """Clockwise."""
        return self._neighbours[self._number(cell)]

    def distance(self, a: str, b: str) -> int:
        """In steps, with nothing in the way."""
        return self._geometry.distance(self._number(a), self._number(b))

    def reach(
        self,
        start: str,
        steps: float,
        blocked: Collection[str] = (),
        costs: Mapping[str, float] | None = None,
    ) -> dict[str, float]:
        """The other cells within so many steps, nearest first, each with its least cost.

        Entering a cell costs 1, unless `costs` says otherwise. `blocked` cells cannot be entered.
        """
        found: dict[str, float] = {}
        edge: list[tuple[float, str]] = [(0, start)]
        while edge:
            spent, cell = heappop(edge)
            if cell in found:
                continue
            found[cell] = spent
            for other in self.neighbours(cell):
                if other not in found and other not in blocked:
                    total = spent + (costs.get(other, 1) if costs else 1)
                    if total <= steps:
                        heappush(edge, (total, other))
        del found[start]
        return found

    def sees(self, a: str, b: str, blocked: Iterable[str] = ()) -> bool:
        """Whether no `blocked` cell lies between. A line along an edge needs both sides blocked."""
        walls = cell_set(len(self.cells), [self._number(cell) for cell in set(blocked)])
        return self._geometry.sees(self._number(a), self._number(b), walls, walls, walls)

    def _number(self, cell: str) -> int:
        if cell not in self._numbers:
            raise _no_cell(cell)
        return self._numbers[cell]


def _no_cell(name: object) -> ValueError:
    return ValueError(f"the grid has no cell {quoted(name)}")
