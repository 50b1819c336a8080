# mypyc: compiled
"""The battlefield and the prices: all that the options fix for a whole game."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.grid import Grid, Squares, SquareTable, nothing, only, union, without

SIZE: Final[i64] = 11
SQUARES: Final[i64] = 121
HOME_RANKS: Final[i64] = 4
GRID: Final = Grid(SIZE, SIZE)
CASTLES: Final = ("f1", "f11")
SPAWN_NAMES: Final = ("e1", "g1", "e2", "f2", "g2", "e11", "g11", "e10", "f10", "g10")
"""Blue's five, then Red's."""


def _named(names: tuple[str, ...]) -> Squares:
    squares = nothing()
    for name in names:
        squares = union(squares, only(GRID.find(name)))
    return squares


def home_rank(seat: i64, index: i64) -> i64:
    """One of a side's four ranks, counted from its castle."""
    return index if seat == 0 else SIZE - 1 - index


@final
class Field:
    def __init__(
        self,
        prices: list[int],
        healths: list[int],
        steps: list[int],
        diagonal: bool,
        repeat_fire: bool,
        arrow_range: i64,
        income: i64,
        point_cap: i64,
        turn_limit: i64,
    ) -> None:
        """Prices and healths go by kind, and steps by type. A price of 0 bars a kind."""
        self.grid = GRID
        self.prices = vec[i64]([i64(price) for price in prices])
        self.healths = vec[i64]([i64(health) for health in healths])
        self.steps = vec[i64]([i64(count) for count in steps])
        self.diagonal = diagonal
        self.repeat_fire = repeat_fire
        self.arrow_range = arrow_range
        self.income = income
        self.point_cap = point_cap
        self.turn_limit = turn_limit
        self.ground = without(GRID.whole, _named(CASTLES))
        self.spawn_squares = vec[i64]([GRID.find(name) for name in SPAWN_NAMES])
        self.spawns = SquareTable([_named(SPAWN_NAMES[:5]), _named(SPAWN_NAMES[5:])])
        self.ranks = SquareTable([GRID.block(0, SIZE - 1, rank, rank) for rank in range(SIZE)])
        self.beside = SquareTable([_ring(square, 1, diagonal) for square in range(SQUARES)])
        self.in_bowshot = SquareTable(
            [_ring(square, arrow_range, diagonal) for square in range(SQUARES)]
        )

    def spread(self, squares: Squares) -> Squares:
        """The squares, and all that are one step from them."""
        return self.grid.spread_diagonally(squares) if self.diagonal else self.grid.spread(squares)

    def lateness(self, turn: i64) -> float:
        """From 0 at the start to 1 at the turn limit."""
        return float(turn) / float(2 * self.turn_limit)

    def distance(self, a: i64, b: i64) -> i64:
        return _distance(self.grid, a, b, self.diagonal)


def _distance(grid: Grid, a: i64, b: i64, diagonal: bool) -> i64:
    files, ranks = grid.files_apart(a, b), grid.ranks_apart(a, b)
    if diagonal:
        return files if files > ranks else ranks
    return files + ranks


def _ring(centre: i64, distance: i64, diagonal: bool) -> Squares:
    squares = nothing()
    for square in range(SQUARES):
        if _distance(GRID, centre, square, diagonal) == distance:
            squares = union(squares, only(square))
    return squares
