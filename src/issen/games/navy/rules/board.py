# mypyc: compiled
"""The board's geometry: distances, facings and lines of fire. A square is `file * 8 + rank`."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.grid import Grid, Squares, SquareTable, nothing, only, union, without

FILES: Final[i64] = 11
RANKS: Final[i64] = 8
SQUARES: Final[i64] = 88
FARTHEST: Final[i64] = 17
GRID: Final = Grid(FILES, RANKS)

NORTH: Final[i64] = 0
EAST: Final[i64] = 1
SOUTH: Final[i64] = 2
WEST: Final[i64] = 3
FACINGS: Final = ("n", "e", "s", "w")

# Where an attacker stands, as its target sees it. Each is also the halves of blocking that count.
BEHIND: Final[i64] = 0
BESIDE: Final[i64] = 1
IN_FRONT: Final[i64] = 2


def file_of(square: i64) -> i64:
    return square >> 3


def rank_of(square: i64) -> i64:
    return square & 7


def magnitude(number: i64) -> i64:
    return number if number >= 0 else -number


def distance(a: i64, b: i64) -> i64:
    return magnitude(file_of(a) - file_of(b)) + magnitude(rank_of(a) - rank_of(b))


def aspect(target: i64, facing: i64, attacker: i64) -> i64:
    """`IN_FRONT`, `BESIDE` or `BEHIND`. The diagonals count as beside."""
    east, north = file_of(attacker) - file_of(target), rank_of(attacker) - rank_of(target)
    sideways = (facing & 1) == 1  # east or west
    ahead = east if sideways else north
    aside = magnitude(north if sideways else east)
    if facing >= SOUTH:
        ahead = -ahead
    if ahead > aside:
        return IN_FRONT
    return BEHIND if -ahead > aside else BESIDE


def forward(seat: i64) -> i64:
    return EAST if seat == 0 else WEST


def depth_of(seat: i64, square: i64) -> i64:
    """How many files a square is from a seat's back file."""
    return file_of(square) if seat == 0 else FILES - 1 - file_of(square)


def _line_of_fire(origin: i64, target: i64) -> Squares:
    east, north = file_of(target) - file_of(origin), rank_of(target) - rank_of(origin)
    length = magnitude(east) if magnitude(east) > magnitude(north) else magnitude(north)
    squares = nothing()
    for step in range(1, length):
        # The line's offsets here, plus a half, over a denominator of twice the length.
        files, ranks = 2 * step * east + length, 2 * step * north + length
        if files % (2 * length) != 0 and ranks % (2 * length) != 0:
            offset = files // (2 * length) * RANKS + ranks // (2 * length)
            squares = union(squares, only(origin + offset))
    return squares


def _discs() -> SquareTable:
    discs = [only(square) for square in range(SQUARES)]
    for index in range(SQUARES * FARTHEST):
        discs.append(GRID.spread(discs[index]))
    return SquareTable(discs)


def _arcs() -> SquareTable:
    arcs = [nothing() for _ in range(SQUARES * 4 * 3)]
    for square in range(SQUARES):
        for facing in range(4):
            for other in range(SQUARES):
                index = (square * 4 + facing) * 3 + aspect(square, facing, other)
                arcs[index] = union(arcs[index], only(other))
    return SquareTable(arcs)


_DISCS: Final = _discs()
_ARCS: Final = _arcs()
_LINES: Final = SquareTable([_line_of_fire(a, b) for a in range(SQUARES) for b in range(SQUARES)])
_CAMPS: Final = SquareTable([GRID.block(0, 4, 0, 7), GRID.block(6, 10, 0, 7)])
_EDGES: Final = SquareTable(
    [without(GRID.whole, GRID.block(1, 10, 1, 6)), without(GRID.whole, GRID.block(0, 9, 1, 6))]
)


def within(radius: i64, square: i64) -> Squares:
    """The squares at that distance or less, the centre included."""
    return _DISCS.at((radius if radius < FARTHEST else FARTHEST) * SQUARES + square)


def arc(square: i64, facing: i64, side: i64) -> Squares:
    """The squares whose `aspect` is `side`."""
    return _ARCS.at((square * 4 + facing) * 3 + side)


def between(origin: i64, target: i64) -> Squares:
    """The squares on which a piece stands in the line of fire."""
    return _LINES.at(origin * SQUARES + target)


def is_diagonal(a: i64, b: i64) -> bool:
    return magnitude(file_of(a) - file_of(b)) == magnitude(rank_of(a) - rank_of(b))


def camp(seat: i64) -> Squares:
    """Where a seat deploys."""
    return _CAMPS.at(seat)


def edges(seat: i64) -> Squares:
    """Where a seat's fighters can take cover."""
    return _EDGES.at(seat)
